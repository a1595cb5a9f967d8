"""The GM's other device: pairing with it, and campaigns to and from it. Unpaired, it contacts nothing."""

import json
import re
from base64 import urlsafe_b64decode
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from engine.core.refusal import Refusal
from engine.exports import export_sessions, read_sessions
from engine.formats.codec import decode, encode, to_data
from engine.formats.text import read_json
from ui.campaigns import arrivals
from ui.campaigns.arrivals import Arrival, counterpart, settle
from ui.host import Host
from ui.kit.notices import Notices
from ui.seats.door import in_base64, new_secret
from ui.seats.hosting import Seats
from ui.seats.invitations import read_seating
from ui.storage.keys import PARTNER, store

PAIR = "pair="
CODE_SECONDS = 600
_CODE = re.compile(r"([\w-]{11})\.([\w-]{0,600})\.([\w-]{43})\.([\w-]{22})\.(\d{1,10})", re.ASCII)
ANSWERS = {
    "taken": "Your other device has {}, and its seats.",
    "left": "Your other device kept its own copy of {}, so the seats stay here.",
    "damaged": "{} arrived damaged, so nothing was changed there. Send it again.",
}


@dataclass(frozen=True)
class Pairing:
    """`sending` is a campaign that the other device has still to answer for."""

    broker: str
    table: str
    secret: str
    is_first: bool
    sending: str = ""


@dataclass(frozen=True)
class Meeting:
    """Only the device that made the code has its `key`. Once the two have met, they share a `secret`."""

    broker: str
    table: str
    public: str
    code: str
    until: int
    key: str = ""
    secret: str = ""
    state: Literal["waiting", "confirmed", "used"] = "waiting"

    @property
    def fragment(self) -> str:
        return f"{PAIR}{self.table}.{in_base64(self.broker.encode())}.{self.public}.{self.code}.{self.until}"


class Partner:
    def __init__(self, host: Host, seats: Seats, notices: Notices) -> None:
        self.meeting: Meeting | None = None
        self.is_waiting_there = False
        self._host, self._seats, self._notices, self._wire = host, seats, notices, host.device.wire
        self._is_listening = False

    @property
    def pairing(self) -> Pairing | None:
        with suppress(Refusal):
            return decode(Pairing, read_json(self._host.device.storage.get(PARTNER) or ""))
        return None

    def start(self) -> None:
        """A send that was cut off goes on."""
        if pairing := self.pairing:
            self._call("join", to_data(pairing))
            if pairing.sending:
                self._notices.refresh(lambda: self.send(pairing.sending))

    def make_code(self, broker: str) -> None:
        def made(keys: str) -> None:
            if not keys:
                raise Refusal("Pairing needs a network. Connect, and try again.")
            key, public = keys.split()
            self._meet(Meeting(broker, new_secret(8), public, new_secret(), self._now + CODE_SECONDS, key))

        self._wire.new_keys(lambda keys: self._notices.answer(lambda: made(keys)))

    def follow_code(self, code: str) -> None:
        try:
            table, broker, public, secret, until = _CODE.fullmatch(code).groups()  # type: ignore[union-attr]
            address = urlsafe_b64decode(f"{broker}==").decode()
        except (AttributeError, ValueError):
            raise Refusal("That pairing code is not whole. Scan it again.") from None
        if int(until) < self._now:
            raise Refusal("That pairing code has expired. Make a new one on your other device.")
        self._meet(Meeting(address, table, public, secret, min(int(until), self._now + CODE_SECONDS)))

    def confirm(self) -> None:
        if self.meeting and self.meeting.secret:
            self.meeting = replace(self.meeting, state="confirmed")
            self._call("confirm")

    def end_meeting(self) -> None:
        self.meeting = None
        self._call("meet")

    def unpair(self) -> None:
        self.cancel()
        self._call("say", {"unpaired": True})
        self._forget()

    def send(self, campaign: str) -> None:
        """The seats go first, so that two devices never both answer them."""
        if not (pairing := self.pairing):
            raise Refusal("Pair with your other device first.")
        if pairing.sending not in ("", campaign):
            self.cancel()
        if self._host.shelf.marks(campaign).deleted:
            self.cancel()
            return
        session, seating = self._host.stamped(campaign), self._seats.stored(campaign)
        self._seats.put(campaign, replace(seating, is_away=True))
        self._keep(replace(pairing, sending=campaign))
        # The first line makes each send a new one, though the campaign is the same.
        text = f"{new_secret()}\n{encode(seating)}\n{export_sessions([session])}"
        self._call("offer", session.pictures, text)

    def cancel(self) -> None:
        self._call("offer")
        self._sent(has_gone=False)

    @property
    def _now(self) -> int:
        return self._host.device.now()

    def _call(self, name: str, given: object = None, text: str = "") -> None:
        if not self._is_listening:
            self._is_listening = True
            self._wire.listen_to_partner(lambda *news: self._notices.refresh(lambda: self._heard(*news)))
        self._wire.to_partner(name, given, text)

    def _keep(self, pairing: Pairing) -> None:
        if not store(self._host.device.storage, PARTNER, encode(pairing)):
            raise Refusal("Storage is full, so the pairing cannot be kept. Make room, and try again.")

    def _forget(self) -> None:
        self._host.device.storage.remove(PARTNER)
        self._call("join")

    def _meet(self, meeting: Meeting) -> None:
        def expire() -> None:
            if self.meeting and self.meeting.code == meeting.code:
                self.end_meeting()
                self._notices.say("The pairing code has expired.")
            elif not self.meeting:
                self._call("meet")

        self.meeting = meeting
        code = {name: vars(meeting)[name] for name in ("broker", "table", "code", "key")}
        self._call("meet", code | {"publicKey": meeting.public})
        self._host.device.later(lambda: self._notices.refresh(expire), meeting.until - self._now)

    def _heard(self, news: str, text: str | None = None) -> None:
        match json.loads(news), self.meeting:
            case {"met": str(secret)}, Meeting() as meeting:
                self.meeting = replace(meeting, secret=secret)
            case {"used": True}, Meeting() as meeting:
                self.meeting = replace(meeting, state="used")
            case {"paired": str(secret)}, Meeting(state="confirmed") as meeting:
                self._keep(Pairing(meeting.broker, meeting.table, secret, is_first=bool(meeting.key)))
                # The maker answers on until the code expires, in case its last word was lost.
                self.meeting = None
                if not meeting.key:
                    self._call("meet")
                self.start()
                self._notices.say("Paired with your other device.")
            case {"unpaired": True}, _:
                self._sent(has_gone=False)
                self._forget()
                self._notices.say("Your other device has ended the pairing.")
            case {"answer": "waiting"}, _:
                self.is_waiting_there = True
            case {"answer": str(answer)}, _ if (
                answer in ANSWERS and (pairing := self.pairing) and pairing.sending
            ):
                self._notices.say(ANSWERS[answer].format(self._host.shelf.slot(pairing.sending).name))
                self._sent(has_gone=answer == "taken")
            case {"arrived": str(parcel)} | {"damaged": str(parcel)}, _:
                self._arrived(parcel, text or "")

    def _sent(self, *, has_gone: bool) -> None:
        self.is_waiting_there = False
        if (pairing := self.pairing) and pairing.sending:
            self._keep(replace(pairing, sending=""))
            self._seats.put(pairing.sending, replace(self._seats.stored(pairing.sending), is_away=has_gone))

    def _arrived(self, parcel: str, text: str) -> None:
        def settled(campaign: str | None) -> None:
            if campaign:
                self._seats.put(campaign, self._seats.stored(campaign).handed(read_seating(seating)))
            self._call("say", {"about": parcel, "answer": "taken" if campaign else "left"})

        seating, _, export = text.partition("\n")[2].partition("\n")
        try:
            arrival = Arrival(read_sessions(export)[0], settled)
        except Refusal as refusal:
            self._call("say", {"about": parcel, "answer": "damaged"})
            cause = refusal.message if text else "It was damaged on the way."
            self._notices.say(f"A campaign from your other device was not taken in. {cause}")
            return
        self._host.save()
        found, now = counterpart(self._host.shelf, arrival.session), self._host.open
        if found and found[1] in ("same", "older"):
            self._notices.say(f"{found[0].name} came from your other device, with nothing that is not here.")
            settled(found[0].id)
        elif not found or (
            found[1] == "newer" and not (now and now.id == found[0].id and now.session.campaign.is_in_a_scene)
        ):
            settle(self._host, self._notices, arrival, "update")
        else:
            arrivals.waiting[:] = [arrival]
