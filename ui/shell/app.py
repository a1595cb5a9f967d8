"""The GM's window. It owns the campaign, and hosts the seats."""

from collections.abc import Callable, Mapping
from math import inf
from traceback import print_exception

from engine.core.play import Dice
from ui.campaigns.home import HomePage
from ui.campaigns.links import SHARE, ReceivedPage
from ui.devices.pages import DeviceView, follow_code
from ui.devices.partner import PAIR, Partner
from ui.display.players import PlayersPage
from ui.host import Change, Host, Open, Sender, true_dice
from ui.kit.navigation import Navigator
from ui.kit.notices import Notice, Step
from ui.kit.pages import GameScreens, View
from ui.platform.device import Device
from ui.seats.hosting import Seats
from ui.seats.views import SeatScreens
from ui.storage import place
from ui.storage.keys import FAREWELLS, MARKS, SAVE, SEATING
from ui.window.layout import Drawing, bare
from ui.window.painter import Painter
from ui.window.window import Report, Window

from .decisions import follow_decision
from .layout import GmLayout

NOT_KEPT = "What you are typing is not saved: storage is full or blocked."
SWEEP_SECONDS = 10
LEADS = {"undone": "Undone: ", "redone": "Redone: "}


class App(Window):
    layout = GmLayout()

    def __init__(
        self,
        device: Device,
        games: Mapping[str, GameScreens],
        dice: Dice = true_dice,
        report: Report = print_exception,
        seats: Mapping[str, SeatScreens] = {},
    ) -> None:
        super().__init__(device, Navigator(device.storage, device.tab_storage, games, HomePage()), report)
        self.host = Host(device, dice)
        self.seats = Seats(self.host, games, seats, self.redraw, report)
        self.partner = Partner(self.host, self.seats, self.notices)
        self._services |= {Host: self.host, Sender: self.host, Seats: self.seats, Partner: self.partner}
        self._painter = Painter(device)
        self._offline = device.offline()
        self._before: Open | None = None
        self._change: Change | None = None

    def start(self, fragment: str = "", ready: Callable[[], None] = lambda: None) -> None:
        kept = place.recall(self._device.storage, self._device.tab_storage)

        def resume() -> None:
            if kept.campaign is None or self.host.load(kept.campaign):
                self.pages.follow(self.host)
                self.pages.reopen(kept.pages)
                self.pages.adopt(kept.drafts, self._view())

        self._is_waking = False
        self.refresh(resume, opens_pages=False, retry=lambda: self.start(fragment, ready))
        self._is_waking = bool(self._extras.waiting)
        if self._is_waking:
            return
        if self.notices.showing.refusal and (campaign := kept.campaign):
            # The pages that were open no longer make sense, but the campaign may.
            self.notices.answer(lambda: self.host.load(campaign))
        self.follow_link(fragment)
        ready()
        self.partner.start()
        self._device.later(lambda: self._device.pictures.sweep(self.host.shelf.every_head), SWEEP_SECONDS)

    def follow_link(self, fragment: str) -> None:
        def preview() -> None:
            show = self.pages.show_beneath if self._is_on_display else self.pages.show
            show(ReceivedPage(fragment.removeprefix(SHARE)))

        if fragment.startswith(SHARE):
            self.notices.answer(preview)
        elif fragment.startswith(PAIR) and not self._is_on_display:
            self.notices.answer(lambda: follow_code(self.partner, self.pages, fragment.removeprefix(PAIR)))

    def act(self, intent: str, face: int | None = None) -> None:
        if self.seats.seating.is_open:
            self.seats.claim()
        super().act(intent, face)

    def back(self) -> None:
        if not self._is_on_display:
            self.notices.answer(self.pages.close)

    @property
    def _is_on_display(self) -> bool:
        return isinstance(self.pages.frames[-1].opened, PlayersPage)

    def drawing(self, opened_after: float = inf) -> Drawing:
        """The player view is never closed for a fault, since that would uncover the GM's table."""
        if not isinstance(page := self.pages.frames[-1].form, PlayersPage):
            return super().drawing(opened_after)
        try:
            self._drawn = self.layout.draw(self._view(), self.pages, Notice())
        except Exception as error:
            self._drawn = bare(page.covered(self._refusal(error).message), "covered")
        return self._drawn

    def storage_changed(self, key: str | None) -> None:
        """Another tab wrote this key or, with None, may have written any."""
        if key in (None, FAREWELLS):
            self.seats.farewells.follow()
        if key is None:
            self.seats.claim()
        elif key == f"{SEATING}{self.host.campaign_id}":
            self.refresh(self.seats.catch_up)
        if key is None or (key.startswith((SAVE, MARKS)) and key.endswith(self.host.campaign_id or "")):
            self.refresh(self.host.catch_up)

    def offline_changed(self) -> None:
        def tell() -> None:
            was, self._offline = self._offline, self._device.offline()
            is_quiet = self.host.open and not self.host.session.campaign.is_in_a_scene
            if (was, self._offline) == ("saving", "ready") and is_quiet and self.notices.showing == Notice():
                self.notices.say("Ready for offline use.")

        self.refresh(tell)

    def _checkpoint(self) -> Step:
        before = self._before = self.host.open

        def roll_back() -> None:
            self.host.open, self.host.change = before, None
            self.seats.follow()

        return roll_back

    def _follow(self) -> None:
        host, pages, before, self._before = self.host, self.pages, self._before, None
        self.seats.follow()
        if host.change and host.change.how == "at a seat" and pages.stack.campaign == host.campaign_id:
            self._follow_seat()
        if host.change and host.change.entry and host.change.how in ("done", "at a seat"):
            for event in (one for one in host.change.entry.events if one.kind == "request_ended"):
                self.notices.say(event.text)
        while host.news:
            self.notices.say(host.news.pop(0))
        was_on_display = self._is_on_display
        pages.follow(host)
        if was_on_display and not self._is_on_display:
            pages.show(PlayersPage())
        if host.open and host.change and before:
            follow_decision(pages, self._view(), before.session.campaign, host.change)

    def _follow_seat(self) -> None:
        """A player's move opens nothing here. It only clears away what it has made out of date."""
        pages, top = self.pages, self.pages.frames[-1]
        if not self.notices.showing.refusal:
            self.notices.showing = Notice()
        if top.is_sheet and self.drawing() and pages.frames[-1].serial != top.serial:
            # The player has settled what this sheet was about, so the one that led to it is done with too.
            pages.close_sheets(keeping=["nothing", "draft"])

    def _view(self) -> View:
        host, refusal = self.host, self.notices.showing.refusal
        session = host.open.session if host.open else None
        return DeviceView(
            self._device,
            host.shelf,
            self.pages.games,
            host.campaign_id,
            session,
            refusal,
            results=self._background.results,
            seats=self.seats,
            partner=self.partner,
        )

    def _last_resort(self) -> Drawing:
        self.host.close()
        self._follow()
        return self.drawing()

    def _keep(self) -> None:
        self._change, self.host.change, self.host.overriding = self.host.change, None, False
        if self.host.save():
            self._before = None
            self._follow()
            self._draw_something()
        if not self.pages.keep() and not self.host.shelf.unsaved:
            self.notices.say(NOT_KEPT)
            self._draw_something()

    def _present(self, drawing: Drawing) -> None:
        self._painter.paint(drawing)
        if (change := self._change) and change.entry:
            events = change.entry.story
            text = LEADS.get(change.how, "") + " ".join(event.text for event in events)
            self._device.announce(text, [who for event in events for who in event.about])
        elif self.notices.unheard:
            self._device.announce(self.notices.unheard, [])
        self.notices.unheard, is_open = "", self.host.open is not None
        self._device.hold(
            back=len(self.pages.frames) - 1,
            awake=drawing.bare
            or bool(self.seats.live.here)
            or (is_open and self.host.session.campaign.is_in_a_scene),
            unsaved=bool(self.host.shelf.unsaved),
            picture=is_open and not drawing.bare,
        )
