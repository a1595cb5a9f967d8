"""Two ways to show the display: on the GM's own phone, or in a second window."""

from collections.abc import Callable
from dataclasses import dataclass
from traceback import print_exception

from engine.seats.view import player_view
from engine.session import Session
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import back, set_to
from ui.kit.markup import join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, screen
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.layout import empty
from ui.platform.device import Device
from ui.storage.keys import DISPLAY, SAVE, SEATING, store
from ui.storage.shelf import Shelf
from ui.window.layout import Drawing, bare
from ui.window.painter import Painter
from ui.window.window import Report, Window

from .display import display

PLAYERS = "players="


@screen("players")
@dataclass(frozen=True)
class PlayersPage(Page):
    """To hand round the table. Leaving it takes two taps in different places, and Back does nothing."""

    is_leaving: bool = False

    def draw(self, view: View) -> Content:
        return self.around(display(view, player_view(view.session)))

    def covered(self, reason: str) -> Content:
        """When the display cannot be drawn. What is beneath it is still not for the players' eyes."""
        return self.around(Content("Player view", empty("monitor", "No table to show", reason), bare=True))

    def around(self, shown: Content) -> Content:
        leaving = self.field(lambda f: f.is_leaving)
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


@dataclass(frozen=True)
class _DisplayPage(Page):
    id, look, keeps = "display", "screen", "nothing"

    def draw(self, view: View) -> Content:
        return display(view, player_view(view.session))


@dataclass(frozen=True, kw_only=True)
class _DisplayView(View):
    shown_code: str

    @property
    def code(self) -> str:
        return self.shown_code


class DisplayWindow(Window):
    """A second window, which follows the GM's saves. It has no controls, and never writes."""

    def __init__(
        self, device: Device, campaign: str, report: Report = print_exception, code: Callable[[], str] = str
    ) -> None:
        self._code = code
        super().__init__(device, Navigator(device.storage, device.tab_storage, {}, _DisplayPage()), report)
        self._campaign, self._shelf, self._painter = campaign, Shelf(device.storage), Painter(device)
        self._session: Session | None = None
        self._latest: tuple[str, ...] = ()

    def storage_changed(self, key: str | None = None) -> None:
        if key in (None, SAVE + self._campaign, SEATING + self._campaign):
            self.refresh(self._load)

    def _load(self) -> None:
        self._session = None
        self._session = self._shelf.load(self._campaign, recent_only=True)

    def _view(self) -> View:
        return _DisplayView(
            self._device, self._shelf, {}, self._campaign, self._session, shown_code=self._code()
        )

    def _last_resort(self) -> Drawing:
        text = "The player display works in the same browser as the GM's table. Open it again from there."
        return bare(Content("Player display", empty("monitor", "No table to show", text)), "missing")

    def _present(self, drawing: Drawing) -> None:
        self._painter.paint(drawing)
        self._device.hold(back=0, awake=self._session is not None, unsaved=False, picture=None)
        if self._session and (latest := player_view(self._session).recent[:1]) not in ((), self._latest):
            self._latest = latest
            self._device.announce(latest[0], [])
