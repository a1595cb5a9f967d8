"""OSR+ on a player's own phone."""

from dataclasses import dataclass

from engine.core.words import counted
from engine.osrplus.rest import TakeRest
from ui.kit.intents import send, show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, sheet
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.inputs import toggle
from ui.kit.widgets.layout import hint, rows
from ui.kit.widgets.marks import badge, tag, tags
from ui.seats.checks import SeatCheckPage
from ui.seats.views import SeatPage, SeatScreens, SeatView

from .cards import attribute_grid, trait_tags
from .forms import EditAdventurerPage


class OsrPlusSeat(SeatScreens):
    def new_hero(self) -> Page:
        return EditAdventurerPage()

    def sheet(self, view: SeatView) -> Markup:
        roster = view.campaign.roster
        hero = roster.hero(view.hero)
        shared = (
            tag(f"Shared: {t.name}", state="spent" * t.spent, style="story") for t in roster.shared_tags
        )
        return h(
            "article.card.hero.own",
            h(
                "p.vitals",
                badge(counted(hero.wounds, "wound"), "bad") if hero.wounds else "Unwounded",
                h("span.experience", counted(hero.fate, "fate point")),
            ),
            attribute_grid(hero),
            trait_tags(hero),
            tags(shared),
            aria_label=hero.name,
        )

    def actions(self, view: SeatView) -> Markup:
        checks = view.campaign.checks
        return join(
            button("Rest", None if checks.in_mid_scene else show(SeatTakeRestPage()), icon="tent"),
            primary("Make a check", None if checks.solo else show(SeatCheckPage()), icon="dices"),
        )


@sheet("seat.osrplus.rest", keeps="nothing")
@dataclass(frozen=True)
class SeatTakeRestPage(SeatPage):
    overnight: bool = False

    def at_seat(self, view: SeatView) -> Content:
        body = join(
            hint("When the GM says that you can. Any rest brings your stances back."),
            rows(toggle(self.field(lambda f: f.overnight), "A night's rest", "Also heals one wound.")),
        )
        rest = send(TakeRest((view.hero,), self.overnight))
        return Content("Rest", body, primary("Take the rest", rest, icon="tent"))
