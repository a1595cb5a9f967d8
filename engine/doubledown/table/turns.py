"""Who may act now."""

from collections.abc import Sequence

from ...core.play import Play
from .opponents import lurking, party_side
from .scene import Side
from .state import Table


def standing(table: Table) -> set[int]:
    return {hero.id for hero in table.heroes if hero.is_standing} | {e.id for e in table.enemies if e.health}


def may_act(table: Table) -> list[int]:
    if not (scene := table.scene):
        return []
    ready = standing(table).difference(scene.exhausted)
    return [member for member in scene.acting.members if member in ready]


def last_side_standing(table: Table) -> Side | None:
    """The only side that has anyone left, once the others have fallen and nobody lies in wait for it."""
    if not (scene := table.scene):
        return None
    up = standing(table)
    left = [side for side in scene.sides if not up.isdisjoint(side.members)]
    if len(left) != 1 or scene.members.issubset(left[0].members):
        return None
    return None if left[0] is party_side(table, scene) and lurking(table) else left[0]


def why_not_act(table: Table, who: int) -> str | None:
    scene, member = table.running_scene(), table.member(who)
    if not member.is_standing:
        return f"{member.name} is out of the action and takes no turns."
    if not (side := scene.side_of(who)):
        return f"{member.name} is not in this scene."
    if side.id != scene.to_act:
        return f"It is not {member.name}'s turn: {scene.acting.name} to act."
    if who in scene.exhausted:
        return f"{member.name} has acted, and waits for the rest of the side."
    return None


def claim_turn(table: Table, who: int, play: Play) -> None:
    if reason := why_not_act(table, who):
        play.forbid(reason)


def claim_turn_together(table: Table, members: Sequence[int], play: Play) -> tuple[int, ...]:
    """Those of a group who act in one turn of their side: all who are ready."""
    free = set(may_act(table))
    if ready := tuple(who for who in members if who in free):
        return ready
    claim_turn(table, members[0], play)
    side = table.running_scene().side_of(members[0])
    return tuple(who for who in members if side and who in side.members) or (members[0],)
