"""Corners of play where a sheet could mislead the GM."""

import pytest

from engine.doubledown.heroes.editing import AddHero, SetStress, TagLine
from engine.doubledown.settings import SetSwitch
from engine.seats.view import player_view
from tests.ui.device import Tester


@pytest.fixture
def fight():
    return Tester().tap("Try the dragon fight")


def table(tester):
    return tester.session.campaign.table


def with_corrupt_hero(tester):
    tags = (TagLine("Whispers", 1, "corruption"), TagLine("Potion", 5, "one_use"), TagLine("", 3))
    tester.do(SetSwitch("corruption", True), AddHero("Vex", tags=tags))
    tester.do(SetStress(table(tester).heroes[-1].id, 7))
    return tester


def test_undo_never_puts_a_sheet_under_the_thumb(fight):
    fight.tap("Attack with Maren").real(18, 3).tap("Apply", "Undo")
    assert (fight.pages, "roll is waiting" in fight.text) == ([], True)
    assert "Dragon is defeated" in fight.tap("Continue").text


def test_undo_on_the_choice_sheet_forgets_a_spend_of_boons_that_are_gone(fight):
    fight.tap("Attack with Maren").real(4, 10).tap("Double down", "20", "More Story reward", "Undo")
    assert "Stand Maren takes 4 stress" in fight.text


def test_a_roll_that_is_called_off_spends_no_enemy_tag(fight):
    assert table(fight.tap("Attack with Maren").real(4, 10).tap("Call off")).enemies[0].used == ()
    assert table(fight.tap("Attack with Maren").real(4, 10).tap("Stand")).enemies[0].used == ("Fire Breath",)


def test_the_stress_of_a_corruption_tag_is_in_the_odds_and_on_the_button(fight):
    with_corrupt_hero(fight).tap("Roll for Vex", "Whispers").real(15)
    assert "Success 100%Goes OUT 100%" in fight.text
    assert table(fight.tap("Stand Vex takes 1 stress and goes OUT")).heroes[-1].is_out


def test_a_scene_check_suggests_a_plain_tag_before_one_with_a_price():
    tester = Tester().tap("New campaign").type("name", "Test").tap("Start the campaign")
    with_corrupt_hero(tester).tap("Scene check", "One act", "Suggest")
    assert "Adds a skill Vex: Unnamed tag 3◆" in tester.text
    assert "Potion (one use)" in tester.tap("Adds a skill").text


def test_an_enemy_with_nobody_to_attack_says_so():
    tester = Tester().tap("New campaign").type("name", "Test").tap("Start the campaign", "Add an enemy")
    tester.type("block.name", "Rat").tap("Add to the table", "Attack with Rat")
    assert "There is nobody for Rat to take on." in tester.text


def test_a_roll_against_a_difficulty_shows_whether_it_is_the_heros_turn(fight):
    assert "Tobin rolls, as their turn" in fight.tap("Roll for Tobin").text
    fight.tap("Group, support", "This is Tobin's turn").real(15).tap("Stand")
    assert table(fight).scene.exhausted == ()


def test_an_enemy_can_wait_out_of_the_players_sight(fight):
    fight.tap("Add", "Enemy").type("block.name", "Assassin").tap("Nobody yet", "Add to the table")
    assert "Not in the scene" in fight.text
    assert "Assassin" not in repr(player_view(fight.session))


def test_a_hero_killed_by_the_death_roll_is_offered_a_replacement(fight):
    fight.tap("Menu", "Settings", "Death roll", "Back", "Roll for Maren", "Impossible").real(1).tap(
        "Stand", "1"
    )
    assert "experience that Maren earned" in fight.tap("Replace Maren").text


def test_a_tie_is_pointed_out_only_to_those_who_tied(fight):
    fight.tap("Menu", "Settings", "Reroll ties", "Back", "Attack with Maren").real(10, 6)
    assert "That was a tie" in fight.text
    assert "That was a tie" not in fight.tap("Close", "Attack with Tobin").text


def test_a_flat_difficulty_follows_the_enemys_tag(fight):
    fight.tap("Attack with Maren", "Group, flat", "Flat difficulty", "More Difficulty", "Tail Swipe").real(10)
    assert table(fight).roll.difficulty == 16


def test_a_prize_survives_an_undo_and_never_strays_into_the_next_act():
    heist = Tester().tap("Try a scene check", "Suggest", "4", "Settle", "Raise or").type("prize", "The ring")
    heist.tap(
        "Offer a raise", "Accept", "Undo", "Accept", "Suggest", "4", "Settle", "Raise or", "Offer a raise"
    )
    assert [act.raised.prize for act in heist.session.campaign.checks.scene.acts[1:]] == ["The ring", ""]
