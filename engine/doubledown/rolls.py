"""Throwing a roll's dice: the first ones, the double down, and corrections."""

from dataclasses import dataclass, replace
from typing import Literal

from ..core.limits import Id
from ..core.play import Play
from ..core.refusal import Refusal
from ..core.words import listed
from .command import TableCommand
from .outcomes import band
from .picks import EnemyPick, HeroPick, Pick, objections, parts_of
from .roll import Difficulty, Effort, Face, Roll, TagUse
from .table import Table
from .turns import claim_turn, end_turn


@dataclass(frozen=True)
class RollAgainst(TableCommand):
    """Roll against a difficulty, which may stand for the effort of `enemy`.

    `actor` spends their turn on it: the hero, the enemy, or nobody.
    """

    hero: HeroPick
    difficulty: Difficulty
    actor: Id | None = None
    enemy: EnemyPick | None = None
    support: bool = False
    helped: Id | None = None
    resists_corruption: bool = False

    def run(self, table: Table, play: Play) -> Table:
        picks: list[Pick] = [self.hero, self.enemy] if self.enemy else [self.hero]
        _begin(table, picks, self.actor, play)
        effort = _roll(table, self.hero, play)
        aim = f"difficulty {self.difficulty} ({band(self.difficulty).name})"
        if self.enemy:
            aim = f"{table.enemy(self.enemy.who).name} at {aim}"
        company = listed(table.holder(helper).name for helper in self.hero.helpers)
        who = f"{effort.name}, with {company}," if company else effort.name
        verb = "rolls to support" if self.support else "rolls"
        play.announce("rolled", f"{who} {verb} against {aim}: {effort.sum_with(effort.die)}.", effort.who)
        roll = Roll(effort, None, self.difficulty, None, self.actor, self.support, self.helped)
        return replace(table, roll=_marked(table, roll, picks, self.resists_corruption))


@dataclass(frozen=True)
class Contest(TableCommand):
    """A contested roll, such as an attack. In an action scene it takes the starter's turn, unless `free`."""

    starter: Pick
    rival: Pick
    free: bool = False
    resists_corruption: bool = False

    def run(self, table: Table, play: Play) -> Table:
        if self.starter.who == self.rival.who:
            raise Refusal("A contest needs two different parties.")
        picks = [self.starter, self.rival]
        actor = self.starter.who if table.scene and not self.free else None
        _begin(table, picks, actor, play)
        while True:
            starter, rival = (_roll(table, pick, play) for pick in picks)
            for effort, lead in (
                (starter, f"{starter.name} takes on {rival.name}"),
                (rival, f"{rival.name} answers"),
            ):
                _announce_die(lead, effort, effort.die, play)
            if starter.total != rival.total or not table.uses("reroll_ties"):
                break
            play.announce("tied", "A tie: both roll again.", starter.who)
            if starter.real_die or rival.real_die:
                return table
        for pick in picks:
            if isinstance(pick, HeroPick) and starter.is_enemy != rival.is_enemy:
                table = _remember_stat(table, pick, attacking=pick is self.starter)
        roll = Roll(starter, rival, actor=actor)
        return replace(table, roll=_marked(table, roll, picks, self.resists_corruption))


@dataclass(frozen=True)
class AnswerHero(TableCommand):
    """Between two heroes, the target lets the attempt succeed or makes it fail, and nobody rolls."""

    starter: Id
    target: Id
    answer: Literal["succeed", "fail"]
    free: bool = False

    def run(self, table: Table, play: Play) -> Table:
        table.require_no_roll()
        starter, target = table.hero(self.starter), table.hero(self.target)
        if starter is target:
            raise Refusal("A contest needs two different parties.")
        takes_turn = table.scene and not self.free
        if takes_turn:
            claim_turn(table, starter.id, play)
        verb = "lets" if self.answer == "succeed" else "makes"
        play.announce("answered", f"{target.name} {verb} {starter.name}'s attempt {self.answer}.", starter.id)
        return end_turn(table, starter.id) if takes_turn else table


@dataclass(frozen=True)
class DoubleDown(TableCommand):
    """Roll the second die, for the roller or for whoever is behind in a contest."""

    die: Face | None = None

    def run(self, table: Table, play: Play) -> Table:
        roll = roll_of(table)
        if roll.second_die is not None:
            raise Refusal("A roll can be doubled down only once.")
        if not may_double_down(table, roll):
            play.forbid("In this campaign, enemies never double down.")
        die = play.roll(20, self.die)
        _announce_die(f"{roll.gambler.name} doubles down against {roll.to_meet}", roll.gambler, die, play)
        return replace(table, roll=replace(roll, second_die=die))


@dataclass(frozen=True)
class CorrectDie(TableCommand):
    """Fix a mistyped face of the roll in progress."""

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
        _announce_die(f"{effort.name}'s die is corrected", effort, self.die, play)
        if roll.rival and roll.rival.total == roll.starter.total and table.uses("reroll_ties"):
            play.announce("tied", "A tie: both roll again.", roll.starter.who)
            return replace(table, roll=None)
        if roll.gambler.who != old.gambler.who and roll.second_die is not None:
            play.announce(
                "corrected", f"{old.gambler.name} was not behind, so the double down is taken back."
            )
            roll = replace(roll, second_die=None)
        return replace(table, roll=roll)


@dataclass(frozen=True)
class CallOffRoll(TableCommand):
    """Drop the roll in progress, with no boons, banes, tags or turn spent."""

    def run(self, table: Table, play: Play) -> Table:
        play.announce("called_off", f"{roll_of(table).starter.name}'s roll is called off.")
        return replace(table, roll=None)


def roll_of(table: Table) -> Roll:
    if not table.roll:
        raise Refusal("No roll is waiting.")
    return table.roll


def may_double_down(table: Table, roll: Roll) -> bool:
    return roll.second_die is None and not (roll.gambler.is_enemy and table.uses("enemies_never_double_down"))


def _begin(table: Table, picks: list[Pick], actor: int | None, play: Play) -> None:
    table.require_no_roll()
    if actor is not None:
        if all(pick.who != actor for pick in picks):
            raise Refusal("Only someone in the roll can spend a turn on it.")
        claim_turn(table, actor, play)
    for pick in picks:
        parts_of(table, pick)
        for reason in objections(table, pick):
            play.forbid(reason)


def _roll(table: Table, pick: Pick, play: Play) -> Effort:
    name, die = table.member(pick.who).name, play.roll(20, pick.die)
    effort = Effort(
        pick.who, name, isinstance(pick, EnemyPick), parts_of(table, pick), die, pick.die is not None
    )
    if isinstance(pick, EnemyPick):
        return effort
    always = pick.irrelevant and table.uses("irrelevant_always_exhausts")
    return replace(effort, tag=pick.tag, always_exhausts=always)


def _marked(table: Table, roll: Roll, picks: list[Pick], resists_corruption: bool) -> Roll:
    if resists_corruption and not table.uses("corruption"):
        raise Refusal("Turn on the corruption rule in the campaign's settings first.")
    tags = tuple(TagUse(pick.who, pick.tag) for pick in picks if isinstance(pick, EnemyPick) and pick.tag)
    return replace(roll, resists_corruption=resists_corruption, enemy_tags=tags)


def _remember_stat(table: Table, pick: HeroPick, *, attacking: bool) -> Table:
    hero = table.hero(pick.who)
    return table.with_(
        replace(hero, attack_stat=pick.stat) if attacking else replace(hero, defence_stat=pick.stat)
    )


def _announce_die(lead: str, effort: Effort, die: int, play: Play) -> None:
    text, masked = f"{lead}: {effort.sum_with(die)}.", f"{lead}: {effort.masked_with(die)}."
    play.announce("rolled", text, effort.who, masked=masked)
