import pytest

from engine.doubledown.heroes.editing import MarkTag, SetHeroStatus, SetStress
from engine.doubledown.heroes.experience import BuyTag, EndNight, GiveTag, LevelTag
from engine.doubledown.heroes.rest import Rest
from tests.engine.helpers import DoubleDownGame


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.hero("Ana", Axe=4, Bow=3, Cloak=1)
    game.hero("Bo", stress=4, Dirk=1)
    game.do(*(MarkTag(tag, True) for tag in game.ids("Axe", "Bow", "Cloak", "Dirk")))
    return game


@pytest.mark.parametrize(("before", "after"), list(enumerate([0, 1, 1, 2, 2, 3, 3, 4, 4])))
def test_a_short_rest_recovers_half_the_stress_rounded_down(game, before, after):
    game.do(SetStress(game["Ana"].id, before), Rest("short", game.ids("Ana", "Ana")))
    assert game["Ana"].stress == after


def test_a_short_rest_recovers_half_the_tags_rounded_down_as_the_player_picks(game):
    game.forbids(Rest("short", game.ids("Ana"), game.ids("Axe", "Bow")), "only 1 of Ana's tags")
    game.forbids(Rest("short", game.ids("Bo"), game.ids("Dirk")), "only 0 of Bo's tags")
    game.refuses(Rest("short", game.ids("Ana"), game.ids("Dirk")), "someone who is resting")
    game.do(Rest("short", game.ids("Ana"), game.ids("Cloak")))
    assert [tag.exhausted for tag in game["Ana"].tags] == [True, True, False]


def test_a_long_rest_recovers_everything_for_those_who_rest(game):
    game.do(SetStress(game["Ana"].id, 8), Rest("long", game.ids("Ana")))
    assert (game["Ana"].stress, [tag.exhausted for tag in game["Ana"].tags]) == (0, [False] * 3)
    assert (game["Bo"].stress, game["Dirk"].exhausted) == (4, True)


def test_a_game_night_gives_five_experience_and_whatever_the_gm_adds_to_the_party(game):
    game.do(EndNight(), SetHeroStatus(game["Bo"].id, "retired"), EndNight(2))
    assert (game["Ana"].experience, game["Bo"].experience) == (12, 5)


def test_when_one_hero_is_given_a_tag_the_others_get_its_value(game):
    game.do(GiveTag(game.ids("Ana"), "Crown", 3))
    assert (game["Ana"].experience, game["Bo"].experience, game["Crown"].level) == (0, 9, 3)


def test_a_tag_costs_one_and_then_three_five_seven_and_nine(game):
    game.do(EndNight(20), BuyTag(game["Ana"].id, "Crown"))
    balances = [game["Ana"].experience]
    for level in (2, 3, 4, 5):
        game.do(LevelTag(game["Crown"].id, level))
        balances.append(game["Ana"].experience)
    assert balances == [24, 21, 16, 9, 0]
    game.refuses(LevelTag(game["Crown"].id, 6), "from 0 to 5")


def test_a_tag_can_be_bought_in_mid_scene(game):
    game.scene("Ana", "Bo")
    game.do(EndNight(), BuyTag(game["Bo"].id, "Crown", 2))
    assert (game["Bo"].experience, game.may_act) == (1, ["Ana"])


def test_a_refund_returns_the_tags_value(game):
    game.do(MarkTag(game["Bow"].id, False), LevelTag(game["Bow"].id, 0))
    assert (game["Ana"].experience, len(game["Ana"].tags)) == (9, 2)


def test_a_change_of_level_pays_the_difference_and_does_not_clear_exhaustion(game):
    game.do(LevelTag(game["Axe"].id, 3))
    assert game["Ana"].experience == 7
    game.do(LevelTag(game["Cloak"].id, 2))
    assert (game["Axe"].exhausted, game["Cloak"].exhausted) == (True, True)


def test_the_balance_cannot_go_below_nothing_even_when_the_gm_overrides(game):
    game.do(EndNight())
    game.forbids(BuyTag(game["Ana"].id, "Crown", 3), "costs 9 experience, and Ana has 5")
    game.do(BuyTag(game["Ana"].id, "Crown", 3), override=True)
    assert game["Ana"].experience == 0
