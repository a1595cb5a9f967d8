"""Starting, ending and resuming an action scene."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from ...core.facts import Ended, EnemyFell, SceneBegan
from ...core.limits import Count, Id, Name
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.rows import without
from ...core.words import listed, sentences, tallied
from ...scenery.state import MAX_PLACES, Place
from ..table.command import TableCommand
from ..table.enemy import Enemy
from ..table.groups import kind_of
from ..table.opponents import party_side
from ..table.roll import TagUse
from ..table.scene import MAX_SIDES, ActionScene, Side
from ..table.state import Leftovers, Table
from .sides import arrive, entered, out_of_scenes

Survivors = Literal["stay", "flee", "fall"]
MOST_NAMED = 8
_LEFT = ("Left standing", "Fled or spared")


@dataclass(frozen=True)
class NewSide:
    """A side as the GM names it."""

    name: Name
    members: tuple[Id, ...] = ()


def usual_sides(table: Table) -> tuple[NewSide, NewSide]:
    """An ally stays one, and whoever is off stage stays there."""
    present = [enemy for enemy in table.enemies if enemy.is_standing and not enemy.off_stage]
    return (
        NewSide("Heroes", (*(hero.id for hero in table.party), *(one.id for one in present if one.is_ally))),
        NewSide("Enemies", tuple(one.id for one in present if not one.is_ally)),
    )


@dataclass(frozen=True)
class StartScene(TableCommand):
    """Begin an action scene. `first` is the position of the side that starts."""

    sides: Annotated[tuple[NewSide, ...], Count(MAX_SIDES, "sides", least=2)]
    first: int = 0
    places: Annotated[tuple[Name, ...], Count(MAX_PLACES, "places")] = ()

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
        play.remember(SceneBegan())
        scene = ActionScene(sides, sides[self.first].id)
        waiting = [one for one in table.enemies if one.id in scene.members]
        places = tuple(
            Place(play.new_id(), name, tuple(one.id for one in waiting if one.waits_at.casefold() == key))
            for key, name in {name.casefold(): name for name in self.places}.items()
        )
        return entered(replace(table, scene=replace(scene, places=places)), scene.members, play)


@dataclass(frozen=True)
class SideFate:
    """What becomes of the enemies on one side who still stand."""

    side: Id
    fate: Survivors


@dataclass(frozen=True)
class EndScene(TableCommand):
    """Clear the turns, the enemies' tag history, and what lasts for the scene. Nothing heals.

    The enemies in it who still stand `stay` on the table, `flee` from it or `fall`. That is as `fates` says
    for their side, or else as `survivors` says. Allies stay unless `fates` names the heroes' side.
    """

    survivors: Survivors = "stay"
    clears_defeated: bool = False
    fates: Annotated[tuple[SideFate, ...], Count(MAX_SIDES, "sides")] = ()

    def fate_of(self, table: Table, side: Side) -> Survivors:
        usual: Survivors = "stay" if side is party_side(table, table.running_scene()) else self.survivors
        return next((one.fate for one in self.fates if one.side == side.id), usual)

    def run(self, table: Table, play: Play) -> Table:
        scene = table.running_scene()
        table.require_no_roll()
        play.announce("scene_ended", "The action scene ends.")
        play.remember(Ended(self._ending(table)))
        table = self._without_the_gone(table, scene, play)
        ours = party_side(table, scene)

        def afterwards(enemy: Enemy) -> Enemy:
            if enemy.id not in scene.members:
                return replace(enemy, used=(), off_stage=True, outlasted=enemy.outlasted + 1)
            is_ally = ours is not None and enemy.id in ours.members
            return replace(enemy, used=(), off_stage=False, outlasted=1, is_ally=is_ally)

        leftovers = Leftovers(
            tuple(TagUse(enemy.id, tag) for enemy in table.enemies for tag in enemy.used),
            tuple(one for one in table.conditions if one.lasts != "until_removed"),
            tuple(clock for clock in table.clocks if clock.for_scene),
        )
        return replace(
            table,
            scene=None,
            last_scene=table.scene,
            leftovers=leftovers,
            enemies=tuple(map(afterwards, table.enemies)),
            conditions=tuple(one for one in table.conditions if one.lasts == "until_removed"),
            clocks=tuple(clock for clock in table.clocks if not clock.for_scene),
        )

    def _ending(self, table: Table) -> str:
        """Only how things stood. Whether that was a win is for the table to say."""
        scene = table.running_scene()
        heroes, ours = [hero for hero in table.heroes if hero.id in scene.members], party_side(table, scene)
        left: dict[str, list[str]] = {}
        for side, enemies in survivors(table):
            if (fate := self.fate_of(table, side)) != "fall":
                stay, flee = ("Stayed with the heroes", "Went their own way") if side is ours else _LEFT
                names = left.setdefault(stay if fate == "stay" else flee, [])
                names += [kind_of(enemy.block).name for enemy in enemies]
        clocks = [clock for clock in table.clocks if clock.for_scene and not clock.secret][:MOST_NAMED]
        return sentences(
            "No hero was left standing" if heroes and not any(one.is_standing for one in heroes) else "",
            *(f"{fate}: {tallied(names, MOST_NAMED)}" for fate, names in left.items()),
            *(f"The clock “{one.name}” ended at {one.filled} of {one.size}" for one in clocks),
        )

    def _without_the_gone(self, table: Table, scene: ActionScene, play: Play) -> Table:
        gone: list[int] = []
        for side, enemies in survivors(table):
            ids = [enemy.id for enemy in enemies]
            if (fate := self.fate_of(table, side)) == "flee":
                play.announce("left", f"Gone from the scene: {table.named(ids)}.")
                gone += ids
            elif fate == "fall":
                play.announce("defeated", f"Defeated: {table.named(ids)}.")
                for enemy in enemies:
                    play.remember(EnemyFell(kind_of(enemy.block).name, enemy.id))
                    table = table.with_(replace(enemy, health=0))
        defeated = [enemy.id for enemy in table.enemies if not enemy.health and enemy.id in scene.members]
        if self.clears_defeated and defeated:
            play.note("removed", f"Cleared away: {table.named(defeated)}.")
            gone += defeated
        return out_of_scenes(replace(table, enemies=without(table.enemies, *gone)), *gone) if gone else table


def survivors(table: Table) -> list[tuple[Side, list[Enemy]]]:
    """Each side that has enemies still standing on it, with them."""
    standing = [enemy for enemy in table.enemies if enemy.is_standing]
    sides = [(s, [one for one in standing if one.id in s.members]) for s in table.running_scene().sides]
    return [(side, enemies) for side, enemies in sides if enemies]


def paused(table: Table, play: Play) -> Table:
    """Stop taking turns, and keep everything else as it is."""
    table.require_no_roll()
    play.announce("scene_played", "The turns stop for now.")
    return replace(table, scene=None, last_scene=table.running_scene(), leftovers=Leftovers(is_paused=True))


@dataclass(frozen=True)
class ResumeScene(TableCommand):
    """Bring back the scene that ended last, with all that its end cleared away."""

    def run(self, table: Table, play: Play) -> Table:
        table.require_no_roll()
        if table.scene or not (scene := table.last_scene):
            raise Refusal("There is no ended scene to resume.")
        play.announce("scene_started", "The last action scene resumes.")
        play.remember(SceneBegan(resumed=True))
        kept = table.leftovers

        def with_history(enemy: Enemy) -> Enemy:
            names = {tag.name for tag in enemy.block.tags}.difference(enemy.used)
            before = (use.tag for use in kept.enemy_tags if use.enemy == enemy.id and use.tag in names)
            outlasted = enemy.outlasted if kept.is_paused else max(0, enemy.outlasted - 1)
            return replace(enemy, used=(*dict.fromkeys(before), *enemy.used), outlasted=outlasted)

        table = replace(
            table,
            scene=scene,
            last_scene=None,
            leftovers=Leftovers(),
            enemies=tuple(map(with_history, table.enemies)),
            conditions=(*(one for one in kept.conditions if one.on in scene.members), *table.conditions),
            clocks=(*kept.clocks, *table.clocks),
        )
        # Ids only grow, so these heroes joined the party in between.
        newest = max((*scene.members, *(side.id for side in scene.sides)))
        for hero in table.party:
            table = arrive(table, hero.id, play) if hero.id > newest else table
        return table
