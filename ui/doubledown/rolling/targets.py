"""Chips for whom a roll is against."""

from collections.abc import Callable, Sequence

from engine.doubledown.table.enemy import Enemy
from engine.doubledown.table.groups import grouped
from engine.doubledown.table.hero import Hero
from engine.doubledown.table.opponents import opponents
from engine.doubledown.table.state import Table
from ui.doubledown.marks import vitals_of
from ui.kit.actions import Intent
from ui.kit.markup import Markup, h
from ui.kit.widgets.buttons import button

MOST_TARGETS = 9


def target_chip(
    name: str, vitals: str, marks: Sequence[str], intent: Intent, *, on: bool | None, faded: bool = False
) -> Markup:
    text = h(
        "span", name, " ", h("small", vitals), bool(marks) and (" ", h("small.where", " · ".join(marks)))
    )
    return button(text, intent, "chip.faded" if faded else "chip", pressed=on)


def target_chips(
    table: Table, targets: Sequence[Hero | Enemy], chosen: int | None, aim: Callable[[Hero | Enemy], Intent]
) -> list[Markup]:
    return [
        target_chip(one.name, vitals_of(one), table.marks_on(one.id), aim(one), on=one.id == chosen)
        for one in targets
    ]


def likely_targets(table: Table, who: int, chosen: int) -> list[Hero | Enemy]:
    """A few opponents, with the chosen one among them. Of a group, one stands for all whose chips match."""
    everyone = opponents(table, who)
    shown: list[Hero | Enemy] = []
    for copies in grouped(one for one in everyone if isinstance(one, Enemy)):
        ordered = (*reversed(copies), *(one for one in copies if one.id == chosen))
        first = {(-one.health, table.marks_on(one.id)): one for one in ordered}
        shown += [first[look] for look in sorted(first)]
    shown += [one for one in everyone if isinstance(one, Hero)]
    if all(one.id != chosen for one in shown[:MOST_TARGETS]):
        return [*shown[: MOST_TARGETS - 1], table.member(chosen)]
    return shown[:MOST_TARGETS]
