"""A roll as it is being picked, and what the rules make of whatever has not been said."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from ...core.refusal import Refusal
from ...core.rows import put
from ...scenery.clock import Clock
from ..heroes.stats import usual_stat
from ..table.enemy import Enemy, best_tag
from ..table.hero import Hero, Holder
from ..table.opponents import foes, opponents, usual_side
from ..table.state import Table
from ..table.turns import why_not_act
from .picks import EnemyPick, HeroPick, Pick, flat_difficulty, support_difficulty, taking_part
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


@dataclass(frozen=True)
class Picks:
    """One party's. An `enemy_tag` of "" is none at all."""

    id: int
    stat: int | None = None
    tag: int | None = None
    enemy_tag: str | None = None
    irrelevant: bool = False
    die: int | None = None
    helpers: tuple[int, ...] = ()
    stat_from: int | None = None
    stress_from: int | None = None


@dataclass(frozen=True)
class RollChoices:
    """What is None follows the suggestion, and so does what has become impossible.

    A `clock` of 0 is none at all. `difficulty` is as typed, and is for the sheet to read.
    """

    who: int
    attacks: bool = True
    rival: int | None = None
    picks: tuple[Picks, ...] = ()
    flat: bool = False
    difficulty: str | None = None
    turn: bool | None = None
    support: bool = False
    helped: int | None = None
    corruption: bool = False
    clock: int | None = None

    def picks_of(self, who: int) -> Picks:
        return next((picks for picks in self.picks if picks.id == who), Picks(who))

    def picking(self, picks: Picks) -> Self:
        return replace(self, picks=put(self.picks, picks))

    def intention(self, table: Table) -> Intention:
        who = table.member(self.who)
        rival = self._rival(table, who)
        starter = self._pick(table, who, (rival.id,) if rival else (), attacking=rival is not None)
        plan = Intention(
            starter,
            self._pick(table, rival, taking_part(starter), attacking=False) if rival else None,
            flat=self.flat,
            takes_turn=self._takes_turn(table, attacking=rival is not None),
            support=self.support and not rival,
            helped=next(
                (h.id for h in table.party if h.id == self.helped and self.support and not rival), None
            ),
            resists_corruption=self.corruption and table.uses("corruption"),
            clock=None if rival else self._clock(table),
        )
        return replace(plan, difficulty=plan.suggested_difficulty(table))

    def _rival(self, table: Table, who: Hero | Enemy) -> Hero | Enemy | None:
        if not self.attacks:
            return None
        others: tuple[Hero | Enemy, ...] = (*table.enemies, *table.heroes)
        chosen = next((one for one in others if one.id == self.rival and one.is_standing), None)
        rival = chosen or usual_target(table, who.id)
        if not rival and isinstance(who, Enemy):
            raise Refusal(f"There is nobody for {who.name} to take on.")
        return rival

    def _takes_turn(self, table: Table, *, attacking: bool) -> bool:
        if self.turn is None:
            return usually_takes_turn(table, self.who, attacking=attacking)
        return self.turn and can_take_turn(table, self.who)

    def _clock(self, table: Table) -> int | None:
        if self.clock is None:
            is_plain = not self.support and not (self.corruption and table.uses("corruption"))
            return usual.id if is_plain and (usual := usual_clock(table)) else None
        return next((clock.id for clock in table.clocks if clock.id == self.clock), None)

    def _pick(self, table: Table, who: Hero | Enemy, against: Collection[int], *, attacking: bool) -> Pick:
        picks, usual = self.picks_of(who.id), usual_pick(table, who, attacking=attacking)
        if isinstance(usual, EnemyPick):
            is_possible = picks.enemy_tag in ("", *(tag.name for tag in table.enemy(who.id).block.tags))
            return EnemyPick(who.id, picks.enemy_tag or None if is_possible else usual.tag, picks.die)
        helpers = tuple(one.id for one in possible_helpers(table, who.id, against) if one.id in picks.helpers)
        stat, stress = (
            one if one in (who.id, *helpers) else None for one in (picks.stat_from, picks.stress_from)
        )
        return self.hero_pick(table, replace(usual, helpers=helpers, stat_from=stat, stress_from=stress))

    def hero_pick(self, table: Table, usual: HeroPick) -> HeroPick:
        """With the stat, tag and die that have been chosen. Who takes part is as in `usual`."""
        picks, holders = self.picks_of(usual.who), map(table.holder, taking_part(usual))
        tag = next((tag.id for one in holders for tag in one.tags if tag.id == picks.tag), None)
        stat = picks.stat if picks.stat is not None and picks.stat < len(table.stats) else usual.stat
        return replace(
            usual, stat=stat, tag=tag, irrelevant=picks.irrelevant and tag is not None, die=picks.die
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
    return goals[0] if goals and table.scene and not foes(table) else None


def possible_helpers(table: Table, who: int, against: Collection[int]) -> list[Holder]:
    """Nobody is on both sides of a roll."""
    return [holder for holder in table.holders if holder.id != who and holder.id not in against]
