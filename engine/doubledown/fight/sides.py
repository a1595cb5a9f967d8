"""Who is on which side."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from ...core.facts import EnemyEntered
from ...core.limits import Id, Name
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.rows import find, put, without
from ..table.command import TableCommand
from ..table.groups import Members, kind_of
from ..table.opponents import usual_side
from ..table.scene import Side
from ..table.state import Table
from .rotation import sides_from


@dataclass(frozen=True)
class JoinSide(TableCommand):
    """Arrive, change sides or, with no side, leave. A newcomer is ready; a turncoat stays as they were."""

    who: Id
    side: Id | None

    def run(self, table: Table, play: Play) -> Table:
        scene, name = table.running_scene(), table.member(self.who).name
        now = scene.side_of(self.who)
        if self.side == (now.id if now else None):
            return table
        apart = scene.without(self.who)
        if self.side is None:
            play.announce("left", f"{name} leaves the scene.", self.who)
            return replace(table, scene=apart)
        side = find(apart.sides, self.side, "side")
        play.announce("joined", f"{name} joins {side.name}.", self.who)
        remember_entering(table, [self.who], play)
        sides = put(apart.sides, replace(side, members=(*side.members, self.who)))
        return replace(table, scene=replace(scene, sides=sides))


@dataclass(frozen=True)
class RevealEnemies(TableCommand):
    """Bring hidden enemies into the scene, ready to act."""

    enemies: Members

    def run(self, table: Table, play: Play) -> Table:
        scene = table.running_scene()
        new = [who for who in dict.fromkeys(self.enemies) if table.enemy(who).id not in scene.members]
        if not new:
            return table
        side = find(scene.sides, usual_side(table, scene, None), "side")
        play.announce("joined", f"{table.named(new)} {'appear' if new[1:] else 'appears'}!", *new)
        remember_entering(table, new, play)
        sides = put(scene.sides, replace(side, members=(*side.members, *new)))
        return replace(table, scene=replace(scene, sides=sides))


@dataclass(frozen=True)
class NameSide(TableCommand):
    """Rename a side or, with no id, add one."""

    name: Name
    side: Id | None = None

    def run(self, table: Table, play: Play) -> Table:
        scene = table.running_scene()
        if self.side is None:
            side = Side(play.new_id(), self.name)
            play.announce("side_added", f"A new side: {self.name}.")
        else:
            old = find(scene.sides, self.side, "side")
            side = replace(old, name=self.name)
            play.announce("corrected", f"The side {old.name} is now called {self.name}.")
        return replace(table, scene=replace(scene, sides=put(scene.sides, side)))


@dataclass(frozen=True)
class RemoveSide(TableCommand):
    """Its members join the side `to` or, with none, wait outside the scene."""

    side: Id
    to: Id | None = None

    def run(self, table: Table, play: Play) -> Table:
        side = find(table.running_scene().sides, self.side, "side")
        if len(table.running_scene().sides) == 2 or self.to == side.id:
            raise Refusal("A scene needs two sides. A side with nobody on it is skipped.")
        play.announce("side_removed", f"{side.name} is no longer a side.")
        for member in side.members:
            table = JoinSide(member, self.to).run(table, play)
        scene = table.running_scene()
        to_act = sides_from(scene, side.id)[1].id if scene.to_act == side.id else scene.to_act
        return replace(table, scene=replace(scene, sides=without(scene.sides, side.id), to_act=to_act))


def arrive(table: Table, who: int, side: int | None, play: Play) -> Table:
    """Put a newcomer in the running scene: on this side, or else with the first of their own kind."""
    if not (scene := table.scene):
        return table
    return JoinSide(who, usual_side(table, scene, who) if side is None else side).run(table, play)


def remember_entering(table: Table, who: Collection[int], play: Play) -> None:
    """For the recap, the enemies among those who have come into the scene."""
    for name in dict.fromkeys(kind_of(e.block).name for e in table.enemies if e.id in who and e.is_standing):
        play.remember(EnemyEntered(name))


def out_of_scenes(table: Table, *gone: int) -> Table:
    scene, last = table.scene, table.last_scene
    conditions = tuple(condition for condition in table.conditions if condition.on not in gone)
    table = replace(table, scene=scene and scene.without(*gone), last_scene=last and last.without(*gone))
    return replace(table, conditions=conditions)
