"""Who is invited to a campaign. It is stored beside it, so no export, copy or undo step holds a secret."""

import os
from base64 import urlsafe_b64encode
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Self

from engine.core.limits import Count
from engine.core.refusal import Refusal
from engine.formats.codec import decode
from engine.formats.text import read_json
from engine.plugin import NEWCOMER

MOST_SEATS = 16
JOIN = "join="
SEAT_PAGE = "seat.html"


@dataclass(frozen=True)
class Chair:
    """One invitation. A display has no `hero`.

    `asked` is the JSON of a roll that the GM has handed over, for as long as its `occasion` lasts.
    `was` and `name` are of a hero whose making was undone, in case it is redone.
    """

    id: str
    secret: str
    hero: int | None
    watches: bool = False
    asked: str = ""
    occasion: str = ""
    was: int = 0
    name: str = ""

    def following(self, heroes: Mapping[int, str], next_id: int) -> Self:
        """Undo frees a hero's id for the next thing that is made, which must not inherit their seat."""
        if self.hero and self.hero >= next_id:
            return replace(self, hero=NEWCOMER, was=self.hero, asked="")
        if self.hero == NEWCOMER and self.was and heroes.get(self.was) == self.name:
            return replace(self, hero=self.was, was=0)
        if self.hero and heroes.get(self.hero, self.name) != self.name:
            return replace(self, name=heroes[self.hero])
        return self


@dataclass(frozen=True)
class Room:
    """With no `broker`, it is the one that is built into the site. `epoch` rises each time a tab hosts."""

    table: str = ""
    broker: str = ""
    epoch: int = 0
    chairs: Annotated[tuple[Chair, ...], Count(MOST_SEATS, "seats")] = ()

    def chair(self, wanted: str) -> Chair:
        for chair in self.chairs:
            if chair.id == wanted:
                return chair
        raise Refusal("That seat has been revoked.")

    def of_hero(self, hero: int | None) -> Chair | None:
        return next((chair for chair in self.chairs if hero and chair.hero == hero), None)

    def with_(self, changed: Chair) -> Self:
        return replace(self, chairs=tuple(changed if one.id == changed.id else one for one in self.chairs))

    def without(self, ids: Collection[str]) -> Self:
        return replace(self, chairs=tuple(one for one in self.chairs if one.id not in ids))

    def inviting(self, hero: int | None) -> Self:
        """The new chair is the last."""
        if len(self.chairs) == MOST_SEATS:
            raise Refusal(f"A table has {MOST_SEATS} seats at most. Revoke one first.")
        chair = Chair(os.urandom(4).hex(), _text(os.urandom(16)), hero)
        return replace(self, table=self.table or _text(os.urandom(8)), chairs=(*self.chairs, chair))

    def link(self, chair: Chair, address: str) -> str:
        broker = f".{_text(self.broker.encode())}" if self.broker else ""
        return f"{address.rpartition('/')[0]}/{SEAT_PAGE}#{JOIN}1.{self.table}.{chair.secret}{broker}"


def read_room(text: str | None) -> Room:
    with suppress(Refusal):
        return decode(Room, read_json(text)) if text else Room()
    return Room()


def _text(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode().rstrip("=")
