"""The table with a crowd on it, and what used to go on paper."""

import re
from dataclasses import dataclass

import pytest

from engine.doubledown.enemies.editing import AddEnemies, SetHealth
from engine.doubledown.fight.acting import GiveTurn, MarkActed, Pass
from engine.doubledown.fight.scenes import EndScene
from engine.doubledown.heroes.editing import AddHero
from engine.doubledown.table.enemy import StatBlock
from engine.games import GAMES
from tests.toy_game import CountSheep, FlockGame
from tests.ui.device import Tester
from ui.games import SCREENS
from ui.kit.intents import send
from ui.kit.pages import PAGES, Content, GameScreens, Page, screen
from ui.kit.widgets.buttons import button


@pytest.fixture
def mill():
    return Tester().tap("Try a whole party")


def cards(tester):
    return re.findall(r'<article[^>]*aria-label="([^"]*)"', tester.markup)


def test_thirty_rats_are_one_tile_that_is_added_to_moved_passed_and_removed_at_once(mill):
    mill.tap("Add", "Enemy").type("block.name", "Rat").type("arrival.count", "30").tap("Add to the table")
    assert (cards(mill).count("Rat"), len(cards(mill))) == (1, 9)
    assert mill.markup.count('class="whole"') == 35
    mill.tap("Rat ×30", "Add one", "Loft", "Hale", "Pass", "Rat ×31", "All pass")
    assert (len(mill.table.scene.places[2].members), len(mill.table.scene.exhausted)) == (32, 32)
    assert len(mill.tap("Rat ×31", "Remove all").table.enemies) == 8


def test_a_group_attacks_with_its_next_ready_member_and_is_one_target_until_some_are_hurt(mill):
    mill.do(AddEnemies(StatBlock("Ogre", 1, 9), 4))
    mill.do(SetHealth(mill.table.enemies[-2].id, 3), MarkActed(mill.table.enemies[3].id, True))
    assert "Raider 2 attacks" in mill.tap("Attack with Raider 2").text
    targets = re.findall(r"(?:Raider|Ogre) \d \d/\d", mill.tap("Close", "Attack with Hale").text)
    assert targets == ["Raider 1 1/1", "Ogre 1 9/9", "Ogre 3 3/9"]


def test_the_table_is_grouped_by_place_until_it_is_asked_otherwise(mill):
    assert re.findall("<h2>(.*?)</h2>", mill.tap("Group by place").reloaded().markup) == [
        "Yard",
        "Mill",
        "Loft",
    ]


def test_the_usual_target_shares_the_attackers_place(mill):
    assert "Mastiff d20" in mill.tap("Attack with Hale").text


def test_an_enemys_notes_show_when_it_attacks(mill):
    assert "Wants the ledger" in mill.tap("Attack with Captain Rook").text


def test_the_target_is_changed_after_the_dice_land(mill):
    mill.tap("Attack with Hale").real(15, 2).tap("Change target", "Ash Witch", "Change to", "Apply")
    assert [enemy.health for enemy in mill.table.enemies[:3]] == [7, 0, 3]


def test_the_odds_follow_a_first_real_die(mill):
    assert "Hale wins 100%" in mill.tap("Attack with Hale").real(20).text


def test_the_suggested_difficulty_follows_the_target_and_whoever_is_helped(mill):
    mill.tap("Attack with Nettle", "Group, flat", "Flat difficulty", "More Difficulty", "Captain Rook")
    assert mill.fields["difficulty"] == "18"
    mill.tap("Close", "Roll for Nettle", "Hard", "Group, support", "Support roll", "Hale 2 stress")
    assert mill.fields["difficulty"] == "12"


def test_a_chase_with_two_clocks_and_no_enemies_plays_to_its_end():
    chase = Tester().tap("New campaign").type("name", "Chase").tap("Start the campaign")
    chase.do(AddHero("Ana"), AddHero("Bo")).tap("Start an action scene", "Start the scene")
    for name in ("Police", "Escape"):
        chase.tap("Add", "Clock").type("name", name).tap(*["Less Segments"] * 3, "Start the clock")
    assert "Only one side" not in chase.text
    chase.tap("Roll for Ana").real(3).tap("Police", "Stand", "Roll for Bo").real(20).tap("Stand")
    assert [clock.filled for clock in chase.table.clocks] == [1, 3]
    assert "The clock is full: Escape.End the scene" in chase.text
    assert chase.tap("End the scene").table.clocks == ()


def test_a_side_removed_at_the_start_leaves_its_members_on_the_one_before(mill):
    mill.do(EndScene()).tap("Start an action scene", "Add a side", "Remove Enemies", "Start the scene")
    assert [(side.name, len(side.members)) for side in mill.table.scene.sides] == [
        ("Heroes", 12),
        ("Side 2", 0),
    ]


def test_a_table_that_uses_none_of_it_sees_none_of_it():
    fight = Tester().tap("Try the dragon fight")
    seen = fight.markup + fight.tap("Attack with Maren").markup + fight.real(4, 10).markup
    assert re.findall(r"(?i)\b(?:place|round \d|segment|marker|condition|towards)\b", seen) == []


def test_exhausted_is_said_of_tags_alone(mill):
    mill.tap("Hale", "Pass")
    texts = [mill.text, mill.tap("Hale").text, mill.tap("Close", "Player view").text]
    texts += [
        mill.tap("GM view", "I am the GM")
        .do(GiveTurn(mill.table.scene.sides[0].id))
        .tap("Attack with Hale")
        .text
    ]
    assert [text for text in texts if "exhausted" in text.lower()] == []
    assert "Hale has acted" in texts[-1]


def test_a_third_game_needs_only_a_table_page_to_be_played_saved_and_shown(monkeypatch):
    monkeypatch.setattr("ui.kit.pages.PAGES", dict(PAGES))

    @screen("flock.table")
    @dataclass(frozen=True)
    class FieldPage(Page):
        def draw(self, view):
            return Content(f"{view.campaign.game.sheep} sheep", button("Count", send(CountSheep(), "stay")))

    class FlockScreens(GameScreens):
        def table(self):
            return FieldPage()

    monkeypatch.setitem(GAMES, "flock", FlockGame())
    games = SCREENS | {"flock": FlockScreens()}
    tester = Tester(games=games).tap("New campaign", "Flock").type("name", "Bed").tap("Start the campaign")
    sheep = tester.tap("Count").session.campaign.game.sheep
    again = Tester(tester.device.storage, games=games).tap("Count", "Undo")
    assert f"{sheep} more sheep." in again.tap("Journal").text
    assert f"The field{sheep} sheep" in again.tap("Player view").text
    again.tap("GM view", "I am the GM", "Menu", "Rules", "Close", "Menu", "Settings")
    assert again.pages == ["journal", "settings"]


def test_a_tester_fails_on_a_crash_and_on_a_control_that_is_not_there(mill, monkeypatch):
    with pytest.raises(AssertionError, match="No 'Attack with Nobody'"):
        mill.tap("Attack with Nobody")
    monkeypatch.setattr(Pass, "run", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        mill.tap("Hale", "Pass")
