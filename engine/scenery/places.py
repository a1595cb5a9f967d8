"""Naming places, and moving between them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..core.limits import Id, Name
from ..core.play import Play
from ..core.refusal import Refusal
from ..core.rows import find, put, without
from .state import Place, SceneryCommand, State


@dataclass(frozen=True)
class NamePlace(SceneryCommand):
    """Rename a place or, with no id, add one, which those in `who` move to for free."""

    name: Name
    place: Id | None = None
    who: tuple[Id, ...] = ()

    def run(self, table: State, play: Play) -> State:
        places = table.places()
        if any(one.name.casefold() == self.name.casefold() for one in places if one.id != self.place):
            raise Refusal(f"There is a place called {self.name} already.", "name")
        if self.place is None:
            place = Place(play.new_id(), self.name)
            play.announce("place_added", f"A new place: {self.name}.")
        else:
            old = find(places, self.place, "place")
            place = replace(old, name=self.name)
            play.announce("corrected", f"{old.name} is now called {self.name}.")
        return moved(table.with_places(put(places, place)), self.who, place.id, play)


@dataclass(frozen=True)
class RemovePlace(SceneryCommand):
    """Those who were there stay in the scene."""

    place: Id

    def run(self, table: State, play: Play) -> State:
        place = find(table.places(), self.place, "place")
        play.announce("corrected", f"{place.name} is no longer a place in this scene.")
        return table.with_places(without(table.places(), place.id))


def moved(table: State, who: Sequence[int], to: int | None, play: Play, *, always: bool = False) -> State:
    """To a place or, with none, to nowhere in particular. Staying put is told only if `always`."""
    movers, places = tuple(dict.fromkeys(who)), table.places()
    for absent in set(movers).difference(*(members for _, members in table.sides().values())):
        raise Refusal(f"{table.named([absent])} is not in this scene.")
    goal = None if to is None else find(places, to, "place")
    if not always and all((one in at.members) == (at is goal) for one in movers for at in places):
        return table
    verb = "moves" if len(movers) == 1 else "move"
    play.announce("moved", f"{table.named(movers)} {verb} {f'to {goal.name}' if goal else 'away'}.", *movers)

    def after(place: Place) -> Place:
        staying = tuple(one for one in place.members if one not in movers)
        return replace(place, members=(*staying, *movers) if place is goal else staying)

    return table.with_places(tuple(map(after, places)))
