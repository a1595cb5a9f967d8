"""Entries of the journal, as lines on a page."""

from itertools import islice

from engine.core.journal import Entry
from engine.core.play import Event
from engine.corrections.history import can_be_corrected
from engine.journal.notes import as_it_reads, awaits_a_line
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, h
from ui.kit.pages import View
from ui.kit.widgets.buttons import button, icon_button
from ui.kit.widgets.cards import Remembered
from ui.kit.widgets.layout import section
from ui.kit.widgets.marks import badge
from ui.platform.dates import clock

from .correcting import CorrectPage
from .notes import ClosingPage, EditNotePage, NotePage

IN_THE_PANE = 8


def entry_line(view: View, entry: Entry, *, sums: bool = True, tool: Markup = EMPTY) -> Markup:
    if not tool and awaits_a_line(view.session, entry):
        tool = icon_button("pencil", "Say what happened", show(ClosingPage(entry.number)))
    if not tool and can_be_corrected(view.session, entry.number):
        tool = icon_button(
            "dices", f"Correct this roll: {entry.story[0].text}"[:120], show(CorrectPage(entry.number))
        )
    return _line(
        entry.number, clock(view.device, entry.at), entry, tuple(as_it_reads(view.session, entry)), sums, tool
    )


@Remembered
def _line(time: str, entry: Entry, events: tuple[Event, ...], sums: bool, tool: Markup) -> Markup:
    if not events:
        return EMPTY
    story = [event for event in events if not event.is_sum]
    styles = {"overridden": "p.ruled", "noted": "p.noted"}
    told = [h(styles.get(event.kind, "p"), event.text) for event in story]
    told += [
        h("p.arithmetic" if story else "p", event.text)
        for event in events
        if event.is_sum and (sums or not story)
    ]
    if not tool and not entry.undone and any(event.kind == "noted" for event in events):
        tool = icon_button("pencil", "Change this note", show(EditNotePage(entry.number)))
    body = h("div", badge("Undone"), h("del", told)) if entry.undone else h("div", told)
    return h("li", h("time", time), body, tool)


def lately(view: View) -> Markup:
    """For the pane beside a wide table."""
    entries = islice(view.session.journal.newest_first(), IN_THE_PANE)
    write = button("Note", show(NotePage()), "quiet", icon="pencil", name="Write a note")
    return section("Lately", h("ol.journal", [entry_line(view, entry) for entry in entries]), tool=write)
