"""Choosing some enemies from the library, and how many of each."""

from collections.abc import Sequence

from engine.doubledown.enemy import MAX_COPIES, Group
from engine.doubledown.library import creatures, search
from ui.actions import Intent, fill
from ui.kit.markup import Markup, join
from ui.kit.widgets.buttons import row_button
from ui.kit.widgets.fields import error, line, search_box, steps
from ui.kit.widgets.layout import hint, rows, section
from ui.pages import View
from ui.prep.library import SEARCH, summary

MOST_OFFERED = 6


def pick_enemies(view: View, old: Sequence[Group] = ()) -> tuple[tuple[Group, ...], Markup]:
    blocks = {one.block.name: one.block for one in creatures(view.table)}
    blocks |= {group.block.name: group.block for group in old}
    counts: dict[str, int] = view.get("counts", {group.block.name: group.count for group in old})
    groups = tuple(Group(blocks[name], count) for name, count in counts.items() if count and name in blocks)

    def having(name: str, count: int) -> Intent:
        return fill({"counts": counts | {name: count}})

    def counter(name: str) -> Markup:
        return line(name, steps(name, counts[name], 0, MAX_COPIES, lambda count: having(name, count)))

    found = search(view.table, view.text("query"))
    offered = [
        row_button(
            one.block.name,
            summary(one),
            having(one.block.name, min(counts.get(one.block.name, 0) + 1, MAX_COPIES)),
            "plus",
        )
        for one in found[:MOST_OFFERED]
    ]
    unseen = len(found) - len(offered)
    # The choices come last, so that adding one moves nothing under the thumb.
    return groups, join(
        search_box(view, SEARCH),
        rows(offered) if offered else hint("Nothing in the library matches."),
        unseen > 0 and hint(f"Search to see {unseen} more."),
        section("Chosen", [counter(group.block.name) for group in groups] or hint("Tap an enemy above.")),
        error(view, "groups"),
    )


def roll_call(groups: Sequence[Group]) -> str:
    return ", ".join(group.block.name + f" × {group.count}" * (group.count > 1) for group in groups)
