"""Seats that are over. One that was closed at the time is told so when it next says hello."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from engine.core.refusal import Refusal
from engine.formats.codec import decode, encode
from engine.formats.text import read_json
from ui.host import Host
from ui.storage.keys import FAREWELLS, SEAT, SEATING, campaign_in, store

from .invitations import Seating, read_seating

# Long enough for a player who misses a night or two.
KEPT_SECONDS = 21 * 24 * 3600


@dataclass(frozen=True)
class Farewell:
    broker: str
    table: str
    secret: str
    why: Literal["revoked", "deleted"]
    until: int


@dataclass(frozen=True)
class _Stored:
    seats: tuple[Farewell, ...] = ()


class Farewells:
    """They belong to no campaign, so they outlast one that is erased."""

    def __init__(self, host: Host) -> None:
        self._host, self._device = host, host.device
        self._saying: tuple[Farewell, ...] = ()

    def revoke(self, campaign: str, seating: Seating) -> None:
        """Its door too, if it has one."""
        self._keep(self._stored() | self._to(campaign, seating, "revoked"))

    def follow(self) -> None:
        """Take in the campaigns that have been deleted or restored, and what other tabs have stored."""
        storage, now, stored = self._device.storage, self._device.now(), self._stored()
        kept = {secret: one for secret, one in stored.items() if one.until > now}
        for key in (name for name in storage.names() if name.startswith(SEATING)):
            campaign = campaign_in(key)
            for secret, one in self._to(campaign, read_seating(storage.get(key)), "deleted").items():
                if self._host.shelf.marks(campaign).deleted:
                    kept[secret] = stored.get(secret, one)
                else:
                    kept.pop(secret, None)
        self._keep(kept)

    def _to(self, campaign: str, seating: Seating, why: Literal["revoked", "deleted"]) -> dict[str, Farewell]:
        """A seat that never came is not waiting to hear."""
        until = self._device.now() + KEPT_SECONDS
        came = [
            one.secret
            for one in seating.invitations
            if self._device.storage.get(f"{SEAT}{campaign}:{one.id}")
        ]
        secrets = [*came, *([seating.door.secret] if seating.door and seating.door.was_used else [])]
        return {secret: Farewell(seating.broker, seating.table, secret, why, until) for secret in secrets}

    def _stored(self) -> dict[str, Farewell]:
        with suppress(Refusal):
            seats = decode(_Stored, read_json(self._device.storage.get(FAREWELLS) or "{}")).seats
            return {one.secret: one for one in seats}
        return {}

    def _keep(self, kept: dict[str, Farewell]) -> None:
        if kept != self._stored():
            store(self._device.storage, FAREWELLS, encode(_Stored(tuple(kept.values()))))
        if (due := tuple(one for one in kept.values() if one.until > self._device.now())) != self._saying:
            self._saying = due
            self._device.wire.turn_away(encode(due))
