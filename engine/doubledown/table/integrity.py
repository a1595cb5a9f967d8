"""What must hold between the parts of a table, beyond the limits of each."""

from ...core.refusal import Refusal
from .hero import Holder
from .roll import Roll
from .scene import ActionScene
from .state import Table


def ids(table: Table) -> list[int]:
    holders: tuple[Holder, ...] = (*table.heroes, *table.side_sheets)
    scenes = [scene for scene in (table.scene, table.last_scene) if scene]
    return [
        *[holder.id for holder in holders],
        *[tag.id for holder in holders for tag in holder.tags],
        *[enemy.id for enemy in table.enemies],
        *[side.id for scene in scenes for side in scene.sides],
        *[place.id for scene in scenes for place in scene.places],
        *[condition.id for condition in (*table.conditions, *table.leftovers.conditions)],
        *[clock.id for clock in (*table.clocks, *table.leftovers.clocks)],
    ]


def verify(table: Table) -> None:
    heroes, enemies = {hero.id for hero in table.heroes}, {enemy.id for enemy in table.enemies}
    sizes = {len(table.stats), len(table.stat_names)}
    for hero in table.heroes:
        if len(hero.stats) not in sizes or max(hero.attack_stat, hero.defence_stat) >= len(hero.stats):
            raise Refusal(f"{hero.name}'s stats do not match the campaign's.")
    for sheet in table.side_sheets:
        if len(sheet.stats) not in sizes or not heroes.issuperset(sheet.owners):
            raise Refusal(f"{sheet.name} has the wrong stats, or an owner who is not here.")
    for enemy in table.enemies:
        if enemy.health > enemy.block.health:
            raise Refusal(f"{enemy.name} cannot have more than {enemy.block.health} health.", "health")
        if enemy.used and len({tag.name for tag in enemy.block.tags} & {*enemy.used}) < len(enemy.used):
            raise Refusal(f"{enemy.name} has used a tag that it does not have.")
    for scene in (table.scene, table.last_scene):
        if scene:
            _verify_scene(scene, heroes | enemies)
    if table.conditions and not {*heroes, *enemies}.issuperset(one.on for one in table.conditions):
        raise Refusal("A condition is on someone who is not here.")
    if table.roll:
        _verify_roll(table.roll, heroes, enemies)
    falling = {fall.hero for fall in table.falls}
    if len(falling) < len(table.falls) or falling - {hero.id for hero in table.heroes if hero.is_out}:
        raise Refusal("A death roll names a hero who is not here, or has none to make.")


def _verify_scene(scene: ActionScene, present: set[int]) -> None:
    members = [member for side in scene.sides for member in side.members]
    placed = [member for place in scene.places for member in place.members]
    if not present.issuperset(members) or not scene.members >= {*scene.exhausted, *scene.this_round, *placed}:
        raise Refusal("The scene names someone who is not here.")
    if len(set(members)) < len(members):
        raise Refusal("Nobody can be on two sides at once.")
    if len(set(placed)) < len(placed):
        raise Refusal("Nobody can be in two places at once.")
    if all(side.id != scene.to_act for side in scene.sides):
        raise Refusal("It is the turn of a side that is not in the scene.")


def _verify_roll(roll: Roll, heroes: set[int], enemies: set[int]) -> None:
    missing = any(effort.who not in (enemies if effort.is_enemy else heroes) for effort in roll.efforts)
    if missing or roll.actor not in {None, *heroes, *enemies} or roll.helped not in {None, *heroes}:
        raise Refusal("The roll in progress needs someone who would not be here. Settle it first.")
