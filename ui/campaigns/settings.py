"""A campaign's settings, and the look of the app."""

from dataclasses import dataclass, replace
from typing import Self

from engine.campaign import RenameCampaign, Reveal
from engine.showing import LightStage
from ui.campaigns.about import AboutPage, ShortcutsPage
from ui.campaigns.manage import export_rows
from ui.campaigns.room import RoomPage
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import send, show
from ui.kit.markup import h
from ui.kit.pages import Content, Page, View, read_page, screen, sheet
from ui.kit.widgets.buttons import chip, primary, row_button, switch
from ui.kit.widgets.inputs import text_field
from ui.kit.widgets.layout import group, rows, section
from ui.platform.device import Theme

THEMES: dict[Theme, str] = {"device": "As the device", "light": "Light", "dark": "Dark"}


@screen("settings")
@dataclass(frozen=True)
class SettingsPage(Page):
    def draw(self, view: View) -> Content:
        campaign = view.campaign
        shown, rules = view.game.settings(campaign)
        reveal = send(Reveal("odds", not campaign.show_odds), "stay")
        odds = switch("Show odds", "Exact chances before each gamble.", reveal, on=campaign.show_odds)
        is_light = campaign.gallery.is_light
        light = switch(
            "A light display", "For a bright room.", send(LightStage(not is_light), "stay"), on=is_light
        )
        themes = [
            chip(name, _set_theme(theme), on=theme == view.device.theme()) for theme, name in THEMES.items()
        ]
        rename = row_button("Rename", campaign.name, show(RenamePage()), "pencil")
        sending = row_button("Send to my other device", "", show(read_page("devices.send", {})), "send")
        keys = row_button("Keyboard shortcuts", "", show(ShortcutsPage()), "keyboard")
        room = row_button("Storage", "How full it is, and making room", show(RoomPage()), "library-big")
        credit = row_button("About and credits", "", show(AboutPage()), "info")
        body = h(
            "div.columns",
            section("This campaign", rows(rename, sending, export_rows(view, view.campaign_id or ""))),
            section("What is shown", group("Theme", themes), rows(odds, shown, light)),
            rules,
            section("The app", rows(keys, room, credit)),
        )
        return Content("Settings", body)


@action(Host)
def _set_theme(host: Host, theme: Theme) -> None:
    host.device.set_theme(theme)


@sheet("campaigns.rename")
@dataclass(frozen=True)
class RenamePage(Page):
    name: str = ""

    def prefilled(self, view: View) -> Self:
        return replace(self, name=view.campaign.name)

    def draw(self, view: View) -> Content:
        body = text_field(view, self.field(lambda f: f.name), "Campaign name")
        return Content("Rename", body, primary("Rename", send(RenameCampaign(self.name.strip()))))
