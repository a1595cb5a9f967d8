"""Putting right a roll that is in mid-air."""

from dataclasses import dataclass, replace
from typing import Literal

from ...core.play import Play
from ...core.refusal import Refusal
from ..table.command import TableCommand
from ..table.roll import Face, Roll, TagUse
from ..table.state import Table
from .picks import EnemyPick, Pick, taking_part
from .rolls import admit, announce_die, effort_of, landed, roll_of


@dataclass(frozen=True)
class CorrectDie(TableCommand):
    """Fix a mistyped face."""

    which: Literal["starter", "rival", "second"]
    die: Face

    def run(self, table: Table, play: Play) -> Table:
        old = roll_of(table)
        if self.which == "second" and old.second_die is not None:
            roll, effort = replace(old, second_die=self.die), old.gambler
        elif self.which == "rival" and old.rival:
            roll, effort = replace(old, rival=replace(old.rival, die=self.die)), old.rival
        elif self.which == "starter":
            roll, effort = replace(old, starter=replace(old.starter, die=self.die)), old.starter
        else:
            raise Refusal("That die has not been rolled.")
        announce_die(f"{effort.name}'s die is corrected", effort, self.die, play)
        return _corrected(table, old, roll, play)


@dataclass(frozen=True)
class ChangeTarget(TableCommand):
    """Aim a contest at someone else. The dice stay as they fell."""

    rival: Pick

    def run(self, table: Table, play: Play) -> Table:
        old, name = roll_of(table), table.member(self.rival.who).name
        if not (was := old.rival):
            raise Refusal("This roll is against a difficulty, and has no target.")
        if not {old.starter.who, *old.starter.helpers}.isdisjoint(taking_part(self.rival)):
            raise Refusal(f"{name} cannot be on both sides of a roll.")
        table = admit(table, self.rival, play)
        rival = replace(effort_of(table, replace(self.rival, die=was.die), play), real_die=was.real_die)
        play.announce("corrected", f"{old.starter.name}'s target is {name}, not {was.name}.", rival.who)
        announce_die(f"{name} answers", rival, rival.die, play)
        tags = [use for use in old.enemy_tags if use.enemy != was.who]
        if isinstance(self.rival, EnemyPick) and self.rival.tag:
            tags.append(TagUse(rival.who, self.rival.tag))
        return _corrected(table, old, replace(old, rival=rival, enemy_tags=tuple(tags)), play)


@dataclass(frozen=True)
class CallOffRoll(TableCommand):
    """Drop the roll, with no boons, banes, tags or turn spent."""

    def run(self, table: Table, play: Play) -> Table:
        play.announce("called_off", f"{roll_of(table).starter.name}'s roll is called off.")
        return replace(table, roll=None, rolls=table.rolls + 1)


def _corrected(table: Table, old: Roll, roll: Roll, play: Play) -> Table:
    if roll.is_tied and table.uses("reroll_ties"):
        play.announce("tied", "A tie: both roll again.", roll.starter.who)
        return replace(table, roll=None)
    if (roll.gambler is roll.starter) != (old.gambler is old.starter) and roll.second_die is not None:
        play.announce("corrected", f"{old.gambler.name} was not behind, so the double down is taken back.")
        roll = replace(roll, second_die=None)
    return landed(table, roll, play)
