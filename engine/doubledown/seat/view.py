"""A Double Down table as the players have it. What is not copied here cannot reach them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ...core.limits import Name
from ...core.refusal import Refusal
from ...display.views import ChoiceView, DieView, RollView, VerdictView, Waiting
from ..rolling.odds import success_odds
from ..rolling.rolls import may_double_down
from ..rolling.settling import payout
from ..table.enemy import Enemy, Marker
from ..table.groups import kind_of
from ..table.opponents import opposing
from ..table.outcomes import Result, contest
from ..table.roll import Effort, Roll
from ..table.state import Table
from ..table.turns import why_not_act


class EnemyView(NamedTuple):
    """An enemy in the scene. Its `kind` is by name alone: which share a stat block is the GM's to know."""

    id: int
    name: str
    kind: str
    marker: Marker | None
    is_standing: bool
    is_hurt: bool
    numbers: Enemy | None


@dataclass(frozen=True)
class MaskedContest(Roll):
    """A hero's half of a contest in which they are behind. The enemy's total is its `difficulty`."""

    enemy: Name = ""
    enemy_starts: bool = False

    def results_with(self, second_die: int | None) -> list[tuple[Effort, Result]]:
        return [(self.starter, contest(self.to_meet, self.starter.modifier, second_die)[1])]


@dataclass(frozen=True)
class PlayersTable(Table):
    """`enemies` is empty unless the GM shows their numbers, and `roll` is None unless a hero has the choice.

    `enemy_views`, `roll_view` and `waiting` are what can be watched either way.
    """

    enemy_views: tuple[EnemyView, ...] = ()
    roll_view: RollView | None = None
    waiting: Waiting | None = None

    def why_not_go(self, hero: int) -> str | None:
        if not self.scene:
            return "No action scene is running."
        return self.waiting.text if self.waiting else why_not_act(self, hero)

    def targets(self, hero: int) -> list[EnemyView]:
        against = opposing(self, self.scene, hero) if self.scene else ()
        return [one for one in self.enemy_views if one.id in against and one.is_standing]

    def target(self, hero: int, chosen: int | None) -> EnemyView:
        """The one chosen, or else the first in the same place, or else the first anywhere."""
        if not self.scene or not (targets := self.targets(hero)):
            raise Refusal("There is nobody to attack.")
        places = self.scene.whereabouts
        return min(targets, key=lambda one: (one.id != chosen, places.get(one.id) is not places.get(hero)))

    def name_of(self, who: int) -> str:
        return next((one.name for one in self.enemy_views if one.id == who), "") or self.hero(who).name


def for_players(table: Table, *, numbers: bool) -> PlayersTable:
    present = table.scene.members if table.scene else frozenset()
    roll = table.roll if table.roll and not table.roll.gambler.is_enemy else None
    known = present | {hero.id for hero in table.party}
    rolling = roll.involved if roll else set()
    enemies = tuple(_enemy(one, numbers) for one in table.enemies if one.id in present)
    public = PlayersTable(
        switches=table.switches,
        stat_names=table.stats,
        heroes=tuple(replace(h, notes="") for h in table.heroes if h.id in known or h.id in rolling),
        side_sheets=tuple(replace(one, notes="") for one in table.side_sheets if table.uses("side_sheets")),
        enemies=tuple(one.numbers for one in enemies if one.numbers),
        tension=table.tension,
        scene=table.scene,
        stood=table.stood,
        falls=table.falls,
        rolls=table.rolls,
        real_rollers=table.real_rollers,
        conditions=tuple(one for one in table.conditions if one.on in known),
        clocks=tuple(clock for clock in table.clocks if not clock.secret),
        enemy_views=enemies,
        roll_view=_roll_view(table, table.roll, numbers) if table.roll else None,
        waiting=_waiting(table),
    )
    return replace(public, roll=_roll(public, roll)) if roll else public


def _waiting(table: Table) -> Waiting | None:
    if not (roll := table.roll):
        falling = table.hero(table.falls[0].hero).name if table.falls else ""
        return Waiting(f"Waiting for the GM to decide on {falling}'s death roll.") if falling else None
    gambler, is_open = roll.gambler, may_double_down(table, roll) and not table.stood
    if gambler.is_enemy and is_open:
        return Waiting(f"Waiting for the GM to choose whether {gambler.name} doubles down.")
    if is_open:
        return Waiting(f"Waiting for {gambler.name} to stand or double down.", gambler.who)
    if roll.banes or gambler.is_enemy:
        return Waiting(f"Waiting for the GM to {'spend the banes' if roll.banes else 'apply the roll'}.")
    return Waiting(
        f"Waiting for {gambler.name} to {'spend the boons' if roll.boons else 'apply the roll'}.", gambler.who
    )


def _enemy(enemy: Enemy, numbers: bool) -> EnemyView:
    block = enemy.block
    return EnemyView(
        enemy.id,
        enemy.name,
        kind_of(block).name,
        enemy.marker,
        enemy.is_standing,
        0 < enemy.health < block.health,
        replace(enemy, block=replace(block, notes=""), off_stage=False) if numbers else None,
    )


def _roll(public: Table, roll: Roll) -> Roll:
    clock = next((clock.id for clock in public.clocks if clock.id == roll.clock), None)
    roll, ahead = replace(roll, enemy_tags=(), clock=clock), roll.leader
    if not ahead or not ahead.is_enemy or any(enemy.id == ahead.who for enemy in public.enemies):
        return roll
    return MaskedContest(
        roll.gambler,
        difficulty=ahead.total,
        second_die=roll.second_die,
        actor=roll.actor,
        resists_corruption=roll.resists_corruption,
        enemy=ahead.name,
        enemy_starts=ahead is roll.starter,
    )


def _roll_view(table: Table, roll: Roll, numbers: bool) -> RollView:
    def die(name: str, effort: Effort, face: int) -> DieView:
        if effort.is_enemy and not numbers:
            return DieView(name, face + effort.modifier, "", is_enemy=True)
        return DieView(name, face + effort.modifier, effort.sum_with(face), (face,), is_enemy=effort.is_enemy)

    def verdict(effort: Effort, result: Result) -> VerdictView:
        if roll.rival and may_double_down(table, roll) and not table.stood:
            return VerdictView(
                effort.name, "Behind" if effort is roll.gambler else "Ahead, for now", "", "gold"
            )
        paid = payout(effort, result) if numbers or not effort.is_enemy else ""
        return VerdictView(
            effort.name, result.outcome.label, paid, "good" if result.outcome.is_success else "bad"
        )

    gambler, results = roll.gambler, {effort.who: result for effort, result in roll.results()}
    dice = [die(effort.name, effort, effort.die) for effort in roll.efforts]
    if roll.second_die:
        dice.append(
            die(f"{gambler.name} doubles down", gambler, roll.second_die)._replace(whose=gambler.name)
        )
    choice = None
    if may_double_down(table, roll) and not gambler.is_enemy and not table.stood:
        standing = payout(gambler, results[gambler.who]) or results[gambler.who].outcome.label
        choice = ChoiceView(
            gambler.name, standing, roll.to_meet, success_odds(gambler.modifier, roll.to_meet)
        )
    verdicts = tuple(verdict(effort, results[effort.who]) for effort in roll.efforts)
    aim = "" if roll.rival else f"Difficulty {roll.difficulty}"
    return RollView(tuple(dice), verdicts, aim, choice, roll.cheered)
