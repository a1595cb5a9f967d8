"""The enemy library: search it, change it, and bring its enemies to the table."""

from typing import TYPE_CHECKING

from engine.core.words import counted, signed
from engine.doubledown.bestiary import BESTIARY, Creature
from engine.doubledown.library import AddToLibrary, EditInLibrary, RestoreBestiary, look_up, search
from engine.doubledown.statblocks import write_csv, write_text
from ui.actions import action, send, show, swap
from ui.campaigns.files import file_name
from ui.doubledown.cards import block_card
from ui.doubledown.enemy_form import arrival_form, block_form
from ui.kit.markup import h, join
from ui.kit.widgets.buttons import button, chip, icon_button, primary, row_button
from ui.kit.widgets.fields import pick, search_box
from ui.kit.widgets.layout import buttons, empty, rows, section
from ui.pages import Page, View, screen, sheet, tall_sheet

if TYPE_CHECKING:
    from ui.app import App

AT_A_TIME = 50
GENRES = (*dict.fromkeys(one.genre for one in BESTIARY), "Yours")
SEARCH = "Search by name, genre, rank or tag"


@screen
def library(view: View) -> Page:
    query, shown = view.text("query"), view.number("shown", AT_A_TIME)
    found = search(view.table, query)
    listing = [
        row_button(one.block.name, summary(one), show("prep.library.entry", entry=one.block.name))
        for one in found[:shown]
    ]
    exports = buttons(
        button("As text", _export(query, False), icon="download"),
        button("As CSV", _export(query, True), icon="download"),
    )
    body = h(
        "div.narrow",
        search_box(view, SEARCH),
        h(
            "div.chips",
            [chip(name, pick("query", "" if name == query else name), on=name == query) for name in GENRES],
        ),
        buttons(
            button("New enemy", show("prep.library.new"), icon="plus"),
            button("Paste or open", show("prep.paste.paste"), icon="clipboard-paste"),
        ),
        rows(listing) if found else empty("skull", "No such enemy", "Try fewer words, or write it yourself."),
        len(found) > shown and button("Show more", pick("shown", shown + 2 * AT_A_TIME)),
        bool(found) and section(f"Export {counted(len(found), 'enemy', 'enemies')}", exports),
        bool(view.table.dropped_from_bestiary)
        and button("Restore the built-in enemies", send(RestoreBestiary(), "stay"), "quiet"),
    )
    return Page("Enemy library", body)


def summary(creature: Creature) -> str:
    kind = f"{creature.genre} {creature.rank.lower()}".strip()
    return f"{kind} · bonus {signed(creature.block.bonus)} · health {creature.block.health}"


@sheet
def entry(view: View) -> Page:
    name = view.get("entry", "")
    block = look_up(view.table, name)
    command, arrival = arrival_form(view, block)
    changes = buttons(
        button("Edit", swap("prep.library.edit", entry=name), icon="pencil"),
        button("Copy", send(AddToLibrary((block,))), icon="copy"),
        button("Delete", send(EditInLibrary(name, None)), icon="trash-2"),
    )
    share = icon_button("qr-code", "Share", show("campaigns.links.share", entry=name))
    return Page(
        name,
        join(block_card(block), arrival, changes),
        primary("Add to the table", send(command, "table")),
        share,
    )


@tall_sheet
def new(view: View) -> Page:
    block, fields = block_form(view, path="blocks.0")
    return Page("New enemy", fields, primary("Keep in the library", send(AddToLibrary((block,)))))


@tall_sheet
def edit(view: View) -> Page:
    name = view.get("entry", "")
    block, fields = block_form(view, look_up(view.table, name))
    return Page(f"Edit {name}", fields, primary("Save", send(EditInLibrary(name, block))))


@action
def _export(app: "App", query: str, as_csv: bool) -> None:
    assert app.session
    blocks = [one.block for one in search(app.session.campaign.table, query)]
    name = file_name(app.device, "enemies", "csv" if as_csv else "txt")
    # Without the mark, Excel misreads anything but ASCII.
    text, mime = ("\ufeff" + write_csv(blocks), "text/csv") if as_csv else (write_text(blocks), "text/plain")
    app.device.save_file(name, text, mime, lambda _: None)
    app.say(f"Exported as {name}.")
