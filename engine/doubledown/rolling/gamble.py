"""Stand or double down: how each way can turn out, found by settling the roll for each."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from ..table.hero import OUT
from ..table.outcomes import Result, band
from ..table.roll import Roll
from ..table.state import Table
from .odds import FACES
from .purchases import Wishes, basket
from .rolls import roll_of
from .settling import Settle, as_settled


class Prospect(NamedTuple):
    """One way that a choice can turn out for whoever makes it."""

    result: Result
    chance: Fraction


class Gamble(NamedTuple):
    """One side of the choice. `falls` is, by id, the chance of each who could go OUT or be defeated."""

    prospects: tuple[Prospect, ...]
    falls: dict[int, Fraction]


def standing_pat(table: Table, settle: Settle) -> Gamble:
    return standing_from(table, as_settled(table, settle))


def standing_from(table: Table, settled: Table) -> Gamble:
    prospect = Prospect(roll_of(table).results()[0][1], Fraction(1))
    return Gamble((prospect,), dict.fromkeys(newly_down(table, settled), Fraction(1)))


def doubling_down(table: Table, wishes: Wishes | None = None) -> Gamble:
    """With the usual spend after it, as far as the `wishes` leave it so."""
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
        if wishes or _could_fell(table, doubled):
            settle = Settle(basket(table, doubled, wishes).spends if wishes else None)
            falls.update(dict.fromkeys(fallen(replace(table, roll=doubled), settle), len(dice)))
    return Gamble(
        tuple(
            Prospect(result, Fraction(n, len(FACES))) for result, n in sorted(results.items(), reverse=True)
        ),
        {who: Fraction(n, len(FACES)) for who, n in falls.items()},
    )


def _could_fell(table: Table, roll: Roll) -> bool:
    """A quick no, since settling is slow: banes and a corruption tag are all that can hurt."""
    is_corrupt = any(tag.kind == "corruption" for tag in table.rolling_tags)
    return is_corrupt or any(
        result.banes >= (table.enemy(one.who).health if one.is_enemy else OUT - table.hero(one.who).stress)
        for one, result in roll.results()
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
