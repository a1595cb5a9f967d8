"""A seat's window. It runs on the GM's device, over the players' view, and its screens go down the wire."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import takewhile
from math import inf
from typing import NamedTuple

from engine.core.journal import Entry
from engine.core.limits import MAX_NOTES
from engine.core.play import Command
from engine.core.refusal import Pending, Refusal
from engine.formats.codec import decode
from engine.formats.text import read_json
from engine.pictures.gallery import Image
from engine.request import Request
from engine.seats import writings
from engine.seats.view import PlayerView, player_view
from engine.session import Session
from engine.showing import SetFace
from ui.host import Host, Sender
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Step
from ui.kit.pages import Content, GameScreens, Page, View
from ui.kit.widgets.layout import empty
from ui.pictures.taking import PORTRAIT_SIDE, take_pictures
from ui.storage import place
from ui.storage.shelf import Shelf
from ui.window.layout import NAME, Drawing, Layout, bare
from ui.window.painter import whole
from ui.window.window import MOVED_ON, Report, Window
from ui.wire.channel import Channel, Screen
from ui.wire.messages import Hello, Tap

from .book import CHANGE, PORTRAIT, book
from .home import SeatHomePage, call, decision, is_in_play
from .invitations import Invitation
from .late_taps import LateTaps
from .recaps import Recaps
from .storage import SeatStorage
from .views import SeatScreens, SeatView, seated

DONE_ALREADY = "That was done by the first tap."
NOT_KEPT = "The GM's device has no room to keep what you are typing, so send it before you close this."


class Setting(NamedTuple):
    """What all seats share. `played` is given a seat's invitation after each of its commands."""

    host: Host
    games: Mapping[str, GameScreens]
    screens: Mapping[str, SeatScreens]
    played: Callable[[Invitation], None]
    report: Report
    recaps: Recaps
    code: Callable[[], str]


class SeatLayout(Layout):
    def dock(self, view: View, content: Content, note: Markup, message: Markup) -> Markup:
        recent = seated(view).player.recent
        return join(
            content.prompt or [h("p.seat-latest", h("span.clamp", line)) for line in recent[:1]],
            note,
            message,
            content.footer and h("nav.seat-actions", content.footer, aria_label="What you can do"),
        )


class SeatWindow(Window, Sender):
    """Its actions are not given the `Host`, so all that they can do to the campaign is `send`."""

    layout = SeatLayout()
    most_typed = MAX_NOTES
    trouble = "Something went wrong at the GM's end, so nothing was changed."

    def __init__(self, setting: Setting, invitation: Invitation, storage: SeatStorage, epoch: int) -> None:
        device = setting.host.device
        super().__init__(device, Navigator(storage, storage, setting.games, SeatHomePage()), setting.report)
        self.pages.reopen(place.recall(storage, storage).pages)
        self._services[Sender] = self
        self._setting, self._host, self._storage = setting, setting.host, storage
        self._channel = Channel(partial(device.wire.send, invitation.secret), storage, epoch)
        self._late = LateTaps()
        self._invitation = invitation
        self._looked: tuple[Session, Invitation, PlayerView] | None = None
        self._shown: PlayerView | None = None
        self._shown_beside: object = None
        self._decision: tuple[Page | None, Request | None] = (None, None)
        self._next_entry = self._host.session.journal.next_number
        self._is_stale = self._has_sent = False
        self._tapped: tuple[str, int | None] | None = None
        self._applied: tuple[object, int] = (None, 0)
        self._too_late = MOVED_ON
        self._allowed: tuple[str, ...] = ()

    def catch_up(self, invitation: Invitation) -> bool:
        """Return whether it had to be drawn. A secret step leaves its view as it was, and sends nothing."""
        self._invitation = invitation
        if is_behind := self._player is not self._shown or self._beside_the_view != self._shown_beside:
            self.notices.answer(lambda: None)
        return is_behind

    @property
    def _beside_the_view(self) -> object:
        if self._invitation.hero is None:
            return self._setting.code()
        return self._host.session.writings.seen_by(self._invitation.hero), self._setting.recaps.parts

    def hear(self, hello: Hello) -> None:
        self._channel.answer(hello, self._take, self._remind)
        if hello.tap:
            self._storage.save()

    def send(self, command: Command) -> bool:
        before = self._host.session.campaign
        if self._is_stale or not self._host.submit(self._invitation.seat, command):
            raise Refusal(self._too_late)
        self._invitation = self._invitation.after(before, self._host.session.campaign)
        self._has_sent = True
        return True

    def _take(self, tap: Tap, is_known_tab: bool) -> bool:
        if tap.control == PORTRAIT:
            self.notices.answer(lambda: self._take_portrait(tap.text or ""))
            return True
        if tap.control == CHANGE:
            self.refresh(lambda: self._receive(tap.text or ""))
            return True
        control, self._is_stale = self._late.control_for(tap), self._late.is_stale(tap)
        # On a slow line, a player taps again before the answer to the first tap has come.
        self._tapped = (tap.control, tap.face)
        is_repeat = self._applied[0] == self._tapped and tap.rev <= self._applied[1]
        self._too_late = DONE_ALREADY if is_repeat else MOVED_ON
        # A tab that we have no count for could be an old one's message, played again.
        if not control or (self._is_stale and not is_known_tab):
            self.refuse(self._too_late)
        elif tap.text is None:
            self.act(control.meaning, tap.face)
        else:
            self.type(control.meaning, tap.text)
        return not self.notices.showing.refusal

    def _take_portrait(self, text: str) -> None:
        """It is scaled afresh here, so nothing that a phone made up is kept."""

        def use(images: tuple[Image, ...]) -> None:
            self._is_stale, self._tapped = False, None
            if self._host.campaign_id == campaign and self.send(
                SetFace("Hero", self._invitation.hero or 0, portrait=images[0])
            ):
                self.pages.close_sheets(keeping=["draft", "picks"])

        if text.startswith("!"):
            raise Refusal(f"That picture was not taken. {text[1:200]}")
        campaign = self._host.campaign_id
        take_pictures(self._device, self.notices, (), use, side=PORTRAIT_SIDE, embedded={"Portrait": text})

    def _receive(self, text: str) -> None:
        """Something that waited on the phone. Its answer is a receipt in the book."""
        seat, change = self._invitation.seat, decode(writings.Change, read_json(text))
        self._tapped, self._has_sent = None, self._host.receive(seat, change)

    def _remind(self) -> None:
        if not self.notices.showing.refusal:
            self.refuse(self._too_late)

    @property
    def _player(self) -> PlayerView:
        """The same object for as long as nothing that this player may know changes."""
        was, session, invitation = self._looked, self._host.session, self._invitation
        if not was or was[0] is not session or was[1] is not invitation:
            now = player_view(session, invitation.seat)
            was = self._looked = (session, invitation, was[2] if was and was[2] == now else now)
        return was[2]

    def _view(self) -> SeatView:
        player = self._player
        return SeatView(
            self._device,
            Shelf(self._storage),
            self._setting.games,
            None,
            Session(player.campaign),
            self.notices.showing.refusal,
            results=self._background.results,
            player=player,
            shown_code=self._setting.code(),
            screens=self._setting.screens[player.campaign.game.kind],
        )

    def _checkpoint(self) -> Step:
        host = self._host
        was = host.open, host.change, self._invitation

        def roll_back() -> None:
            (host.open, host.change, self._invitation), self._has_sent = was, False

        return roll_back

    def _follow(self) -> None:
        """Whatever this player must answer next comes to the front, once."""
        if self._player is self._shown:
            return
        view, pages = self._view(), self.pages
        seat = view.player.seat
        was = self._shown.seat if self._shown else seat
        if seat.watches or was.hero != seat.hero or (seat.hero and not is_in_play(view)):
            pages.close_all()
        page, request = decision(view), view.request if view.must_answer else None
        is_new = page != self._decision[0] or request not in (None, self._decision[1])
        if page and is_new and pages.frames[-1].opened != page:
            pages.close_sheets(keeping=["draft"])
            pages.show(page)
        self._decision = (page, request)
        self._tell_of_requests(view.player)
        if self._shown and {*view.player.handouts} - {*self._shown.handouts}:
            self.notices.say("The GM has given you a handout. It is in your Book.")

    def _tell_of_requests(self, player: PlayerView) -> None:
        """One never goes without a word."""
        events = [event for entry in self._new_entries() if not entry.undone for event in entry.events]
        ended = [one.text for one in events if one.kind == "request_ended" and player.seat.hero in one.about]
        had = {one.id for one in self._shown.requests} if self._shown else set()
        if not events and had - {one.id for one in player.requests}:
            ended.append("The GM's Undo or Redo has taken that request away.")
        for text in ended:
            self.notices.say(text)

    def _new_entries(self) -> Iterator[Entry]:
        return takewhile(
            lambda one: one.number >= self._next_entry, self._host.session.journal.newest_first()
        )

    def _refusal(self, error: Exception) -> Refusal:
        waiting = self._player.table.waiting
        return Refusal(waiting.text) if waiting and isinstance(error, Pending) else super()._refusal(error)

    def drawing(self, opened_after: float = inf) -> Drawing:
        """A page whose subject has gone just closes, since the table may have moved since it was tapped."""
        return super().drawing()

    def _last_resort(self) -> Drawing:
        return _apology("This seat cannot be drawn")

    def _keep(self) -> None:
        if not self.pages.keep():
            self.notices.say(NOT_KEPT)
            self._draw_something()
        if self._has_sent:
            self._applied = (self._tapped, self._channel.rev)
            self._setting.played(self._invitation)

    def _present(self, drawing: Drawing) -> None:
        player, front, journal = self._player, self.pages.frames[-1], self._host.session.journal
        if not (screen := self._screen(drawing)).fits:
            screen = self._screen(drawing := _apology("This table is too big to send"))
        if screen.pictures != self._allowed:
            self._allowed = screen.pictures
            self._device.wire.allow(self._invitation.secret, screen.pictures)
        self._channel.show(screen)
        is_named = any(
            player.seat.hero in event.about for entry in self._new_entries() for event in entry.story
        )
        self._late.shown(
            self._channel.rev,
            (front.opened.id, front.occasion),
            drawing.controls(),
            table_moved=player is not self._shown,
            hero_moved=self._has_sent or is_named,
        )
        self._shown, self._next_entry, self._has_sent = player, journal.next_number, False
        self._shown_beside = self._beside_the_view

    def _screen(self, drawing: Drawing) -> Screen:
        # A page's id outlasts the GM's reload, so a box that is being typed in is not painted afresh.
        visits = {"sheet": self.pages.frames[-1].opened.id}
        regions = {name: (whole(one), visits.get(name, "")) for name, one in drawing.regions.items()}
        view, hero = self._view(), self._invitation.hero
        if hero is not None:
            parts = book(view, self._host.session.writings.seen_by(hero)) | (
                self._setting.recaps.parts if hero else {}
            )
            regions |= {name: (part, "") for name, part in parts.items()}
        say, why = "".join(self._player.recent[:1]), call(view)
        title = f"Your move · {drawing.title}" if why else drawing.title
        return Screen(title, regions, say, hero is None, why, tuple(self._player.pictures))


def _apology(title: str) -> Drawing:
    return bare(Content(NAME, empty("triangle-alert", title, "The GM can play it from their own device.")))
