"""Choosing some enemies from the library, and how many of each."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from engine.core.words import signed
from engine.doubledown.enemies.library import creatures, search
from engine.doubledown.prep.encounter import Foe
from engine.doubledown.table.enemy import MAX_COPIES, StatBlock
from engine.doubledown.table.state import Table
from ui.doubledown.enemies.forms import BlockForm
from ui.doubledown.enemies.library import SEARCH, summary
from ui.kit.actions import Intent
from ui.kit.fields import Field, rows_of
from ui.kit.intents import set_to
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import View
from ui.kit.widgets.buttons import row_button
from ui.kit.widgets.inputs import search_box, stepper
from ui.kit.widgets.layout import hint, rows, section
from ui.kit.widgets.marks import diamonds

MOST_OFFERED = 6


@dataclass(frozen=True)
class Copies:
    """`block` is what is shown, and what is saved. A draft from release 1 has only the name."""

    name: str
    count: int
    block: BlockForm | None = None
    hidden: bool = False
    place: str = ""

    def block_in(self, table: Table, old: Iterable[Foe] = ()) -> StatBlock | None:
        if self.block:
            return self.block.block
        known = (*(foe.block for foe in old), *(creature.block for creature in creatures(table)))
        return next((block for block in known if block.name == self.name), None)


@dataclass(frozen=True)
class Picker:
    query: str = ""
    counts: tuple[Copies, ...] = ()

    @classmethod
    def of(cls, foes: Iterable[Foe]) -> Self:
        return cls(
            counts=tuple(
                Copies(f.block.name, f.count, BlockForm.of(f.block), f.hidden, f.place) for f in foes
            )
        )

    def foes(self, table: Table, old: Iterable[Foe] = ()) -> tuple[Foe, ...]:
        chosen = ((row, row.block_in(table, old)) for row in self.counts if row.count)
        return tuple(Foe(block, row.count, row.hidden, row.place) for row, block in chosen if block)


def picker_fields(
    view: View,
    picker: Field[Picker],
    old: Sequence[Foe] = (),
    more: Callable[[int, Field[Copies], StatBlock], Markup] = lambda *_: EMPTY,
) -> Markup:
    """`more` draws what else can be set for a row that is chosen."""
    table, field = view.campaign.table, picker.part(lambda p: p.counts)

    def adding(block: StatBlock) -> Intent:
        """One more, with the stats that the library has now. Those in hiding are a group of their own."""
        chosen = field.value
        names = [None if row.hidden else row.block.name if row.block else row.name for row in chosen]
        at = [*names, block.name].index(block.name)
        row = (*chosen, Copies(block.name, 0))[at]
        row = replace(row, count=min(row.count + 1, MAX_COPIES), block=BlockForm.of(block))
        return set_to(field, (*chosen[:at], row, *chosen[at + 1 :]))

    def counter(at: int, row: Field[Copies], block: StatBlock) -> Markup:
        count = stepper(row.part(lambda r: r.count), block.name or "New enemy", 0, MAX_COPIES, _stats(block))
        return h("div.card.enemy.chosen", count, more(at, row, block))

    found = search(table, picker.value.query)
    # Fewer are offered to a scene that has enemies already, so that those are in sight.
    offered = [
        row_button(one.block.name, summary(one), adding(one.block), "plus")
        for one in found[: MOST_OFFERED // 2 if old else MOST_OFFERED]
    ]
    unseen = len(found) - len(offered)
    chosen = [
        counter(at, row, block)
        for at, row in enumerate(rows_of(field))
        if row.value.count and (block := row.value.block_in(table, old))
    ]
    # The choices come last, so that adding one moves nothing under the thumb.
    return join(
        search_box(view, picker.part(lambda p: p.query), SEARCH),
        rows(offered) if offered else hint("Nothing in the library matches."),
        unseen > 0 and hint(f"Search to see {unseen} more."),
        section("Chosen", chosen or hint("Tap an enemy above.")),
    )


def _stats(block: StatBlock) -> str:
    if block.bonus < 0 or block.health < 0:
        return "Its bonus and health must be numbers."
    tags = (f"{tag.name} {diamonds(tag.level)}" for tag in block.tags)
    return " · ".join([f"Bonus {signed(block.bonus)}", f"health {block.health}", *tags])
