"""The GM's side of the door: who is waiting, and letting them in."""

from dataclasses import dataclass

from engine.core.refusal import Refusal
from engine.core.words import listed
from ui.kit.actions import action
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.inputs import line
from ui.kit.widgets.layout import hint, section

from .callers import Caller
from .hosting import GmView, Seats, seats_of


def _name(view: View, phone: Caller) -> str:
    return view.campaign.rules.heroes(view.campaign.game).get(phone.hero or 0, "A new hero")


def _doubt(seats: Seats, phone: Caller) -> str:
    """Why it is not let in with the rest, if it is not."""
    if phone.hero in seats.callers.rivals():
        return "Another phone asks for this hero too."
    return (
        "This hero's player is here already."
        if any(map(seats.is_here, seats.seating.of_hero(phone.hero)))
        else ""
    )


def _let_all_in(seats: Seats) -> Markup:
    """It names those on the screen, so a phone that comes under the thumb is not let in unseen."""
    sure = [one for one in seats.callers.phones if not _doubt(seats, one)]
    return primary("Let in", _let_in([one.word for one in sure])) if sure else EMPTY


def at_the_door(view: View) -> Markup:
    seats = seats_of(view)
    if not (phones := seats.callers.phones):
        return EMPTY

    def row(phone: Caller) -> Markup:
        name, doubt = _name(view, phone), _doubt(seats, phone)
        had = "This hero had another phone." if seats.seating.of_hero(phone.hero) else ""
        answers = h(
            "div.entry",
            icon_button("x", f"Turn away: {name}, {phone.word}", _turn_away(phone.word)),
            bool(doubt or phones[1:])
            and button("Only this", _let_in([phone.word]), name=f"Only this: {name}, {phone.word}"),
        )
        return line(f"{name} · “{phone.word}”", answers, doubt or had)

    return section(
        "Waiting to join", map(row, phones), hint("Each phone shows its word."), _let_all_in(seats)
    )


@sheet("live.door", keeps="nothing")
@dataclass(frozen=True)
class DoorPage(Page):
    def draw(self, view: View) -> Content:
        if not (body := at_the_door(view)):
            raise Refusal("Nobody is waiting.")
        return Content("At the door", body)


def door_prompt(view: View) -> Markup:
    """For the dock."""
    if not isinstance(view, GmView) or not (phones := view.seats.callers.phones):
        return EMPTY
    who = listed(f"{_name(view, one)} (“{one.word}”)" for one in phones)
    status = button(h("span.clamp", f"Waiting to join: {who}."), show(DoorPage()), "latest", icon="user-plus")
    # Any more would not all be on the screen.
    return h("div.requests", h("div.prompt", status, join(len(phones) <= 2 and _let_all_in(view.seats))))


@action(Seats)
def _let_in(seats: Seats, words: list[str]) -> None:
    if not (phones := [one for one in seats.callers.phones if one.word in words]):
        raise Refusal("That phone is no longer waiting.")
    seats.let_in(phones)


@action(Seats)
def _turn_away(seats: Seats, word: str) -> None:
    seats.callers.turn_away([one for one in seats.callers.phones if one.word == word])
