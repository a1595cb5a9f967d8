"""Stand or double down: how each way can turn out, found by settling the roll for each."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from .odds import FACES
from .outcomes import Result, band
from .roll import Roll
from .rolls import roll_of
from .settling import Settle, as_settled
from .table import Table


class Prospect(NamedTuple):
    """One way that a choice can turn out for whoever makes it."""

    result: Result
    chance: Fraction


class Gamble(NamedTuple):
    """One side of the choice. `falls` is, by id, the chance of each who could go OUT or be defeated."""

    prospects: tuple[Prospect, ...]
    falls: dict[int, Fraction]


def standing_pat(table: Table, settle: Settle) -> Gamble:
    result = roll_of(table).results()[0][1]
    return Gamble((Prospect(result, Fraction(1)),), dict.fromkeys(fallen(table, settle), Fraction(1)))


def doubling_down(table: Table) -> Gamble:
    """With the usual spend after it."""
    roll = roll_of(table)
    # Dice that pay alike settle alike, so one stands for them all.
    alike: dict[object, list[int]] = {}
    for die in FACES:
        pay = tuple((result.outcome, band(result.difficulty)) for _, result in roll.results_with(die))
        alike.setdefault(pay, []).append(die)
    results: Counter[Result] = Counter()
    falls: Counter[int] = Counter()
    for dice in alike.values():
        doubled = replace(roll, second_die=dice[0])
        results[doubled.results()[0][1]] += len(dice)
        falls.update(dict.fromkeys(fallen(replace(table, roll=doubled), Settle()), len(dice)))
    return Gamble(
        tuple(
            Prospect(result, Fraction(n, len(FACES))) for result, n in sorted(results.items(), reverse=True)
        ),
        {who: Fraction(n, len(FACES)) for who, n in falls.items()},
    )


def fallen(table: Table, settle: Settle) -> list[int]:
    """Who this would put OUT or defeat."""
    return newly_down(table, as_settled(table, settle))


def newly_down(before: Table, after: Table) -> list[int]:
    holders = zip(before.holders, after.holders, strict=True)
    enemies = zip(before.enemies, after.enemies, strict=True)
    return [
        *(now.id for was, now in holders if now.is_out and not was.is_out),
        *(now.id for was, now in enemies if was.health and not now.health),
    ]


def only_a_twenty_helps(roll: Roll) -> bool:
    """Whether no second die but a natural 20 would move the outcome up."""
    return 19 + roll.gambler.modifier < roll.to_meet
