"""Starting, steering and ending an action scene."""

from dataclasses import dataclass, replace
from typing import Annotated

from ..core.limits import Count, Id, Name
from ..core.play import Play
from ..core.refusal import Refusal
from ..core.rows import find, put
from ..core.words import listed
from .command import TableCommand
from .table import MAX_SIDES, Scene, Side, Table
from .turns import claim_turn, end_turn, scene_of


@dataclass(frozen=True)
class NewSide:
    """A side as the GM names it."""

    name: Name
    members: tuple[Id, ...] = ()


def usual_sides(table: Table) -> tuple[NewSide, NewSide]:
    return (
        NewSide("Heroes", tuple(hero.id for hero in table.party)),
        NewSide("Enemies", tuple(enemy.id for enemy in table.enemies if enemy.is_standing)),
    )


@dataclass(frozen=True)
class StartScene(TableCommand):
    """Begin an action scene. `first` is the position of the side that starts."""

    sides: Annotated[tuple[NewSide, ...], Count(MAX_SIDES, "sides", least=2)]
    first: int = 0

    def run(self, table: Table, play: Play) -> Table:
        table.require_no_roll()
        if table.scene:
            raise Refusal("End the scene that is running first.")
        if not 0 <= self.first < len(self.sides):
            raise Refusal("Choose the side that starts.", "first")
        if not any(table.member(member).is_standing for side in self.sides for member in side.members):
            raise Refusal("Put someone who is standing on a side first.")
        sides = tuple(Side(play.new_id(), side.name, side.members) for side in self.sides)
        names = listed(side.name for side in sides)
        play.announce("scene_started", f"An action scene begins: {names}. {sides[self.first].name} to act.")
        return replace(table, scene=Scene(sides, sides[self.first].id))


@dataclass(frozen=True)
class EndScene(TableCommand):
    """Clear the exhausted condition and the enemies' tag history. Nothing heals."""

    def run(self, table: Table, play: Play) -> Table:
        scene = scene_of(table)
        table.require_no_roll()
        play.announce("scene_ended", "The action scene ends.")
        enemies = tuple(replace(enemy, used=()) if enemy.used else enemy for enemy in table.enemies)
        return replace(table, scene=None, last_scene=scene, enemies=enemies)


@dataclass(frozen=True)
class ResumeScene(TableCommand):
    """Bring back the sides and turns of the scene that ended last."""

    def run(self, table: Table, play: Play) -> Table:
        table.require_no_roll()
        if table.scene or not table.last_scene:
            raise Refusal("There is no ended scene to resume.")
        play.announce("scene_started", "The last action scene resumes.")
        return replace(table, scene=table.last_scene, last_scene=None)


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


@dataclass(frozen=True)
class JoinSide(TableCommand):
    """Arrive, change sides or, with no side, leave. A newcomer is ready; a turncoat stays as they were."""

    who: Id
    side: Id | None

    def run(self, table: Table, play: Play) -> Table:
        scene, name = scene_of(table), table.member(self.who).name
        now = scene.side_of(self.who)
        if self.side == (now.id if now else None):
            return table
        apart = scene.without(self.who)
        if self.side is None:
            play.announce("left", f"{name} leaves the scene.", self.who)
            return replace(table, scene=apart)
        side = find(apart.sides, self.side, "side")
        play.announce("joined", f"{name} joins {side.name}.", self.who)
        sides = put(apart.sides, replace(side, members=(*side.members, self.who)))
        return replace(table, scene=replace(scene, sides=sides))


@dataclass(frozen=True)
class NameSide(TableCommand):
    """Rename a side or, with no id, add one."""

    name: Name
    side: Id | None = None

    def run(self, table: Table, play: Play) -> Table:
        scene = scene_of(table)
        if self.side is None:
            side = Side(play.new_id(), self.name)
            play.announce("side_added", f"A new side: {self.name}.")
        else:
            old = find(scene.sides, self.side, "side")
            side = replace(old, name=self.name)
            play.announce("corrected", f"{old.name} is now called {self.name}.")
        return replace(table, scene=replace(scene, sides=put(scene.sides, side)))


@dataclass(frozen=True)
class GiveTurn(TableCommand):
    """Correct whose turn it is."""

    side: Id

    def run(self, table: Table, play: Play) -> Table:
        scene = scene_of(table)
        side = find(scene.sides, self.side, "side")
        if not any(table.member(member).is_standing for member in side.members):
            raise Refusal(f"Nobody on the side of {side.name} is standing.")
        play.announce("corrected", f"The GM gives the turn to {side.name}.")
        return replace(table, scene=replace(scene, to_act=side.id))


@dataclass(frozen=True)
class MarkExhausted(TableCommand):
    """Correct whether a member has had their turn."""

    who: Id
    exhausted: bool

    def run(self, table: Table, play: Play) -> Table:
        scene, name = scene_of(table), table.member(self.who).name
        if not scene.side_of(self.who):
            raise Refusal(f"{name} is not in this scene.")
        play.announce(
            "corrected", f"{name} is marked {'exhausted' if self.exhausted else 'ready'}.", self.who
        )
        others = tuple(member for member in scene.exhausted if member != self.who)
        return replace(
            table, scene=replace(scene, exhausted=(*others, self.who) if self.exhausted else others)
        )


def arrive(table: Table, who: int, side: int | None, play: Play) -> Table:
    """Put a newcomer in the running scene: on this side, or else with the first of their own kind."""
    if not (scene := table.scene):
        return table
    return JoinSide(who, usual_side(table, scene, who) if side is None else side).run(table, play)


def usual_side(table: Table, scene: Scene, who: int | None) -> int:
    """Where a hero or, for anyone else, an enemy would most likely stand."""
    heroes = {hero.id for hero in table.heroes}
    if who in heroes:
        return next((s for s in scene.sides if not heroes.isdisjoint(s.members)), scene.sides[0]).id
    return next((s for s in scene.sides if heroes.isdisjoint(s.members)), scene.sides[-1]).id


def out_of_scenes(table: Table, *gone: int) -> Table:
    scene, last = table.scene, table.last_scene
    return replace(table, scene=scene and scene.without(*gone), last_scene=last and last.without(*gone))
