"""Whole fights on scratch copies of the fighters, since commands are too slow for thousands of them.

The tests play the same fights through the commands, and demand the same results from the same dice.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Literal

from ...core.play import Dice
from ...core.refusal import Refusal
from ...core.sums import Unknown
from ..heroes.stats import usual_stat
from ..rolling.spending import recovery
from ..table.enemy import StatBlock, after_using, best_tag
from ..table.hero import OUT, Hero, Tag, stress_bonus
from ..table.outcomes import contest
from ..table.state import Table

Policy = Literal["cautious", "bold"]
POLICIES: dict[Policy, str] = {
    "cautious": "Heroes never double down.",
    "bold": "Heroes double down whenever they are behind.",
}
TACTICS = (
    "Heroes start, in the order of their cards. Each attacks the enemy with the least health, and attacks "
    "and defends with their usual stat and best ready tag. Enemies attack a random hero with their best "
    "available tag, and never double down. Banes become stress; boons recover stress, then tags. "
    "Nobody flees, heals another or makes a death roll, and conditions are left out."
)


@dataclass
class Forecast:
    """Running totals over the fights so far. `outs` follows `heroes`."""

    policy: Policy
    heroes: tuple[str, ...]
    outs: list[int]
    fights: int = 0
    victories: int = 0
    turns: int = 0
    stress: int = 0

    @property
    def chance(self) -> float:
        return self.victories / self.fights if self.fights else 0.0

    @property
    def margin(self) -> float:
        """The far edge of a 95% Wilson interval, which stays honest near 0% and 100%."""
        if not self.fights:
            return 1.0
        z2, n, p = 1.96**2, self.fights, self.chance
        centre = (p + z2 / (2 * n)) / (1 + z2 / n)
        return abs(centre - p) + sqrt(z2 * (p * (1 - p) / n + z2 / (4 * n * n))) / (1 + z2 / n)


@dataclass(slots=True)
class _Hero:
    sheet: Hero
    stress: int
    attack: int
    defence: int
    # Best first, and in the sheet's order among equals.
    tags: list[Tag]
    exhausted: set[int]
    acted: bool = False


@dataclass(slots=True)
class _Enemy:
    block: StatBlock
    health: int
    # Tag history to the level of the best tag and the history after it, shared by all its fights.
    cycle: dict[tuple[str, ...], tuple[int, tuple[str, ...]]] = field(default_factory=dict)
    used: tuple[str, ...] = ()
    acted: bool = False


def simulate(
    table: Table, enemies: Sequence[tuple[StatBlock, int]], policy: Policy, fights: int, dice: Dice
) -> Generator[Forecast]:
    """Fight these enemies, each at the given health. It yields after every turn, so a caller can pause."""
    party = [hero for hero in table.heroes if hero.is_standing]
    standing = [_Enemy(block, health) for block, health in enemies if health > 0]
    if not party or not standing:
        raise Refusal("A forecast needs a hero and an enemy who are standing.")
    if unknown := unknown_stats(table):
        raise Refusal(f"A forecast needs {unknown[0].label}, which is not known yet.")
    forecast = Forecast(policy, tuple(hero.name for hero in party), [0] * len(party))
    fight = _Fight(
        forecast, dice, table.uses("reroll_ties"), table.uses("fresh_cycle"), table.uses("corruption")
    )
    kits = [
        (
            hero,
            hero.stats[usual_stat(table, hero, attacking=True)] or 0,
            hero.stats[usual_stat(table, hero, attacking=False)] or 0,
            sorted(hero.tags, key=lambda tag: -tag.level),
            {tag.id for tag in hero.tags if tag.exhausted},
        )
        for hero in party
    ]
    for _ in range(fights):
        heroes = [_Hero(hero, hero.stress, a, d, [*tags], {*worn}) for hero, a, d, tags, worn in kits]
        yield from fight.play(heroes, [_Enemy(one.block, one.health, one.cycle) for one in standing])


def unknown_stats(table: Table) -> list[Unknown]:
    """Those that the heroes would attack or defend with."""
    return [
        Unknown(f"{hero.name}'s {table.stats[at]}", 0, hero.id, at)
        for hero in table.heroes
        for at in (usual_stat(table, hero, attacking=True), usual_stat(table, hero, attacking=False))
        if hero.is_standing and not hero.stats[at]
    ]


def verdict(chance: float) -> str:
    scale = (
        (0.97, "A walkover"),
        (0.8, "The heroes should win"),
        (0.55, "A real fight"),
        (0.25, "Dangerous"),
    )
    return next((word for least, word in scale if chance >= least), "Deadly")


def outlook(forecasts: Sequence[Forecast]) -> str:
    best = max(forecasts, key=lambda forecast: forecast.chance)
    worst, word = min(forecast.chance for forecast in forecasts), verdict(best.chance)
    if best.chance - worst <= 2 * best.margin:
        return f"{word}, however they play."
    return f"{word}, and {best.policy} play does better."


@dataclass(slots=True)
class _Fight:
    forecast: Forecast
    dice: Dice
    reroll_ties: bool
    fresh: bool
    corruption: bool

    def play(self, everyone: list[_Hero], enemies: list[_Enemy]) -> Generator[Forecast]:
        forecast, heroes, heroes_act = self.forecast, [*everyone], True
        turns = 0
        while True:
            if heroes_act:
                hero, enemy = next(h for h in heroes if not h.acted), min(enemies, key=lambda e: e.health)
                hero.acted = True
            else:
                hero, enemy = heroes[self.dice(len(heroes)) - 1], next(e for e in enemies if not e.acted)
                enemy.acted = True
            self._clash(hero, enemy, attacking=heroes_act)
            if hero.stress == OUT:
                heroes = [other for other in heroes if other is not hero]
            if enemy.health <= 0:
                enemies = [other for other in enemies if other is not enemy]
            turns += 1
            if not heroes or not enemies:
                break
            _refresh(heroes)
            _refresh(enemies)
            heroes_act = not heroes_act
            yield forecast
        forecast.fights += 1
        forecast.victories += bool(heroes)
        forecast.turns += turns
        for at, hero in enumerate(everyone):
            forecast.outs[at] += hero.stress == OUT
            forecast.stress += max(0, hero.stress - hero.sheet.stress)
        yield forecast

    def _clash(self, hero: _Hero, enemy: _Enemy, *, attacking: bool) -> None:
        tag = _best_ready_tag(hero)
        stat = hero.attack if attacking else hero.defence
        modifier = stat + stress_bonus(hero.stress) + (tag.level if tag else 0)
        opposing = enemy.block.bonus + self._enemy_tag(enemy)
        while True:
            attack, defence = self.dice(20), self.dice(20)
            ours = modifier + (attack if attacking else defence)
            theirs = opposing + (defence if attacking else attack)
            if ours != theirs or not self.reroll_ties:
                break
        if ours >= theirs:
            result, enemy_result = contest(ours, opposing, None)
        else:
            enemy_result, result = contest(
                theirs, modifier, self.dice(20) if self.forecast.policy == "bold" else None
            )
        succeeded = result.outcome.is_success
        if succeeded:
            enemy.health -= enemy_result.banes
            _recover(hero, result.boons)
        else:
            hero.stress = min(OUT, hero.stress + result.banes)
        if tag and tag.kind == "one_use":
            hero.tags.remove(tag)
        elif tag and succeeded:
            hero.exhausted.add(tag.id)
            if tag.kind == "corruption" and self.corruption:
                hero.stress += 1

    def _enemy_tag(self, enemy: _Enemy) -> int:
        if enemy.used not in enemy.cycle:
            tag = best_tag(enemy.block, enemy.used, fresh=self.fresh)
            after = after_using(enemy.block, enemy.used, tag.name, fresh=self.fresh) if tag else ()
            enemy.cycle[enemy.used] = (tag.level if tag else 0, after)
        level, enemy.used = enemy.cycle[enemy.used]
        return level


def _best_ready_tag(hero: _Hero) -> Tag | None:
    for tag in hero.tags:
        if tag.id not in hero.exhausted:
            return tag
    return None


def _recover(hero: _Hero, boons: int) -> None:
    healed, tags = recovery(boons, hero.stress)
    hero.stress -= healed
    if tags:
        worn = [tag.id for tag in hero.tags if tag.id in hero.exhausted]
        hero.exhausted.difference_update(worn[:tags])


def _refresh(side: Sequence[_Hero | _Enemy]) -> None:
    if all(member.acted for member in side):
        for member in side:
            member.acted = False
