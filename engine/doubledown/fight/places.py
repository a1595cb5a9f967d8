"""Naming a scene's places, and moving between them."""

from dataclasses import dataclass, replace

from ...core.limits import Id, Name
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.rows import find, put, without
from ..table.command import TableCommand
from ..table.groups import Members, named
from ..table.scene import Place
from ..table.state import Table
from ..table.turns import claim_turn_together, may_act, scene_of
from .rotation import end_turn


@dataclass(frozen=True)
class NamePlace(TableCommand):
    """Rename a place or, with no id, add one, which those in `who` move to for free."""

    name: Name
    place: Id | None = None
    who: tuple[Id, ...] = ()

    def run(self, table: Table, play: Play) -> Table:
        scene = scene_of(table)
        if any(one.name.casefold() == self.name.casefold() for one in scene.places if one.id != self.place):
            raise Refusal(f"There is a place called {self.name} already.", "name")
        if self.place is None:
            place = Place(play.new_id(), self.name)
            play.announce("place_added", f"A new place: {self.name}.")
        else:
            old = find(scene.places, self.place, "place")
            place = replace(old, name=self.name)
            play.announce("corrected", f"{old.name} is now called {self.name}.")
        table = replace(table, scene=replace(scene, places=put(scene.places, place)))
        return Move(self.who, place.id).run(table, play) if self.who else table


@dataclass(frozen=True)
class RemovePlace(TableCommand):
    """Those who were there stay in the scene."""

    place: Id

    def run(self, table: Table, play: Play) -> Table:
        scene = scene_of(table)
        place = find(scene.places, self.place, "place")
        play.announce("corrected", f"{place.name} is no longer a place in this scene.")
        return replace(table, scene=replace(scene, places=without(scene.places, place.id)))


@dataclass(frozen=True)
class Move(TableCommand):
    """To a place or, with none, to nowhere in particular. It is free unless it `takes_turn`."""

    who: Members
    place: Id | None
    takes_turn: bool = False

    def run(self, table: Table, play: Play) -> Table:
        scene, movers = scene_of(table), tuple(dict.fromkeys(self.who))
        for who in movers:
            if who not in scene.members:
                raise Refusal(f"{table.member(who).name} is not in this scene.")
        goal = None if self.place is None else find(scene.places, self.place, "place")
        if not self.takes_turn and all(scene.whereabouts.get(who) is goal for who in movers):
            return table
        actors = claim_turn_together(table, movers, play) if self.takes_turn else ()
        places = tuple(
            replace(
                one, members=(*(m for m in one.members if m not in movers), *(movers if one is goal else ()))
            )
            for one in scene.places
        )
        verb = "moves" if len(movers) == 1 else "move"
        play.announce(
            "moved", f"{named(table, movers)} {verb} {f'to {goal.name}' if goal else 'away'}.", *movers
        )
        table = replace(table, scene=replace(scene, places=places))
        return end_turn(table, *actors) if actors else table

    def chooser(self, state: Table) -> int | None:
        """A hero moves on their own turn, and not in the middle of a roll."""
        is_free = len(self.who) == 1 and self.who[0] in may_act(state) and not state.roll
        return self.who[0] if is_free else None
