"""Exact chances for every Double Down gamble."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from .hero import OUT
from .outcomes import Outcome, Result, double_down, first_outcome
from .roll import Effort, Roll
from .table import Table

FACES = range(1, 21)
Ties = Literal["win", "lose", "reroll"]


def roll_odds(modifier: int, difficulty: int, first_die: int | None = None) -> dict[Outcome, Fraction]:
    """The chance of each outcome of a roll or, given its first die, of doubling down on it."""
    if first_die is None:
        outcomes = Counter(first_outcome(die, modifier, difficulty) for die in FACES)
    else:
        first = first_outcome(first_die, modifier, difficulty)
        outcomes = Counter(double_down(first, die, modifier, difficulty) for die in FACES)
    return {outcome: Fraction(count, 20) for outcome, count in sorted(outcomes.items())}


def success_odds(modifier: int, difficulty: int) -> Fraction:
    return Fraction(sum(first_outcome(die, modifier, difficulty).is_success for die in FACES), 20)


class ContestOdds(NamedTuple):
    wins: Fraction
    defeats: Fraction


@lru_cache(maxsize=512)
def contest_odds(
    modifier: int,
    rival_modifier: int,
    health: int | None = None,
    *,
    doubles: bool = False,
    ties: Ties = "win",
) -> ContestOdds:
    """The chance to win a contest, and to defeat a rival who has this much health and never doubles down.

    With `doubles`, we double down whenever we are behind.
    """
    # A winner deals damage by their own total, whichever die made it. So only that die matters.
    lethal = [
        die for die in FACES if health is not None and Result(Outcome.FAILURE, die + modifier).banes >= health
    ]
    least_lethal = min(lethal, default=21)
    wins = defeats = firsts = 0
    for rival_die in FACES:
        tying = rival_die + rival_modifier - modifier
        ahead = _at_least(tying if ties == "win" else tying + 1)
        counted = 20 - (ties == "reroll" and tying in FACES)
        behind = (counted - ahead) * doubles
        # A natural 20 always overturns, and a natural 1 never does.
        overturning = _at_least(min(20, max(2, tying)))
        wins += 20 * ahead + behind * overturning
        deadly = _at_least(least_lethal)
        defeats += 20 * min(ahead, deadly) + behind * min(overturning, deadly)
        firsts += counted
    return ContestOdds(Fraction(wins, 20 * firsts), Fraction(defeats, 20 * firsts))


def _at_least(face: int) -> int:
    """How many faces of a d20 are this high or higher."""
    return max(0, min(20, 21 - face))


def tie_rule(table: Table, *, is_hero: bool, rival_is_hero: bool, starts: bool) -> Ties:
    if table.uses("reroll_ties"):
        return "reroll"
    return "win" if (starts if is_hero == rival_is_hero else is_hero) else "lose"


class Prospect(NamedTuple):
    """One way that a choice can turn out for whoever makes it."""

    result: Result
    chance: Fraction


class Gamble(NamedTuple):
    """One side of the choice. A hero's banes are counted as stress.

    `falls` is the chooser going OUT or being defeated, and `fells` is the rival doing so.
    """

    prospects: tuple[Prospect, ...]
    falls: Fraction
    fells: Fraction


def standing_pat(table: Table, roll: Roll) -> Gamble:
    return _gamble(table, [roll.results_with(None)])


def doubling_down(table: Table, roll: Roll) -> Gamble:
    return _gamble(table, [roll.results_with(die) for die in FACES])


def only_a_twenty_helps(roll: Roll) -> bool:
    """Whether no second die but a natural 20 would move the outcome up."""
    return 19 + roll.gambler.modifier < roll.to_meet


def corruption_cost(table: Table, effort: Effort, result: Result) -> int:
    """The stress that a roller takes for exhausting a corruption tag of their own."""
    holder, tag = table.find_tag(effort.tag) or (None, None)
    is_corrupt = (
        holder is not None and holder.id == effort.who and tag is not None and tag.kind == "corruption"
    )
    return int(is_corrupt and effort.exhausts_tag(result))


def _gamble(table: Table, futures: list[list[tuple[Effort, Result]]]) -> Gamble:
    def share(count: int) -> Fraction:
        return Fraction(count, len(futures))

    def falling(at: int) -> Fraction:
        effort = futures[0][at][0]
        room = table.enemy(effort.who).health if effort.is_enemy else OUT - table.hero(effort.who).stress
        results = [future[at][1] for future in futures]
        # Boons come first, and a hero on the brink would spend one on that stress.
        harms = [one.banes + corruption_cost(table, effort, one) - one.boons for one in results]
        return share(sum(harm >= max(1, room) for harm in harms))

    own = Counter(future[0][1] for future in futures)
    return Gamble(
        tuple(Prospect(result, share(count)) for result, count in sorted(own.items(), reverse=True)),
        falling(0),
        falling(1) if len(futures[0]) > 1 else Fraction(0),
    )
