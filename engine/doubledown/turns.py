"""Whose turn it is."""

from dataclasses import replace

from ..core.play import Play
from ..core.refusal import Refusal
from ..core.rows import find
from .table import Scene, Side, Table


def scene_of(table: Table) -> Scene:
    if not table.scene:
        raise Refusal("No action scene is running.")
    return table.scene


def standing(table: Table) -> set[int]:
    return {hero.id for hero in table.heroes if hero.is_standing} | {e.id for e in table.enemies if e.health}


def may_act(table: Table) -> list[int]:
    if not (scene := table.scene):
        return []
    ready = standing(table).difference(scene.exhausted)
    return [member for member in find(scene.sides, scene.to_act, "side").members if member in ready]


def last_side_standing(table: Table) -> Side | None:
    """The only side that has anyone left, once it has come to that."""
    up = standing(table)
    left = [side for side in (table.scene.sides if table.scene else ()) if not up.isdisjoint(side.members)]
    return left[0] if len(left) == 1 else None


def why_not_act(table: Table, who: int) -> str | None:
    scene, member = scene_of(table), table.member(who)
    if not member.is_standing:
        return f"{member.name} is out of the action and takes no turns."
    if not (side := scene.side_of(who)):
        return f"{member.name} is not in this scene."
    if side.id != scene.to_act:
        return f"It is not {member.name}'s turn: {find(scene.sides, scene.to_act, 'side').name} to act."
    if who in scene.exhausted:
        return f"{member.name} is exhausted until the rest of the side has acted."
    return None


def claim_turn(table: Table, who: int, play: Play) -> None:
    if reason := why_not_act(table, who):
        play.forbid(reason)


def end_turn(table: Table, who: int) -> Table:
    """Exhaust the actor and hand the turn to the next side."""
    if not (scene := table.scene) or not (side := scene.side_of(who)):
        return table
    exhausted = scene.exhausted if who in scene.exhausted else (*scene.exhausted, who)
    return replace(table, scene=replace(scene, exhausted=exhausted, to_act=_from(scene, side.id)[1].id))


def in_order(table: Table, play: Play) -> Table:
    """Refresh each side that has nobody ready, and skip any that has nobody standing."""
    # A death roll may yet keep its hero standing.
    if not (scene := table.scene) or table.falls:
        return table
    up, exhausted = standing(table), set(scene.exhausted)
    for side in scene.sides:
        left = up.intersection(side.members)
        if left <= exhausted and not exhausted.isdisjoint(side.members):
            exhausted -= set(side.members)
            if len(left) > 1:
                play.announce("refreshed", f"{side.name}: everyone is ready again.")
    to_act = next((s.id for s in _from(scene, scene.to_act) if not up.isdisjoint(s.members)), scene.to_act)
    still = tuple(member for member in scene.exhausted if member in exhausted)
    return replace(table, scene=replace(scene, exhausted=still, to_act=to_act))


def _from(scene: Scene, first: int) -> tuple[Side, ...]:
    """The sides in rotation, beginning with this one."""
    at = [side.id for side in scene.sides].index(first)
    return scene.sides[at:] + scene.sides[:at]
