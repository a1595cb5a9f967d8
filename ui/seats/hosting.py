"""The GM's end of live play: it answers seats, and keeps their screens up with the table."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from engine.core.play import Command
from engine.core.refusal import Refusal
from engine.formats.codec import encode
from engine.plugin import NEWCOMER
from engine.seats.seat import Seat
from engine.seats.view import PlayerView, player_view
from engine.session import Session
from ui.host import Host
from ui.kit.notices import Step
from ui.kit.pages import GameScreens
from ui.storage.keys import ROOM, SEAT, store
from ui.wire.brokers import Lookout
from ui.wire.messages import Hello, Tap, read_hello

from .asking import asked_of, lapsed
from .guest import MOVED_ON, Guest
from .room import Chair, Room, read_room
from .screen import notice_screen
from .views import SeatScreens

# A seat says hello every two seconds.
AWAY_SECONDS = 6
TROUBLE = "Something went wrong at the GM's end, so nothing was changed."


class Live:
    """With no chairs it does nothing at all. Of the GM's tabs, the one that was used last `is_hosting`."""

    def __init__(
        self,
        host: Host,
        games: Mapping[str, GameScreens],
        screens: Mapping[str, SeatScreens],
        refresh: Callable[[Step], None],
        report: Callable[[Exception], None],
    ) -> None:
        self.room, self.screens = Room(), screens
        self.is_hosting = self.is_connected = False
        self.site = Lookout(host.device, lambda: refresh(lambda: None)).site
        self._host, self._games, self._refresh, self._report = host, games, refresh, report
        self._device = host.device
        self._campaign: str | None = None
        self._stored: str | None = None
        self._guests: dict[str, Guest] = {}
        self._followed: tuple[Session, Room] | None = None
        self._is_due = self._is_watching = False

    @property
    def here(self) -> int:
        return sum(guest.heard_at is not None for guest in self._guests.values())

    def is_here(self, chair: Chair) -> bool:
        guest = self._guests.get(chair.id)
        return guest is not None and guest.heard_at is not None

    def follow(self) -> None:
        """After each step of the GM's loop, and before it is drawn."""
        if self._campaign != self._host.campaign_id:
            self._stop()
            self._campaign, self._stored, self.room = self._host.campaign_id, None, Room()
            self.claim()
        was = self._followed
        if not self.is_hosting or (was and was[0] is self._host.session and was[1] is self.room):
            return
        campaign = self._host.session.campaign
        heroes = campaign.rules.names(campaign.game)
        chairs = tuple(lapsed(one.following(heroes, campaign.next_id), campaign) for one in self.room.chairs)
        if chairs != self.room.chairs and self._still_hosts():
            self._keep(replace(self.room, chairs=chairs))
        self._followed = (self._host.session, self.room)
        if not self._is_due:
            self._is_due = True
            self._device.wire.soon(self._bring_up_to_date)

    def claim(self) -> None:
        """Host from this tab, if anyone is invited."""
        self.catch_up()
        if self.room.chairs and not self.is_hosting:
            self.change(self.room)

    def catch_up(self) -> None:
        """Take in what another tab has done to the seats."""
        if self._campaign and not self._still_hosts():
            self.room = read_room(self._device.storage.get(ROOM + self._campaign))

    def change(self, room: Room) -> None:
        """Invite, revoke or reseat. A seat that is revoked is told so, if it is listening."""
        for chair in self.room.chairs:
            if all(other.id != chair.id for other in room.chairs):
                self._device.wire.send(chair.secret, '{"revoked":true}')
                self._device.storage.remove(self._key(chair))
                self._guests.pop(chair.id, None)
        if not self.is_hosting:
            room = replace(room, epoch=max(room.epoch + 1, self._device.now()))
        is_stored = self._keep(room)
        if room.chairs:
            self.is_hosting, secrets = True, [chair.secret for chair in room.chairs]
            self._device.wire.open(room.broker, room.table, secrets, self._heard, self._connected)
        else:
            self._stop()
        if not is_stored:
            self._host.news.append(
                "Storage is full or blocked, so this change to the seats ends with this tab."
            )

    def _keep(self, room: Room) -> bool:
        self.room, key = room, f"{ROOM}{self._campaign}"
        is_stored = store(self._device.storage, key, encode(room))
        self._stored = self._device.storage.get(key)
        return is_stored

    def _still_hosts(self) -> bool:
        """Two tabs must never both answer, so this one stands down once another has written the room."""
        if self.is_hosting and self._device.storage.get(f"{ROOM}{self._campaign}") != self._stored:
            self._stop()
        return self.is_hosting

    def _stop(self) -> None:
        if self.is_hosting:
            self._device.wire.close()
        self.is_hosting = self.is_connected = False
        self._guests = {}

    def _key(self, chair: Chair) -> str:
        return f"{SEAT}{self._campaign}:{chair.id}"

    def _connected(self, is_connected: bool) -> None:
        if self.is_hosting and is_connected != self.is_connected:
            self.is_connected = is_connected
            self._refresh(lambda: None)

    def _heard(self, secret: str, text: str) -> None:
        chair = next((one for one in self.room.chairs if one.secret == secret), None)
        if not chair or not (hello := read_hello(text)) or not self._still_hosts():
            return
        if hello.tap and self._host.catch_up():
            self._refresh(lambda: None)
            return
        if chair.id not in self._guests:
            stored = self._device.storage.get(self._key(chair))
            self._guests[chair.id] = Guest(stored, self.room.epoch, self._games)
        guest = self._guests[chair.id]
        if not guest.is_news(hello.tab, hello.ping):
            return
        is_back, guest.heard_at = guest.heard_at is None, self._device.now()
        self._answer(guest, chair.id, hello)
        if is_back:
            self._device.wire.soon(partial(self._refresh, lambda: None))
            self._watch()

    def _answer(self, guest: Guest, chair_id: str, hello: Hello) -> None:
        self._push(guest, self.room.chair(chair_id))
        count, change = guest.count(hello.tab), None
        if hello.tap and hello.tap.n > count.n:
            self._take(guest, self.room.chair(chair_id), hello.tab, hello.tap)
            change = self._drawn(guest, self.room.chair(chair_id))
            store(self._device.storage, self._key(self.room.chair(chair_id)), guest.pocket.text)
        elif hello.tap and hello.tap.n == count.n and count.refused and not guest.refusal:
            # Our answer was lost, and the screen that explained it has gone.
            guest.refusal = Refusal(MOVED_ON)
            change = self._drawn(guest, self.room.chair(chair_id))
        if hello.rev != guest.rev and not (change and change.get("base") == hello.rev):
            change = guest.whole()
        count = guest.count(hello.tab)
        answer = {"tab": hello.tab, "ping": hello.ping, "ack": count.n, "refused": count.refused}
        self._send(self.room.chair(chair_id), {"rev": guest.rev} | (change or {}) | answer)

    def _take(self, guest: Guest, chair: Chair, tab: str, tap: Tap) -> None:
        guest.refusal = None
        try:
            guest.take(tab, tap, partial(self._submit, chair))
        except Refusal as refusal:
            guest.refusal = refusal
        except Exception as error:
            self._report(error)
            guest.refusal = Refusal(TROUBLE)
        guest.counted(tab, tap.n)

    def _submit(self, chair: Chair, command: Command) -> None:
        """The game is saved before the seat hears of it, and the GM's own screen is drawn after."""
        host, asked = self._host, asked_of(chair)
        campaign = host.session.campaign
        if not host.submit(Seat(None if chair.watches else chair.hero, asked=asked), command):
            raise Refusal(MOVED_ON)
        if chair.hero == NEWCOMER:
            made = set(campaign.rules.heroes(host.session.campaign.game))
            (hero,) = made.difference(campaign.rules.heroes(campaign.game))
            self._keep(self.room.with_(replace(chair, hero=hero, was=0)))
        elif type(command) is type(asked):
            self._keep(self.room.with_(replace(chair, asked="")))
        host.save()
        self._device.wire.soon(partial(self._refresh, lambda: None))
        self.follow()

    def _view(self, chair: Chair) -> PlayerView:
        return player_view(self._host.session, Seat(chair.hero, asked=asked_of(chair), watches=chair.watches))

    def _drawn(self, guest: Guest, chair: Chair) -> dict[str, Any] | None:
        shown = self._view(chair)
        try:
            screens = self.screens[shown.campaign.game.kind]
            screen = guest.draw(shown, chair, screens)
        except Exception as error:
            self._report(error)
            guest.pages.close_all()
            screen = notice_screen("This seat cannot be drawn", "The GM can play it from their own device.")
        return guest.show(screen, shown, chair)

    def _push(self, guest: Guest, chair: Chair) -> bool:
        """Return whether it had to be drawn."""
        if not guest.is_behind(self._view(chair), chair):
            return False
        guest.refusal = None
        if change := self._drawn(guest, chair):
            self._send(chair, change)
        return True

    def _send(self, chair: Chair, message: dict[str, Any]) -> None:
        self._device.wire.send(chair.secret, json.dumps(message, ensure_ascii=False, separators=(",", ":")))

    def _bring_up_to_date(self) -> None:
        """One seat at a time, so that the GM's next tap never waits for them all."""
        self._is_due = False
        for chair in self.room.chairs if self._still_hosts() else ():
            if self.is_here(chair) and self._push(self._guests[chair.id], chair):
                self._is_due = True
                self._device.wire.soon(self._bring_up_to_date, after_paint=False)
                return

    def _watch(self) -> None:
        def check() -> None:
            self._is_watching, now = False, self._device.now()
            here = [guest for guest in self._guests.values() if guest.heard_at is not None]
            gone = [guest for guest in here if now - (guest.heard_at or 0) > AWAY_SECONDS]
            for guest in gone:
                guest.heard_at = None
            if gone:
                self._refresh(lambda: None)
            if self.here:
                self._watch()

        if not self._is_watching:
            self._is_watching = True
            self._device.later(check, 2)
