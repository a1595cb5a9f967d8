"""Writing and changing notes, and the open threads."""

from dataclasses import dataclass, replace
from typing import Self

from engine.campaign import WriteNote
from engine.core.refusal import Refusal
from engine.core.rows import find
from engine.formats.packs import entry_numbered
from engine.journal.notes import ChangeNote, ChangeThread, closes_a_scene, note_in, pinned_notes, rewording
from ui.kit.actions import Intent
from ui.kit.fields import Field
from ui.kit.intents import send, show
from ui.kit.markup import Markup, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, icon_button, primary, row_button
from ui.kit.widgets.inputs import text_area, text_field, toggle
from ui.kit.widgets.layout import fold, rows, section, with_tools


def _marks(pinned: Field[bool], secret: Field[bool]) -> Markup:
    return rows(
        toggle(pinned, "Pinned", "Kept at the top of the journal."),
        toggle(secret, "Secret", "Otherwise it is in the players' recap."),
    )


@sheet("journal.note")
@dataclass(frozen=True)
class NotePage(Page):
    note: str = ""
    pinned: bool = False
    secret: bool = True

    def draw(self, view: View) -> Content:
        body = join(
            text_area(view, self.field(lambda f: f.note), "Note", lines=5),
            _marks(self.field(lambda f: f.pinned), self.field(lambda f: f.secret)),
        )
        return Content(
            "Journal note",
            body,
            primary("Write it down", send(WriteNote(self.note.strip(), self.pinned, self.secret))),
        )


@sheet("journal.edit_note")
@dataclass(frozen=True)
class EditNotePage(Page):
    entry: int
    note: str = ""
    pinned: bool = False
    secret: bool = True

    def prefilled(self, view: View) -> "EditNotePage":
        entry, mark = entry_numbered(view.session.journal, self.entry), view.campaign.memory.note(self.entry)
        if not entry or entry.undone or not (text := note_in(view.session, entry)):
            raise Refusal("That note is no longer here.")
        return EditNotePage(self.entry, text, mark.pinned, mark.secret)

    def draw(self, view: View) -> Content:
        body = join(
            text_area(view, self.field(lambda f: f.note), "Note", lines=5),
            _marks(self.field(lambda f: f.pinned), self.field(lambda f: f.secret)),
        )
        was = self.prefilled(view)
        words = None if self.note == was.note else self.note.strip()
        is_shown = not was.secret and was.note in view.campaign.read_aloud
        is_stale = is_shown and (self.secret or words is not None)
        save = ChangeNote(self.entry, words, self.pinned, self.secret, clears_display=is_stale)
        delete = ChangeNote(self.entry, deleted=True, clears_display=is_shown)
        tool = icon_button("trash-2", "Delete", send(delete))
        return Content("Change the note", body, primary("Save", send(save)), tool)


@sheet("journal.closing")
@dataclass(frozen=True)
class ClosingPage(Page):
    """A line on the scene that `entry` closed. Once written, it is that entry's note."""

    entry: int
    note: str = ""

    def draw(self, view: View) -> Content:
        entry = entry_numbered(view.session.journal, self.entry)
        if not (entry and closes_a_scene(entry)):
            raise Refusal("That scene is no longer closed.")

        def save(*, secret: bool) -> Intent:
            return send(ChangeNote(self.entry, self.note.strip(), secret=secret))

        note = self.field(lambda f: f.note)
        body = text_field(view, note, "A line to lead the recap", "They got the ledger, and burned the boat")
        footer = join(button("For the players too", save(secret=False)), primary("For me", save(secret=True)))
        return Content("What happened?", body, footer)


@sheet("journal.thread")
@dataclass(frozen=True)
class ThreadPage(Page):
    thread: int
    text: str = ""

    def prefilled(self, view: View) -> Self:
        return replace(self, text=find(view.campaign.memory.threads, self.thread, "thread").text)

    def draw(self, view: View) -> Content:
        thread = find(view.campaign.memory.threads, self.thread, "thread")
        footer = join(
            button("Close the thread", send(ChangeThread(self.thread)), icon="check"),
            primary("Save", send(rewording(view.session, thread, self.text.strip()))),
        )
        return Content(
            "An open thread", text_field(view, self.field(lambda f: f.text), "The complication"), footer
        )


def kept_in_mind(view: View) -> Markup:
    """Pinned notes and open threads."""
    pinned = [
        row_button(text[:200], "", show(EditNotePage(entry)), "pin")
        for entry, text in pinned_notes(view.session)
    ]
    threads = [
        with_tools(
            row_button(one.text, "", show(ThreadPage(one.id))),
            icon_button("check", f"Close: {one.text}", send(ChangeThread(one.id), "stay")),
        )
        for one in view.campaign.memory.threads
    ]
    return join(
        bool(pinned) and section("Pinned", rows(pinned)),
        bool(threads) and fold(f"Open threads ({len(threads)})", rows(threads), opened=len(threads) <= 3),
    )
