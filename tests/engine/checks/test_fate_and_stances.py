import pytest

from engine.checks.acts import RollAct, SettleAct
from engine.checks.scenes import CloseCheck
from engine.checks.throwing import SpendFate, ThrowDie, UseStance
from engine.osrplus.heroes import SetAdventurerStatus, SetScore, StanceLine
from engine.osrplus.rest import NewNight, TakeRest
from tests.engine.helpers import OsrGame

STANCES = (
    StanceLine("Poise"),
    StanceLine("Footing", "modifier", 1),
    StanceLine("Leadership", "reroll", nightly=True),
)


@pytest.fixture
def game():
    game = OsrGame(stances=STANCES)
    game.start_check()
    return game


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ([3], (9, "average", "cost", None)),
        ([6, 2], (14, "exceptional", "clean", "success")),
        ([1, 5, 5], (7, "average", "cost", None)),
        ([1, 1, 1], (7, "poor", "poor", "failure")),
    ],
)
def test_any_heros_fate_point_adds_a_die_that_explodes_and_confirms(game, faces, verdict):
    game.do(RollAct(game.line_up(), 2), SpendFate(game["D"].id), dice=faces)
    assert game.verdict == verdict
    assert (game["A"].fate, game["D"].fate) == (3, 2)


def test_a_fate_point_is_spent_after_the_roll_and_before_the_verdict(game):
    fate = SpendFate(game["A"].id)
    game.refuses(fate, "after the roll")
    game.do(RollAct(game.line_up(), 6))
    game.refuses(fate, "after the roll")
    game.do(ThrowDie(2), SpendFate(game["A"].id, real_die=True), ThrowDie(4))
    assert game.attempt.total == 16
    game.do(SettleAct())
    game.refuses(fate, "after the roll")


def test_a_fate_point_cannot_undo_a_critical_failure(game):
    game.do(RollAct(game.line_up()), dice=[1, 1, 1])
    game.refuses(SpendFate(game["A"].id), "cannot undo a critical failure")


def test_only_the_gm_grants_fate_points(game):
    hero = game["A"].id
    game.do(SetScore(hero, "fate", 0), TakeRest((hero,)), NewNight(), RollAct(game.line_up(), 2))
    game.forbids(SpendFate(hero), "no fate points left")
    game.do(SetScore(hero, "fate", 1), SpendFate(hero), dice=[2])


def test_a_hero_who_has_left_the_party_is_forbidden_to_spend_fate(game):
    game.do(SetAdventurerStatus(game["D"].id, "retired"), RollAct(game.line_up(), 2))
    game.forbids(SpendFate(game["D"].id), "D is retired")


@pytest.mark.parametrize(
    ("stance", "dice", "total"), [("Poise", [], 6), ("Footing", [], 7), ("Leadership", [5], 9)]
)
def test_a_stance_does_nothing_or_adds_a_modifier_or_rerolls(game, stance, dice, total):
    game.do(RollAct(game.line_up(), 2), UseStance(game[stance].id), dice=dice)
    assert game.attempt.total == total


def test_a_modifier_may_come_before_the_roll_but_a_reroll_may_not(game):
    game.refuses(UseStance(game["Leadership"].id), "roll first")
    game.do(UseStance(game["Footing"].id), RollAct(game.line_up(), 2))
    assert game.attempt.total == 7


def test_a_used_stance_comes_back_only_after_a_rest_outside_the_scene_check(game):
    use, rest = UseStance(game["Footing"].id), TakeRest((game["A"].id,), overnight=False)
    game.do(use, RollAct(game.line_up(), 2), SettleAct(), NewNight())
    game.forbids(use, "comes back after a rest")
    game.forbids(rest, "only by a rest outside")
    game.do(*[RollAct(game.line_up(), 2), SettleAct()] * 2, rest)
    assert not game["Footing"].spent


def test_leadership_rerolls_once_a_game_night(game):
    use = UseStance(game["Leadership"].id)
    game.do(RollAct(game.line_up(), 2), use, SettleAct(), CloseCheck(), TakeRest((game["A"].id,)), dice=[3])
    game.start_check()
    game.do(RollAct(game.line_up(), 2))
    game.forbids(use, "the next game night")
    game.do(NewNight(), use, dice=[3])


@pytest.mark.parametrize(("overnight", "wounds", "left"), [(True, 2, 1), (False, 2, 2), (True, 0, 0)])
def test_a_nights_rest_heals_one_wound(game, overnight, wounds, left):
    game.do(SetScore(game["A"].id, "wounds", wounds), TakeRest((game["A"].id,), overnight))
    assert game["A"].wounds == left
