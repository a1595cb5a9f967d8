"""The table of an OSR+ campaign."""

from dataclasses import dataclass

from engine.osrplus.hero import Adventurer
from engine.osrplus.roster import Roster
from engine.osrplus.setting import ClearScene, struck
from engine.pictures.gallery import Look
from ui.adventures.table import notes_pane, notes_tool, story_card
from ui.checks.plans import PlansPage
from ui.checks.prompt import check_prompt
from ui.checks.solo import SoloPage
from ui.kit.intents import send, show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, screen, slot
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.cards import Remembered, card_head, side_head
from ui.kit.widgets.faces import face
from ui.kit.widgets.layout import buttons, empty, section
from ui.kit.widgets.marks import tag, tags
from ui.osrplus.bringing import BringAdventurersPage
from ui.osrplus.cards import attribute_grid, trait_tags, vitals
from ui.osrplus.forms import EditAdventurerPage, SharedTagsPage
from ui.osrplus.hero import AdventurerPage
from ui.scenery.clocks import clock_strip
from ui.scenery.places import PlacePage


@screen("osrplus.table")
@dataclass(frozen=True)
class RosterPage(Page):
    def draw(self, view: View) -> Content:
        roster = view.campaign.roster
        parts = {
            f"card-{hero.id}": _card(
                hero.id, hero, view.campaign.look(hero.name, hero.id), _standing(roster, hero.id)
            )
            for hero in roster.active
        }
        add = show(EditAdventurerPage())
        if roster.active:
            shared = tags(
                tag(one.name, state="spent" * one.spent, style="story") for one in roster.shared_tags
            )
            edit = button("Edit shared tags", show(SharedTagsPage()), "quiet", icon="pencil")
            start = primary("Scene check", show(PlansPage()), icon="dices")
            party = join(
                h("section.side", side_head("The party"), h("div.cards", map(slot, parts))),
                shared and section("Shared story tags", shared, edit),
                h("div.next-steps", buttons(start, button("Add a hero", add, icon="user-plus"))),
            )
        else:
            advice = "Start with a hero. A name is enough; the rest can wait."
            party = empty(
                "users",
                "An empty table",
                advice,
                primary("Add a hero", add, icon="user-plus"),
                button("Paste or open heroes", show(BringAdventurersPage()), icon="clipboard-paste"),
            )
        places = [
            button(one.name, show(PlacePage(one.id)), "chip", icon="map-pin") for one in roster.places()
        ]
        clear = struck(roster) != roster and button(
            "Clear the scene", send(ClearScene(), "stay"), "quiet", icon="x"
        )
        body = join(
            story_card(view.campaign),
            clock_strip(0, roster.clocks),
            party,
            clear and h("div.chips", places, clear),
        )
        return Content(
            view.campaign.name,
            body,
            parts=parts,
            tools=notes_tool(view.campaign),
            pane=notes_pane(view) if view.device.is_wide() else None,
            prompt=check_prompt(view.campaign.checks),
        )


def _standing(roster: Roster, hero: int) -> str:
    return " · ".join(
        filter(None, (roster.place_of(hero), *(one.label for one in roster.conditions_on(hero))))
    )


@Remembered
def _card(hero: Adventurer, look: Look, standing: str) -> Markup:
    roll = button("Check", show(SoloPage(hero.id)), "act", name=f"Check for {hero.name}")
    head = card_head(join(face(look), hero.name), vitals(hero), show(AdventurerPage(hero.id)), roll)
    return h(
        "article.card.hero",
        head,
        standing and h("p.raised", h("b", standing)),
        attribute_grid(hero),
        trait_tags(hero),
        id=f"card-{hero.id}",
        aria_label=hero.name,
    )
