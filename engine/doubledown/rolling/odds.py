"""Exact chances before the dice are rolled."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from ..fight.harm import DIES_ON, HOLDS_ON
from ..table.enemy import Enemy
from ..table.outcomes import Outcome, Result, double_down, first_outcome
from ..table.state import Table
from .picks import Pick, modifier_of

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


def pick_odds(table: Table, ours: Pick, theirs: Pick, *, starts: bool) -> ContestOdds:
    """Our chances in a contest as it is picked, given any real die that has been entered."""
    modifier, opposing, rival = modifier_of(table, ours), modifier_of(table, theirs), table.member(theirs.who)
    health = rival.health if isinstance(rival, Enemy) else None
    ties = tie_rule(table, is_hero=ours.kind == "hero", rival_is_hero=theirs.kind == "hero", starts=starts)
    afresh = contest_odds(modifier, opposing, health, ties=ties)
    if ours.die is None and theirs.die is None:
        return afresh
    totals = [
        (die + modifier, other + opposing)
        for die in ([ours.die] if ours.die else FACES)
        for other in ([theirs.die] if theirs.die else FACES)
    ]
    winning = [total for total, other in totals if total > other or (total == other and ties == "win")]
    lethal = sum(health is not None and Result(Outcome.FAILURE, total).banes >= health for total in winning)
    again = sum(total == other for total, other in totals) if ties == "reroll" else 0
    return ContestOdds(
        (len(winning) + again * afresh.wins) / len(totals), (lethal + again * afresh.defeats) / len(totals)
    )


def death_roll_odds() -> tuple[Fraction, Fraction]:
    """Of dying, and of holding on."""
    return Fraction(FACES.count(DIES_ON), len(FACES)), Fraction(FACES.count(HOLDS_ON), len(FACES))
