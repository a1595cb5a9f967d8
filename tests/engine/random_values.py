"""The values that random play puts in its commands: mostly sound, and now and then not."""

from random import Random

from engine.checks.state import Stakes
from engine.doubledown.rolling.picks import EnemyPick, HeroPick
from engine.doubledown.rolling.spending import Spend
from engine.doubledown.table.enemy import EnemyTag, StatBlock

NAMES = ("Ana", "Bo", "Rat", "Rat 2", "Zoë", "龍 🐉", '<img onerror="x">', "{0} \\", "N" * 80)
# Every text that is for the GM's eyes alone holds this word.
SECRET = "SECRET"


class Chooser:
    """`campaign` is set before each command is chosen."""

    def __init__(self, seed):
        self.rng = Random(seed)

    def chance(self, odds=0.5):
        return self.rng.random() < odds

    def one(self, *options):
        return self.rng.choice(options)

    def maybe(self, value, odds=0.5):
        return value if self.chance(odds) else None

    def some(self, make, most, least=0):
        return tuple(make() for _ in range(self.rng.randint(least, most)))

    def number(self, low, high):
        return self.one(low - 1, high + 1) if self.chance(0.02) else self.rng.randint(low, high)

    def id(self, rows):
        """Now and then, the id of something else or of nothing."""
        if rows and self.chance(0.97):
            return self.rng.choice(rows).id
        return self.rng.randrange(self.campaign.next_id + 2)

    def name(self):
        return "" if self.chance(0.02) else self.one(*NAMES)

    def d20(self):
        return self.one(None, None, None, 1, 20, self.number(1, 20))

    def d6(self):
        return self.one(None, None, 1, 6, self.number(1, 6))

    def stakes(self, word="Gold"):
        return (Stakes(word, word, ""),) * self.one(1, 1, 3, 3, 3, 2)

    def block(self, name=None):
        tags = tuple(
            EnemyTag(tag, self.number(1, 5)) for tag in self.rng.sample(NAMES, self.rng.randint(0, 3))
        )
        return StatBlock(name or self.name(), self.number(0, 10), self.number(1, 9), tags, SECRET)

    def hero_pick(self, table, who=None):
        who, helpers = (
            who or self.id(table.party),
            self.some(lambda: self.id(table.holders), self.one(0, 0, 2)),
        )
        tags = [tag for holder in table.holders if holder.id in (who, *helpers) for tag in holder.tags]
        sources = (self.maybe(self.one(who, *helpers), 0.3) for _ in range(2))
        stat, tag = self.number(0, len(table.stats) - 1), self.maybe(self.id(tags))
        return HeroPick(who, stat, tag, self.chance(0.2), self.d20(), helpers, *sources)

    def pick(self, table, who):
        for enemy in table.enemies:
            if enemy.id == who:
                return EnemyPick(who, self.one(None, *(tag.name for tag in enemy.block.tags)), self.d20())
        return self.hero_pick(table, who)

    def spend(self, table, kinds):
        kind = self.one(*kinds)
        worn = [tag for holder in table.holders for tag in holder.tags if tag.exhausted]
        on = self.id(
            {"recover_tag": worn, "progress": table.clocks, "threat": table.clocks}.get(kind, table.holders)
        )
        return Spend(kind, on, self.number(1, 2), SECRET if kind in ("reward", "complication") else "")
