"""Who is on which side."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from ...core.facts import EnemyEntered
from ...core.limits import Id, Name
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.rows import find, put, without
from ...scenery.state import Place
from ..table.command import TableCommand
from ..table.enemy import Enemy
from ..table.groups import Members, kind_of
from ..table.opponents import party_side, usual_side
from ..table.scene import ActionScene, Side
from ..table.state import Table
from ..table.turns import standing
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
        if self.side is None:
            play.announce("left", f"{name} leaves the scene.", self.who)
            return replace(table, scene=scene.without(self.who))
        return enter(table, [self.who], self.side, play)


@dataclass(frozen=True)
class RevealEnemies(TableCommand):
    """Bring hidden enemies into the scene, ready to act."""

    enemies: Members

    def run(self, table: Table, play: Play) -> Table:
        scene = table.running_scene()
        new = [who for who in dict.fromkeys(self.enemies) if table.enemy(who).id not in scene.members]
        arrivals: dict[tuple[int, str], list[int]] = {}
        for who in new:
            arrivals.setdefault((usual_side(table, scene, who), table.enemy(who).waits_at), []).append(who)
        for (side, _), together in arrivals.items():
            table = enter(table, together, side, play, suddenly=True)
        return table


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


def arrive(table: Table, who: int, play: Play, *, beside: int | None = None) -> Table:
    """Put a newcomer in the running scene, on their usual side."""
    if not (scene := table.scene) or who in scene.members:
        return table
    return enter(table, [who], usual_side(table, scene, who), play, beside=beside)


def enter(
    table: Table,
    who: Sequence[int],
    to: int,
    play: Play,
    *,
    suddenly: bool = False,
    beside: int | None = None,
) -> Table:
    """Put them on a side. Newcomers all come to one place, if the scene has any."""
    scene = table.running_scene()
    side, ending = find(scene.sides, to, "side"), "" if who[1:] else "s"
    place = None if who[0] in scene.members else _way_in(table, scene, side, who[0], beside)
    where = f" at {place.name}" if place else ""
    told = f"appear{ending}{where}!" if suddenly else f"join{ending} {side.name}{where}."
    play.announce("joined", f"{table.named(who)} {told}", *who)
    sides = put(scene.without(*who).sides, replace(side, members=(*side.members, *who)))
    places = put(scene.places, replace(place, members=(*place.members, *who))) if place else scene.places
    return entered(replace(table, scene=replace(scene, sides=sides, places=places)), who, play)


def _way_in(table: Table, scene: ActionScene, side: Side, who: int, beside: int | None) -> Place | None:
    """Where it was waiting, or beside whom it strikes. Or else with most of its kind, its side or anyone."""
    newcomer, kin = table.member(who), []
    if isinstance(newcomer, Enemy):
        if place := scene.place_called(newcomer.waits_at):
            return place
        kin = [one.id for one in table.enemies if kind_of(one.block) == kind_of(newcomer.block)]
    up = standing(table).intersection(scene.whereabouts)
    for company in ([beside or 0], [one for one in kin if one in side.members], side.members, sorted(up)):
        for most, _ in Counter(scene.whereabouts[one].id for one in company if one in up).most_common(1):
            return find(scene.places, most, "place")
    return next(iter(scene.places), None)


def entered(table: Table, who: Collection[int], play: Play) -> Table:
    """The enemies among them wait no longer, and the recap names them."""
    scene = table.running_scene()
    ours = party_side(table, scene)
    allies = ours.members if ours else ()
    come = (one for one in table.enemies if one.id in who and one.is_standing)
    for name, as_ally in dict.fromkeys((kind_of(one.block).name, one.id in allies) for one in come):
        play.remember(EnemyEntered(name, as_ally))
    enemies = (
        replace(one, is_ally=one.id in allies, outlasted=0, waits_at="") if one.id in who else one
        for one in table.enemies
    )
    return replace(table, enemies=tuple(enemies))


def out_of_scenes(table: Table, *gone: int) -> Table:
    scene, last = table.scene, table.last_scene
    conditions = tuple(condition for condition in table.conditions if condition.on not in gone)
    table = replace(table, scene=scene and scene.without(*gone), last_scene=last and last.without(*gone))
    return replace(table, conditions=conditions)
