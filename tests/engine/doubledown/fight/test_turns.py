import pytest

from engine.doubledown.enemies.editing import RemoveEnemies, SetHealth
from engine.doubledown.fight.acting import GiveTurn, MarkActed, Pass
from engine.doubledown.fight.scenes import EndScene, NewSide, ResumeScene, StartScene
from engine.doubledown.fight.sides import JoinSide
from engine.doubledown.heroes.editing import SetStress
from engine.doubledown.rolling.rolls import Contest, RollAgainst
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.table.turns import last_side_standing
from tests.engine.helpers import DoubleDownGame


@pytest.fixture
def game():
    game = DoubleDownGame()
    for name in ("Ana", "Bo", "Cy"):
        game.hero(name)
    for name in ("Rat", "Wolf"):
        game.enemy(name, 0, 9, Bite=1, Claw=1)
    return game


def act(game, names):
    game.do(*map(Pass, game.ids(*names.split())))


def test_a_scene_needs_two_sides_and_nobody_is_on_both(game):
    side = NewSide("Us", game.ids("Ana"))
    game.refuses(StartScene((side,)), "too few sides")
    game.refuses(StartScene((side, side)), "two sides at once")


def test_sides_rotate_from_the_one_that_starts(game):
    game.scene("Ana", "Rat", "Wolf", first=1)
    for name in ("Rat", "Wolf", "Ana", "Rat"):
        assert game.may_act == [name]
        act(game, name)


def test_there_is_no_shared_round_so_a_lone_enemy_acts_after_every_hero(game):
    game.scene("Ana Bo Cy", "Wolf")
    act(game, "Bo Wolf Cy Wolf")
    assert game.may_act == ["Ana"]
    act(game, "Ana Wolf")
    assert game.may_act == ["Ana", "Bo", "Cy"]


def test_acting_out_of_turn_twice_or_from_outside_the_scene_is_forbidden(game):
    game.scene("Ana Bo", "Wolf")
    game.forbids(Pass(game["Wolf"].id), "not Wolf's turn")
    game.forbids(Pass(game["Cy"].id), "not in this scene")
    act(game, "Ana Wolf")
    game.forbids(Contest(game.pick("Ana"), game.pick("Wolf")), "Ana has acted")


def test_only_the_actor_is_exhausted_and_defending_is_free(game):
    game.scene("Ana Bo", "Rat Wolf")
    game.do(Contest(game.pick("Ana", 10), game.pick("Rat", 2)), Settle())
    assert game.may_act == ["Rat", "Wolf"]
    game.do(Contest(game.pick("Rat", 2), game.pick("Ana", 10)), Settle())
    assert game.may_act == ["Bo"]


def test_a_flat_roll_takes_the_turn_of_whoever_made_the_effort(game):
    game.scene("Ana Bo", "Rat Wolf", first=1)
    game.do(RollAgainst(game.pick("Ana", 10), 10, game["Rat"].id, game.pick("Rat")), Settle())
    assert game.may_act == ["Ana", "Bo"]
    game.do(RollAgainst(game.pick("Ana", 10), 10, game["Ana"].id), Settle())
    assert game.may_act == ["Wolf"]


def test_a_free_roll_takes_no_turn(game):
    game.scene("Ana", "Rat")
    game.do(Contest(game.pick("Rat", 2), game.pick("Ana", 10), free=True), Settle())
    assert game.may_act == ["Ana"]


@pytest.mark.parametrize(("moved", "said"), [(True, "Ana moves."), (False, "Ana passes.")])
def test_moving_alone_or_passing_uses_the_turn(game, moved, said):
    game.scene("Ana Bo", "Rat")
    game.do(Pass(game["Ana"].id, moved))
    assert (game.said, game.may_act) == (said, ["Rat"])


def test_a_hero_who_is_out_takes_no_turns(game):
    game.scene("Ana Bo", "Rat")
    game.do(SetStress(game["Ana"].id, 8))
    assert game.may_act == ["Bo"]
    game.forbids(Pass(game["Ana"].id), "takes no turns")


@pytest.mark.parametrize(
    "lose",
    [lambda who: SetHealth(who, 0), lambda who: JoinSide(who, None), lambda who: RemoveEnemies((who,))],
)
def test_losing_the_last_ready_member_refreshes_the_side(game, lose):
    game.scene("Ana", "Rat Wolf")
    act(game, "Ana Rat Ana")
    game.do(lose(game["Wolf"].id))
    assert game.may_act == ["Rat"]


def test_an_empty_side_is_skipped(game):
    game.scene("Ana", "", "Rat", "Wolf")
    game.do(SetHealth(game["Rat"].id, 0))
    act(game, "Ana")
    assert (game.may_act, last_side_standing(game.table)) == (["Wolf"], None)
    game.do(SetHealth(game["Wolf"].id, 0))
    assert (game.may_act, last_side_standing(game.table).name) == (["Ana"], "Side 0")


def test_a_newcomer_arrives_ready_with_their_own_kind_and_does_not_change_whose_turn_it_is(game):
    game.scene("Ana Bo", "Rat Wolf")
    act(game, "Ana Rat")
    game.enemy("Bear")
    game.hero("Di")
    assert game.may_act == ["Bo", "Di"]
    act(game, "Di")
    assert game.may_act == ["Bear", "Wolf"]


def test_changing_sides_gives_no_second_turn(game):
    game.scene("Ana Bo", "Rat")
    act(game, "Ana")
    game.do(JoinSide(game["Ana"].id, game.table.scene.sides[1].id))
    assert game.may_act == ["Rat"]


def test_the_gm_can_correct_the_turn(game):
    game.scene("Ana", "Rat Wolf")
    game.do(GiveTurn(game.table.scene.sides[1].id), MarkActed(game["Rat"].id, True))
    assert game.may_act == ["Wolf"]


def test_ending_the_scene_clears_exhaustion_and_tag_history_and_heals_nothing(game):
    game.scene("Ana Bo", "Rat")
    game.do(Contest(game.pick("Ana", 12), game.pick("Rat", 2, "Bite")), Settle())
    game.do(SetStress(game["Ana"].id, 3), EndScene())
    assert (game["Rat"].health, game["Rat"].used, game["Ana"].stress) == (6, (), 3)
    game.scene("Ana Bo", "Rat")
    assert game.may_act == ["Ana", "Bo"]


def test_a_scene_ended_by_mistake_can_be_resumed(game):
    game.scene("Ana Bo", "Rat")
    act(game, "Ana Rat")
    game.do(EndScene(), ResumeScene())
    assert game.may_act == ["Bo"]
