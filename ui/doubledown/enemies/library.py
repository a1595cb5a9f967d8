"""The enemy library: search it, change it, and bring its enemies to the table."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.words import counted, signed
from engine.doubledown.enemies.bestiary import BESTIARY, Creature
from engine.doubledown.enemies.library import (
    AddToLibrary,
    EditInLibrary,
    RestoreBestiary,
    is_bestiary_whole,
    look_up,
    search,
)
from engine.doubledown.sharing import share_enemy
from ui.campaigns.links import share_button
from ui.doubledown.enemies.forms import Arrival, BlockForm, arrival_fields, block_fields
from ui.doubledown.enemies.paste import PastePage
from ui.doubledown.marks import block_card
from ui.host import Host
from ui.kit.actions import action
from ui.kit.files import file_name, when_handed_over
from ui.kit.intents import send, set_to, show, swap
from ui.kit.markup import h, join
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, screen, sheet, tall_sheet
from ui.kit.widgets.buttons import button, chip, primary, row_button
from ui.kit.widgets.inputs import search_box
from ui.kit.widgets.layout import buttons, empty, rows, section

AT_A_TIME = 50
GENRES = (*dict.fromkeys(one.genre for one in BESTIARY), "Yours")
SEARCH = "Search by name, genre, rank or tag"


@screen("doubledown.library")
@dataclass(frozen=True)
class LibraryPage(Page):
    query: str = ""
    shown: int = AT_A_TIME

    def draw(self, view: View) -> Content:
        table, query = view.campaign.table, self.field(lambda f: f.query)
        found = search(table, self.query)
        listing = [
            row_button(one.block.name, summary(one), show(EntryPage(one.block.name)))
            for one in found[: self.shown]
        ]
        exports = buttons(
            button("As text", _export(self.query, False), icon="download"),
            button("As CSV", _export(self.query, True), icon="download"),
        )
        genres = [
            chip(name, set_to(query, "" if name == self.query else name), on=name == self.query)
            for name in GENRES
        ]
        body = h(
            "div.narrow",
            search_box(view, query, SEARCH),
            h("div.chips", genres),
            buttons(
                button("New enemy", show(NewEntryPage()), icon="plus"),
                button("Paste or open", show(PastePage()), icon="clipboard-paste"),
            ),
            rows(listing)
            if found
            else empty("skull", "No such enemy", "Try fewer words, or write it yourself."),
            len(found) > self.shown
            and button("Show more", set_to(self.field(lambda f: f.shown), self.shown + 2 * AT_A_TIME)),
            bool(found) and section(f"Export {counted(len(found), 'enemy', 'enemies')}", exports),
            not is_bestiary_whole(table)
            and button("Restore the built-in enemies", send(RestoreBestiary(), "stay"), "quiet"),
        )
        return Content("Enemy library", body)


def summary(creature: Creature) -> str:
    kind = f"{creature.genre} {creature.rank.lower()}".strip()
    return f"{kind} · bonus {signed(creature.block.bonus)} · health {creature.block.health}"


@sheet("doubledown.library_entry")
@dataclass(frozen=True)
class EntryPage(Page):
    entry: str
    arrival: Arrival = Arrival()

    def draw(self, view: View) -> Content:
        block = look_up(view.campaign.table, self.entry)
        changes = buttons(
            button("Edit", swap(EditEntryPage(self.entry)), icon="pencil"),
            button("Copy", send(AddToLibrary((block,))), icon="copy"),
            button("Delete", send(EditInLibrary(self.entry, None)), icon="trash-2"),
        )
        body = join(block_card(block), arrival_fields(view, self.field(lambda f: f.arrival)), changes)
        add = primary("Add to the table", send(self.arrival.command(view.campaign.table, block), "table"))
        return Content(self.entry, body, add, share_button(share_enemy(block)))


@tall_sheet("doubledown.library_new")
@dataclass(frozen=True)
class NewEntryPage(Page):
    blocks: tuple[BlockForm, ...] = (BlockForm(),)

    def draw(self, view: View) -> Content:
        keep = primary("Keep in the library", send(AddToLibrary((self.blocks[0].block,))))
        return Content("New enemy", block_fields(view, self.field(lambda f: f.blocks[0])), keep)


@tall_sheet("doubledown.library_edit")
@dataclass(frozen=True)
class EditEntryPage(Page):
    entry: str
    block: BlockForm = BlockForm()

    def prefilled(self, view: View) -> Self:
        return replace(self, block=BlockForm.of(look_up(view.campaign.table, self.entry)))

    def draw(self, view: View) -> Content:
        save = primary("Save", send(EditInLibrary(self.entry, self.block.block)))
        return Content(f"Edit {self.entry}", block_fields(view, self.field(lambda f: f.block)), save)


@action(Host, Notices)
def _export(host: Host, notices: Notices, query: str, as_csv: bool) -> None:
    from engine.doubledown.enemies.statblocks import write_csv, write_text

    blocks = [one.block for one in search(host.session.campaign.table, query)]
    name = file_name(host.device, "enemies", "csv" if as_csv else "txt")
    # Without the mark, Excel misreads anything but ASCII.
    text, mime = ("\ufeff" + write_csv(blocks), "text/csv") if as_csv else (write_text(blocks), "text/plain")
    host.device.save_file(name, text, mime, when_handed_over(notices))
