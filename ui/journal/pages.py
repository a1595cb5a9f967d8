"""The journal on screen, and writing a note in it."""

from dataclasses import dataclass
from itertools import groupby, islice

from engine.campaign import WriteNote
from engine.core.journal import Entry
from engine.core.words import counted
from ui.journal.markdown import export_journal
from ui.kit.intents import send, set_to, show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, screen, sheet
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.cards import Remembered
from ui.kit.widgets.inputs import text_area
from ui.kit.widgets.layout import empty, hint, section
from ui.kit.widgets.marks import badge
from ui.platform.dates import clock, day
from ui.platform.device import Device

AT_A_TIME = 40
IN_THE_PANE = 8


@screen("journal")
@dataclass(frozen=True)
class JournalPage(Page):
    shown: int = AT_A_TIME

    def draw(self, view: View) -> Content:
        book = view.session.journal
        entries = list(islice(book.newest_first(), max(0, self.shown) + 1))
        days = [
            section(date, h("ol.journal", [_line(entry.number, view.device, entry) for entry in run]))
            for date, run in groupby(entries[: self.shown], lambda entry: day(view.device, entry.at))
        ]
        if len(entries) > self.shown:
            end = button("Show older", set_to(self.field(lambda f: f.shown), self.shown + 2 * AT_A_TIME))
        else:
            dropped = counted(book.dropped, "older entry was", "older entries were")
            end = hint(f"{dropped} dropped.") if book.dropped else EMPTY
        tools = join(
            icon_button("pencil", "Write a note", show(NotePage())),
            icon_button("download", "Export as Markdown", export_journal()),
        )
        nothing = empty("scroll-text", "Nothing yet", "Every roll and change is written here, with its sum.")
        return Content("Journal", h("div.narrow", days or nothing, end), tools=tools)


def lately(view: View) -> Markup:
    """For the pane beside a wide table."""
    entries = islice(view.session.journal.newest_first(), IN_THE_PANE)
    write = button("Note", show(NotePage()), "quiet", icon="pencil", name="Write a note")
    lines = h("ol.journal", [_line(entry.number, view.device, entry) for entry in entries])
    return section("Lately", lines, tool=write)


@Remembered
def _line(device: Device, entry: Entry) -> Markup:
    story = [event for event in entry.events if not event.is_sum]
    told = [h("p.ruled" if event.kind == "overridden" else "p", event.text) for event in story]
    sums = [h("p.arithmetic" if story else "p", event.text) for event in entry.events if event.is_sum]
    body = h("div", badge("Undone"), h("del", told, sums)) if entry.undone else h("div", told, sums)
    return h("li", h("time", clock(device, entry.at)), body)


@sheet("journal.note")
@dataclass(frozen=True)
class NotePage(Page):
    note: str = ""

    def draw(self, view: View) -> Content:
        body = text_area(view, self.field(lambda f: f.note), "Note", "Players never see this.", lines=5)
        return Content("Journal note", body, primary("Write it down", send(WriteNote(self.note.strip()))))
