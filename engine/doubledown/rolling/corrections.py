"""Putting right a roll that is in mid-air."""

from dataclasses import dataclass, replace
from typing import Literal

from ...core.play import Play
from ...core.refusal import Refusal
from ..table.command import TableCommand
from ..table.enemy import Enemy, available_tags
from ..table.hero import Hero
from ..table.opponents import bystanders, opponents
from ..table.roll import Effort, Face, Roll, TagUse
from ..table.state import Table
from .intention import usual_pick
from .picks import EnemyPick, HeroPick, Pick, parts_of, taking_part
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
    """Aim a contest at someone else, or change what its target answers with. The dice stay as they fell."""

    rival: Pick

    def run(self, table: Table, play: Play) -> Table:
        old, name = roll_of(table), table.member(self.rival.who).name
        if not (was := old.rival):
            raise Refusal("This roll is against a difficulty, and has no target.")
        if not {old.starter.who, *old.starter.helpers}.isdisjoint(taking_part(self.rival)):
            raise Refusal(f"{name} cannot be on both sides of a roll.")
        table = admit(table, self.rival, old.starter.who, play)
        rival = replace(effort_of(table, replace(self.rival, die=was.die), play), real_die=was.real_die)
        if rival.who != was.who:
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
        return table.after_a_roll()


def other_targets(table: Table) -> list[Hero | Enemy]:
    """Everyone whom the roll could have been aimed at, opponents first."""
    starter = roll_of(table).starter
    everyone = (*opponents(table, starter.who), *bystanders(table, starter.who))
    return [one for one in everyone if one.id not in starter.helpers]


def answer_of(table: Table, who: int) -> Pick:
    """What a target answered this roll with or, for a new one, as much of the last answer as it can use."""
    rolls, target = (*table.earlier_rolls, roll_of(table)), table.member(who)
    source = next((one for one in reversed(rolls) if one.efforts[-1].who == who), rolls[-1])
    was, usual = source.efforts[-1], usual_pick(table, target, attacking=False)
    if was.is_enemy != isinstance(target, Enemy):
        return usual
    if isinstance(target, Hero):
        last = _pick_behind(table, was)
        return last if was.who == who else HeroPick(who, last.stat)
    tag = next((use.tag for use in source.enemy_tags if use.enemy == was.who), None)
    if was.who == who:
        return EnemyPick(who, tag if any(one.name == tag for one in target.block.tags) else None)
    ready = available_tags(target.block, target.used, fresh=table.uses("fresh_cycle"))
    return EnemyPick(who, tag) if any(one.name == tag for one in ready) else usual


def _pick_behind(table: Table, effort: Effort) -> HeroPick:
    """An effort keeps only its sum, so this finds the picks that give the same parts."""
    helpers = tuple(one.id for one in table.holders if one.id in effort.helpers)
    owned = {tag.id for one in (effort.who, *helpers) for tag in table.holder(one).tags}
    pick = HeroPick(effort.who, 0, effort.tag if effort.tag in owned else None, helpers=helpers)

    def likeness(one: HeroPick) -> int:
        return -len(set(parts_of(table, one)).symmetric_difference(effort.parts))

    stats = range(len(table.stats))
    pick = max((replace(pick, stat=at, stat_from=h) for h in (None, *helpers) for at in stats), key=likeness)
    pick = max((pick, replace(pick, irrelevant=True)), key=likeness)
    stressed = (None, *(hero.id for hero in table.party if hero.id in helpers))
    return max((replace(pick, stress_from=one) for one in stressed), key=likeness)


def _corrected(table: Table, old: Roll, roll: Roll, play: Play) -> Table:
    if roll.is_tied and table.uses("reroll_ties"):
        play.announce("tied", "A tie: both roll again.", roll.starter.who)
        return replace(table, roll=None, earlier_rolls=())
    if _starter_gambles(roll) != _starter_gambles(old):
        if old.second_die is not None:
            text = f"{old.gambler.name} was not behind, so the double down is taken back."
            play.announce("corrected", text)
        alike = (one for one in table.earlier_rolls[::-1] if _starter_gambles(one) == _starter_gambles(roll))
        roll = replace(roll, second_die=next((one.second_die for one in alike), None))
    # A player who has stood is asked again only if the choice is no longer the same one.
    still_stands = table.stood and _stakes(roll) == _stakes(old)
    if table.stood and not still_stands:
        play.announce("corrected", f"The stakes have changed, so {old.gambler.name} no longer stands.")
    return replace(landed(table, roll, play), stood=still_stands)


def _starter_gambles(roll: Roll) -> bool:
    return roll.gambler is roll.starter


def _stakes(roll: Roll) -> object:
    return roll.gambler.who, roll.gambler.modifier, [result for _, result in roll.results()]
