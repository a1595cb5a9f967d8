"""Two ways to show the display: on the GM's own phone, or in a second window."""

from dataclasses import dataclass

from engine.core.refusal import Refusal
from engine.seats.view import player_view
from ui.host import Host
from ui.kit.actions import action
from ui.kit.bare import bare
from ui.kit.intents import back, set_to
from ui.kit.markup import join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, screen
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.layout import empty
from ui.platform.device import Device
from ui.platform.painter import Painter
from ui.storage.keys import DISPLAY, SAVE, store
from ui.storage.shelf import Shelf

from .display import display

PLAYERS = "players="


@screen("players")
@dataclass(frozen=True)
class PlayersPage(Page):
    """To hand round the table. Leaving it takes two taps in different places, and Back does nothing."""

    is_leaving: bool = False

    def draw(self, view: View) -> Content:
        leaving, shown = self.field(lambda f: f.is_leaving), display(player_view(view.session))
        if not self.is_leaving:
            tools = join(
                icon_button("external-link", "Open in a second window", _open_window()),
                button("GM view", set_to(leaving, True), key="p"),
            )
            return shown._replace(tools=tools)
        text = "The GM's table and notes will show on this screen."
        question = empty("eye", "Leave the player view?", text, primary("I am the GM", back()))
        stay = button("Stay here", set_to(leaving, False), key="p")
        return shown._replace(body=question, tools=stay, phase="leaving")


@action(Host, Navigator)
def _open_window(host: Host, pages: Navigator) -> None:
    host.device.open_window(f"{host.device.address()}#{PLAYERS}{host.campaign_id}")
    pages.fill(pages.top(PlayersPage).field(lambda f: f.is_leaving).change_to(True))


def displayed_campaign(device: Device, fragment: str) -> str | None:
    """A tab that has been a display stays one, whatever address it is later given."""
    if not fragment.startswith(PLAYERS):
        return device.tab_storage.get(DISPLAY)
    store(device.tab_storage, DISPLAY, campaign := fragment.removeprefix(PLAYERS))
    return campaign


class PlayerWindow:
    """A second window, which follows the GM's saves and never writes."""

    def __init__(self, device: Device, campaign: str) -> None:
        self._device, self._campaign = device, campaign
        self._shelf, self._painter = Shelf(device.storage), Painter(device)
        self._latest = ""

    def draw(self, changed_key: str | None = None) -> None:
        if changed_key not in (None, SAVE + self._campaign):
            return
        try:
            seen = player_view(self._shelf.load(self._campaign, recent_only=True))
        except Refusal:
            text = "The player display works in the same browser as the GM's table. Open it again from there."
            self._painter.paint(bare(Content("Player display", empty("monitor", "No table to show", text))))
            return
        self._painter.paint(bare(display(seen)))
        self._device.hold(back=0, awake=True, unsaved=False, picture=None)
        if seen.recent and seen.recent[0] != self._latest:
            self._latest = seen.recent[0]
            self._device.announce(self._latest, [])
