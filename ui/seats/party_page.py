"""The party page, as the GM reads it and adds to it. Players have it in their books."""

import os
from dataclasses import dataclass, replace

from engine.core.refusal import Refusal
from engine.formats.patches import diff
from engine.seats.seat import GM
from engine.seats.writings import Change, Heading, PlayerNote
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import become
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.inputs import choices, text_area
from ui.kit.widgets.layout import hint, section

HEADINGS: dict[Heading, str] = {"loot": "Loot", "names": "Names", "debts": "Debts"}


@tall_sheet("live.party")
@dataclass(frozen=True)
class PartyNotesPage(Page):
    heading: Heading = "loot"
    text: str = ""
    replaces: str = ""

    def draw(self, view: View) -> Content:
        notes = view.session.writings.seen_by(None).notes
        lists = [
            section(title, h("ul.jottings", lines))
            for heading, title in HEADINGS.items()
            if (lines := [self._line(one) for one in notes if one.heading == heading])
        ]
        body = join(
            hint("Every player can read and change this page. Undo does not reach it."),
            h("div.chips", choices(self.field(lambda f: f.heading), HEADINGS.items())),
            text_area(view, self.field(lambda f: f.text), "The note"),
            lists,
        )
        footer = join(
            self.replaces and button("Remove it", _write(removes=True)),
            primary("Save" if self.replaces else "Add", _write(removes=False)),
        )
        return Content("The party page", body, footer)

    def _line(self, note: PlayerNote) -> Markup:
        edit = None if self.text else become(self, PartyNotesPage(note.heading, note.text, note.id))
        return h(
            "li",
            h("div", h("p.notes", note.text), h("small", note.by)),
            icon_button("pencil", f"Edit: {note.text[:40]}", edit),
        )


@action(Host, Navigator)
def _write(host: Host, pages: Navigator, *, removes: bool) -> None:
    form = pages.top(PartyNotesPage)
    if not removes and not form.text.strip():
        raise Refusal("Write the note first.", "text")
    if host.receive(
        GM, Change(os.urandom(8).hex(), form.heading, "" if removes else form.text, form.replaces)
    ):
        pages.fill(diff(form, replace(form, text="", replaces="")))
