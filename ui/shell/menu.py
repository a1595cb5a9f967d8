"""The two sheets that the dock opens."""

from dataclasses import dataclass

from ui.campaigns.home import close_campaign
from ui.campaigns.links import PasteLinkPage
from ui.campaigns.offline import offline_status
from ui.campaigns.settings import SettingsPage
from ui.journal.journal import JournalPage, SearchPage
from ui.journal.notes import NotePage
from ui.kit.intents import swap
from ui.kit.markup import h, join
from ui.kit.pages import Content, Link, Page, View, sheet
from ui.kit.widgets.buttons import button, row_button
from ui.kit.widgets.layout import rows
from ui.reference.rules import RulesPage
from ui.seats.dice import DicePage
from ui.seats.invite import InvitePage

SHARED = (
    Link("Journal", "scroll-text", JournalPage()),
    Link("Search", "search", SearchPage()),
    Link("Rules", "book-open", RulesPage()),
    Link("Invite players", "qr-code", InvitePage()),
    Link("Settings", "settings", SettingsPage()),
)


@sheet("menu")
@dataclass(frozen=True)
class MenuPage(Page):
    def draw(self, view: View) -> Content:
        tiles = [
            button(link.label, swap(link.page), "tile", icon=link.icon) for link in (*view.game.menu, *SHARED)
        ]
        leave = button("Campaigns", close_campaign(), "tile", icon="library-big")
        return Content("Menu", join(h("div.tiles", tiles, leave), offline_status(view)))


@sheet("add")
@dataclass(frozen=True)
class AddPage(Page):
    def draw(self, view: View) -> Content:
        links = (
            *view.game.additions(view.campaign),
            Link("Journal note", "pencil", NotePage(), "For your eyes only"),
            Link("Plain dice", "dices", DicePage(), "2d6 or d20+3, in the open or in secret"),
            Link("Paste a link", "clipboard-paste", PasteLinkPage(), "Something that was shared with you"),
        )
        return Content(
            "Add", rows(row_button(one.label, one.detail, swap(one.page), one.icon) for one in links)
        )
