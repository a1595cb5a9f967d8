"""Settling a roll: what it pays, and all that follows from it."""

from dataclasses import dataclass, replace

from ..core.play import Play
from ..core.words import counted
from .command import TableCommand
from .enemy import after_using
from .harm import damage, wear_tag
from .outcomes import Result
from .roll import Effort, TagUse
from .rolls import roll_of
from .spending import Spends, spend, suggested_spends
from .table import Table
from .turns import end_turn


@dataclass(frozen=True)
class Settle(TableCommand):
    """Take the roll as it stands: damage, then the spend, then tags, then the turn.

    With no `spends`, banes become the roller's stress and boons recover what they can.
    """

    spends: Spends | None = None

    def run(self, table: Table, play: Play) -> Table:
        roll = roll_of(table)
        results = roll.results()
        spends = suggested_spends(table, roll) if self.spends is None else self.spends
        for effort, result in results:
            masked = f"{effort.name}: {result.outcome.label}." if effort.is_enemy else ""
            play.announce("settled", f"{effort.name}: {verdict(effort, result)}.", effort.who, masked=masked)
        for effort, result in results:
            if effort.is_enemy and result.banes and (enemy := table.enemy(effort.who)).is_standing:
                table = damage(table, enemy, result.banes, play)
        losers = (effort.who for effort, result in results if result.banes and not effort.is_enemy)
        corruptible = next(losers, None) if roll.resists_corruption else None
        table = spend(table, spends, roll.boons, roll.banes, play, corruptible)
        for effort, result in results:
            table = wear_tag(table, effort.tag, play, exhausts=effort.exhausts_tag(result))
        for use in roll.enemy_tags:
            table = _use_enemy_tag(table, use)
        table = replace(table, roll=None)
        return table if roll.actor is None else end_turn(table, roll.actor)


def payout(effort: Effort, result: Result) -> str:
    if result.banes:
        return f"{result.banes} damage" if effort.is_enemy else counted(result.banes, "bane")
    return counted(result.boons, "boon") if result.boons and not effort.is_enemy else ""


def verdict(effort: Effort, result: Result) -> str:
    paid = payout(effort, result)
    return (
        f"{result.outcome.label}, {paid} at difficulty {result.difficulty}" if paid else result.outcome.label
    )


def _use_enemy_tag(table: Table, use: TagUse) -> Table:
    """Unless the enemy or its tag has been edited away since the roll."""
    for enemy in table.enemies:
        if enemy.id == use.enemy and any(tag.name == use.tag for tag in enemy.block.tags):
            used = after_using(enemy.block, enemy.used, use.tag, fresh=table.uses("fresh_cycle"))
            return table.with_(replace(enemy, used=used))
    return table
