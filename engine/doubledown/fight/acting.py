"""Turns that are taken without a roll, and corrections to whose turn it is."""

from dataclasses import dataclass, replace

from ...core.limits import Id
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.rows import find
from ...scenery.places import moved
from ..table.command import TableCommand
from ..table.groups import Members
from ..table.state import Table
from ..table.turns import claim_turn, claim_turn_together, may_act
from .rotation import end_turn


@dataclass(frozen=True)
class Pass(TableCommand):
    """Use a turn without a roll."""

    who: Id
    moved: bool = False

    def run(self, table: Table, play: Play) -> Table:
        table.require_no_roll()
        claim_turn(table, self.who, play)
        name = table.member(self.who).name
        play.announce("passed", f"{name} {'moves' if self.moved else 'passes'}.", self.who)
        return end_turn(table, self.who)

    def chooser(self, state: Table) -> int:
        return self.who


@dataclass(frozen=True)
class PassTogether(TableCommand):
    """All of a group who are ready pass, in one turn of their side."""

    who: Members

    def run(self, table: Table, play: Play) -> Table:
        table.require_no_roll()
        actors = claim_turn_together(table, self.who, play)
        play.announce("passed", f"{table.named(actors)} {'pass' if actors[1:] else 'passes'}.", *actors)
        return end_turn(table, *actors)


@dataclass(frozen=True)
class GiveTurn(TableCommand):
    """Correct whose turn it is."""

    side: Id

    def run(self, table: Table, play: Play) -> Table:
        scene = table.running_scene()
        side = find(scene.sides, self.side, "side")
        if not any(table.member(member).is_standing for member in side.members):
            raise Refusal(f"Nobody on the side of {side.name} is standing.")
        play.announce("corrected", f"The GM gives the turn to {side.name}.")
        return replace(table, scene=replace(scene, to_act=side.id))


@dataclass(frozen=True)
class MarkActed(TableCommand):
    """Correct whether a member has had their turn."""

    who: Id
    acted: bool

    def run(self, table: Table, play: Play) -> Table:
        scene, name = table.running_scene(), table.member(self.who).name
        if self.who not in scene.members:
            raise Refusal(f"{name} is not in this scene.")
        play.announce("corrected", f"{name} {'has acted' if self.acted else 'has not acted yet'}.", self.who)
        return replace(table, scene=scene.marking((self.who,), acted=self.acted))


@dataclass(frozen=True)
class Move(TableCommand):
    """To a place or, with none, to nowhere in particular. It is free unless it `takes_turn`."""

    who: Members
    place: Id | None
    takes_turn: bool = False

    def run(self, table: Table, play: Play) -> Table:
        actors = claim_turn_together(table, tuple(dict.fromkeys(self.who)), play) if self.takes_turn else ()
        table = moved(table, self.who, self.place, play, always=self.takes_turn)
        return end_turn(table, *actors) if actors else table

    def chooser(self, state: Table) -> int | None:
        """A hero moves on their own turn, and not in the middle of a roll."""
        is_free = len(self.who) == 1 and self.who[0] in may_act(state) and not state.roll
        return self.who[0] if is_free else None
