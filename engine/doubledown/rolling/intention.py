"""A roll as it is being picked, and what the rules make of whatever has not been said."""

from collections.abc import Collection
from dataclasses import dataclass

from ...scenery.clock import Clock
from ..fight.scenes import survivors
from ..heroes.stats import usual_stat
from ..table.enemy import Enemy, best_tag
from ..table.hero import Hero, Holder
from ..table.opponents import opponents, usual_side
from ..table.state import Table
from ..table.turns import why_not_act
from .picks import EnemyPick, HeroPick, Pick, flat_difficulty, support_difficulty
from .rolls import Contest, RollAgainst

USUAL_DIFFICULTY = 12


@dataclass(frozen=True)
class Intention:
    """With a `flat` difficulty, the enemy rolls no die."""

    starter: Pick
    rival: Pick | None = None
    flat: bool = False
    difficulty: int = USUAL_DIFFICULTY
    takes_turn: bool = False
    support: bool = False
    helped: int | None = None
    resists_corruption: bool = False
    clock: int | None = None

    @property
    def picks(self) -> tuple[Pick, ...]:
        """A hero's comes first, whoever is attacking."""
        both = (self.starter, self.rival) if self.rival else (self.starter,)
        return tuple(sorted(both, key=lambda pick: isinstance(pick, EnemyPick)))

    @property
    def enemy(self) -> EnemyPick | None:
        """The one enemy, in a roll between a hero and an enemy."""
        first, last = self.picks[0], self.picks[-1]
        return last if isinstance(first, HeroPick) and isinstance(last, EnemyPick) else None

    @property
    def rolling(self) -> tuple[Pick, ...]:
        return self.picks[:1] if self.flat and self.enemy else self.picks

    def suggested_difficulty(self, table: Table) -> int:
        if self.enemy:
            return flat_difficulty(table, self.enemy)
        return support_difficulty(table.hero(self.helped)) if self.helped else USUAL_DIFFICULTY

    def command(self) -> Contest | RollAgainst:
        hero = self.picks[0]
        if self.rival and len(self.rolling) == 2:
            return Contest(self.starter, self.rival, not self.takes_turn, self.resists_corruption)
        assert isinstance(hero, HeroPick)
        actor = self.starter.who if self.takes_turn else None
        return RollAgainst(
            hero,
            self.difficulty,
            actor,
            self.enemy,
            self.support,
            self.helped,
            self.resists_corruption,
            self.clock,
        )


def usual_pick(table: Table, who: Hero | Enemy, *, attacking: bool) -> Pick:
    """An enemy's best available tag, or a hero's usual stat. A hero's tag is the player's to name."""
    if isinstance(who, Hero):
        return HeroPick(who.id, usual_stat(table, who, attacking=attacking))
    best = best_tag(who.block, who.used, fresh=table.uses("fresh_cycle"))
    return EnemyPick(who.id, best.name if best else None)


def usual_target(table: Table, who: int) -> Hero | Enemy | None:
    """The first opponent in the same place, or else the first anywhere."""
    places = table.scene.whereabouts if table.scene else {}
    return min(opponents(table, who), key=lambda one: places.get(one.id) is not places.get(who), default=None)


def can_take_turn(table: Table, who: int) -> bool:
    return table.scene is not None and (who in table.scene.members or table.is_hidden(who))


def usually_takes_turn(table: Table, who: int, *, attacking: bool) -> bool:
    """An attack is a turn, but an ambush or any other roll is one only if it could be."""
    if not (scene := table.scene) or not can_take_turn(table, who):
        return False
    if table.is_hidden(who):
        return usual_side(table, scene, who) == scene.to_act
    return attacking or not why_not_act(table, who)


def usual_clock(table: Table) -> Clock | None:
    """What a plain roll works towards: the heroes' clock, in a scene with nobody left to fight."""
    goals = [clock for clock in table.clocks if not clock.is_threat and clock.left and clock.for_scene]
    return goals[0] if goals and table.scene and not survivors(table) else None


def possible_helpers(table: Table, who: int, against: Collection[int]) -> list[Holder]:
    """Nobody is on both sides of a roll."""
    return [holder for holder in table.holders if holder.id != who and holder.id not in against]
