"""Who can strike whom."""

from ...core.rows import find
from .enemy import Enemy
from .hero import Hero
from .scene import Scene
from .state import Table


def opponents(table: Table, who: int) -> list[Hero | Enemy]:
    """Those standing, and not hidden, whom this one would take on. It is never an ally."""
    everyone: tuple[Hero | Enemy, ...] = (*table.enemies, *table.heroes)
    if not (scene := table.scene):
        kind = type(table.member(who))
        waiting = {enemy.id for enemy in table.enemies if enemy.off_stage}
        return [
            one for one in everyone if type(one) is not kind and one.is_standing and one.id not in waiting
        ]
    against = opposing(table, scene, who)
    return [one for one in everyone if one.id in against and one.is_standing]


def opposing(table: Table, scene: Scene, who: int) -> frozenset[int]:
    """Everyone on the other sides."""
    own = scene.side_of(who) or find(scene.sides, usual_side(table, scene, who), "side")
    return scene.members.difference(own.members)


def bystanders(table: Table, who: int) -> list[Hero | Enemy]:
    """Everyone else who is standing: allies, and those outside the scene."""
    taken = {who, *(one.id for one in opponents(table, who))}
    everyone: tuple[Hero | Enemy, ...] = (*table.enemies, *table.heroes)
    return [one for one in everyone if one.is_standing and one.id not in taken]


def usual_side(table: Table, scene: Scene, who: int | None) -> int:
    """Where a hero or, for anyone else, an enemy would most likely stand."""
    heroes = {hero.id for hero in table.heroes}
    if who in heroes:
        return next((s for s in scene.sides if not heroes.isdisjoint(s.members)), scene.sides[0]).id
    return next((s for s in scene.sides if heroes.isdisjoint(s.members)), scene.sides[-1]).id


def opposed_heroes(table: Table) -> set[int]:
    """Those who have any opponent. Everyone on a side has the same ones."""
    scene, heroes = table.scene, [hero.id for hero in table.heroes]
    sides = [side.members for side in scene.sides] if scene else []
    found: set[int] = set()
    for allies in (*sides, [who for who in heroes if not scene or who not in scene.members]):
        if (own := set(heroes).intersection(allies)) and opponents(table, min(own)):
            found |= own
    return found
