"""Chips for whom a roll is against."""

from collections.abc import Callable, Sequence

from engine.doubledown.table.enemy import Enemy
from engine.doubledown.table.groups import grouped
from engine.doubledown.table.hero import Hero
from engine.doubledown.table.opponents import opponents
from engine.doubledown.table.state import Table
from ui.doubledown.marks import vitals_of
from ui.kit.actions import Intent
from ui.kit.markup import Markup
from ui.kit.widgets.buttons import chip

MOST_TARGETS = 9


def target_chips(
    targets: Sequence[Hero | Enemy], chosen: int | None, aim: Callable[[Hero | Enemy], Intent]
) -> list[Markup]:
    return [chip(one.name, aim(one), on=one.id == chosen, detail=vitals_of(one)) for one in targets]


def likely_targets(table: Table, who: int, chosen: int) -> list[Hero | Enemy]:
    """A few opponents, with the chosen one among them. Of a group, one stands for each state of health."""
    everyone = opponents(table, who)
    shown: list[Hero | Enemy] = []
    for copies in grouped(one for one in everyone if isinstance(one, Enemy)):
        first = {one.health: one for one in (*reversed(copies), *(c for c in copies if c.id == chosen))}
        shown += [first[health] for health in sorted(first, reverse=True)]
    shown += [one for one in everyone if isinstance(one, Hero)]
    if all(one.id != chosen for one in shown[:MOST_TARGETS]):
        return [*shown[: MOST_TARGETS - 1], table.member(chosen)]
    return shown[:MOST_TARGETS]
