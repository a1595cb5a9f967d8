import pytest

from engine.checks.acts import RollAct, SettleAct
from engine.checks.roles import Help, LineUp
from engine.checks.solo import RollCheck
from engine.checks.throwing import SpendFate
from engine.doubledown.heroes.editing import MarkTag, SetStress
from engine.doubledown.heroes.experience import EndNight
from engine.osrplus.rest import NewNight
from tests.engine.helpers import DoubleDownGame, OsrGame


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.hero("Ana", stress=6, Pride=4)
    game.hero("Bo", stat=2, stress=6)
    game.hero("Cy", Rope=5)
    game.hero("Di", Luck=1)
    game.start_check()
    return game


def everyone(game):
    ana, bo = game.ids("Ana", "Bo")
    return LineUp(ana, 7, bo, Help(*game.ids("Cy", "Rope")), Help(*game.ids("Di", "Luck")), game["Pride"].id)


def test_a_stat_is_the_attribute_and_any_tag_counts_two_with_no_stress_bonus(game):
    game.do(RollAct(everyone(game), 3))
    assert (
        game.checks.attempt().sum_text == "3 + Bo's Wisdom 2 + Cy's Rope 2 + Di's Luck 2 − Ana's Pride 2 = 7"
    )


@pytest.mark.parametrize(("faces", "exhausted"), [([2], False), ([3], True), ([6, 6, 5], True)])
def test_tags_are_exhausted_unless_the_result_is_poor_and_nothing_else_changes(game, faces, exhausted):
    game.do(RollAct(everyone(game)), SettleAct(), dice=faces)
    assert [game[tag].exhausted for tag in ("Rope", "Luck", "Pride")] == [exhausted, exhausted, False]
    assert ([hero.stress for hero in game.table.heroes], game.table.roll) == ([6, 6, 0, 0], None)


def test_an_exhausted_tag_is_forbidden_to_help_but_can_be_the_weakness(game):
    game.do(MarkTag(game["Pride"].id, True), RollAct(everyone(game), 3), SettleAct())
    game.forbids(RollAct(everyone(game)), "Rope is exhausted")


def test_heroes_who_are_out_take_no_part(game):
    game.do(SetStress(game["Bo"].id, 8))
    game.refuses(RollAct(everyone(game)), "not taking part")


def test_each_game_refuses_what_belongs_to_the_other(game):
    game.do(RollAct(everyone(game), 3))
    game.refuses(SpendFate(game["Ana"].id), "no fate points")
    game.refuses(RollCheck(game["Ana"].id, 0), "rolls a d20")
    game.refuses(NewNight(), "belongs to OSR")
    OsrGame().refuses(EndNight(), "belongs to Double Down")
