from dataclasses import replace
from random import Random

import pytest

from engine.doubledown.enemies.editing import EditEnemy, SetHealth
from engine.doubledown.enemies.presets import PRESETS, StartFight
from engine.doubledown.fight.scenes import usual_sides
from engine.doubledown.heroes.editing import AddHero
from engine.doubledown.prep.forecast import simulate
from engine.doubledown.table.enemy import Group
from tests.engine.helpers import DoubleDownGame

WEAK, TOUGH, BOSS = PRESETS


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.do(*map(AddHero, "ABCD"))
    return game


def start(game, *groups):
    return StartFight(usual_sides(game.table), groups=groups)


@pytest.mark.parametrize(
    ("enemies", "least", "most"),
    [
        ([WEAK] * 4, 0.97, 1),
        ([TOUGH] * 2, 0.93, 1),
        ([TOUGH] * 4, 0.72, 0.88),
        ([BOSS], 0.75, 0.88),
        ([BOSS, *[WEAK] * 4], 0.55, 0.79),
    ],
)
def test_the_presets_are_as_hard_as_the_manual_says(game, enemies, least, most):
    chance, foes = Random(0), [(one, one.health) for one in enemies]
    *_, forecast = simulate(game.table, foes, "cautious", 400, lambda sides: chance.randint(1, sides))
    assert least <= forecast.chance <= most


def test_a_fight_and_its_enemies_are_one_step(game):
    before = game.table
    game.do(start(game, Group(WEAK, 2), Group(BOSS)))
    assert game.table.scene.sides[1].members == game.ids("Weak enemy 1", "Weak enemy 2", "Boss")
    assert game.session.undo().campaign.table == before
    game.refuses(start(game, Group(WEAK)), "End the scene that is running first")


def test_copies_are_named_later_and_keep_their_numbers_and_wounds(game):
    game.enemy("Thug 3")
    game.do(start(game, Group(WEAK, 3)))
    game.do(SetHealth(game["Weak enemy 2"].id, 1))
    game.do(EditEnemy(game["Weak enemy 1"].id, replace(WEAK, name="Thug"), with_copies=True))
    assert [(one.name, one.health) for one in game.table.enemies] == [
        ("Thug 3", 5),
        ("Thug 1", 2),
        ("Thug 2", 1),
        ("Thug 4", 2),
    ]
