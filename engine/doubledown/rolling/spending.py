"""What boons and banes buy."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Annotated, Literal, get_args

from ...core.facts import Complicated
from ...core.limits import Between, Count, Id, Line
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.words import counted
from ...scenery.clocks import tick
from ..fight.harm import inflict_stress, with_stress
from ..table.hero import OUT, Hero, Tag
from ..table.state import Table

BoonKind = Literal["recover_stress", "recover_tag", "one_use_tag", "reward", "progress"]
BaneKind = Literal["stress", "tension", "complication", "threat"]
BANE_KINDS: tuple[BaneKind, ...] = get_args(BaneKind)
RECOVER_TAG_COST = 2
TENSION_COST = 2
SEGMENT_COST = 2


@dataclass(frozen=True)
class Spend:
    """One purchase. `on` is a hero, a side sheet, the tag to recover or the clock to fill.

    For a one-use tag, `amount` is its level and `note` its name.
    """

    kind: Literal[BoonKind, BaneKind]
    on: Id | None = None
    amount: Annotated[int, Between(1, 99)] = 1
    note: Line = ""

    @property
    def cost(self) -> int:
        match self.kind:
            case "recover_tag":
                return RECOVER_TAG_COST
            case "one_use_tag":
                return 2 * self.amount - 1
            case "tension":
                return TENSION_COST * self.amount
            case "progress" | "threat":
                return SEGMENT_COST * self.amount
        return self.amount


Spends = Annotated[tuple[Spend, ...], Count(200, "purchases")]


def costs(spends: tuple[Spend, ...]) -> tuple[int, int]:
    """In boons, and in banes."""
    banes = sum(spend.cost for spend in spends if spend.kind in BANE_KINDS)
    return sum(spend.cost for spend in spends) - banes, banes


def recovery(boons: int, stress: int) -> tuple[int, int]:
    """The usual use of boons: how much stress they recover, then how many tags the rest would."""
    healed = min(boons, stress)
    return healed, (boons - healed) // RECOVER_TAG_COST


def spend(
    table: Table,
    spends: tuple[Spend, ...],
    boons: int,
    banes: int,
    play: Play,
    corruptible: Collection[int] = (),
) -> Table:
    """Make the purchases, boons first. What is left over lapses.

    `corruptible` are those in a roll that failed to resist corruption. It takes any whom these banes put OUT.
    """
    pools = list(zip(("boon", "bane"), (boons, banes), costs(spends), strict=True))
    for word, have, cost in pools:
        if cost > have:
            play.forbid(f"That costs {counted(cost, word)}, with only {have} to spend.")
    for one in sorted(spends, key=lambda one: one.kind in BANE_KINDS):
        table = _buy(table, one, play, corruptible)
    for word, have, cost in pools:
        if cost < have:
            play.announce("lapsed", f"Left unspent: {counted(have - cost, word)}.")
    return table


def _buy(table: Table, one: Spend, play: Play, corruptible: Collection[int]) -> Table:
    match one.kind:
        case "stress":
            return _stress(table, one, play, corruptible)
        case "recover_stress":
            return _recover_stress(table, table.hero(one.on), one.amount, play)
        case "recover_tag":
            holder, tag = table.tag(one.on)
            if not tag.exhausted:
                raise Refusal(f"{tag.label} is not exhausted, so there is nothing to recover.")
            play.announce("tag_recovered", f"{holder.name} recovers {tag.label}.", holder.id)
            return table.with_tag(holder, replace(tag, exhausted=False))
        case "one_use_tag":
            holder, tag = table.in_play(one.on), Tag(play.new_id(), one.note or "Edge", one.amount, "one_use")
            play.announce(
                "tag_gained", f"{holder.name} gains {tag.name} {tag.level}◆, for one use.", holder.id
            )
            return table.with_tag(holder, tag)
        case "tension":
            play.announce("tension_built", f"Tension rises to {table.tension + one.amount}.")
            return replace(table, tension=table.tension + one.amount)
        case "progress" | "threat":
            clock = table.clock(one.on)
            if clock.is_threat != (one.kind == "threat"):
                play.forbid(f"{clock.name} is filled with {'banes' if clock.is_threat else 'boons'}.")
            if one.amount > clock.left:
                raise Refusal(f"{clock.name} has only {counted(clock.left, 'segment')} left.")
            return tick(table, clock, one.amount, play)
        case "reward" | "complication":
            price = counted(one.amount, "boon" if one.kind == "reward" else "bane")
            play.announce("story_changed", f"A story {one.kind}, for {price}.")
            if one.note:
                play.note("noted", one.note)
            if one.kind == "complication":
                play.remember(Complicated(one.note))
            return table


def _stress(table: Table, one: Spend, play: Play, corruptible: Collection[int]) -> Table:
    holder = table.in_play(one.on)
    if not isinstance(holder, Hero):
        play.announce("went_out", f"{holder.name} is OUT until it rests.", holder.id)
        return table.with_(replace(holder, is_out=True))
    if one.amount > OUT - holder.stress:
        raise Refusal(f"Stress stops at {OUT}: {holder.name} can take only {OUT - holder.stress} more.")
    return inflict_stress(table, holder, one.amount, play, corrupting=holder.id in corruptible)


def _recover_stress(table: Table, hero: Hero, amount: int, play: Play) -> Table:
    if amount > hero.stress:
        raise Refusal(f"{hero.name} has only {hero.stress} stress to recover.")
    if hero.is_out:
        play.forbid(f"{hero.name} is OUT: only rest can lower that stress.")
    stress = hero.stress - amount
    play.announce("recovered", f"{hero.name} recovers {amount} stress ({stress} of {OUT}).", hero.id)
    return with_stress(table, hero, stress)
