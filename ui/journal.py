"""The journal on screen, and writing a note in it."""

from itertools import groupby, islice

from engine.campaign import WriteNote
from engine.core.journal import Entry
from engine.core.words import counted
from ui.actions import send, show
from ui.campaigns.files import export_journal
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.fields import pick, text_area
from ui.kit.widgets.layout import empty, hint, section
from ui.kit.widgets.marks import badge
from ui.pages import Page, View, screen, sheet
from ui.platform.dates import clock, day
from ui.platform.device import Device

AT_A_TIME = 40


@screen
def journal(view: View) -> Page:
    book, shown = view.session.journal, view.number("shown", AT_A_TIME)
    entries = list(islice(book.newest_first(), shown + 1))
    days = [
        section(date, h("ol.journal", [_entry(view.device, entry) for entry in run]))
        for date, run in groupby(entries[:shown], lambda entry: day(view.device, entry.at))
    ]
    if len(entries) > shown:
        end = button("Show older", pick("shown", shown + 2 * AT_A_TIME))
    else:
        end = (
            hint(f"{counted(book.dropped, 'older entry was', 'older entries were')} dropped.")
            if book.dropped
            else join()
        )
    tools = join(
        icon_button("pencil", "Write a note", show("journal.note")),
        icon_button("download", "Export as Markdown", export_journal()),
    )
    nothing = empty("scroll-text", "Nothing yet", "Every roll and change is written here, with its sum.")
    return Page("Journal", h("div.narrow", days or nothing, end), tools=tools)


def _entry(device: Device, entry: Entry) -> Markup:
    lines = [
        h(f"p.{'rolled' if e.kind == 'rolled' else 'ruled' if e.kind == 'overridden' else ''}", e.text)
        for e in entry.events
    ]
    body = h("div", badge("Undone"), h("del", lines)) if entry.undone else h("div", lines)
    return h("li", h("time", clock(device, entry.at)), body)


@sheet
def note(view: View) -> Page:
    body = text_area(view, "note", "Note", placeholder="Players never see this.", lines=5)
    return Page("Journal note", body, primary("Write it down", send(WriteNote(view.text("note")))))
