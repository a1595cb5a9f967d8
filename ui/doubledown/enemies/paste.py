"""Pasted enemies, on their way to the library or the table."""

from dataclasses import dataclass
from typing import Literal

from engine.doubledown.enemies.editing import AddGroups
from engine.doubledown.enemies.library import AddToLibrary, are_new, creatures
from engine.doubledown.table.enemy import StatBlock
from engine.doubledown.table.state import Table
from ui.doubledown.enemies.forms import Arrival, side_choice
from ui.doubledown.enemies.preview import Pasting
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import submit
from ui.kit.markup import join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, View, tall_sheet
from ui.kit.widgets.inputs import choices
from ui.kit.widgets.layout import group

Destination = Literal["library", "table"]
DESTINATIONS: tuple[tuple[Destination, str], ...] = (("library", "The library"), ("table", "The table"))


@tall_sheet("doubledown.paste")
@dataclass(frozen=True)
class PastePage(Pasting):
    to: Destination = "library"
    arrival: Arrival = Arrival()

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        where = group("Add to", choices(self.field(lambda f: f.to), DESTINATIONS))
        if self.to == "table":
            sides = side_choice(view, self.field(lambda f: f.arrival))
            return self.content(view, sum(one.count for one in self.kept()), _add(), join(where, sides))
        return self.content(view, len(self.new_blocks(table)), _add(), where, self._remarks(table))

    def new_blocks(self, table: Table) -> tuple[StatBlock, ...]:
        blocks = [one.block for one in self.kept()]
        return tuple(block for block, is_new in zip(blocks, are_new(table, blocks), strict=True) if is_new)

    def _remarks(self, table: Table) -> dict[str, str]:
        kept = [entry for entry in self.entries() if not entry.left_out]
        taken, remarks = {creature.block.name.casefold() for creature in creatures(table)}, {}
        for entry, is_new in zip(kept, are_new(table, (one.group.block for one in kept)), strict=True):
            name = entry.group.block.name.casefold()
            if not is_new:
                remarks[entry.key] = "Already in the library, so it is not added again."
            elif name in taken:
                remarks[entry.key] = "That name is taken, so this one gets a number."
            elif entry.group.count > 1:
                remarks[entry.key] = "The library keeps one. A count is for the table."
            taken.add(name)
        return remarks


@action(Host, Navigator)
def _add(host: Host, pages: Navigator) -> None:
    page, table = pages.top(PastePage), host.session.campaign.table
    if page.to == "table":
        side = page.arrival.side_in(table)
        submit(
            host,
            pages,
            AddGroups(
                tuple(page.kept()),
                side,
                off_stage=bool(table.scene) and side is None,
                place=page.arrival.place,
            ),
            "table",
        )
        return
    submit(host, pages, AddToLibrary(page.new_blocks(table)), "sheets")
    if pages.frames[1:] and not pages.frames[-1].is_sheet:
        # A search that is still in the library's box could hide them.
        pages.start_afresh()
