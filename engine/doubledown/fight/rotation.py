"""How the turn passes from side to side, and one round to the next."""

from dataclasses import replace

from ...core.play import Play
from ...scenery.clocks import tick
from ...scenery.conditions import count_down
from ..table.scene import ActionScene, Side
from ..table.state import Table
from ..table.turns import standing


def end_turn(table: Table, *actors: int) -> Table:
    """The actors, who are on one side, have acted, and the turn goes to the next."""
    if not (scene := table.scene) or not (side := scene.side_of(actors[0])):
        return table
    scene = replace(scene.marking(actors, acted=True), to_act=sides_from(scene, side.id)[1].id)
    return replace(table, scene=scene)


def in_order(table: Table, play: Play) -> Table:
    """Refresh each side that has nobody ready, skip any that has nobody standing, and count the rounds."""
    # A death roll may yet keep its hero standing.
    if not (scene := table.scene) or table.falls:
        return table
    up, acted = standing(table), set(scene.exhausted)
    for side in scene.sides:
        left = up.intersection(side.members)
        if left <= acted and not acted.isdisjoint(side.members):
            acted -= set(side.members)
            if len(left) > 1:
                play.announce("refreshed", f"{side.name}: everyone is ready again.")
    sides = sides_from(scene, scene.to_act)
    to_act = next((side.id for side in sides if not up.isdisjoint(side.members)), scene.to_act)
    if len(acted) < len(scene.exhausted) or to_act != scene.to_act:
        scene = replace(scene, exhausted=tuple(m for m in scene.exhausted if m in acted), to_act=to_act)
        table = replace(table, scene=scene)
    if scene.this_round and (up & scene.members).issubset(scene.this_round):
        return _next_round(table, scene, play)
    return table


def sides_from(scene: ActionScene, first: int) -> tuple[Side, ...]:
    """The sides in rotation, beginning with this one."""
    at = [side.id for side in scene.sides].index(first)
    return scene.sides[at:] + scene.sides[:at]


def _next_round(table: Table, scene: ActionScene, play: Play) -> Table:
    table = count_down(replace(table, scene=replace(scene, round=scene.round + 1, this_round=())), play)
    for clock in table.clocks:
        if clock.each_round:
            table = tick(table, clock, 1, play)
    return table
