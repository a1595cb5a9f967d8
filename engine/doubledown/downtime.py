"""Rest, experience, and the tags that experience buys."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from ..limits import Between, Id, Name
from ..play import Play
from ..refusal import Refusal
from ..rows import without
from ..words import listed
from .heroes import Hero, Holder, Level, Tag, exhausted_tags, tag_value
from .table import Table
from .turns import TableCommand

NIGHTLY_EXPERIENCE = 5


def short_rest(holder: Holder) -> tuple[int, int]:
    """The stress and the number of tags that a short rest recovers. A side sheet recovers all its tags."""
    tags = len(exhausted_tags(holder))
    return (holder.stress // 2, tags // 2) if isinstance(holder, Hero) else (0, tags)


@dataclass(frozen=True)
class Rest(TableCommand):
    """`tags` are the ones that the players pick to recover in a short rest."""

    length: Literal["short", "long"]
    who: tuple[Id, ...]
    tags: tuple[Id, ...] = ()

    def run(self, table: Table, play: Play) -> Table:
        table.require_no_roll()
        if not self.who:
            raise Refusal("Choose who rests.", "who")
        for holder, tag in map(table.tag, self.tags):
            if holder.id not in self.who or not tag.exhausted:
                raise Refusal(f"{tag.label} is not an exhausted tag of someone who is resting.")
        for resting in dict.fromkeys(self.who):
            table = table.with_(self._rested(table.holder(resting), play))
        return table

    def _rested(self, holder: Holder, play: Play) -> Holder:
        stress, allowed = short_rest(holder)
        recovered = exhausted_tags(holder)
        if isinstance(holder, Hero) and self.length == "long":
            stress = holder.stress
        elif isinstance(holder, Hero):
            recovered = [tag for tag in recovered if tag.id in self.tags]
            if len(recovered) > allowed:
                play.forbid(f"A short rest recovers only {allowed} of {holder.name}'s tags.")
        gains = listed([*([f"{stress} stress"] if stress else []), *(tag.label for tag in recovered)])
        text = f"{holder.name} takes a {self.length} rest{f' and recovers {gains}' if gains else ''}."
        play.announce("rested", text, holder.id)
        tags = tuple(replace(tag, exhausted=False) if tag in recovered else tag for tag in holder.tags)
        if isinstance(holder, Hero):
            return replace(holder, tags=tags, stress=holder.stress - stress)
        return replace(holder, tags=tags, is_out=False)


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
