"""A Double Down table as a player's seat has it. What is not copied here cannot reach one."""

from dataclasses import replace

from ...core.sums import Part
from ..table.enemy import MAX_HEALTH, Enemy, StatBlock
from ..table.roll import Effort, Roll
from ..table.state import Table


def shown_table(table: Table, *, numbers: bool) -> Table:
    """A roll is there only if the choice in it is a hero's. Any other is just watched, as on a display."""
    roll = table.roll if table.roll and not table.roll.gambler.is_enemy else None
    present = table.scene.members if table.scene else frozenset()
    rolling = roll.involved if roll else set()
    heroes = (h for h in table.heroes if h.status == "active" or h.id in present or h.id in rolling)
    enemies = (
        _enemy(one, numbers=numbers and one.id in present)
        for one in table.enemies
        if one.id in present or one.id in rolling
    )
    party = {hero.id for hero in table.party}
    return Table(
        switches=table.switches,
        stat_names=table.stats,
        heroes=tuple(replace(hero, notes="") for hero in heroes),
        side_sheets=tuple(replace(one, notes="") for one in table.side_sheets if table.uses("side_sheets")),
        enemies=tuple(enemies),
        tension=table.tension,
        scene=table.scene,
        roll=roll and _roll(table, roll, numbers=numbers),
        stood=table.stood,
        falls=table.falls,
        rolls=table.rolls,
        real_dice=table.real_dice,
        conditions=tuple(one for one in table.conditions if one.on in present or one.on in party),
        clocks=tuple(clock for clock in table.clocks if not clock.secret),
    )


def _enemy(enemy: Enemy, *, numbers: bool) -> Enemy:
    """Without its numbers, it is whole, hurt or defeated, and too tough for any odds to give more away."""
    block = enemy.block
    if numbers:
        return replace(enemy, block=StatBlock(block.name, block.bonus, block.health, block.tags))
    health = enemy.health and MAX_HEALTH - (enemy.health < block.health)
    return Enemy(enemy.id, StatBlock(block.name, 0, MAX_HEALTH), health, marker=enemy.marker)


def _roll(table: Table, roll: Roll, *, numbers: bool) -> Roll:
    def shown(effort: Effort) -> Effort:
        if numbers or not effort.is_enemy:
            return effort
        # The first dice of a contest have no criticals, so the total is all that counts.
        return Effort(effort.who, effort.name, True, (Part("Total", effort.total - 1),), 1)

    is_open = any(clock.id == roll.clock and not clock.secret for clock in table.clocks)
    return replace(
        roll,
        starter=shown(roll.starter),
        rival=roll.rival and shown(roll.rival),
        enemy_tags=(),
        clock=roll.clock if is_open else None,
    )
