"""The open campaign's seats: who is invited, which tab hosts them, and a window for each that has come."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from engine.core.refusal import Refusal
from engine.formats.codec import encode
from engine.seats.requests import AskFor
from engine.seats.seat import GM
from engine.session import Session
from ui.host import Host
from ui.kit.background import Work
from ui.kit.pages import GameScreens, View
from ui.storage.keys import SEAT, SEATING, store
from ui.window.window import Report
from ui.wire.brokers import SiteFinder
from ui.wire.live import Live
from ui.wire.messages import Hello

from .callers import Caller, Callers, Offer
from .farewells import Farewells
from .invitations import Invitation, Seating, read_seating
from .recaps import Recaps
from .storage import SeatStorage
from .views import SeatScreens
from .window import SeatWindow, Setting

NOT_KEPT = "Storage is full or blocked, so this change to the seats ends with this tab."
RETRY_SECONDS = 3
MOST_REVOKED = 200


class Seats:
    """With nobody invited it does nothing at all. Of the GM's tabs, the one that was used last hosts."""

    def __init__(
        self,
        host: Host,
        games: Mapping[str, GameScreens],
        screens: Mapping[str, SeatScreens],
        redraw_gm: Callable[[], None],
        report: Report,
    ) -> None:
        self.seating = Seating()
        self.live = Live(host.device, self._heard, self._knocked, redraw_gm)
        self.callers = Callers(host.device, redraw_gm)
        self._recaps = Recaps(host.device)
        self.site = SiteFinder(host.device, redraw_gm).site
        self._host, self._device, self._redraw_gm = host, host.device, redraw_gm
        self._setting = Setting(
            host, games, screens, self._played, report, self._recaps, lambda: self.seating.code
        )
        self.farewells = Farewells(host)
        self._campaign: str | None = None
        self._stored: str | None = None
        self._windows: dict[str, SeatWindow] = {}
        self._followed: tuple[Session, Seating] | None = None
        self._is_due = self._is_writing = False

    def is_here(self, invitation: Invitation) -> bool:
        return invitation.secret in self.live.here

    def follow(self) -> None:
        """After each step, keep the invitations up with the campaign, and soon the seats' screens too."""
        if self._campaign != self._host.campaign_id or not self._campaign:
            self.farewells.follow()
        if self._campaign != self._host.campaign_id:
            self._stop()
            self._campaign, self._stored, self.seating = self._host.campaign_id, None, Seating()
            self.claim()
        was = self._followed
        if not self.live.is_open or (was and was[0] is self._host.session and was[1] is self.seating):
            return
        campaign = self._host.session.campaign
        self._update(*(one.following(campaign) for one in self.seating.invitations))
        self._followed = (self._host.session, self.seating)
        self._draw_soon()

    def _draw_soon(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._device.wire.soon(self._bring_up_to_date)

    def claim(self) -> None:
        """Host from this tab, if anyone is invited."""
        self.catch_up()
        if self.seating.is_open and not (self.live.is_open or self.seating.is_away):
            self.change(self._without_old_requests())

    def _without_old_requests(self) -> Seating:
        """Release 2 kept a request with its invitation."""
        old = [one for one in self.seating.invitations if one.asked]
        for one in old:
            with suppress(Refusal):
                self._host.submit(GM, AskFor((one.asked,)))
        return self.seating.with_(*(replace(one, asked="") for one in old))

    def catch_up(self) -> None:
        """Take in what another tab has done to the seats."""
        if self._campaign and not self._still_hosts():
            self.seating = read_seating(self._device.storage.get(SEATING + self._campaign))

    def change(self, seating: Seating) -> None:
        """Invite, revoke or reseat. A seat that is revoked is told so, now or when it is next opened."""
        secrets = [one.secret for one in seating.invitations]
        revoked = self.seating.without([one.id for one in seating.invitations])
        if seating.door and revoked.door and seating.door.secret == revoked.door.secret:
            revoked = replace(revoked, door=None)
        else:
            self.callers.clear()
        if revoked.is_open:
            self.farewells.revoke(self._campaign or "", revoked)
        for old in self.seating.invitations:
            if old.secret not in secrets:
                self.live.revoke(old.secret)
                self._device.storage.remove(self._key(old))
                self._windows.pop(old.id, None)
        seating = replace(seating, revoked=(*seating.revoked, *revoked.secrets)[-MOST_REVOKED:])
        if not self.live.is_open:
            seating = replace(seating, epoch=max(seating.epoch + 1, self._device.now()))
        if not self._keep(seating):
            self._host.news.append(NOT_KEPT)
        if seating.is_open and not seating.is_away:
            door = {"secret": seating.door.secret, "key": seating.door.key} if seating.door else None
            self.live.open(seating.broker, seating.table, secrets, door)
        else:
            self._stop()

    def stored(self, campaign: str) -> Seating:
        return read_seating(self._device.storage.get(SEATING + campaign))

    def put(self, campaign: str, seating: Seating) -> None:
        """For any campaign, as its seats go to the GM's other device or come from it."""
        if seating.table:
            store(self._device.storage, SEATING + campaign, encode(seating))
        if campaign == self._campaign:
            self.claim()

    def open_the_door(self) -> Work[None]:
        """Make the group's link, if there is none."""
        campaign = self._campaign

        def made(keys: str) -> None:
            if not keys:
                self._device.later(self._redraw_gm, RETRY_SECONDS)
                return
            if campaign == self._campaign and not self.seating.door:
                self.change(self.seating.with_door(*keys.split()))
            self._redraw_gm()

        self._device.wire.new_keys(made)
        yield None

    def let_in(self, callers: Collection[Caller]) -> None:
        """A phone takes the place of any that its hero had, unless that one is here."""
        seating = self.seating
        for caller in callers:
            old = [one for one in seating.of_hero(caller.hero) if one.by_the_door and not self.is_here(one)]
            seating = seating.without([one.id for one in old]).inviting(caller.hero, caller.secret)
        self.change(seating)
        for caller in callers:
            self.callers.seat(caller.secret)

    def is_playing(self, hero: int | None) -> bool:
        return any(self.is_here(one) and not one.watches for one in self.seating.of_hero(hero))

    def _knocked(self, secret: str, text: str) -> None:
        if not self._still_hosts() or not (door := self.seating.door):
            return
        if not door.was_used:
            self._keep(replace(self.seating, door=replace(door, was_used=True)))
        if any(one.secret == secret for one in self.seating.invitations):
            self.callers.seat(secret)
        else:
            campaign, taken = self._host.session.campaign, [one.hero for one in self.seating.invitations]
            self.callers.hear(secret, text, Offer(campaign.name, campaign.rules.heroes(campaign.game), taken))

    def _update(self, *invitations: Invitation) -> None:
        if (seating := self.seating.with_(*invitations)) != self.seating and self._still_hosts():
            self._keep(seating)

    def _keep(self, seating: Seating) -> bool:
        self.seating, key = seating, f"{SEATING}{self._campaign}"
        is_stored = store(self._device.storage, key, encode(seating))
        self._stored = self._device.storage.get(key)
        return is_stored

    def _still_hosts(self) -> bool:
        """Two tabs must never both answer, so this one stands down once another has stored the seating."""
        if self.live.is_open and self._device.storage.get(f"{SEATING}{self._campaign}") != self._stored:
            self._stop()
        return self.live.is_open

    def _stop(self) -> None:
        self.live.close()
        self.callers.clear()
        self._recaps.clear()
        self._windows = {}

    def _key(self, invitation: Invitation) -> str:
        return f"{SEAT}{self._campaign}:{invitation.id}"

    def _heard(self, secret: str, hello: Hello) -> None:
        invitation = next((one for one in self.seating.invitations if one.secret == secret), None)
        if not invitation or not self._still_hosts():
            return
        if hello.tap and self._host.catch_up():
            self._redraw_gm()
        elif self.live.admit(secret, hello):
            if not (window := self._windows.get(invitation.id)):
                storage = SeatStorage(self._device.storage, self._key(invitation))
                storage.save()
                window = SeatWindow(self._setting, invitation, storage, self.seating.epoch)
                self._windows[invitation.id] = window
            window.catch_up(invitation)
            window.hear(hello)
            if invitation.hero and not hello.tap:
                self._write_recaps()

    def _write_recaps(self) -> None:
        """Only when a seat is idle, and a night at a time, so that no tap waits for them."""
        if not self.live.is_open or self._is_writing:
            return
        was = self._recaps.parts
        if not self._recaps.follow(self._host.session):
            self._is_writing = True
            self._device.wire.soon(self._write_on, after_paint=False)
        elif self._recaps.parts != was:
            self._draw_soon()

    def _write_on(self) -> None:
        self._is_writing = False
        self._write_recaps()

    def _played(self, invitation: Invitation) -> None:
        """The game is saved before the seat hears of it, and the GM's own screen is drawn after."""
        self._update(invitation)
        self._host.save()
        self._device.wire.soon(self._redraw_gm)
        self.follow()

    def _bring_up_to_date(self) -> None:
        """One seat at a time, so that the GM's next tap never waits for them all."""
        self._is_due = False
        for one in self.seating.invitations if self._still_hosts() else ():
            if self.is_here(one) and self._windows[one.id].catch_up(one):
                self._is_due = True
                self._device.wire.soon(self._bring_up_to_date, after_paint=False)
                return


@dataclass(frozen=True, kw_only=True)
class GmView(View):
    seats: Seats

    @property
    def code(self) -> str:
        return self.seats.seating.code

    @property
    def seated_heroes(self) -> Collection[int]:
        seating = self.seats.seating
        playing = {one.hero for one in seating.invitations if not (one.watches or seating.is_away)}
        return [hero for hero in self.campaign.rules.heroes(self.campaign.game) if hero in playing]


def seats_of(view: View) -> Seats:
    if not isinstance(view, GmView) or not view.open_session:
        raise Refusal("Open a campaign first.")
    return view.seats
