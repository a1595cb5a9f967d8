"""The loop that everything goes through: act, draw, save, paint."""

import traceback
from collections.abc import Callable, Mapping
from math import inf

from engine.core.play import Dice
from engine.core.refusal import Refusal
from engine.session import Session
from ui.campaigns.home import HomePage
from ui.campaigns.links import SHARE, ReceivedPage
from ui.display.players import PlayersPage
from ui.host import Change, Host, true_dice
from ui.kit.actions import overriding, perform
from ui.kit.background import Background
from ui.kit.fields import patch_at
from ui.kit.navigation import Navigator
from ui.kit.notices import Notice, Notices, Step
from ui.kit.pages import GameScreens, View
from ui.platform.device import Device
from ui.platform.painter import Drawing, Painter
from ui.seats.gm import GmView
from ui.seats.hosting import Live
from ui.seats.views import SeatScreens
from ui.shell.decisions import follow_decision
from ui.storage import place
from ui.storage.keys import MARKS, ROOM, SAVE

from .compose import compose
from .extras import Extras, refusal_for

MOST_TYPED = 200_000
TROUBLE = "Something went wrong, so nothing was changed. Your campaign is as it was."
NOT_KEPT = "What you are typing is not saved: it is too long for a draft, or storage is full."
LEADS = {"undone": "Undone: ", "redone": "Redone: "}


class App:
    """`report` is given any error that is a fault of ours."""

    def __init__(
        self,
        device: Device,
        games: Mapping[str, GameScreens],
        dice: Dice = true_dice,
        report: Callable[[Exception], None] = traceback.print_exception,
        seats: Mapping[str, SeatScreens] = {},
    ) -> None:
        self.host = Host(device, dice)
        self.pages = Navigator(device, games, HomePage())
        self.notices = Notices(device, self._refresh)
        self.live = Live(self.host, games, seats, self._refresh, report)
        self._device, self._report = device, report
        self._painter = Painter(device)
        self._background = Background(device, self._refresh)
        self._extras = Extras(device)
        self._offline = device.offline()
        self._is_waking = False

    def start(self, fragment: str = "", ready: Callable[[], None] = lambda: None) -> None:
        kept = place.recall(self._device)

        def resume() -> None:
            if kept.campaign is None or self.host.load(kept.campaign):
                self.pages.follow(self.host)
                self.pages.reopen(kept.pages)
                self.pages.adopt(kept.drafts, self._view())

        self._is_waking = False
        self._refresh(resume, opens_pages=False, retry=lambda: self.start(fragment, ready))
        self._is_waking = bool(self._extras.waiting)
        if self._is_waking:
            return
        if self.notices.showing.refusal and (campaign := kept.campaign):
            # The pages that were open no longer make sense, but the campaign may.
            self.notices.answer(lambda: self.host.load(campaign))
        self.follow_link(fragment)
        ready()

    def follow_link(self, fragment: str) -> None:
        def preview() -> None:
            show = self.pages.show_beneath if self._is_on_display else self.pages.show
            show(ReceivedPage(fragment.removeprefix(SHARE)))

        if fragment.startswith(SHARE):
            self.notices.answer(preview)

    def tap(self, intent: str, face: int | None = None) -> None:
        services = {
            Host: self.host,
            Navigator: self.pages,
            Notices: self.notices,
            Live: self.live,
            Background: self._background,
        }
        if self.live.room.chairs:
            self.live.claim()
        self.notices.showing = Notice()
        # The GM has moved on, or is tapping the same thing again.
        self._extras.waiting.clear()
        self._refresh(lambda: perform(services, intent, face), overriding(intent, face))

    def type(self, name: str, value: str) -> None:
        def fill() -> None:
            if len(value) <= MOST_TYPED:
                self.pages.fill(patch_at(name, [value]))
            else:
                self.pages.repaint()
                self.notices.say(
                    f"That is {len(value):,} characters, and a box holds {MOST_TYPED:,} at most."
                )

        self.notices.answer(fill)

    def back(self) -> None:
        if not self._is_on_display:
            self.notices.answer(self.pages.close)

    @property
    def _is_on_display(self) -> bool:
        return isinstance(self.pages.frames[-1].opened, PlayersPage)

    def storage_changed(self, key: str | None) -> None:
        """Another tab wrote this key or, with None, may have written any."""
        if key is None:
            self.live.claim()
        elif key == f"{ROOM}{self.host.campaign_id}":
            self._refresh(self.live.catch_up)
        if key is None or (key.startswith((SAVE, MARKS)) and key.endswith(self.host.campaign_id or "")):
            self._refresh(self.host.catch_up)

    def redraw(self) -> None:
        self._refresh(lambda: None)

    def offline_changed(self) -> None:
        def tell() -> None:
            was, self._offline = self._offline, self._device.offline()
            is_quiet = self.host.open and not self.host.session.campaign.is_in_a_scene
            if (was, self._offline) == ("saving", "ready") and is_quiet and self.notices.showing == Notice():
                self.notices.say("Ready for offline use.")

        self._refresh(tell)

    def drawing(self, opened_after: float = inf) -> Drawing:
        """A page whose subject has gone, by an undo or in another tab, closes. One just opened says why."""
        while True:
            try:
                drawing = compose(view := self._view(), self.pages, self.notices.showing)
            except Refusal:
                if len(self.pages.frames) == 1 or self.pages.frames[-1].serial > opened_after:
                    raise
                self.pages.close()
            else:
                self._background.want(view.jobs)
                return drawing

    def _refresh(
        self, step: Step, override: str = "", *, opens_pages: bool = True, retry: Step | None = None
    ) -> None:
        """Take a step, and keep it only if it and the drawing of it both succeed."""
        if self._is_waking:
            # A start is waiting for an extra. A drawing now would store the first screen as the place.
            return
        host, pages = self.host, self.pages
        before, stack, serial = host.open, pages.stack, pages.new_serial()
        try:
            step()
            self._follow_host(before.session if before else None)
            drawing = self.drawing(opened_after=serial if opens_pages else inf)
        except Exception as error:
            host.open, host.change, pages.stack = before, None, stack
            if self._extras.put_off(error, retry or (lambda: self._refresh(step, override))):
                return
            refusal = error if isinstance(error, Refusal) else refusal_for(error) or self._fault(error)
            self.notices.showing = Notice(refusal=refusal, override=override if refusal.overridable else "")
            self.live.follow()
            drawing = self._draw_something()
        change, host.change, host.overriding = host.change, None, False
        if host.save():
            self._follow_host(None)
            drawing = self._draw_something()
        if not pages.keep() and not host.shelf.unsaved:
            self.notices.say(NOT_KEPT)
            drawing = self._draw_something()
        self._present(drawing, change)

    def _fault(self, error: Exception) -> Refusal:
        self._report(error)
        return Refusal(TROUBLE)

    def _follow_host(self, before: Session | None) -> None:
        """Bring the pages and the notices in line with what the host now has."""
        host, pages = self.host, self.pages
        self.live.follow()
        if host.change and host.change.how == "at a seat" and pages.stack.campaign == host.campaign_id:
            self._follow_seat()
        while host.news:
            self.notices.say(host.news.pop(0))
        pages.follow(host)
        if host.open and host.change and before:
            follow_decision(pages, self._view(), before.campaign, host.change)

    def _follow_seat(self) -> None:
        """A player's move opens nothing here. It only clears away what it has made out of date."""
        pages, top = self.pages, self.pages.frames[-1]
        if not self.notices.showing.refusal:
            self.notices.showing = Notice()
        if top.is_sheet and self.drawing() and pages.frames[-1].serial != top.serial:
            # The player has settled what this sheet was about, so the one that led to it is done with too.
            pages.close_sheets([one.opened.id for one in pages.frames if one.opened.keeps != "picks"])

    def _view(self) -> View:
        host, refusal = self.host, self.notices.showing.refusal
        session = host.open.session if host.open else None
        return GmView(
            self._device,
            host.shelf,
            self.pages.games,
            host.campaign_id,
            session,
            refusal,
            results=self._background.results,
            live=self.live,
        )

    def _draw_something(self) -> Drawing:
        """Back away from a page that cannot be drawn, as far as the first screen."""
        while self.host.open or len(self.pages.frames) > 1:
            try:
                return self.drawing()
            except Exception as error:
                self.notices.showing = Notice(refusal=refusal_for(error) or self._fault(error))
                if len(self.pages.frames) > 1:
                    self.pages.close()
                else:
                    self.host.close()
                    self._follow_host(None)
        return self.drawing()

    def _present(self, drawing: Drawing, change: Change | None) -> None:
        self._painter.paint(drawing)
        if change and change.entry:
            events = change.entry.story
            text = LEADS.get(change.how, "") + " ".join(event.text for event in events)
            self._device.announce(text, [who for event in events for who in event.about])
        elif self.notices.unheard:
            self._device.announce(self.notices.unheard, [])
        self.notices.unheard, is_open = "", self.host.open is not None
        self._device.hold(
            back=len(self.pages.frames) - 1,
            awake=drawing.bare
            or self.live.here > 0
            or (is_open and self.host.session.campaign.is_in_a_scene),
            unsaved=bool(self.host.shelf.unsaved),
            picture=is_open and not drawing.bare,
        )
