"""Who can strike whom."""

from ...core.rows import find
from .enemy import Enemy
from .hero import Hero
from .scene import ActionScene, Side
from .state import Table


def opponents(table: Table, who: int) -> list[Hero | Enemy]:
    """Those standing, and not hidden, whom this one would take on. It is never an ally."""
    everyone: tuple[Hero | Enemy, ...] = (*table.enemies, *table.heroes)
    if not (scene := table.scene):
        friends = {one.id for one in everyone if isinstance(one, Hero) or one.is_ally}
        present = (one for one in everyone if isinstance(one, Hero) or not one.off_stage)
        return [one for one in present if (one.id in friends) != (who in friends) and one.is_standing]
    against = opposing(table, scene, who)
    return [one for one in everyone if one.id in against and one.is_standing]


def opposing(table: Table, scene: ActionScene, who: int) -> frozenset[int]:
    """Everyone on the other sides."""
    own = scene.side_of(who) or find(scene.sides, usual_side(table, scene, who), "side")
    return scene.members.difference(own.members)


def bystanders(table: Table, who: int) -> list[Hero | Enemy]:
    """Everyone else who is standing: allies, and those outside the scene."""
    taken = {who, *(one.id for one in opponents(table, who))}
    everyone: tuple[Hero | Enemy, ...] = (*table.enemies, *table.heroes)
    return [one for one in everyone if one.is_standing and one.id not in taken]


def party_side(table: Table, scene: ActionScene) -> Side | None:
    """The side with the most heroes. Any enemy on it is their ally."""
    heroes = {hero.id for hero in table.heroes}
    side = max(scene.sides, key=lambda side: len(heroes.intersection(side.members)))
    return None if heroes.isdisjoint(side.members) else side


def usual_side(table: Table, scene: ActionScene, who: int | None) -> int:
    """Where a hero, an ally or, for anyone else, an enemy would most likely stand."""
    heroes, ours = {hero.id for hero in table.heroes}, party_side(table, scene)
    if who in heroes or any(enemy.id == who and enemy.is_ally for enemy in table.enemies):
        return (ours or scene.sides[0]).id
    others = [side for side in scene.sides if side is not ours]
    return next((side for side in others if heroes.isdisjoint(side.members)), others[-1]).id


def foes(table: Table) -> list[Enemy]:
    """The enemies who stand against the party: those in the scene or, with none, on the table."""
    standing = [enemy for enemy in table.enemies if enemy.is_standing]
    if not (scene := table.scene):
        return [enemy for enemy in standing if not enemy.is_ally]
    ours = party_side(table, scene)
    against = scene.members.difference(ours.members if ours else ())
    return [enemy for enemy in standing if enemy.id in against]


def lurking(table: Table) -> list[Enemy]:
    """Those who wait to enter this scene. What an earlier one left behind is not among them."""
    outside = (one for one in table.enemies if table.scene and one.id not in table.scene.members)
    return [one for one in outside if one.is_standing and not one.outlasted]


def opposed_heroes(table: Table) -> set[int]:
    """Those who have any opponent. Everyone on a side has the same ones."""
    scene, heroes = table.scene, [hero.id for hero in table.heroes]
    sides = [side.members for side in scene.sides] if scene else []
    found: set[int] = set()
    for allies in (*sides, [who for who in heroes if not scene or who not in scene.members]):
        if (own := set(heroes).intersection(allies)) and opponents(table, min(own)):
            found |= own
    return found
