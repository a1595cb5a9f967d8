"""Who is invited to a campaign. It is stored beside it, so no export, copy or undo step holds a secret."""

import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Self

from engine.campaign import Campaign
from engine.core.limits import Count
from engine.core.refusal import Refusal
from engine.formats.codec import decode
from engine.formats.migrations.rewriting import each
from engine.formats.text import read_json
from engine.plugin import NEWCOMER
from engine.seats.seat import Seat

from .door import Door, in_base64, new_secret

MOST_SEATS = 16
JOIN = "join="
SEAT_PAGE = "seat.html"


@dataclass(frozen=True)
class Invitation:
    """The link to one seat. A display has no `hero`.

    `asked` is a request as release 2 stored it, until it has been moved into the campaign.
    `was` and `name` are of a hero whose making was undone, in case it is redone.
    One that came `by_the_door` is one phone's, and has no link of its own.
    """

    id: str
    secret: str
    hero: int | None
    watches: bool = False
    asked: str = ""
    was: int = 0
    name: str = ""
    by_the_door: bool = False

    @property
    def seat(self) -> Seat:
        return Seat(self.hero, watches=self.watches)

    def after(self, before: Campaign, now: Campaign) -> Self:
        """Once this seat's own command is applied: a newcomer has a hero."""
        if self.hero == NEWCOMER:
            (hero,) = set(now.rules.heroes(now.game)).difference(before.rules.heroes(before.game))
            return replace(self, hero=hero, was=0)
        return self.following(now)

    def following(self, campaign: Campaign) -> Self:
        """Undo frees a hero's id for the next thing that is made, which must not inherit their seat."""
        names = campaign.rules.heroes(campaign.game)
        if self.hero and self.hero >= campaign.next_id:
            return replace(self, hero=NEWCOMER, was=self.hero)
        if self.hero == NEWCOMER and self.was and names.get(self.was) == self.name:
            return replace(self, hero=self.was, was=0)
        name = names.get(self.hero or 0, self.name)
        return self if name == self.name else replace(self, name=name)


@dataclass(frozen=True)
class Seating:
    """With no `broker`, it is the one that is built into the site. `epoch` rises each time a tab hosts.

    `revoked` has the secrets of seats and links that are over, so that no other copy brings them back.
    It `is_away` while the GM's other device has the seats.
    """

    table: str = ""
    broker: str = ""
    epoch: int = 0
    invitations: Annotated[tuple[Invitation, ...], Count(MOST_SEATS, "seats")] = ()
    door: Door | None = None
    revoked: tuple[str, ...] = ()
    is_away: bool = False

    @property
    def is_open(self) -> bool:
        return bool(self.invitations or self.door)

    @property
    def code(self) -> str:
        """The link that displays are showing, if any."""
        return self.door.shown if self.door else ""

    def invitation(self, wanted: str) -> Invitation:
        if found := next((one for one in self.invitations if one.id == wanted), None):
            return found
        raise Refusal("That seat has been revoked.")

    def of_hero(self, hero: int | None) -> list[Invitation]:
        return [one for one in self.invitations if hero and one.hero == hero]

    def with_(self, *changed: Invitation) -> Self:
        by_id = {one.id: one for one in changed}
        return replace(self, invitations=tuple(by_id.get(one.id, one) for one in self.invitations))

    def without(self, ids: Collection[str]) -> Self:
        return replace(self, invitations=tuple(one for one in self.invitations if one.id not in ids))

    def inviting(self, hero: int | None, secret: str = "") -> Self:
        """The new invitation is the last. A phone at the door has its `secret` already."""
        if len(self.invitations) == MOST_SEATS:
            raise Refusal(f"A table has {MOST_SEATS} seats at most. Revoke one first.")
        new = Invitation(os.urandom(4).hex(), secret or new_secret(), hero, by_the_door=bool(secret))
        return replace(self, table=self.table or new_secret(8), invitations=(*self.invitations, new))

    @property
    def secrets(self) -> list[str]:
        return [*(one.secret for one in self.invitations), *([self.door.secret] if self.door else [])]

    def handed(self, theirs: "Seating") -> "Seating":
        """With the seats that the GM's other device has sent."""
        if not theirs.table:
            return replace(self, is_away=False)
        revoked = tuple(dict.fromkeys((*self.revoked, *theirs.revoked)))
        ours = self.invitations if self.table == theirs.table else ()
        seats = {one.secret: one for one in (*ours, *theirs.invitations) if one.secret not in revoked}
        doors = (theirs.door, self.door if self.table == theirs.table else None)
        door = next((one for one in doors if one and one.secret not in revoked), None)
        kept = tuple(seats.values())[-MOST_SEATS:]
        return Seating(theirs.table, theirs.broker, max(self.epoch, theirs.epoch), kept, door, revoked)

    def through(self, broker: str) -> Self:
        """A code on the display would name the old one."""
        return replace(self, broker=broker, door=self.door and replace(self.door, shown=""))

    def with_door(self, key: str, public: str) -> Self:
        return replace(self, table=self.table or new_secret(8), door=Door(key, public, new_secret()))

    def link(self, invitation: Invitation, address: str) -> str:
        broker = f".{in_base64(self.broker.encode())}" if self.broker else ""
        return f"{_seat_page(address)}1.{self.table}.{invitation.secret}{broker}"

    def group_link(self, door: Door, address: str) -> str:
        parts = (self.table, in_base64(self.broker.encode()), door.public, door.secret)
        return f"{_seat_page(address)}2.{'.'.join(parts)}"


def _seat_page(address: str) -> str:
    return f"{address.rpartition('/')[0]}/{SEAT_PAGE}#{JOIN}"


def read_seating(text: str | None) -> Seating:
    with suppress(Refusal):
        if isinstance(data := read_json(text or ""), dict):
            # Release 2 stored invitations as "chairs", each with the occasion of its request.
            for chair in each(data, "chairs.*"):
                chair.pop("occasion", None)
            return decode(Seating, {"invitations" if key == "chairs" else key: data[key] for key in data})
    return Seating()
