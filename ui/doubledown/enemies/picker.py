"""Choosing some enemies from the library, and how many of each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from engine.doubledown.enemy import MAX_COPIES, Group
from engine.doubledown.library import creatures, search
from engine.doubledown.table import Table
from ui.kit.actions import Intent
from ui.kit.fields import Field
from ui.kit.intents import set_to
from ui.kit.markup import Markup, join
from ui.kit.pages import View
from ui.kit.widgets.buttons import row_button
from ui.kit.widgets.inputs import line, search_box, steps
from ui.kit.widgets.layout import hint, rows, section

from .library import SEARCH, summary

MOST_OFFERED = 6


@dataclass(frozen=True)
class Copies:
    name: str
    count: int


@dataclass(frozen=True)
class Picker:
    query: str = ""
    counts: tuple[Copies, ...] = ()

    @classmethod
    def of(cls, groups: Iterable[Group]) -> Self:
        return cls(counts=tuple(Copies(group.block.name, group.count) for group in groups))

    def groups(self, table: Table, old: Iterable[Group] = ()) -> tuple[Group, ...]:
        """Those that were in the `old` groups keep the stat blocks that they had."""
        blocks = {one.block.name: one.block for one in creatures(table)} | {
            one.block.name: one.block for one in old
        }
        return tuple(
            Group(blocks[one.name], one.count) for one in self.counts if one.count and one.name in blocks
        )


def picker_fields(view: View, picker: Field[Picker]) -> Markup:
    field, counts = picker.part(lambda p: p.counts), {one.name: one.count for one in picker.value.counts}

    def having(name: str, count: int) -> Intent:
        return set_to(
            field, tuple(Copies(*pair) for pair in (counts | {name: min(count, MAX_COPIES)}).items())
        )

    def counter(name: str) -> Markup:
        return line(name, steps(name, counts[name], 0, MAX_COPIES, lambda count: having(name, count)))

    found = search(view.campaign.table, picker.value.query)
    offered = [
        row_button(
            one.block.name, summary(one), having(one.block.name, counts.get(one.block.name, 0) + 1), "plus"
        )
        for one in found[:MOST_OFFERED]
    ]
    unseen = len(found) - len(offered)
    # The choices come last, so that adding one moves nothing under the thumb.
    return join(
        search_box(view, picker.part(lambda p: p.query), SEARCH),
        rows(offered) if offered else hint("Nothing in the library matches."),
        unseen > 0 and hint(f"Search to see {unseen} more."),
        section(
            "Chosen",
            [counter(name) for name, count in counts.items() if count] or hint("Tap an enemy above."),
        ),
    )


def roll_call(groups: Sequence[Group]) -> str:
    return ", ".join(group.block.name + f" × {group.count}" * (group.count > 1) for group in groups)
