"""Who is invited to a campaign. It is stored beside it, so no export, copy or undo step holds a secret."""

import os
from base64 import urlsafe_b64encode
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

MOST_SEATS = 16
JOIN = "join="
SEAT_PAGE = "seat.html"


@dataclass(frozen=True)
class Invitation:
    """The link to one seat. A display has no `hero`.

    `asked` is a request as release 2 stored it, until it has been moved into the campaign.
    `was` and `name` are of a hero whose making was undone, in case it is redone.
    """

    id: str
    secret: str
    hero: int | None
    watches: bool = False
    asked: str = ""
    was: int = 0
    name: str = ""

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
    """With no `broker`, it is the one that is built into the site. `epoch` rises each time a tab hosts."""

    table: str = ""
    broker: str = ""
    epoch: int = 0
    invitations: Annotated[tuple[Invitation, ...], Count(MOST_SEATS, "seats")] = ()

    def invitation(self, wanted: str) -> Invitation:
        if found := next((one for one in self.invitations if one.id == wanted), None):
            return found
        raise Refusal("That seat has been revoked.")

    def of_hero(self, hero: int | None) -> Invitation | None:
        return next((one for one in self.invitations if hero and one.hero == hero), None)

    def with_(self, *changed: Invitation) -> Self:
        by_id = {one.id: one for one in changed}
        return replace(self, invitations=tuple(by_id.get(one.id, one) for one in self.invitations))

    def without(self, ids: Collection[str]) -> Self:
        return replace(self, invitations=tuple(one for one in self.invitations if one.id not in ids))

    def inviting(self, hero: int | None) -> Self:
        """The new invitation is the last."""
        if len(self.invitations) == MOST_SEATS:
            raise Refusal(f"A table has {MOST_SEATS} seats at most. Revoke one first.")
        new = Invitation(os.urandom(4).hex(), _text(os.urandom(16)), hero)
        return replace(self, table=self.table or _text(os.urandom(8)), invitations=(*self.invitations, new))

    def link(self, invitation: Invitation, address: str) -> str:
        broker = f".{_text(self.broker.encode())}" if self.broker else ""
        return f"{address.rpartition('/')[0]}/{SEAT_PAGE}#{JOIN}1.{self.table}.{invitation.secret}{broker}"


def read_seating(text: str | None) -> Seating:
    with suppress(Refusal):
        if isinstance(data := read_json(text or ""), dict):
            # Release 2 stored invitations as "chairs", each with the occasion of its request.
            for chair in each(data, "chairs.*"):
                chair.pop("occasion", None)
            return decode(Seating, {"invitations" if key == "chairs" else key: data[key] for key in data})
    return Seating()


def _text(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode().rstrip("=")
