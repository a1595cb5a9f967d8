"""Settling a roll: what it pays, and all that follows from it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from ...core.facts import Gambled, Rolled
from ...core.limits import Between, Count, Id
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.words import counted
from ...scenery.clocks import tick
from ...settling import no_dice
from ..fight.harm import damage, wear_tag
from ..fight.rotation import end_turn
from ..heroes.experience import LevelTag
from ..table.command import TableCommand
from ..table.enemy import after_using
from ..table.outcomes import Result
from ..table.roll import Effort, Roll, TagUse
from ..table.state import Table
from .afresh import SettlingD20
from .odds import success_odds
from .rolls import roll_of
from .spending import BANE_KINDS, Spends, spend
from .suggestions import suggested_spends


@dataclass(frozen=True)
class Refund:
    """A consumable that the roll used goes down to this level. At 0 it is gone."""

    tag: Id
    level: Annotated[int, Between(0, 4)]


@dataclass(frozen=True)
class Settle(TableCommand, SettlingD20):
    """Take the roll as it stands: damage, then the spend, then tags, then the turn.

    With no `spends`, banes become the roller's stress and boons recover what they can.
    """

    spends: Spends | None = None
    refunds: Annotated[tuple[Refund, ...], Count(2, "refunds")] = ()

    def run(self, table: Table, play: Play) -> Table:
        roll = roll_of(table)
        results = roll.results()
        spends = suggested_spends(table, roll) if self.spends is None else self.spends
        _tell(roll, play)
        _remember(roll, play)
        for effort, result in results:
            if effort.is_enemy and result.banes and (enemy := table.enemy(effort.who)).is_standing:
                table = damage(table, enemy, result.banes, play)
        losers = [who for one, result in results if result.banes for who in (one.who, *one.helpers)]
        table = spend(table, spends, roll.boons, roll.banes, play, losers if roll.resists_corruption else ())
        for clock in table.clocks:
            if clock.id == roll.clock and any(r.outcome.is_success and not e.is_enemy for e, r in results):
                table = tick(table, clock, 1, play)
        used_up = {refund.tag for refund in self.refunds if not refund.level}
        for effort, result in results:
            exhausts = effort.exhausts_tag(result) and effort.tag not in used_up
            table = wear_tag(table, effort.tag, play, exhausts=exhausts)
        for refund in self.refunds:
            table = _refunded(table, roll, refund, play)
        for use in roll.enemy_tags:
            table = _use_enemy_tag(table, use)
        table = table.after_a_roll()
        return table if roll.actor is None else end_turn(table, roll.actor)

    def chooser(self, state: Table) -> int | None:
        """A player settles only a roll that pays the GM nothing, and buys only what they can see."""
        if not state.roll or state.roll.banes or self.refunds or self.spends is None:
            return None
        clocks = {clock.id for clock in state.clocks if not clock.secret}
        if any(s.kind in BANE_KINDS or (s.kind == "progress" and s.on not in clocks) for s in self.spends):
            return None
        return state.roll.gambler.who

    def refitted(self, was: Any, now: Any) -> Self:
        table, old, new = now.game, roll_of(was.game), roll_of(now.game)
        usual = suggested_spends(table, new)
        if self.spends is None or self.spends == suggested_spends(was.game, old):
            return replace(self, spends=usual)
        is_paid_alike = (old.boons, old.banes) == (new.boons, new.banes)
        if is_paid_alike and _can_buy(table, self.spends, override=True):
            return self
        kept: Spends = ()
        for wanted in (*self.spends, *(() if is_paid_alike else usual)):
            smaller = ((*kept, replace(wanted, amount=amount)) for amount in range(wanted.amount, 0, -1))
            kept = next((spends for spends in smaller if _can_buy(table, spends)), kept)
        return replace(self, spends=kept)


def _can_buy(table: Table, spends: Spends, *, override: bool = False) -> bool:
    with suppress(Refusal):
        return bool(Settle(spends).run(table, Play(no_dice, 10**8, override=override)))
    return False


def as_settled(table: Table, settle: Settle) -> Table:
    """The table as this would leave it. Whatever is shown of a spend comes from here, so it cannot differ."""
    return settle.run(table, Play(no_dice, 10**9, override=True))


def payout(effort: Effort, result: Result) -> str:
    if result.banes:
        return f"{result.banes} damage" if effort.is_enemy else counted(result.banes, "bane")
    return counted(result.boons, "boon") if result.boons and not effort.is_enemy else ""


def verdict(effort: Effort, result: Result) -> str:
    if not (paid := payout(effort, result)):
        return result.outcome.label
    if effort.is_enemy:
        return f"{result.outcome.label}, so it takes {paid}"
    return f"{result.outcome.label}, {paid} at difficulty {result.difficulty}"


def _tell(roll: Roll, play: Play) -> None:
    for effort, result in (results := roll.results()):
        masked = f"{effort.name}: {result.outcome.label}." if effort.is_enemy else ""
        play.reckon("settled", f"{effort.name}: {verdict(effort, result)}.", effort.who, masked=masked)
    (gambler, result), *rest = results
    if rest:
        winner, loser = (gambler, rest[0][0]) if result.outcome.is_success else (rest[0][0], gambler)
        play.announce("won", f"{winner.name} gets the better of {loser.name}.", winner.who)
    elif result.outcome.is_success:
        play.announce("won", f"{gambler.name} succeeds.", gambler.who)
    else:
        play.announce("lost", f"{gambler.name} fails.", gambler.who)


def _remember(roll: Roll, play: Play) -> None:
    for effort, result in roll.results():
        if effort.is_enemy:
            continue
        play.remember(Rolled(effort.who, result.outcome.is_success))
        if effort is roll.gambler and roll.second_die is not None:
            chance = int(100 * success_odds(effort.modifier, roll.to_meet))
            play.remember(Gambled(effort.who, effort.name, chance, roll.gamble_paid))


def _refunded(table: Table, roll: Roll, refund: Refund, play: Play) -> Table:
    _, tag = table.tag(refund.tag)
    if all(effort.tag != tag.id for effort in roll.efforts) or refund.level >= tag.level:
        raise Refusal(f"{tag.label} was not in this roll, or is not above that level.")
    return LevelTag(tag.id, refund.level).run(table, play)


def _use_enemy_tag(table: Table, use: TagUse) -> Table:
    """Unless the enemy or its tag has been edited away since the roll."""
    for enemy in table.enemies:
        if enemy.id == use.enemy and any(tag.name == use.tag for tag in enemy.block.tags):
            used = after_using(enemy.block, enemy.used, use.tag, fresh=table.uses("fresh_cycle"))
            return table.with_(replace(enemy, used=used))
    return table
