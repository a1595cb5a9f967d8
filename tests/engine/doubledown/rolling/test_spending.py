import pytest

from engine.doubledown.heroes.editing import MarkTag, SetStress
from engine.doubledown.heroes.experience import EndNight, LevelTag
from engine.doubledown.rolling.rolls import DoubleDown, RollAgainst
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.rolling.spending import Spend
from engine.doubledown.rolling.tension import SetTension, SpendTension
from tests.engine.helpers import DoubleDownGame


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.hero("Ana", stress=1, Sword=2)
    game.hero("Bo", stress=5, Bow=3)
    game.do(MarkTag(game["Bow"].id, True))
    return game


def win_ten_boons(game):
    game.do(RollAgainst(game.pick("Ana", 20, "Sword"), 20))


def take_five_banes(game):
    game.do(RollAgainst(game.pick("Ana", 2), 20))


def test_boons_buy_recovery_one_use_tags_and_rewards_for_anyone(game):
    win_ten_boons(game)
    bo, bow = game.ids("Bo", "Bow")
    spends = (
        Spend("recover_stress", bo, 4),
        Spend("recover_tag", bow),
        Spend("one_use_tag", bo, 2, "High Ground"),
        Spend("reward", note="A map"),
    )
    game.forbids(Settle((*spends, Spend("reward"))), "costs 11 boons, with only 10")
    game.do(Settle(spends))
    assert (game["Bo"].stress, game["Bow"].exhausted, game["High Ground"].level) == (1, False, 2)
    assert "A map" in game.said
    assert "unspent" not in game.said


def test_one_use_tags_cost_one_three_five_seven_and_nine():
    assert [Spend("one_use_tag", 1, level).cost for level in range(1, 6)] == [1, 3, 5, 7, 9]


def test_there_is_no_one_use_tag_of_six(game):
    game.do(RollAgainst(game.pick("Ana", 20), 20), DoubleDown(20))
    game.refuses(Settle((Spend("one_use_tag", game["Ana"].id, 6),)), "from 1 to 5")


def test_banes_buy_stress_tension_and_complications(game):
    take_five_banes(game)
    spends = (Spend("stress", game["Bo"].id, 2), Spend("tension"), Spend("complication", note="Rain"))
    game.forbids(Settle((*spends, Spend("complication"))), "costs 6 banes, with only 5")
    game.do(Settle(spends))
    assert (game["Ana"].stress, game["Bo"].stress, game.table.tension) == (1, 7, 1)
    assert "Rain" in game.said


def test_banes_are_not_boons(game):
    take_five_banes(game)
    game.forbids(Settle((Spend("recover_stress", game["Ana"].id),)), "1 boon, with only 0")


def test_what_is_left_lapses(game):
    win_ten_boons(game)
    game.do(Settle(()))
    assert "Left unspent: 10 boons" in game.said
    game.do(RollAgainst(game.pick("Ana", 15), 10))
    game.forbids(Settle((Spend("reward"),)), "with only 0")


def test_by_default_boons_recover_stress_and_then_tags(game):
    game.do(RollAgainst(game.pick("Bo", 20), 17), Settle())
    assert (game["Bo"].stress, game["Bow"].exhausted) == (0, False)


def test_a_rolls_boons_cannot_recover_the_tag_that_it_used(game):
    win_ten_boons(game)
    game.refuses(Settle((Spend("recover_tag", game["Sword"].id),)), "not exhausted")
    game.do(Settle())
    assert game["Sword"].exhausted


def test_boons_are_forbidden_to_heal_a_hero_who_is_out(game):
    game.do(SetStress(game["Bo"].id, 8))
    win_ten_boons(game)
    game.forbids(Settle((Spend("recover_stress", game["Bo"].id),)), "only rest")


def test_stress_cannot_go_below_nothing(game):
    win_ten_boons(game)
    game.refuses(Settle((Spend("recover_stress", game["Ana"].id, 2),)), "only 1 stress")


def test_stress_stops_at_eight_and_the_banes_beyond_are_still_the_gms(game):
    take_five_banes(game)
    game.refuses(Settle((Spend("stress", game["Bo"].id, 4),)), "Stress stops at 8")
    game.do(Settle((Spend("stress", game["Bo"].id, 3), Spend("tension"))))
    assert (game["Bo"].stress, game.table.tension) == (8, 1)
    assert "Bo is OUT" in game.said


@pytest.mark.parametrize("die", [2, 19])
def test_a_one_use_tag_fills_the_slot_and_is_gone_win_or_lose(game, die):
    win_ten_boons(game)
    game.do(Settle((Spend("one_use_tag", game["Ana"].id, 5, "Luck"),)))
    game.do(RollAgainst(game.pick("Ana", die, "Luck"), 15))
    assert game.table.roll.starter.modifier == 8
    game.do(Settle())
    assert [tag.name for tag in game["Ana"].tags] == ["Sword"]


@pytest.mark.parametrize("level", [0, 1, 3])
def test_a_one_use_tag_is_forbidden_an_upgrade_or_refund(game, level):
    win_ten_boons(game)
    game.do(Settle((Spend("one_use_tag", game["Ana"].id, 2, "Luck"),)), EndNight())
    game.forbids(LevelTag(game["Luck"].id, level), "one-use tag cannot")


def test_tension_is_kept_between_nights_and_turns_into_as_many_banes(game):
    game.do(SetTension(4), EndNight())
    game.forbids(SpendTension((Spend("stress", game["Ana"].id, 5),)), "only 4 in the pool")
    game.do(SpendTension((Spend("stress", game["Ana"].id, 3),)))
    assert (game["Ana"].stress, game.table.tension) == (4, 1)


def test_tension_can_be_spent_in_mid_roll(game):
    game.do(SetTension(1))
    take_five_banes(game)
    game.do(SpendTension((Spend("complication"),)))
    assert (game.table.tension, game.table.roll.banes) == (0, 5)


def test_tension_is_forbidden_to_buy_tension(game):
    game.do(SetTension(4))
    game.forbids(SpendTension((Spend("tension"),)), "cannot buy tension")
