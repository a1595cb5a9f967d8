"""A seat's own screen: the hero, the scene, and what the player can do."""

from dataclasses import dataclass

from engine.checks.acts import RollAct
from engine.pictures.gallery import Gallery
from engine.plugin import NEWCOMER
from engine.seats.requests import EndRequest
from ui.checks.results import stake_cards, verdict_line
from ui.display.display import display
from ui.kit.intents import send, show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, screen
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.faces import zoomable
from ui.kit.widgets.layout import empty, prompt, section
from ui.reference.rules import rules_button

from .book import OPEN_BOOK, character
from .checks import SeatThrowPage, check_answer, check_decision, own_throw
from .dice import DicePage
from .scene import lately, roll_in_the_air, scene
from .views import SeatPage, SeatView


def is_in_play(view: SeatView) -> bool:
    return view.hero in view.campaign.rules.heroes(view.campaign.game)


def decision(view: SeatView) -> Page | None:
    """What this player must answer next."""
    if view.watches or not is_in_play(view):
        return None
    answer = (view.screens.answer(view) or check_answer(view)) if view.must_answer else None
    return view.screens.decision(view) or own_throw(view) or answer or check_decision(view)


def call(view: SeatView) -> str:
    """Why it is this player's move, if it is."""
    if view.watches or not is_in_play(view):
        return ""
    if (waiting := view.player.table.waiting) and waiting.hero == view.hero:
        return "The dice have landed."
    is_held_up = isinstance(view.asked, RollAct) and view.asked.must_wait(view.campaign)
    if view.request and view.must_answer and not is_held_up:
        return f"The GM asks you to {view.request.task}."
    return "It is your side's turn." if view.screens.is_up(view) and not view.player.requests else ""


@screen("seat.home")
@dataclass(frozen=True)
class SeatHomePage(SeatPage):
    def at_seat(self, view: SeatView) -> Content:
        if view.player.seat.hero is None:
            return display(view, view.player)
        player, aloud, has_hero = view.player, view.campaign.read_aloud, is_in_play(view)
        gallery = view.campaign.gallery
        draw = view.screens.sheet if view.campaign.is_in_a_scene else character
        own = draw(view) if has_hero else _no_hero(view)
        body = h(
            "div.seat",
            h("div", aloud and h("p.notes.aside-note", aloud), _picture(gallery, gallery.shown), own),
            h("div", _check(view), scene(player), _picture(gallery, gallery.backdrop), lately(player)),
        )
        can_act = has_hero and not view.watches
        return Content(
            view.campaign.rules.heroes(view.campaign.game).get(view.hero, view.campaign.name),
            body,
            view.screens.actions(view) if can_act else EMPTY,
            join(
                can_act and icon_button("dices", "Plain dice", show(DicePage())),
                not view.watches and rules_button(),
                bool(view.hero) and OPEN_BOOK,
            ),
            subtitle=_whose_turn(view, can_act=can_act),
            prompt=join(roll_in_the_air(player.table.roll), _prompt(view) if can_act else _waiting(view)),
        )


def _picture(gallery: Gallery, picture: int | None) -> Markup:
    return zoomable(gallery.picture(picture).image) if picture else EMPTY


def _no_hero(view: SeatView) -> Markup:
    if view.hero != NEWCOMER:
        return empty("tent", "Your hero is not in play", "Ask the GM for another seat.")
    make = not view.watches and primary("Make your hero", show(view.screens.new_hero()), icon="user-plus")
    return empty("user-plus", "Take a seat", "A name is enough to begin.", make)


def _whose_turn(view: SeatView, *, can_act: bool) -> str:
    acting = next((f"{side.name} to act" for side in view.player.table.sides if side.to_act), "")
    if view.watches:
        return " · ".join(filter(None, ("Watching only", acting)))
    if not can_act:
        return acting
    return f"{acting}: you can go" if view.screens.is_up(view) else acting or view.campaign.name


def _check(view: SeatView) -> Markup:
    if not (check := view.player.check):
        return EMPTY
    stakes = check.stakes is not None and stake_cards(check.stakes, check.odds)
    return section(check.title, stakes, map(verdict_line, check.settled))


def _prompt(view: SeatView) -> Markup:
    page, proposed = decision(view), [one for one in view.player.requests if one.state == "proposed"]
    if why := call(view):
        return h(
            "div.prompt.your-move",
            h("p", h("b", "Your move"), " ", h("span", why)),
            _go(page) if page else EMPTY,
        )
    if proposed:
        withdraw = button("Withdraw", send(EndRequest(proposed[0].id), "stay"))
        return prompt("Waiting for the GM to name a difficulty.", withdraw)
    waiting = view.player.table.waiting
    if view.request and not view.must_answer:
        change = view.screens.answer(view) or check_answer(view)
        text = f"You are ready. {waiting.text if waiting else 'It waits for its turn.'}"
        return prompt(text, button("Change", show(change)) if change else EMPTY)
    if page:
        return prompt(waiting.text if waiting else "Take your part in this act.", _go(page))
    solo = view.campaign.checks.solo
    if solo and any(one.id == view.hero and one.fate for one in view.campaign.cast.party().members):
        return prompt(f"You can help {solo.name} with a fate point.", _go(SeatThrowPage()))
    return _waiting(view)


def _waiting(view: SeatView) -> Markup:
    return prompt(waiting.text, EMPTY) if (waiting := view.player.table.waiting) else EMPTY


def _go(page: Page) -> Markup:
    return primary("Continue", show(page))
