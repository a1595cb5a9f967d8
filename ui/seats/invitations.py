"""Who is invited to a campaign. It is stored beside it, so no export, copy or undo step holds a secret."""

import os
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Self

from engine.campaign import Campaign
from engine.core.limits import Count
from engine.core.play import Command
from engine.core.refusal import Refusal
from engine.formats import migrations
from engine.formats.codec import decode, encode
from engine.formats.commands import read_command
from engine.formats.text import read_json
from engine.plugin import NEWCOMER
from engine.seats.asking import Askable
from engine.seats.seat import Seat
from engine.session import Session

MOST_SEATS = 16
JOIN = "join="
SEAT_PAGE = "seat.html"


@dataclass(frozen=True)
class Invitation:
    """The link to one seat. A display has no `hero`.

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

    @property
    def seat(self) -> Seat:
        asked = None
        with suppress(Refusal):
            asked = read_command(migrations.command(read_json(self.asked))) if self.asked else None
        return Seat(self.hero, asked=asked, watches=self.watches)

    def asking(self, command: Command, session: Session) -> Self:
        """It is tried first, so that a rule that forbids it is the GM's to hear of, and not the player's."""
        chance = Random(0)
        try:
            session.apply(command, lambda sides: chance.randint(1, sides))
        except Refusal as refusal:
            way_out = " To override that, roll it here." if refusal.overridable else ""
            raise Refusal(refusal.message + way_out, refusal.field) from None
        text = f'{{"{type(command).__name__}":{encode(command)}}}'
        return replace(self, asked=text, occasion=occasion_of(command, session.campaign))

    def after(self, command: Command, before: Campaign, now: Campaign) -> Self:
        """Once this seat's own command is applied: a newcomer has a hero, or a request has its answer."""
        if self.hero == NEWCOMER:
            (hero,) = set(now.rules.heroes(now.game)).difference(before.rules.heroes(before.game))
            return replace(self, hero=hero, was=0)
        return replace(self, asked="") if type(command) is type(self.seat.asked) else self.following(now)

    def following(self, campaign: Campaign) -> Self:
        """Undo frees a hero's id for the next thing that is made, which must not inherit their seat."""
        names = campaign.rules.heroes(campaign.game)
        if self.hero and self.hero >= campaign.next_id:
            return replace(self, hero=NEWCOMER, was=self.hero, asked="")
        if self.hero == NEWCOMER and self.was and names.get(self.was) == self.name:
            return replace(self, hero=self.was, was=0)
        is_over = self.asked and occasion_of(self.seat.asked, campaign) != self.occasion
        now = replace(self, name=names.get(self.hero or 0, self.name), asked="" if is_over else self.asked)
        return self if now == self else now


def occasion_of(command: Command | None, campaign: Campaign) -> str:
    """Empty if this cannot be asked for now."""
    occasion = command.occasion(campaign.game, campaign.checks) if isinstance(command, Askable) else None
    return "" if occasion is None else f"{zlib.crc32(encode(occasion).encode(errors='replace')):x}"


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
            # Release 2 stored invitations as "chairs".
            return decode(Seating, {"invitations" if key == "chairs" else key: data[key] for key in data})
    return Seating()


def _text(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode().rstrip("=")
