"""An enemy that the players have not met stays out of their view until the GM brings it in."""

import pytest

from engine.doubledown.enemies.editing import RemoveEnemies
from engine.doubledown.rolling.intention import usual_target
from engine.seats.view import player_view
from tests.ui.device import Tester


@pytest.fixture
def gm():
    gm = Tester().tap("Try the dragon fight")
    gm.tap("Add", "Enemy").type("block.name", "Assassin").tap("Nobody yet", "Add to the table")
    return gm.tap("Scene", "End the scene", "They stay")


def enemies(gm):
    return [card.name for side in player_view(gm.session).table.sides for card in side.cards if card.is_enemy]


def test_it_is_still_hidden_in_the_next_scene_unlike_one_added_between_scenes(gm):
    dragon = gm.session.campaign.table.enemies[0].name
    assert "Hidden" in gm.text
    gm.tap("Add", "Enemy").type("block.name", "Guard").tap("Add to the table")
    gm.tap("Scene", "Start the scene")
    assert enemies(gm) == [dragon, "Guard"]
    assert "Assassin" not in repr(player_view(gm.session))


def test_the_gm_can_put_it_on_a_side_as_the_scene_starts(gm):
    gm.tap("Scene", "Assassin hidden", "Start the scene")
    assert "Assassin" in enemies(gm)


def test_it_is_nobodys_usual_target_between_scenes(gm):
    gm.do(RemoveEnemies((gm.session.campaign.table.enemies[0].id,)))
    table = gm.session.campaign.table
    assert usual_target(table, table.heroes[0].id) is None
