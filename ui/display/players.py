"""Two ways to show the display: on the GM's own phone, or in a second window."""

from dataclasses import dataclass

from engine.core.refusal import Refusal
from engine.players import player_view
from ui.host import Host
from ui.kit.actions import action
from ui.kit.bare import bare
from ui.kit.intents import back
from ui.kit.markup import h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, screen
from ui.kit.widgets.buttons import button, icon_button
from ui.kit.widgets.layout import empty
from ui.platform.device import Device
from ui.platform.painter import Painter
from ui.storage.keys import SAVE
from ui.storage.shelf import Shelf

from .display import display

PLAYERS = "players="


@screen("players")
@dataclass(frozen=True)
class PlayersPage(Page):
    """To hand round the table."""

    def draw(self, view: View) -> Content:
        tools = join(
            icon_button("external-link", "Open in a second window", _open_window()),
            button("GM view", back(), "plain", key="p"),
        )
        return display(player_view(view.session))._replace(tools=tools)


@action(Host, Navigator)
def _open_window(host: Host, pages: Navigator) -> None:
    host.device.open_window(f"{host.device.address()}#{PLAYERS}{host.campaign_id}")
    pages.close()


class PlayerWindow:
    """A second window, which follows the GM's saves and never writes."""

    def __init__(self, device: Device, campaign: str) -> None:
        self._device, self._campaign = device, campaign
        self._shelf, self._painter = Shelf(device.storage), Painter(device)
        self._latest = ""

    def draw(self, changed_key: str | None = None) -> None:
        if changed_key not in (None, SAVE + self._campaign):
            return
        # An installed app has no address bar, so this is the only way out.
        leave = h("a.leave", "Leave the display", href=self._device.address())
        try:
            seen = player_view(self._shelf.load(self._campaign, recent_only=True))
        except Refusal:
            text = "The player display works in the same browser as the GM's table. Open it again from there."
            self._painter.paint(
                bare(Content("Player display", empty("monitor", "No table to show", text), tools=leave))
            )
            return
        self._painter.paint(bare(display(seen)._replace(tools=leave)))
        self._device.hold(back=0, awake=True, unsaved=False, picture=None)
        if seen.recent and seen.recent[0] != self._latest:
            self._latest = seen.recent[0]
            self._device.announce(self._latest, [])
