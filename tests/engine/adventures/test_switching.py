"""A scene that changes between talk, turns and a check keeps its state."""

import pytest

from engine.adventures.adventure import Adventure, Scene
from engine.adventures.editing import AddAdventure
from engine.checks.acts import RollAct, SettleAct
from engine.checks.roles import suggest
from engine.doubledown.enemies.editing import SetHealth
from engine.doubledown.fight.acting import Pass
from engine.doubledown.fight.scenes import EndScene
from engine.doubledown.fight.sides import JoinSide, RevealEnemies
from engine.doubledown.prep.encounter import Fight, Foe
from engine.scenery.clock import PlannedClock
from engine.scenery.clocks import SetClock
from engine.scenery.conditions import SetCondition
from engine.staging import BringIn, FinishScene, PlayScene
from tests.engine.helpers import DoubleDownGame
from tests.engine.journal.test_recap import told

from .test_running import ACT, FIGHT, TROLL, at, names

SCENES = (
    Scene(0, "Ford", "", (ACT,) * 3, FIGHT),
    Scene(0, "Chase", setup=Fight((), ("Street",), (PlannedClock("Guards"),))),
    Scene(0, "Lair", setup=Fight((Foe(TROLL, hidden=True, place="pool"),), ("Door", "Pool"))),
)


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.hero("Ana")
    game.hero("Bo")
    game.do(AddAdventure(Adventure(0, "Bell", "", SCENES)))
    return game


def play(game, name, way, **more):
    game.do(PlayScene(at(game, name), way, **more))


def settle_an_act(game):
    game.do(RollAct(suggest(game.campaign.cast.party(), 0, single=False), 4), SettleAct(), override=True)


def test_a_fight_and_a_check_are_each_taken_up_where_they_were_left(game):
    play(game, "Ford", "action")
    game.do(SetClock(game.table.clocks[0].id, 3), SetCondition(game.ids("Ana"), "wet", "scene"))
    game.do(SetHealth(game["Soot Imp 1"].id, 0), Pass(game["Ana"].id))
    fight = game.table
    play(game, "Ford", "check")
    assert (game.table.scene, game.table.clocks) == (None, fight.clocks)
    settle_an_act(game)
    check = game.checks.scene
    play(game, "Ford", "action")
    assert (game.table, game.checks.scene) == (fight, None)
    play(game, "Ford", "check")
    assert (game.checks.scene, game.checks.aside) == (check, ())
    settle_an_act(game)
    game.do(FinishScene())
    assert (game.table.enemies, game.table.clocks, game.table.conditions) == ((), (), ())
    assert str(told(game.session)).count("Ford") == 1


def test_enemies_come_once_when_a_check_turns_into_a_fight(game):
    play(game, "Ford", "check")
    game.do(SetClock(game.table.clocks[0].id, 2))
    settle_an_act(game)
    for way in ("action", "action", "check", "action"):
        play(game, "Ford", way)
    assert (len(game.table.enemies), [clock.filled for clock in game.table.clocks]) == (3, [2])
    assert len(next(iter(told(game.session).values()))) == 1


def test_a_chase_keeps_its_clock_through_talk_even_if_the_turns_are_ended_by_hand(game):
    play(game, "Chase", "talk")
    game.do(SetClock(game.table.clocks[0].id, 4))
    play(game, "Chase", "action")
    game.do(EndScene())
    for way in ("talk", "action"):
        play(game, "Chase", way)
        assert [clock.filled for clock in game.table.clocks] == [4]
    play(game, "Chase", "action", afresh=True)
    assert [clock.filled for clock in game.table.clocks] == [0]


def test_a_hero_who_joins_during_a_check_is_in_the_fight_when_it_resumes(game):
    play(game, "Ford", "action")
    play(game, "Ford", "check")
    game.hero("Cy")
    play(game, "Ford", "action")
    assert game.table.scene.whereabouts[game["Cy"].id].name == "Moat"


@pytest.mark.parametrize("as_reinforcements", [False, True])
def test_a_hidden_enemy_appears_where_the_notes_put_it(game, as_reinforcements):
    play(game, "Chase" if as_reinforcements else "Lair", "action")
    if as_reinforcements:
        game.do(BringIn(at(game, "Lair"), "action"))
    game.do(RevealEnemies(game.ids("Troll")))
    assert game.said.casefold() == "troll appears at pool!"


def test_an_ally_goes_on_to_the_next_scene(game):
    play(game, "Ford", "action")
    game.do(JoinSide(game["Soot Imp 1"].id, game.table.scene.sides[0].id))
    play(game, "Chase", "action")
    assert (names(game.table.enemies), game.may_act) == (["Soot Imp 1"], ["Ana", "Bo", "Soot Imp 1"])
