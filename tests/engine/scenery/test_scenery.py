"""Groups, places, conditions, clocks, and who is hidden."""

from dataclasses import replace

import pytest

from engine.doubledown.enemies.editing import AddEnemies, EditEnemy, MarkEnemies, RemoveEnemies, SetHealth
from engine.doubledown.fight.acting import GiveTurn, Move, Pass, PassTogether
from engine.doubledown.fight.scenes import EndScene, ResumeScene
from engine.doubledown.fight.sides import JoinSide, NameSide, RemoveSide
from engine.doubledown.heroes.editing import SetStress
from engine.doubledown.rolling.corrections import ChangeTarget
from engine.doubledown.rolling.intention import usual_clock, usual_target
from engine.doubledown.rolling.rolls import Contest, DoubleDown, RollAgainst
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.rolling.spending import Spend
from engine.doubledown.rolling.suggestions import diversions
from engine.doubledown.table.enemy import StatBlock
from engine.doubledown.table.groups import group_of, grouped
from engine.doubledown.table.turns import last_side_standing, may_act
from engine.scenery.clocks import SetClock, WriteClock
from engine.scenery.conditions import SetCondition
from engine.scenery.places import NamePlace
from engine.seats.view import player_view
from tests.engine.helpers import DoubleDownGame

RAT = StatBlock("Rat", 0, 1)


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.hero("Ana", Sword=2)
    game.hero("Bo")
    game.enemy("Troll", Claws=3, Stench=1)
    game.scene("Ana Bo", "Troll")
    return game


def a_round(game):
    number = game.table.scene.round
    while game.table.scene.round == number:
        game.do(Pass(may_act(game.table)[0]))


def seen(game):
    return repr(player_view(game.session))


def test_copies_are_one_group_that_passes_moves_and_leaves_at_once(game):
    game.do(AddEnemies(RAT, 30), NamePlace("Cellar"), Pass(game["Ana"].id))
    troll, rats = grouped(game.table.enemies)
    ids = tuple(rat.id for rat in rats)
    assert (len(troll), len(rats), group_of(game.table.enemies, game.table.scene, rats[7])) == (1, 30, rats)
    game.do(SetHealth(ids[0], 0), PassTogether(ids))
    assert (game.said, game.may_act) == ("Rat × 29 pass.", ["Bo"])
    game.do(Move(ids, game.table.scene.places[0].id))
    assert game.said == "Rat × 30 move to Cellar."
    game.do(RemoveEnemies(ids))
    assert (len(game.table.enemies), game.table.scene.places[0].members) == (1, ())


def test_a_few_copies_or_one_that_was_edited_stand_alone(game):
    game.do(AddEnemies(RAT, 4))
    game.do(EditEnemy(game["Rat 2"].id, StatBlock("Rat 2", 3, 1)))
    assert list(map(len, grouped(game.table.enemies))) == [1] * 5


def test_a_move_is_free_or_a_turn_and_the_players_see_it(game):
    game.do(NamePlace("Tower", who=game.ids("Ana")), NamePlace("Moat"))
    tower, moat = (place.id for place in game.table.scene.places)
    assert (game.may_act, "Tower" in seen(game)) == (["Ana", "Bo"], True)
    game.do(Move(game.ids("Ana"), moat, takes_turn=True))
    assert (game.may_act, [place.members for place in game.table.scene.places]) == (
        ["Troll"],
        [(), game.ids("Ana")],
    )
    game.forbids(Move(game.ids("Bo"), tower, takes_turn=True), "not Bo's turn")
    game.refuses(NamePlace("moat"), "already")


def test_a_condition_changes_no_roll_unless_it_has_a_modifier(game):
    game.do(SetCondition(game.ids("Ana"), "burning"), SetCondition(game.ids("Troll"), "blinded", modifier=-2))
    game.do(Contest(game.pick("Ana", 10), game.pick("Troll", 10)))
    assert [effort.total for effort in game.table.roll.efforts] == [13, 12]
    assert ("burning" in seen(game), game.table.recent_conditions) == (True, ("blinded", "burning"))


def test_a_condition_lasts_its_rounds_and_never_counts_one_that_its_bearer_has_had(game):
    game.do(Pass(game["Ana"].id), SetCondition(game.ids("Ana", "Bo"), "dazed", "rounds", 1))
    a_round(game)
    assert [one.on for one in game.table.conditions] == [game["Ana"].id]
    assert "Bo is no longer dazed." in game.said
    a_round(game)
    assert game.table.conditions == ()


def test_ending_a_scene_clears_what_was_for_it_and_resuming_brings_it_all_back(game):
    game.do(Contest(game.pick("Ana", 2), game.pick("Troll", 9, "Claws")), Settle())
    game.do(SetCondition(game.ids("Ana"), "soaked", "scene"), SetCondition(game.ids("Bo"), "cursed"))
    game.do(WriteClock("Guards"), WriteClock("Winter", for_scene=False))
    before = game.table
    game.do(EndScene())
    assert [one.name for one in (*game.table.conditions, *game.table.clocks)] == ["cursed", "Winter"]
    assert game["Troll"].used == ()
    game.do(ResumeScene())
    assert (game.table, game["Troll"].used) == (before, ("Claws",))


@pytest.mark.parametrize(
    ("survivors", "clears", "left"),
    [("stay", False, [5, 0, 1]), ("stay", True, [5, 1]), ("flee", False, [0, 1]), ("fall", False, [0, 0, 1])],
)
def test_the_end_of_a_scene_deals_with_its_survivors_and_not_with_the_hidden(game, survivors, clears, left):
    game.do(AddEnemies(RAT), AddEnemies(StatBlock("Spy", 0, 1), off_stage=True))
    game.do(SetHealth(game["Rat"].id, 0), EndScene(survivors, clears))
    assert [enemy.health for enemy in game.table.enemies] == left


def test_a_chase_is_two_racing_clocks_and_no_enemies():
    game = DoubleDownGame()
    game.hero("Ana")
    game.hero("Bo")
    game.scene("Ana Bo", "")
    game.do(WriteClock("Escape", 6, is_threat=False), WriteClock("Police", 4, each_round=True))
    escape, police = game.table.clocks
    assert (last_side_standing(game.table), usual_clock(game.table)) == (None, escape)
    game.do(RollAgainst(game.pick("Ana", 20), 12, game["Ana"].id, clock=escape.id), Settle())
    game.do(RollAgainst(game.pick("Bo", 2), 12, game["Bo"].id, clock=escape.id))
    game.do(
        Settle(next(one.spends for one in diversions(game.table, game.table.roll) if one.on == police.id))
    )
    assert ([clock.filled for clock in game.table.clocks], game["Bo"].stress) == ([3, 2], 0)
    game.do(SetClock(police.id, 4))
    assert game.said == "The clock is full: Police."
    game.refuses(SetClock(police.id, 5), "only 4 segments")


def test_players_see_nothing_of_a_secret_clock_an_enemys_notes_or_a_hidden_enemys_marks(game):
    game.do(WriteClock("SECRET", secret=True, each_round=True), AddEnemies(replace(RAT, notes="SECRET")))
    game.do(AddEnemies(StatBlock("SECRET spy", 0, 1), off_stage=True))
    game.do(SetCondition(game.ids("SECRET spy"), "asleep"), MarkEnemies(game.ids("SECRET spy"), "red"))
    assert "SECRET" not in seen(game)
    a_round(game)
    assert (game.table.clocks[0].filled, "SECRET" in seen(game)) == (1, False)


def test_the_usual_target_is_a_visible_opponent_and_a_hidden_enemy_that_strikes_joins_the_scene(game):
    game.do(AddEnemies(StatBlock("Spy", 0, 1), off_stage=True), SetHealth(game["Troll"].id, 0))
    assert usual_target(game.table, game["Ana"].id) is None
    assert usual_target(game.table, game["Spy"].id) == game["Ana"]
    game.do(Contest(game.pick("Spy", 5), game.pick("Ana", 5), free=True))
    assert game.table.scene.side_of(game["Spy"].id).name == "Side 1"


def test_the_target_changes_after_the_dice_land_and_the_dice_stay(game):
    game.enemy("Wolf", 0, 3, Bite=1)
    game.do(Contest(game.pick("Ana", 10), game.pick("Troll", 10, "Claws")), DoubleDown(2))
    game.do(ChangeTarget(game.pick("Wolf", tag="Bite")))
    assert ([one.total for one in game.table.roll.efforts], game.table.roll.second_die) == ([13, 11], None)
    game.do(Settle())
    assert [(one.health, one.used) for one in game.table.enemies] == [(5, ()), (1, ("Bite",))]


def test_a_side_is_removed_without_losing_its_members_or_the_turn(game):
    game.do(NameSide("Watch"))
    heroes, trolls, watch = (side.id for side in game.table.scene.sides)
    game.do(JoinSide(game["Bo"].id, watch), GiveTurn(watch), RemoveSide(watch, heroes))
    assert game.may_act == ["Ana", "Bo"]
    game.refuses(RemoveSide(trolls), "needs two sides")


def test_what_a_diversion_cannot_take_stays_as_the_rollers_stress(game):
    game.do(SetStress(game["Bo"].id, 6), RollAgainst(game.pick("Ana", 2), 20))
    ana, bo = game.ids("Ana", "Bo")
    assert [one.spends for one in diversions(game.table, game.table.roll)] == [
        (Spend("tension", None, 2), Spend("stress", ana, 1)),
        (Spend("complication", None, 5),),
        (Spend("stress", bo, 2), Spend("stress", ana, 3)),
    ]


def test_a_tie_is_explained(game):
    game.do(Contest(game.pick("Ana", 11), game.pick("Troll", 10)))
    assert game.said.endswith("A tie at 14, and a hero beats an enemy: Ana is ahead.")
