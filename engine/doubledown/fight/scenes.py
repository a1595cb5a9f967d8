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
from ..table.roll import TagUse
from ..table.scene import MAX_SIDES, Scene, Side
from ..table.state import Leftovers, Table
from .sides import out_of_scenes, remember_entering

Survivors = Literal["stay", "flee", "fall"]
MOST_NAMED = 8


@dataclass(frozen=True)
class NewSide:
    """A side as the GM names it."""

    name: Name
    members: tuple[Id, ...] = ()


def usual_sides(table: Table) -> tuple[NewSide, NewSide]:
    return (
        NewSide("Heroes", tuple(hero.id for hero in table.party)),
        NewSide(
            "Enemies", tuple(enemy.id for enemy in table.enemies if enemy.is_standing and not enemy.off_stage)
        ),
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
        remember_entering(table, [member for side in sides for member in side.members], play)
        places = tuple(Place(play.new_id(), name) for name in dict.fromkeys(self.places))
        return replace(table, scene=Scene(sides, sides[self.first].id, places=places))


@dataclass(frozen=True)
class EndScene(TableCommand):
    """Clear the turns, the enemies' tag history, and what lasts for the scene. Nothing heals.

    The enemies in it who still stand `stay` on the table, `flee` from it or `fall`.
    """

    survivors: Survivors = "stay"
    clears_defeated: bool = False

    def run(self, table: Table, play: Play) -> Table:
        scene = table.running_scene()
        table.require_no_roll()
        play.announce("scene_ended", "The action scene ends.")
        play.remember(Ended(self._ending(table)))
        table = self._without_the_gone(table, scene, play)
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
            enemies=tuple(
                replace(one, used=(), off_stage=one.id not in scene.members) for one in table.enemies
            ),
            conditions=tuple(one for one in table.conditions if one.lasts == "until_removed"),
            clocks=tuple(clock for clock in table.clocks if not clock.for_scene),
        )

    def _ending(self, table: Table) -> str:
        """Only how things stood. Whether that was a win is for the table to say."""
        members = table.running_scene().members
        heroes = [hero for hero in table.heroes if hero.id in members]
        left = tallied((kind_of(enemy.block).name for enemy in survivors(table)), MOST_NAMED)
        fate = {"stay": "Left standing", "flee": "Fled or spared", "fall": ""}[self.survivors]
        clocks = [clock for clock in table.clocks if clock.for_scene and not clock.secret][:MOST_NAMED]
        return sentences(
            "No hero was left standing" if heroes and not any(one.is_standing for one in heroes) else "",
            left and fate and f"{fate}: {left}",
            *(f"The clock “{one.name}” ended at {one.filled} of {one.size}" for one in clocks),
        )

    def _without_the_gone(self, table: Table, scene: Scene, play: Play) -> Table:
        standing = tuple(enemy.id for enemy in survivors(table))
        if standing and self.survivors != "stay":
            fate = "Gone from the scene" if self.survivors == "flee" else "Defeated"
            play.announce(
                "left" if self.survivors == "flee" else "defeated", f"{fate}: {table.named(standing)}."
            )
        for enemy in survivors(table) if self.survivors == "fall" else ():
            play.remember(EnemyFell(kind_of(enemy.block).name, enemy.id))
            table = table.with_(replace(enemy, health=0))
        gone = list(standing) if self.survivors == "flee" else []
        defeated = [enemy.id for enemy in table.enemies if not enemy.health and enemy.id in scene.members]
        if self.clears_defeated and defeated:
            play.note("removed", f"Cleared away: {table.named(defeated)}.")
            gone += defeated
        return out_of_scenes(replace(table, enemies=without(table.enemies, *gone)), *gone) if gone else table


def survivors(table: Table) -> list[Enemy]:
    """The enemies in the scene who are still standing."""
    members = table.running_scene().members
    return [enemy for enemy in table.enemies if enemy.is_standing and enemy.id in members]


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
            return replace(enemy, used=(*dict.fromkeys(before), *enemy.used))

        return replace(
            table,
            scene=scene,
            last_scene=None,
            leftovers=Leftovers(),
            enemies=tuple(map(with_history, table.enemies)),
            conditions=(*(one for one in kept.conditions if one.on in scene.members), *table.conditions),
            clocks=(*kept.clocks, *table.clocks),
        )
