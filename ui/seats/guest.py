"""One seat, as the GM's device keeps it: its pages, its last screen, and the taps that it has made."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from engine.core.limits import MAX_NOTES
from engine.core.play import Command
from engine.core.refusal import Refusal
from engine.formats.codec import decode, encode
from engine.formats.text import read_json
from engine.seats.seat import Seat
from engine.seats.view import PlayerView
from engine.session import Session
from ui.host import Host
from ui.kit.actions import perform
from ui.kit.fields import patch_at
from ui.kit.navigation import Navigator
from ui.kit.pages import GameScreens, Page
from ui.storage import place
from ui.storage.shelf import Shelf
from ui.wire.messages import Tap

from .controls import Control
from .home import SeatHomePage, decision, is_in_play
from .pocket import Pocket
from .room import Chair
from .screen import Screen, display_screen, hero_screen
from .views import SeatScreens, SeatView

MOST_TABS = 8
REVISIONS_IN_AN_EPOCH = 10**6
MOVED_ON = "The table moved on, so that tap was not applied."
_TAPS = "taps"


@dataclass(frozen=True)
class Count:
    """The last tap that one tab made."""

    tab: str
    n: int = 0
    refused: bool = False


@dataclass(frozen=True)
class Counts:
    tabs: tuple[Count, ...] = ()


class _Door:
    """Stands in for the host, so that a seat's controls can do nothing to it but send that seat's command."""

    def __init__(self, send: Callable[[Command], None]) -> None:
        self._send = send

    def submit(self, _: Seat, command: Command) -> bool:
        self._send(command)
        return True


class Guest:
    """`rev` numbers its screens. Those from `since` on show the table as it now stands."""

    def __init__(self, stored: str | None, epoch: int, games: Mapping[str, GameScreens]) -> None:
        self.pocket = Pocket(stored)
        self.pages = Navigator(self.pocket.device, games, SeatHomePage())
        self.pages.reopen(place.recall(self.pocket.device).pages)
        self.rev = self.since = epoch * REVISIONS_IN_AN_EPOCH
        self.screen: Screen | None = None
        self.refusal: Refusal | None = None
        self.heard_at: int | None = None
        self._controls: dict[str, Control] = {}
        self._drawn_from: tuple[PlayerView, Chair] | None = None
        self._decision: Page | None = None
        self._pings: dict[str, int] = {}
        self._counts: dict[str, Count] = {}
        with suppress(Refusal):
            counts = decode(Counts, read_json(self.pocket.get(_TAPS) or "{}"))
            self._counts = {one.tab: one for one in counts.tabs}

    def is_news(self, tab: str, ping: int) -> bool:
        """A message that is repeated, or overtaken by a later one, is not."""
        if ping <= self._pings.get(tab, -1):
            return False
        self._pings = _newest(self._pings, tab, ping)
        return True

    def count(self, tab: str) -> Count:
        return self._counts.get(tab, Count(tab))

    def counted(self, tab: str, n: int) -> None:
        self._counts = _newest(self._counts, tab, Count(tab, n, self.refusal is not None))
        self.pocket.set(_TAPS, encode(Counts(tuple(self._counts.values()))))

    def is_behind(self, shown: PlayerView, chair: Chair) -> bool:
        return not self._drawn_from or self._drawn_from[0] != shown or self._drawn_from[1] is not chair

    def take(self, tab: str, tap: Tap, send: Callable[[Command], None]) -> None:
        """Work the control, or leave the pages as they were and raise."""
        control, is_stale = self._controls.get(tap.control), not self.since <= tap.rev <= self.rev
        kind = "field" if tap.text is not None else "do" if tap.face is None else "pad"
        # A tab that we have no count for could be an old one's message, played again.
        if not control or control.kind != kind or (is_stale and tab not in self._counts):
            raise Refusal(MOVED_ON)

        def send_if_fresh(command: Command) -> None:
            if is_stale:
                raise Refusal(MOVED_ON)
            send(command)

        stack = self.pages.stack
        try:
            if tap.text is None:
                perform({Host: _Door(send_if_fresh), Navigator: self.pages}, control.meaning, tap.face)
            elif len(tap.text) > MAX_NOTES:
                raise Refusal(f"That is {len(tap.text):,} characters, and a box holds {MAX_NOTES:,} at most.")
            else:
                self.pages.fill(patch_at(control.meaning, [tap.text]))
        except Exception:
            self.pages.stack = stack
            raise

    def draw(self, shown: PlayerView, chair: Chair, screens: SeatScreens) -> Screen:
        if chair.hero is None:
            return display_screen(shown)
        pages = self.pages

        def view() -> SeatView:
            return SeatView(
                self.pocket.device,
                Shelf(self.pocket),
                pages.games,
                None,
                Session(shown.campaign),
                self.refusal,
                seen=shown,
                screens=screens,
                hero=chair.hero or 0,
                watches=chair.watches,
                asked=shown.seat.asked,
            )

        was = self._drawn_from
        if chair.watches or (was and was[1].hero != chair.hero) or (chair.hero and not is_in_play(view())):
            pages.close_all()
        page = decision(view())
        is_new = page != self._decision or (was is not None and was[1].asked != chair.asked)
        if page and is_new and pages.frames[-1].opened != page:
            pages.close_sheets(sparing=[one.opened.id for one in pages.frames if one.opened.keeps == "draft"])
            pages.show(page)
        self._decision = page
        while True:
            try:
                screen, self._controls = hero_screen(view(), pages)
            except Refusal:
                if len(pages.frames) == 1:
                    raise
                pages.close()
            else:
                pages.keep()
                return screen

    def show(self, screen: Screen, shown: PlayerView, chair: Chair) -> dict[str, Any] | None:
        """Take this as the seat's screen, and return the change to send, if there is one."""
        old, is_moved, self.screen = self.screen, self.is_behind(shown, chair), screen
        self._drawn_from = (shown, chair)
        if screen == old:
            return None
        self.rev += 1
        if is_moved:
            self.since = self.rev
        if old is None:
            return self.whole()
        changed = {name: new for name, new in screen.regions.items() if new != old.regions[name]}
        return self.whole() | {"base": self.rev - 1, "regions": changed}

    def whole(self) -> dict[str, Any]:
        assert self.screen
        title, regions, say, is_display = self.screen
        return {"rev": self.rev, "title": title, "regions": regions, "say": say, "display": is_display}


def _newest(by_tab: dict[str, Any], tab: str, value: object) -> dict[str, Any]:
    others = [(other, old) for other, old in by_tab.items() if other != tab]
    return dict([*others[1 - MOST_TABS :], (tab, value)])
