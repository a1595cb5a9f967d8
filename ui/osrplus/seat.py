"""OSR+ on a player's own phone."""

from engine.core.words import counted
from ui.kit.intents import show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Page
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.marks import badge, tag, tags
from ui.seats.checks import SeatCheckPage
from ui.seats.views import SeatScreens, SeatView

from .cards import attribute_grid, trait_tags, whereabouts
from .counters import counter_lines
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
            tags(tag(one.label, style="weakness") for one in roster.conditions_on(hero.id)),
            counter_lines(hero),
            attribute_grid(hero),
            trait_tags(hero),
            tags(shared),
            whereabouts(roster, hero.id),
            aria_label=hero.name,
        )

    def actions(self, view: SeatView) -> Markup:
        is_free = not view.campaign.checks.solo and not view.asked
        return join(
            button("Success check", show(SeatCheckPage()) if is_free else None, icon="dice-3"),
            primary("Roll", show(SeatCheckPage(proposes=True)), icon="dices"),
        )
