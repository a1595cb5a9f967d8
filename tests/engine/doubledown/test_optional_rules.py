import pytest

from engine.doubledown.fight.acting import Pass
from engine.doubledown.fight.harm import DeathRoll
from engine.doubledown.heroes.editing import AddHero, EraseHolder, MarkTag, TagLine, WriteSideSheet
from engine.doubledown.heroes.experience import BuyTag, EndNight, LevelTag
from engine.doubledown.heroes.rest import Rest
from engine.doubledown.heroes.stats import NameStats
from engine.doubledown.rolling.rolls import RollAgainst
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.rolling.spending import Spend
from engine.doubledown.rolling.tension import SetTension, SpendTension
from engine.doubledown.settings import SetSwitch
from engine.doubledown.table.hero import STATS
from tests.engine.helpers import DoubleDownGame


def on_the_brink(*switches):
    game = DoubleDownGame(*switches)
    game.hero("Ana", stress=7)
    game.hero("Bo")
    return game


def fall(game, **more):
    game.do(RollAgainst(game.pick("Ana", 2), 20, **more), Settle())


def test_optional_rules_are_off_by_default():
    game = on_the_brink()
    game.refuses(NameStats((*STATS, "Luck")), "Turn on custom stats")
    game.refuses(WriteSideSheet("Ship", (3,) * 8, game.ids("Ana")), "Turn on side sheets")
    game.refuses(RollAgainst(game.pick("Ana"), 10, resists_corruption=True), "Turn on the corruption")
    fall(game)
    game.refuses(DeathRoll(), "Nobody is about to go OUT")


def test_custom_stats_can_be_renamed_and_a_new_one_is_unknown_for_those_already_made():
    game = DoubleDownGame("custom_stats")
    game.hero("Ana", stat=5)
    game.refuses(NameStats((*STATS, "combat")), "two stats called")
    game.do(NameStats(("Speed", *STATS[1:], "Luck")), AddHero("Bo"), RollAgainst(game.pick("Ana", 9), 10))
    assert (game["Ana"].stats[7:], game["Bo"].stats[8:]) == ((5, None), (3,))
    assert "Speed 5" in game.said


def test_random_stats_are_each_a_d10_halved_and_rounded_up():
    game = DoubleDownGame("random_stats")
    game.do(AddHero("Ana"), dice=[1, 2, 3, 4, 5, 8, 9, 10])
    assert game["Ana"].stats == (1, 1, 2, 2, 3, 4, 5, 5)


@pytest.mark.parametrize(
    ("command", "status", "stress"),
    [
        (DeathRoll(die=1), "dead", 8),
        (DeathRoll(die=2), "active", 8),
        (DeathRoll(die=19), "active", 8),
        (DeathRoll(die=20), "active", 7),
        (DeathRoll(called=False), "active", 8),
    ],
)
def test_a_death_roll_kills_on_one_and_holds_on_at_twenty(command, status, stress):
    game = on_the_brink("death_roll")
    fall(game)
    game.refuses(RollAgainst(game.pick("Bo"), 10), "Ana's death roll first")
    game.do(command)
    assert (game["Ana"].status, game["Ana"].stress, game.table.falls) == (status, stress, ())


@pytest.mark.parametrize(("die", "ready"), [(20, ["Ana"]), (10, ["Bo"])])
def test_a_side_refreshes_only_once_the_death_roll_has_been_made(die, ready):
    game = on_the_brink("death_roll")
    game.scene("Ana Bo", "")
    game.do(Pass(game["Bo"].id))
    fall(game)
    game.do(DeathRoll(die=die))
    assert game.may_act == ready


def test_a_hero_who_is_healed_before_the_death_roll_does_not_face_it():
    game = on_the_brink("death_roll")
    game.do(
        SetTension(1), RollAgainst(game.pick("Bo", 20), 10), SpendTension((Spend("stress", game["Ana"].id),))
    )
    game.do(Settle((Spend("recover_stress", game["Ana"].id, 2),)), override=True)
    assert (game["Ana"].stress, game.table.falls) == (6, ())


@pytest.mark.parametrize(("resisting", "tags"), [(True, [("corruption", 1)]), (False, [])])
def test_going_out_while_resisting_corruption_leaves_a_corruption_tag(resisting, tags):
    game = on_the_brink("corruption")
    fall(game, resists_corruption=resisting)
    assert [(tag.kind, tag.level) for tag in game["Ana"].tags] == tags


def test_a_helper_who_goes_out_while_the_group_resists_is_corrupted():
    game = on_the_brink("corruption")
    game.do(RollAgainst(game.pick("Bo", 2, helpers=game.ids("Ana")), 20, resists_corruption=True))
    game.do(Settle((Spend("stress", game["Ana"].id), Spend("stress", game["Bo"].id, 4))))
    assert (len(game["Ana"].tags), len(game["Bo"].tags)) == (1, 0)


@pytest.mark.parametrize(("die", "tags"), [(20, 0), (10, 1)])
def test_holding_on_at_the_death_roll_escapes_corruption(die, tags):
    game = on_the_brink("corruption", "death_roll")
    fall(game, resists_corruption=True)
    game.do(DeathRoll(die=die))
    assert len(game["Ana"].tags) == tags


def test_a_corruption_tag_costs_one_stress_when_exhausted_and_levels_as_usual():
    game = on_the_brink("corruption")
    fall(game, resists_corruption=True)
    game.do(Rest("long", game.ids("Ana")), EndNight(), LevelTag(game["Corruption"].id, 2))
    game.do(RollAgainst(game.pick("Ana", 2, "Corruption"), 15), Settle(()))
    assert (game["Ana"].experience, game["Ana"].stress) == (2, 0)
    game.do(RollAgainst(game.pick("Ana", 10, "Corruption"), 15), Settle())
    assert game["Ana"].stress == 1


@pytest.fixture
def game():
    game = DoubleDownGame("side_sheets")
    game.hero("Ana", stress=4)
    game.hero("Bo")
    game.hero("Cy")
    game.do(WriteSideSheet("Ship", (5,) * 8, game.ids("Ana", "Bo"), (TagLine("Sails", 2),)))
    return game


def sail(game, hero, die):
    ship = game["Ship"].id
    return RollAgainst(game.pick(hero, die, "Sails", helpers=(ship,), stat_from=ship), 15)


def test_an_owner_rolls_with_a_side_sheet_and_adds_their_own_stress_bonus(game):
    game.forbids(sail(game, "Cy", 10), "Only an owner")
    game.do(sail(game, "Ana", 10))
    assert game.table.roll.starter.modifier == 9
    game.do(Settle())
    assert game["Sails"].exhausted


def test_boons_recover_a_side_sheets_tags(game):
    game.do(MarkTag(game["Sails"].id, True), RollAgainst(game.pick("Bo", 20), 10))
    game.do(Settle((Spend("recover_tag", game["Sails"].id),)))
    assert not game["Sails"].exhausted


def test_an_owner_pays_for_a_side_sheets_upgrades(game):
    game.do(EndNight(), LevelTag(game["Sails"].id, 3, payer=game["Bo"].id))
    assert [hero.experience for hero in game.table.heroes] == [5, 0, 5]
    game.forbids(BuyTag(game["Ship"].id, "Ram", payer=game["Cy"].id), "Cy cannot pay")


def test_stress_aimed_at_a_side_sheet_is_taken_by_the_roller(game):
    game.do(sail(game, "Bo", 2), Settle())
    assert (game["Bo"].stress, game["Ship"].is_out) == (3, False)


@pytest.mark.parametrize("length", ["short", "long"])
def test_or_else_the_side_sheet_is_out_until_a_rest_that_also_recovers_its_tags(game, length):
    game.do(sail(game, "Bo", 2), Settle((Spend("stress", game["Ship"].id),)))
    game.forbids(sail(game, "Bo", 10), "Ship is OUT")
    game.do(MarkTag(game["Sails"].id, True), Rest(length, game.ids("Ship")))
    assert (game["Ship"].is_out, game["Sails"].exhausted) == (False, False)


def test_a_side_sheet_always_has_an_owner(game):
    game.do(EraseHolder(game["Ana"].id))
    game.refuses(EraseHolder(game["Bo"].id), "another owner first")


def test_turning_side_sheets_off_keeps_them_but_out_of_play(game):
    game.do(SetSwitch("side_sheets", False))
    game.forbids(sail(game, "Ana", 10), "Side sheets are turned off")
    game.do(SetSwitch("side_sheets", True), sail(game, "Ana", 10))
