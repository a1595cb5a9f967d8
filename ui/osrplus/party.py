"""Every hero that an OSR+ campaign has had."""

from dataclasses import dataclass

from engine.osrplus.heroes import SetAdventurerStatus
from ui.kit.intents import send, show
from ui.kit.markup import h
from ui.kit.pages import Content, Page, View, screen
from ui.kit.widgets.buttons import button, row_button
from ui.kit.widgets.layout import binned, buttons, hint, rows, section
from ui.reference.printing import print_button

from .bringing import BringAdventurersPage
from .cards import vitals
from .forms import EditAdventurerPage, SharedTagsPage
from .hero import AdventurerPage
from .rest import NewNightPage, TakeRestPage


@screen("osrplus.party")
@dataclass(frozen=True)
class AdventurersPage(Page):
    def draw(self, view: View) -> Content:
        roster = view.campaign.roster
        playing = [row_button(one.name, vitals(one), show(AdventurerPage(one.id))) for one in roster.active]
        gone = [
            (
                f"{hero.name} ({hero.status})",
                send(SetAdventurerStatus(hero.id, "active"), "stay"),
                send(SetAdventurerStatus(hero.id, "deleted"), "stay"),
            )
            for hero in roster.heroes
            if hero.status != "active"
        ]
        actions = buttons(
            button("Add a hero", show(EditAdventurerPage()), icon="user-plus"),
            button("Paste or open heroes", show(BringAdventurersPage()), icon="clipboard-paste"),
            button("Shared tags", show(SharedTagsPage()), icon="users"),
            button("Rest", show(TakeRestPage()), icon="tent"),
            button("New game night", show(NewNightPage()), icon="moon"),
        )
        body = h(
            "div.narrow",
            section("In play", rows(playing) if playing else hint("Nobody yet."), actions),
            binned(gone, "Retired and deleted"),
        )
        return Content("Party", body, tools=print_button())
