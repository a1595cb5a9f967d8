"""The usual ways to spend what a roll pays."""

from typing import NamedTuple

from ..table.hero import OUT, Hero, exhausted_tags
from ..table.roll import Effort, Roll
from ..table.state import Table
from .spending import SEGMENT_COST, TENSION_COST, BaneKind, Spend, recovery


def suggested_spends(table: Table, roll: Roll) -> tuple[Spend, ...]:
    """Banes as the roller's stress, and boons as progress and recovery. The table chooses the rest."""
    spends: list[Spend] = []
    for effort, result in roll.results():
        if not effort.is_enemy:
            spends += _all_to_stress(table.hero(effort.who), result.banes)
            spends += _usual_boons(table, roll, effort, result.boons)
    return tuple(spends)


class Diversion(NamedTuple):
    """Another use for all of a roll's banes. What it cannot take stays as the roller's stress."""

    kind: BaneKind
    on: int | None
    name: str
    spends: tuple[Spend, ...]


def diversions(table: Table, roll: Roll) -> list[Diversion]:
    if not (banes := roll.banes):
        return []
    roller = next(table.hero(one.who) for one, result in roll.results() if result.banes and not one.is_enemy)

    def diverted(kind: BaneKind, on: int | None, name: str, amount: int) -> list[Diversion]:
        spend = Spend(kind, on, amount)
        return (
            [Diversion(kind, on, name, (spend, *_all_to_stress(roller, banes - spend.cost)))]
            if amount
            else []
        )

    found = diverted("tension", None, "Tension", banes // TENSION_COST)
    found += diverted("complication", None, "Complication", banes)
    for clock in table.clocks:
        if clock.is_threat:
            found += diverted("threat", clock.id, clock.name, min(clock.left, banes // SEGMENT_COST))
    for holder in sorted(table.holders, key=lambda holder: holder.id not in roll.involved):
        if isinstance(holder, Hero) and holder.id != roller.id:
            found += diverted("stress", holder.id, holder.name, min(banes, OUT - holder.stress))
        elif not isinstance(holder, Hero) and holder.id in roll.involved and not holder.is_out:
            found += diverted("stress", holder.id, holder.name, banes)
    return found


def _all_to_stress(hero: Hero, banes: int) -> list[Spend]:
    stress = min(banes, OUT - hero.stress)
    return [Spend("stress", hero.id, stress)] if stress else []


def _usual_boons(table: Table, roll: Roll, effort: Effort, boons: int) -> list[Spend]:
    """The clock comes first, unless the roll was made to help someone."""
    helped = table.hero(roll.helped or effort.who)
    stress, spends = 0 if helped.is_out else helped.stress, []
    spare = boons - min(boons, stress) if roll.helped else boons
    for clock in table.clocks:
        # The success itself fills one segment.
        if clock.id == roll.clock and (segments := min(clock.left - 1, spare // SEGMENT_COST)) > 0:
            spends.append(Spend("progress", clock.id, segments))
            boons -= spends[-1].cost
    healed, tags = recovery(boons, stress)
    if healed:
        spends.append(Spend("recover_stress", helped.id, healed))
    worn = [tag for tag in exhausted_tags(helped) if tag.id != effort.tag]
    return spends + [Spend("recover_tag", tag.id) for tag in worn[:tags]]
