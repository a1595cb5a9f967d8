"""Experience, and the tags that it buys."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from ...core.facts import Earned, TagGained, TakenBack
from ...core.limits import Between, Id, Name
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.rows import without
from ...core.words import listed
from ..table.command import TableCommand
from ..table.hero import Hero, Holder, Level, Tag, tag_value
from ..table.state import Award, Table


@dataclass(frozen=True)
class EndNight(TableCommand):
    """Give every hero the night's experience, and any that the GM adds."""

    extra: Award = 0

    def run(self, table: Table, play: Play) -> Table:
        amount = table.nightly_experience + self.extra
        award = f" Every hero gains {amount} experience." if amount else ""
        play.announce("night_ended", f"The game night ends.{award}")
        return _awarded(table, table.party, amount, play)


@dataclass(frozen=True)
class GiveExperience(TableCommand):
    """To every hero, at any time."""

    amount: Annotated[int, Between(1, 99)]

    def run(self, table: Table, play: Play) -> Table:
        play.announce("experience_given", f"Every hero gains {self.amount} experience.")
        return _awarded(table, table.party, self.amount, play)


@dataclass(frozen=True)
class GiveTag(TableCommand):
    """Give some heroes a tag each, and the others its value."""

    heroes: tuple[Id, ...]
    name: Name
    level: Level

    def run(self, table: Table, play: Play) -> Table:
        if not (given := [table.hero(one) for one in dict.fromkeys(self.heroes)]):
            raise Refusal("Choose who is given the tag.", "heroes")
        others, value = without(table.party, *self.heroes), tag_value(self.level)
        who = f"{listed(hero.name for hero in given)} {'are' if given[1:] else 'is'}"
        text = f"{who} given {self.name} {self.level}◆."
        rest = f" The others gain {value} experience." if others else ""
        play.announce("tag_gained", text + rest, *self.heroes)
        play.remember(Earned(tuple(hero.id for hero in given), value))
        for hero in given:
            tag = Tag(play.new_id(), self.name, self.level)
            play.remember(TagGained(hero.name, tag.name, tag.level, tag.id))
            table = table.with_tag(replace(hero, earned=hero.earned + value), tag)
        return _awarded(table, others, value, play)


@dataclass(frozen=True)
class BuyTag(TableCommand):
    """Buy a tag with experience. For a side sheet, `payer` is the owner who pays."""

    holder: Id
    name: Name
    level: Level = 1
    payer: Id | None = None

    def run(self, table: Table, play: Play) -> Table:
        holder, cost = table.in_play(self.holder), tag_value(self.level)
        table, paid = _pay(table, holder, self.payer, cost, play)
        price = f" for {paid} experience" if paid else ""
        play.announce("tag_gained", f"{holder.name} gains {self.name} {self.level}◆{price}.", holder.id)
        tag = Tag(play.new_id(), self.name, self.level, unpaid=cost - paid)
        if any(one.exhausted and one.name.casefold() == self.name.casefold() for one in holder.tags):
            play.announce("tag_exhausted", f"It is exhausted, like the other {self.name}.", holder.id)
            tag = replace(tag, exhausted=True)
        play.remember(TagGained(holder.name, tag.name, tag.level, tag.id))
        return table.with_tag(table.holder(holder.id), tag)

    def chooser(self, state: Table) -> int:
        return self.payer or self.holder


@dataclass(frozen=True)
class LevelTag(TableCommand):
    """Upgrade, downgrade or, at level 0, refund a tag, for the difference in value."""

    tag: Id
    level: Annotated[int, Between(0, 5)]
    payer: Id | None = None

    def run(self, table: Table, play: Play) -> Table:
        holder, tag = table.tag(self.tag)
        if tag.kind == "one_use":
            play.forbid("A one-use tag cannot be upgraded or refunded.")
        if tag.kind == "corruption" and table.uses("corruption") and not self.level:
            play.forbid("A corruption tag cannot be refunded.")
        if tag.exhausted and not self.level:
            play.forbid(f"{tag.label} is exhausted. Recover it before it is refunded.")
        cost = tag_value(self.level) - tag_value(tag.level)
        table, paid = _pay(table, table.in_play(holder.id), self.payer, level_cost(tag, self.level), play)
        holder, tag = table.holder(holder.id), replace(tag, level=self.level, unpaid=tag.unpaid + cost - paid)
        if self.level:
            table, change = table.with_tag(holder, tag), f"goes to {self.level}◆"
        else:
            table, change = table.with_(replace(holder, tags=without(holder.tags, tag.id))), "is refunded"
        price = f" for {paid} experience" if paid > 0 else f" and returns {-paid} experience" if paid else ""
        play.announce("tag_levelled", f"{holder.name}'s {tag.label} {change}{price}.", holder.id)
        play.remember(TakenBack(tag.id))
        if self.level and cost > 0:
            play.remember(TagGained(holder.name, tag.label, tag.level, tag.id))
        return table

    def chooser(self, state: Table) -> int | None:
        """Not while the tag is in a roll, where a refund would dodge its exhaustion."""
        found = state.find_tag(self.tag)
        return (self.payer or found[0].id) if found and found[1] not in state.rolling_tags else None


def level_cost(tag: Tag, level: int) -> int:
    """Negative when experience comes back, which is never more than was paid."""
    cost = tag_value(level) - tag_value(tag.level)
    return cost if cost > 0 else min(0, cost + tag.unpaid)


def _awarded(table: Table, heroes: Sequence[Hero], amount: int, play: Play) -> Table:
    play.remember(Earned(tuple(hero.id for hero in heroes), amount))
    for hero in heroes:
        table = table.with_(replace(hero, experience=hero.experience + amount, earned=hero.earned + amount))
    return table


def _pay(table: Table, holder: Holder, payer_id: int | None, cost: int, play: Play) -> tuple[Table, int]:
    """With what was paid, which is less than the cost if the GM overrides."""
    owners = (holder.id,) if isinstance(holder, Hero) else holder.owners
    payer = table.hero(payer_id or next((one.id for one in table.payers(holder)), owners[0]))
    if payer.id not in owners:
        play.forbid(f"{payer.name} cannot pay for {holder.name}'s tags.")
    if payer.status != "active":
        play.forbid(f"{payer.name} is {payer.status}.")
    if cost > payer.experience:
        play.forbid(f"That costs {cost} experience, and {payer.name} has {payer.experience}.")
    paid = min(cost, payer.experience)
    return table.with_(replace(payer, experience=payer.experience - paid)), paid
