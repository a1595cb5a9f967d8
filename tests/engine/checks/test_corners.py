"""Corners of the scene check: setting aside, naming, wagers, and whose stance it is."""

from engine.checks.acts import AnswerRaise, OfferRaise, RollAct, SettleAct
from engine.checks.scenes import CloseCheck, DropCheck, NameCheck, ResumeCheck, StartCheck
from engine.checks.solo import RollCheck, SettleCheck
from engine.checks.state import Stakes
from engine.checks.throwing import SpendFate, UseStance
from engine.osrplus.heroes import StanceLine
from tests.engine.helpers import OsrGame


def test_every_check_that_is_set_aside_is_kept_and_any_can_resume():
    game = OsrGame()
    for name in ("First", "Second", "Third"):
        game.do(StartCheck(name, (Stakes(),)), CloseCheck())
    first, second, _ = game.checks.aside
    game.do(DropCheck(second.id), ResumeCheck(first.id))
    assert (game.checks.scene.name, [scene.name for scene in game.checks.aside]) == ("First", ["Third"])


def test_a_wager_is_called_a_wager_and_the_recap_has_the_checks_new_name():
    game = OsrGame()
    game.start_check(1)
    game.do(NameCheck("The ferry"), OfferRaise("wager"), AnswerRaise(True), RollAct(game.line_up(), 3))
    assert game.attempt.sum_text == "3 + B's Mighty 4 − Wager 2 = 5"
    game.do(SettleAct())
    assert "Recap of The ferry." in game.said


def test_a_stance_serves_its_own_heros_check_and_no_other():
    game = OsrGame(stances=(StanceLine("Poise", "modifier", 1),))
    game.do(RollCheck(game["B"].id, 0, die=3))
    game.refuses(UseStance(game["Poise"].id), "nobody in this roll")
    game.do(SettleCheck(), RollCheck(game["A"].id, 0, die=3), UseStance(game["Poise"].id))
    assert game.attempt.total == 8


def test_no_reroll_is_spent_on_a_fate_dies_critical_failure():
    game = OsrGame(stances=(StanceLine("Lead", "reroll"),))
    game.start_check(1)
    game.do(RollAct(game.line_up(), 3), SpendFate(game["B"].id), dice=[1, 1, 1])
    game.refuses(UseStance(game["Lead"].id), "cannot undo the fate die's critical failure")
