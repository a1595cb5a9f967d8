"""What has been picked on the roll sheet, and the roll that it comes to."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from engine.core.refusal import Refusal
from engine.core.rows import put
from engine.doubledown.rolling.intention import (
    Intention,
    can_take_turn,
    possible_helpers,
    usual_clock,
    usual_pick,
    usual_target,
    usually_takes_turn,
)
from engine.doubledown.rolling.picks import EnemyPick, HeroPick, Pick, taking_part
from engine.doubledown.table.enemy import Enemy
from engine.doubledown.table.hero import Hero
from engine.doubledown.table.state import Table
from ui.kit.fields import whole_number
from ui.kit.pages import Page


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
class RollForm(Page):
    """What is None follows the engine's suggestion, and so does a choice that has become impossible.

    A `clock` of 0 is none at all. `typing` is whose real die the pad is for.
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
    more: bool = False
    pad: bool | None = None
    typing: int | None = None

    def picks_of(self, who: int) -> Picks:
        return next((picks for picks in self.picks if picks.id == who), Picks(who))

    def picking(self, picks: Picks) -> Self:
        return replace(self, picks=put(self.picks, picks))

    def without_dice(self) -> Self:
        return replace(self, picks=tuple(replace(picks, die=None) for picks in self.picks), typing=None)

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
        difficulty = (
            plan.suggested_difficulty(table) if self.difficulty is None else whole_number(self.difficulty)
        )
        return replace(plan, difficulty=difficulty)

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
            return usual.id if (usual := usual_clock(table)) else None
        return next((clock.id for clock in table.clocks if clock.id == self.clock), None)

    def _pick(self, table: Table, who: Hero | Enemy, against: Collection[int], *, attacking: bool) -> Pick:
        picks, usual = self.picks_of(who.id), usual_pick(table, who, attacking=attacking)
        if isinstance(usual, EnemyPick):
            is_possible = picks.enemy_tag in ("", *(tag.name for tag in table.enemy(who.id).block.tags))
            return EnemyPick(who.id, picks.enemy_tag or None if is_possible else usual.tag, picks.die)
        helpers = [one for one in possible_helpers(table, who.id, against) if one.id in picks.helpers]
        group = {one.id: one for one in (table.hero(who.id), *helpers)}
        tag = next((tag.id for one in group.values() for tag in one.tags if tag.id == picks.tag), None)
        return HeroPick(
            who.id,
            picks.stat if picks.stat is not None and picks.stat < len(table.stats) else usual.stat,
            tag,
            picks.irrelevant and tag is not None,
            picks.die,
            tuple(one.id for one in helpers),
            picks.stat_from if picks.stat_from in group else None,
            picks.stress_from if picks.stress_from in group else None,
        )
