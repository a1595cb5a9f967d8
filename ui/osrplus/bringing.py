"""OSR+ heroes, pasted or opened from a file, with a preview. The reader is imported when it is first used."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from engine.core.refusal import Refusal
from engine.core.words import counted, listed
from engine.formats.text import check_size
from engine.osrplus.roster import Roster
from engine.osrplus.sharing import BringAdventurers
from ui.host import Host
from ui.kit.actions import action
from ui.kit.encodings import take_text
from ui.kit.files import open_named_file
from ui.kit.intents import send, set_to
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.inputs import text_area
from ui.kit.widgets.layout import caution, hint, section
from ui.kit.widgets.leftovers import unread_notes, unused_lines
from ui.kit.widgets.marks import badge

from .cards import sheet_of

if TYPE_CHECKING:
    from engine.osrplus.reader import Party
    from engine.osrplus.readings import Reading

EXAMPLE = "Wren\nMighty 1, Deft 5, Smart 3, HP 8\nSkills: Reflexes, Perception\nStory tags: …\nWeaknesses: …"
MAX_FILE_BYTES = 200_000


@tall_sheet("osrplus.bring_heroes")
@dataclass(frozen=True)
class BringAdventurersPage(Page):
    text: str = ""
    left_out: tuple[str, ...] = ()

    def draw(self, view: View) -> Content:
        roster, left_out = view.campaign.roster, self.field(lambda f: f.left_out)
        party, fault = _read(self.text, roster)
        heroes = [
            one for one in (party.heroes if party else ()) if one.arrival.sheet.name not in self.left_out
        ]
        body = join(
            text_area(
                view,
                self.field(lambda f: f.text),
                "One hero or a party, as text or a spreadsheet",
                EXAMPLE,
                lines=4 if heroes else 7,
            ),
            button("Open a file", _open(), icon="upload"),
            fault and caution(fault),
            bool(heroes)
            and section(
                f"Preview: {counted(len(heroes), 'hero', 'heroes')}",
                [self._card(roster, one) for one in heroes],
            ),
            unused_lines("Not part of any hero", party.unused if party else ()),
            bool(self.left_out)
            and button(
                f"Put back {len(self.left_out)} left out", set_to(left_out, ()), "quiet", icon="undo-2"
            ),
        )
        return Content("Paste or open heroes", body, _main_button(roster, heroes))

    def _card(self, roster: Roster, hero: "Reading") -> Markup:
        sheet, left_out = hero.arrival.sheet, self.field(lambda f: f.left_out)
        name, changes = sheet.name or "No name", sheet.changes(roster)
        state = (
            badge("Check", "bad")
            if hero.faults
            else badge("New" if changes is None else "Update" if changes else "No change")
        )
        leave_out = icon_button("x", f"Leave out {name}", set_to(left_out, (*self.left_out, sheet.name)))
        return h(
            "article.card.hero.arriving",
            h("div.arriving-head", h("h3", name, " ", state), leave_out),
            map(caution, hero.faults),
            sheet_of(sheet.as_hero())
            if changes is None
            else h("ul.changes", [h("li", one) for one in changes]),
            bool(hero.assumed) and hint(f"No level was given for {listed(hero.assumed)}: 3 is the average."),
            unread_notes(hero.unread),
            aria_label=name,
        )


def _main_button(roster: Roster, heroes: list["Reading"]) -> Markup:
    if faulty := next((one for one in heroes if one.faults), None):
        return h(
            "div.throw",
            caution(
                f"Correct the text, or leave out {faulty.arrival.sheet.name[:30] or 'the hero with no name'}."
            ),
        )
    changes = [one.arrival.sheet.changes(roster) for one in heroes]
    new = changes.count(None)
    changed = sum(
        was is not None and bool(was or one.arrival.notes) for was, one in zip(changes, heroes, strict=True)
    )
    if not (new or changed):
        return primary("Nothing to change" if heroes else "Add", None)
    label = (
        f"Add {new} and update {changed}"
        if new and changed
        else f"{'Add' if new else 'Update'} {counted(new or changed, 'hero', 'heroes')}"
    )
    return primary(label, send(BringAdventurers(tuple(one.arrival for one in heroes)), "table"))


@lru_cache(maxsize=1)
def _read(text: str, roster: Roster) -> tuple["Party | None", str]:
    if not text.strip():
        return None, ""
    from engine.osrplus.reader import read_party

    try:
        return read_party(text, roster), ""
    except Refusal as refusal:
        return None, refusal.message


@action(Host, Navigator, Notices)
def _open(host: Host, pages: Navigator, notices: Notices) -> None:
    def take(_: str, text: str) -> None:
        field = pages.top(BringAdventurersPage).field(lambda f: f.text)
        if fault := _read(text, host.session.campaign.roster)[1]:
            raise Refusal(fault)
        pages.fill(field.change_to(f"{field.value}\n\n{text}".strip("\n")))

    open_named_file(
        host.device,
        notices,
        partial(check_size, most=MAX_FILE_BYTES),
        lambda name, raw: take_text(pages, name, raw, take),
    )
