from dataclasses import replace

import pytest

from engine.checks.acts import AnswerRaise, OfferRaise, RollAct, SetStakes, SettleAct
from engine.checks.roles import Help
from engine.checks.scenes import CloseCheck, ResumeCheck, SitOut, StartCheck
from engine.checks.solo import RollCheck
from engine.checks.state import Stakes
from engine.checks.throwing import ThrowDie
from engine.osrplus.heroes import SetScore, ShareTags, TraitLine
from engine.osrplus.rest import NewNight
from tests.engine.helpers import OsrGame


def at_act(number, acts=3):
    game = OsrGame()
    game.start_check(acts)
    for _ in range(number - 1):
        game.do(RollAct(game.line_up(), 2), SettleAct())
    return game


def test_a_scene_check_has_one_act_or_three_and_needs_a_hero():
    OsrGame().refuses(StartCheck("Heist", (Stakes(),) * 2), "one act or three")
    OsrGame(0).refuses(StartCheck("Heist", (Stakes(),)), "at least one hero")


def test_the_sum_is_written_out_with_every_part():
    game = at_act(2)
    game.do(SetScore(game["B"].id, "wounds", 1), SetScore(game["B"].id, "Mighty", 2))
    game.do(OfferRaise("raise"), AnswerRaise(True), RollAct(game.line_up("A", "B", "C", "D", "A"), 5))
    assert game.attempt.sum_text == (
        "5 + B's Mighty 4 − Damage 2 − Wounds 1 + C's Skill C 2 + D's Story D 2 − A's Flaw A 2 − Raise 2 = 6"
    )


def test_only_the_wounds_and_damage_of_the_attribute_that_is_added_count():
    game = at_act(1)
    game.do(
        SetScore(game["A"].id, "wounds", 3), SetScore(game["B"].id, "Deft", 2), RollAct(game.line_up(), 3)
    )
    assert game.attempt.total == 7


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ([5], (9, "average", "cost", None)),
        ([6, 2], (12, "good", "clean", "success")),
        ([6, 6, 6, 3], (25, "legendary", "clean", "success")),
        ([6, 1], (11, "good", "clean", "success")),
        ([1, 6, 6], (5, "poor", "poor", None)),
        ([1, 1, 2], (5, "poor", "poor", None)),
        ([1, 2, 1], (5, "poor", "poor", None)),
        ([1, 1, 1], (5, "poor", "poor", "failure")),
    ],
)
def test_sixes_explode_and_a_first_one_is_confirmed_with_the_apps_dice_or_real_ones(faces, verdict):
    ours, real = at_act(1), at_act(1)
    ours.do(RollAct(ours.line_up()), dice=faces)
    real.do(RollAct(real.line_up(), faces[0]))
    for face in faces[1:]:
        real.refuses(SettleAct(), "Finish the roll")
        real.do(ThrowDie(face))
    real.refuses(ThrowDie(3), "No die is waiting")
    assert ours.verdict == real.verdict == verdict


def test_a_face_that_no_d6_has_cannot_be_overridden():
    game = at_act(1)
    game.refuses(RollAct(game.line_up(), 7), "from 1 to 6")


@pytest.mark.parametrize(("faces", "stake"), [([2], "poor 1"), ([3], "cost 1"), ([6, 1], "clean 1")])
def test_a_single_act_uses_the_first_column_and_names_the_stake_that_came_true(faces, stake):
    game = at_act(1, acts=1)
    game.do(RollAct(game.line_up()), SettleAct(), dice=faces)
    assert stake in game.said


def test_stakes_and_the_row_for_a_clean_success_are_stated_before_the_roll():
    game = at_act(1)
    game.do(SetStakes(Stakes("Gold", "Blood", "Jail"), "average"))
    assert all(word in game.said for word in ("Gold", "Blood", "Jail", "Average"))
    game.do(RollAct(game.line_up(), 3))
    assert game.verdict.result == "clean"
    game.forbids(SetStakes(Stakes()), "before the roll")


@pytest.mark.parametrize("kind", ["raise", "wager"])
def test_a_raise_or_wager_is_forbidden_in_act_one_of_three(kind):
    at_act(1).forbids(OfferRaise(kind), "act 1 of three")


@pytest.mark.parametrize(("number", "acts"), [(1, 1), (2, 3), (3, 3)])
@pytest.mark.parametrize(("accept", "total"), [(True, 7), (False, 9)])
def test_a_raise_gives_minus_two_once_it_is_accepted(number, acts, accept, total):
    game = at_act(number, acts)
    game.do(OfferRaise("raise"))
    game.refuses(RollAct(game.line_up()), "Accept or decline")
    game.do(AnswerRaise(accept), RollAct(game.line_up(), 5))
    assert game.attempt.total == total
    game.refuses(OfferRaise("wager"), "has been rolled")


def test_an_act_takes_one_raise_at_most_and_it_does_not_carry_over():
    game = at_act(2)
    game.do(OfferRaise("raise"), AnswerRaise(False), OfferRaise("wager"), AnswerRaise(True))
    game.refuses(OfferRaise("raise"), "one raise or wager at most")
    game.do(RollAct(game.line_up(), 5), SettleAct(), RollAct(game.line_up(), 5))
    assert game.attempt.total == 9


@pytest.mark.parametrize(("faces", "word"), [([4], "lost"), ([5], "won"), ([6, 5], "won")])
def test_an_altered_wagers_prize_is_won_unless_the_result_is_poor(faces, word):
    game = at_act(1, acts=1)
    game.do(OfferRaise("wager", "The crown"), AnswerRaise(True, "A ring"))
    game.do(RollAct(game.line_up()), SettleAct(), dice=faces)
    assert f"The wager is {word}: A ring" in game.said


def test_each_act_settles_its_own_stakes_with_roles_chosen_afresh_and_a_recap_follows():
    game = at_act(1)
    for roles in ("ABC", "ABC", "DAB"):
        game.do(RollAct(game.line_up(*roles), 5), SettleAct())
    game.refuses(RollAct(game.line_up()), "No scene check")
    assert game.session.journal.last.events[-1].text.splitlines() == [
        "Recap of The heist.",
        "Act 1: A led, and needed 11 or more for a clean success. A clean success: 11 is Good. clean 1.",
        "Act 2: A led, and needed 13 or more for a clean success. Success at a cost: 11 is Average. cost 2.",
        "Act 3: D led, and needed 17 or more for a clean success. A poor result, with a total of 11. poor 3.",
    ]


def test_a_total_under_the_poor_row_shows_as_below_poor():
    game = at_act(2)
    game.do(RollAct(game.line_up(), 2))
    assert game.verdict == (6, "below_poor", "poor", None)


@pytest.mark.parametrize("role", ["story", "weakness"])
def test_a_tag_is_usable_once_a_game_night_whatever_the_result(role):
    game = at_act(2)
    roll = RollAct(game.line_up(**{role: "D"}), 2)
    game.do(roll, SettleAct())
    game.forbids(roll, "spent until the next game night")
    game.do(NewNight(), roll)


@pytest.mark.parametrize(("role", "tag"), [("story", "Story D"), ("weakness", "Flaw D")])
def test_a_tag_in_a_roll_that_awaits_its_verdict_is_forbidden_to_another(role, tag):
    game = at_act(1)
    game.do(RollAct(game.line_up(**{role: "D"}), 2))
    game.forbids(RollCheck(game["D"].id, 0, tag=game[tag].id), f"{tag} is in a roll")


def test_anyone_can_add_a_shared_tag_once():
    game = at_act(1)
    game.do(ShareTags((TraitLine("Boat"),)))
    by_c, by_d = (replace(game.line_up(), story_tag=Help(game[name].id, game["Boat"].id)) for name in "CD")
    game.do(RollAct(by_c, 3))
    assert game.attempt.total == 9
    game.do(SettleAct())
    game.forbids(RollAct(by_d), "Boat is spent")


def test_a_hero_adds_only_their_own_skill_and_a_weakness_belongs_to_someone_involved():
    game = at_act(1)
    game.refuses(RollAct(replace(game.line_up(), skill=Help(game["C"].id, game["Skill D"].id))), "not here")
    game.do(SitOut(game["D"].id, True))
    game.refuses(RollAct(game.line_up(weakness="D")), "nobody in this check")


def test_an_unfinished_check_can_be_set_aside_and_resumed():
    game = at_act(2)
    scene = game.checks.scene
    game.refuses(StartCheck("Another", (Stakes(),)), "Finish The heist")
    game.do(CloseCheck(), ResumeCheck())
    assert game.checks.scene == scene
