"""Our arithmetic against icepool's, with the rules written out afresh."""

from fractions import Fraction
from functools import cache

import icepool
import pytest
from icepool import d6, d20

from engine.checks.odds import act_odds, target_odds
from engine.doubledown.rolling.gamble import doubling_down, only_a_twenty_helps, standing_pat
from engine.doubledown.rolling.odds import contest_odds, roll_odds, success_odds, tie_rule
from engine.doubledown.rolling.rolls import Contest, RollAgainst
from engine.doubledown.rolling.settling import Settle

from .helpers import DoubleDownGame

# Tiers run from Legendary Failure, 0, to Legendary Success, 7.
FAILURE, SUCCESS = 3, 4
FUMBLE = -1000
ROWS = ["poor", "average", "good", "exceptional", "extraordinary", "legendary"]
LEAST = {1: [-99, 7, 11, 13, 17, 21], 2: [7, 11, 13, 17, 21, 25], 3: [11, 13, 17, 21, 25, 29]}


def chances(die):
    return {outcome: Fraction(count, die.denominator()) for outcome, count in die.items() if count}


def first_tier(face, modifier, difficulty):
    return {1: 2, 20: 5}.get(face, SUCCESS if face + modifier >= difficulty else FAILURE)


def shift(face, modifier, difficulty):
    return {1: -2, 20: 2}.get(face, 1 if face + modifier >= difficulty else -1)


def banes(tier, difficulty):
    amount = next(n for top, n in ((10, 1), (13, 2), (16, 3), (19, 4), (99, 5)) if difficulty <= top)
    return amount * {0: 6, 1: 4, 2: 2, 3: 1}.get(tier, 0)


@pytest.mark.parametrize("modifier", range(14))
def test_roll_odds_agree_with_icepool(modifier):
    for difficulty in range(1, 36, 2):
        first = d20.map(lambda face, n=difficulty: first_tier(face, modifier, n))
        second = d20.map(lambda face, n=difficulty: shift(face, modifier, n))
        assert roll_odds(modifier, difficulty) == chances(first)
        assert success_odds(modifier, difficulty) == first.probability(">=", SUCCESS)
        for face in (1, 2, 10, 19, 20):
            assert roll_odds(modifier, difficulty, face) == chances(
                second + first_tier(face, modifier, difficulty)
            )


@pytest.mark.parametrize("ties", ["win", "lose", "reroll"])
@pytest.mark.parametrize("doubles", [False, True])
def test_contest_odds_agree_with_icepool(ties, doubles):
    @cache
    def second_chance(modifier, theirs):
        return d20.map(
            lambda face: banes(FAILURE, face + modifier) if shift(face, modifier, theirs) > 0 else 0
        )

    def damage(ours, theirs, modifier):
        if ours == theirs and ties == "reroll":
            return icepool.Reroll
        if ours > theirs or (ours == theirs and ties == "win"):
            return banes(FAILURE, ours)
        return second_chance(modifier, theirs) if doubles else 0

    for modifier in (0, 1, 4, 8, 13, 22):
        for rival in (0, 1, 5, 8, 15, 22):
            dealt = icepool.map(damage, d20 + modifier, d20 + rival, modifier)
            wins = dealt.probability(">", 0)
            assert contest_odds(modifier, rival, doubles=doubles, ties=ties) == (wins, 0)
            for health in range(1, 7):
                odds = contest_odds(modifier, rival, health, doubles=doubles, ties=ties)
                assert odds == (wins, dealt.probability(">=", health))


def test_the_odds_use_the_campaigns_tie_rule():
    def rule(table, is_hero, rival_is_hero, starts):
        return tie_rule(table, is_hero=is_hero, rival_is_hero=rival_is_hero, starts=starts)

    table = DoubleDownGame().table
    assert rule(table, True, False, False) == rule(table, True, True, True) == "win"
    assert rule(table, False, True, True) == rule(table, False, False, False) == "lose"
    assert rule(DoubleDownGame("reroll_ties").table, True, False, True) == "reroll"


def assert_gamble(gamble, tiers, difficulty, room, who):
    assert {prospect.result.outcome: prospect.chance for prospect in gamble.prospects} == chances(tiers)
    succeeds = sum(chance for result, chance in gamble.prospects if result.outcome.is_success)
    assert succeeds == tiers.probability(">=", SUCCESS)
    assert gamble.falls.get(who, 0) == tiers.map(lambda tier: banes(tier, difficulty)).probability(">=", room)


@pytest.mark.parametrize("stress", [0, 3, 7])
@pytest.mark.parametrize("face", [1, 5, 15, 20])
def test_the_choice_after_a_flat_roll_agrees_with_icepool(stress, face):
    modifier = 3 + stress // 2
    for difficulty in (8, 14, 19, 22, 23, 26):
        game = DoubleDownGame()
        game.hero("Ana", stress=stress)
        game.do(RollAgainst(game.pick("Ana", face), difficulty))
        table, first = game.table, icepool.Die([first_tier(face, modifier, difficulty)])
        second = d20.map(lambda die, n=difficulty: shift(die, modifier, n))
        assert_gamble(standing_pat(table, Settle()), first, difficulty, 8 - stress, game["Ana"].id)
        assert_gamble(doubling_down(table), first + second, difficulty, 8 - stress, game["Ana"].id)
        assert only_a_twenty_helps(table.roll) == (1 not in second.outcomes())


@pytest.mark.parametrize(("loser", "winner"), [("Ana", "Troll"), ("Troll", "Ana")])
@pytest.mark.parametrize("room", [1, 3, 5])
def test_the_choice_in_a_contest_agrees_with_icepool(loser, winner, room):
    for face in (3, 9, 14, 20):
        game, modifier = DoubleDownGame(), 3 + (8 - room) // 2
        game.hero("Ana", stress=8 - room)
        game.enemy("Troll", modifier, room)
        game.do(Contest(game.pick(loser, 2), game.pick(winner, face)))
        table, total = game.table, face + modifier
        shifts = {die: shift(die, modifier, total) for die in range(1, 21)}
        dealt = d20.map({die: banes(FAILURE, die + modifier) * (by > 0) for die, by in shifts.items()})
        stand, double = standing_pat(table, Settle()), doubling_down(table)
        assert_gamble(stand, icepool.Die([FAILURE]), total, room, game[loser].id)
        assert_gamble(double, d20.map(shifts) + FAILURE, total, room, game[loser].id)
        assert tuple(way.falls.get(game[winner].id, 0) for way in (stand, double)) == (
            0,
            dealt.probability(">=", room),
        )


@cache
def throw(edge):
    """Deep enough that a cut-off explosion is already past every row."""
    first = {"none": d6, "advantage": d6.highest(2), "disadvantage": d6.lowest(2)}[edge]
    return first.map({1: icepool.Die({FUMBLE: 1, 1: 35}), 6: 6 + d6.explode(depth=7)})


def result(total, act, clean_at):
    row = ROWS.index(clean_at)
    if total >= LEAST[act][row]:
        return "clean"
    return "cost" if row >= 2 and total >= LEAST[act][row - 1] else "poor"


@pytest.mark.parametrize("edge", ["none", "advantage", "disadvantage"])
@pytest.mark.parametrize("act", [1, 2, 3])
@pytest.mark.parametrize("clean_at", ROWS)
def test_act_odds_agree_with_icepool_with_and_without_fate(edge, act, clean_at):
    def read(total):
        return result(total, act, clean_at)

    def with_fate(total):
        return total if read(total) == "clean" else total + throw("none")

    for modifier in (-6, -1, 0, 2, 5, 6, 9, 10, 13, 30):
        totals = throw(edge) + modifier
        assert act_odds(modifier, act, clean_at, edge=edge) == chances(totals.map(read))
        assert act_odds(modifier, act, clean_at, edge=edge, fate=True) == chances(
            totals.map(with_fate).map(read)
        )


@pytest.mark.parametrize("edge", ["none", "advantage", "disadvantage"])
def test_target_odds_agree_with_icepool(edge):
    for modifier in range(-4, 12):
        for target in (-3, 0, 5, 7, 9, 11, 12, 13, 17, 21, 30):
            assert target_odds(modifier, target, edge=edge) == throw(edge).probability(
                ">=", target - modifier
            )
