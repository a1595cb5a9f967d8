"""A seat's own screen: the hero, the scene, and what the player can do."""

from dataclasses import dataclass

from engine.plugin import NEWCOMER
from ui.checks.results import stake_cards, verdict_line
from ui.display.display import display
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, screen
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.layout import empty, prompt, section
from ui.reference.rules import rules_button

from .checks import SeatThrowPage, check_decision
from .scene import lately, roll_in_the_air, scene
from .views import SeatPage, SeatView


def is_in_play(view: SeatView) -> bool:
    return view.hero in view.campaign.rules.heroes(view.campaign.game)


def decision(view: SeatView) -> Page | None:
    """What this player must answer next."""
    if view.watches or not is_in_play(view):
        return None
    return view.screens.decision(view) or check_decision(view)


@screen("seat.home")
@dataclass(frozen=True)
class SeatHomePage(SeatPage):
    def at_seat(self, view: SeatView) -> Content:
        if view.player.seat.hero is None:
            return display(view.player)
        player, aloud, has_hero = view.player, view.campaign.read_aloud, is_in_play(view)
        own = view.screens.sheet(view) if has_hero else _no_hero(view)
        body = h(
            "div.seat",
            h("div", aloud and h("p.notes.aside-note", aloud), own),
            h("div", _check(view), scene(player.table), lately(player)),
        )
        can_act = has_hero and not view.watches
        return Content(
            view.campaign.rules.heroes(view.campaign.game).get(view.hero, view.campaign.name),
            body,
            view.screens.actions(view) if can_act else EMPTY,
            EMPTY if view.watches else rules_button(),
            subtitle=_whose_turn(view, can_act=can_act),
            prompt=join(roll_in_the_air(player.table.roll), _prompt(view) if can_act else EMPTY),
        )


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
    if page := decision(view):
        text = "The dice have landed." if view.player.table.roll else "Take your part in this act."
        return prompt("The GM asks you to roll." if view.asked else text, _go(page))
    solo = view.campaign.checks.solo
    if solo and any(one.id == view.hero and one.fate for one in view.campaign.cast.party().members):
        return prompt(f"You can help {solo.name} with a fate point.", _go(SeatThrowPage()))
    return EMPTY


def _go(page: Page) -> Markup:
    return primary("Continue", show(page))
