"""Where were we?"""

from dataclasses import dataclass

from engine.core.direction import isolated
from engine.core.journal import is_a_new_night
from engine.core.limits import MAX_NOTES
from engine.journal.nights import night_at, nights_of
from engine.journal.notes import pinned_notes
from engine.journal.recap import WriteRecap, as_text, recap, story
from engine.staging import ReadAloud
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import send, show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.inputs import choices, text_area
from ui.kit.widgets.layout import hint, prompt, section
from ui.platform.dates import day

QUIET = "Nothing that a recap tells of happened. The journal has every line."


def recap_prompt(view: View) -> Markup:
    """The first thing offered on a new night, until it is read or play begins."""
    last = view.session.journal.last
    if not last or not is_a_new_night(last.at, view.device.now()):
        return EMPTY
    if view.shelf.marks(view.campaign_id or "").recapped_entry >= last.number:
        return EMPTY
    return prompt(f"Last played {day(view.device, last.at)}.", primary("Where were we?", _read_recap()))


@action(Host, Navigator)
def _read_recap(host: Host, pages: Navigator) -> None:
    night = nights_of(host.session)[-1]
    host.shelf.mark(host.campaign_id or "", recapped_entry=night.last)
    pages.show(RecapPage(night.first))


@tall_sheet("journal.recap", keeps="nothing")
@dataclass(frozen=True)
class RecapPage(Page):
    night: int
    for_players: bool = False

    def draw(self, view: View) -> Content:
        night = night_at(view.session, self.night)
        sections = recap(view.session, night, secrets=not self.for_players)
        text = as_text(sections)
        whose = choices(self.field(lambda f: f.for_players), [(False, "For you"), (True, "For the players")])
        body = join(
            h("div.chips", whose),
            [set_out(*one) for one in sections] or hint(QUIET),
            not self.for_players and _pinned(view),
        )
        edit = icon_button("pencil", "Edit", show(EditRecapPage(night.first, self.for_players)))
        footer = (
            self.for_players
            and bool(text)
            and join(
                button("Copy", _copy(text), icon="copy"),
                primary("Show the players", send(ReadAloud(text[:MAX_NOTES]), "stay"), icon="monitor")
                if view.campaign.read_aloud != text[:MAX_NOTES]
                else primary("Take it off the display", send(ReadAloud(""), "stay")),
            )
        )
        return Content(night.title, body, join(footer), edit)


def _pinned(view: View) -> Markup:
    pinned = [h("p.notes.aside-note", text) for _, text in pinned_notes(view.session)]
    return section("Pinned", pinned) if pinned else EMPTY


def set_out(title: str, lines: list[str]) -> Markup:
    told = [h("p.notes", f"• {line}" if title else line) for line in lines]
    return section(title, told) if title else join(told)


@action(Host, Notices)
def _copy(host: Host, notices: Notices, text: str) -> None:
    def done(copied: bool) -> None:
        notices.answer(
            lambda: notices.say("Recap copied." if copied else "This browser will not copy for us.")
        )

    host.device.copy(isolated(text), done)


@tall_sheet("journal.edit_recap")
@dataclass(frozen=True)
class EditRecapPage(Page):
    night: int
    for_players: bool
    text: str | None = None

    def draw(self, view: View) -> Content:
        night = night_at(view.session, self.night)
        told = as_text(story(view.session, night, secrets=not self.for_players))
        text = self.field(lambda f: f.text).holding(told)
        footer = join(
            button("Make it afresh", send(WriteRecap(night.first, "", self.for_players, night.last))),
            primary("Save", send(WriteRecap(night.first, text.value.strip(), self.for_players, night.last))),
        )
        body = join(
            text_area(view, text, "Recap", lines=12),
            hint("Your lines on scenes, notes, clocks and whatever happens later are added to these words."),
        )
        return Content("The players' recap" if self.for_players else "Your recap", body, footer)
