"""Experience, and the tags that it buys."""

from dataclasses import dataclass, replace
from typing import Annotated

from ..core.limits import Between, Id, Name
from ..core.play import Play
from ..core.rows import without
from .command import TableCommand
from .hero import Hero, Holder, Level, Tag, tag_value
from .table import Table

NIGHTLY_EXPERIENCE = 5


@dataclass(frozen=True)
class EndNight(TableCommand):
    """Give every hero the night's experience, and any that the GM adds."""

    extra: Annotated[int, Between(0, 99)] = 0

    def run(self, table: Table, play: Play) -> Table:
        amount = NIGHTLY_EXPERIENCE + self.extra
        play.announce("night_ended", f"The game night ends. Every hero gains {amount} experience.")
        for hero in table.party:
            table = table.with_(_earning(hero, amount))
        return table


@dataclass(frozen=True)
class GiveTag(TableCommand):
    """Give one hero a tag, and the others its value."""

    hero: Id
    name: Name
    level: Level

    def run(self, table: Table, play: Play) -> Table:
        hero, value = table.hero(self.hero), tag_value(self.level)
        text = f"{hero.name} is given {self.name} {self.level}◆. The others gain {value} experience."
        play.announce("tag_gained", text, hero.id)
        for other in without(table.party, hero.id):
            table = table.with_(_earning(other, value))
        return table.with_tag(
            replace(hero, earned=hero.earned + value), Tag(play.new_id(), self.name, self.level)
        )


@dataclass(frozen=True)
class BuyTag(TableCommand):
    """Buy a tag with experience. For a side sheet, `payer` is the owner who pays."""

    holder: Id
    name: Name
    level: Level = 1
    payer: Id | None = None

    def run(self, table: Table, play: Play) -> Table:
        holder, cost = table.holder(self.holder), tag_value(self.level)
        table = _pay(
            table.with_tag(holder, Tag(play.new_id(), self.name, self.level)), holder, self.payer, cost, play
        )
        play.announce(
            "tag_gained", f"{holder.name} gains {self.name} {self.level}◆ for {cost} experience.", holder.id
        )
        return table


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
        cost = level_cost(tag, self.level)
        if self.level:
            table, change = table.with_tag(holder, replace(tag, level=self.level)), f"goes to {self.level}◆"
        else:
            table, change = table.with_(replace(holder, tags=without(holder.tags, tag.id))), "is refunded"
        table = _pay(table, holder, self.payer, cost, play)
        price = f"for {cost}" if cost > 0 else f"and returns {-cost}"
        play.announce("tag_levelled", f"{holder.name}'s {tag.label} {change} {price} experience.", holder.id)
        return table


def level_cost(tag: Tag, level: int) -> int:
    """Negative when experience comes back."""
    return tag_value(level) - tag_value(tag.level)


def _earning(hero: Hero, amount: int) -> Hero:
    return replace(hero, experience=hero.experience + amount, earned=hero.earned + amount)


def _pay(table: Table, holder: Holder, payer_id: int | None, cost: int, play: Play) -> Table:
    payers = (holder.id,) if isinstance(holder, Hero) else holder.owners
    payer = table.hero(payer_id or payers[0])
    if payer.id not in payers:
        play.forbid(f"{payer.name} cannot pay for {holder.name}'s tags.")
    if cost > payer.experience:
        play.forbid(f"That costs {cost} experience, and {payer.name} has {payer.experience}.")
    return table.with_(replace(payer, experience=max(0, payer.experience - cost)))
