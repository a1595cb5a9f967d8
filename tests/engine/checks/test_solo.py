import pytest

from engine.checks.acts import RollAct, SettleAct
from engine.checks.solo import RollCheck, SettleCheck
from engine.checks.throwing import SpendFate
from engine.osrplus.heroes import SetScore
from tests.engine.helpers import OsrGame


@pytest.fixture
def game():
    return OsrGame()


@pytest.mark.parametrize(("tag", "total"), [("Story A", 10), ("Flaw A", 6)])
def test_one_hero_rolls_attribute_less_wounds_with_a_skill_and_one_tag(game, tag, total):
    check = RollCheck(game["A"].id, 0, skill=game["Skill A"].id, tag=game[tag].id, die=3)
    game.do(SetScore(game["A"].id, "wounds", 1), check)
    assert game.attempt.total == total
    game.do(SettleCheck())
    game.forbids(check, f"{tag} is spent")


@pytest.mark.parametrize(
    ("faces", "said"),
    [
        ([2], "A: A poor result, with a total of 6."),
        ([3], "A: Success at a cost: 7 is Average."),
        ([6, 1], "A: A clean success: 11 is Good. A critical success!"),
    ],
)
def test_a_success_check_is_graded_on_the_first_column(game, faces, said):
    game.do(RollCheck(game["A"].id, 0), SettleCheck(), dice=faces)
    assert game.said == said


@pytest.mark.parametrize("kind", ["target", "opposed"])
@pytest.mark.parametrize(
    ("target", "faces", "word"),
    [
        (9, [5], "success"),
        (9, [4], "failure"),
        (5, [1, 1, 2], "success"),
        (5, [1, 1, 1], "critical failure"),
        (13, [6, 3], "critical success"),
        (13, [6, 2], "failure"),
    ],
)
def test_a_target_or_an_opponents_total_has_to_be_met(game, kind, target, faces, word):
    game.do(RollCheck(game["A"].id, 0, kind, target), SettleCheck(), dice=faces)
    assert game.said.endswith(f"against {target} is a {word}.")


@pytest.mark.parametrize(
    ("edge", "faces", "total", "critical"),
    [
        ("advantage", [2, 5], 9, None),
        ("advantage", [1, 6, 3], 13, "success"),
        ("advantage", [1, 1, 1, 1], 5, "failure"),
        ("disadvantage", [6, 3], 7, None),
        ("disadvantage", [6, 6, 2], 12, "success"),
        ("disadvantage", [6, 1, 1, 1], 5, "failure"),
    ],
)
def test_an_edge_keeps_the_higher_or_lower_of_two_dice(game, edge, faces, total, critical):
    game.do(RollCheck(game["A"].id, 0, edge=edge), dice=faces)
    assert (game.attempt.total, game.checks.solo.verdict().critical) == (total, critical)


def test_a_fate_die_has_no_edge(game):
    game.do(RollCheck(game["A"].id, 0, edge="advantage"), SpendFate(game["B"].id), dice=[2, 3, 4])
    assert game.attempt.total == 11


def test_a_heros_own_check_leaves_the_act_in_play_alone(game):
    game.start_check()
    game.do(RollAct(game.line_up(), 3), RollCheck(game["D"].id, 0, die=2), SpendFate(game["D"].id), dice=[5])
    game.refuses(SettleAct(), "Finish D's check")
    game.do(SettleCheck())
    assert game.attempt.total == 7
