"""An action scene: its sides, its places, and who has acted."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Self

from ...core.limits import Count, Id, Name
from ...core.rows import find
from ...scenery.state import MAX_PLACES, Place

MAX_SIDES = 8


@dataclass(frozen=True)
class Side:
    """Heroes and enemies who take turns together."""

    id: Id
    name: Name
    members: tuple[Id, ...] = ()


@dataclass(frozen=True)
class ActionScene:
    """`to_act` is a side's id. `exhausted` is the book's word for those who have acted.

    Sides refresh on their own, so the book has no rounds. Ours is over once everyone is in `this_round`.
    """

    sides: Annotated[tuple[Side, ...], Count(MAX_SIDES, "sides", least=2)]
    to_act: Id
    exhausted: tuple[Id, ...] = ()
    places: Annotated[tuple[Place, ...], Count(MAX_PLACES, "places")] = ()
    round: Id = 1
    this_round: tuple[Id, ...] = ()

    @cached_property
    def members(self) -> frozenset[int]:
        return frozenset(member for side in self.sides for member in side.members)

    @cached_property
    def whereabouts(self) -> dict[int, Place]:
        return {member: place for place in self.places for member in place.members}

    @property
    def acting(self) -> Side:
        return find(self.sides, self.to_act, "side")

    def side_of(self, member: int) -> Side | None:
        return next((side for side in self.sides if member in side.members), None)

    def place_called(self, name: str) -> Place | None:
        return next((place for place in self.places if place.name.casefold() == name.casefold()), None)

    def without(self, *members: int) -> Self:
        def keep(ids: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(member for member in ids if member not in members)

        return replace(
            self,
            sides=tuple(replace(side, members=keep(side.members)) for side in self.sides),
            exhausted=keep(self.exhausted),
            places=tuple(replace(place, members=keep(place.members)) for place in self.places),
            this_round=keep(self.this_round),
        )

    def marking(self, members: Collection[int], *, acted: bool) -> Self:
        def mark(ids: tuple[int, ...]) -> tuple[int, ...]:
            return (
                tuple(dict.fromkeys((*ids, *members))) if acted else tuple(m for m in ids if m not in members)
            )

        return replace(self, exhausted=mark(self.exhausted), this_round=mark(self.this_round))
