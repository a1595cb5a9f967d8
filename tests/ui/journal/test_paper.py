"""What is printed or shared for a player, and the enemies' cards."""

from dataclasses import replace

import pytest

from engine.doubledown.enemies.editing import RemoveEnemies
from engine.doubledown.sharing import share_hero
from engine.osrplus.sharing import share_adventurer
from engine.samples.dragon import dragon_fight
from engine.samples.heist import sample_scene_check
from tests.ui.device import Tester
from ui.games import SCREENS


@pytest.mark.parametrize("sample", [dragon_fight, sample_scene_check])
def test_a_heros_sheet_and_link_carry_none_of_the_gms_notes(sample):
    campaign = sample().campaign
    game = replace(campaign.game, heroes=tuple(replace(one, notes="SECRET") for one in campaign.game.heroes))
    hero = game.heroes[0]
    sheets = SCREENS[game.kind].papers(replace(campaign, game=game))["Hero sheets"]
    link = repr(share_hero(game, hero) if game.kind == "doubledown" else share_adventurer(hero))
    assert [(hero.name in text, "SECRET" in text) for text in (sheets, link)] == [(True, False)] * 2


def test_a_part_with_nothing_in_it_is_not_printed():
    gm = Tester().tap("Try the dragon fight")
    gm.do(RemoveEnemies((gm.session.campaign.table.enemies[0].id,))).tap("Menu", "Prep", "Print")
    assert ("Enemy cards" in gm.text, gm.markup.count('class="part"')) == (False, 2)


def test_an_adventures_enemies_get_cards():
    campaign = Tester().tap("Run a whole one-shot").session.campaign
    cards = SCREENS["doubledown"].papers(campaign)["Enemy cards"]
    foes = [foe for scene in campaign.prep.kept[0].outline if scene.setup for foe in scene.setup.foes]
    assert foes
    assert [foe for foe in foes if foe.block.name not in cards] == []
