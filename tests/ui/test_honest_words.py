"""No message claims what did not happen, and no word misleads."""

import re

import pytest

from engine import sharing
from engine.doubledown.fight.scenes import EndScene
from engine.doubledown.heroes.editing import AddHero, SetStress
from engine.doubledown.rolling.tension import SetTension
from engine.doubledown.settings import SetSwitch
from engine.doubledown.sharing import Posting, SharedEncounter, SharedEnemy
from engine.doubledown.table.enemy import Group
from engine.exports import export_sessions
from engine.samples.dragon import DRAGON, dragon_fight
from tests.ui.device import Controls

from .device import Tester

DAY = 24 * 3600


@pytest.fixture
def fight():
    return Tester().tap("Try the dragon fight")


def test_an_import_that_does_not_fit_is_not_called_imported():
    tester = Tester()
    tester.device.storage.room = 0
    text = tester.bring(export_sessions([dragon_fight()]).encode()).text
    assert ("Imported" in text, "no room to store The dragon fight" in text) == (False, True)


def test_only_a_backup_that_was_handed_over_silences_the_reminder(fight):
    fight.do(EndScene()).device.clock += 6 * DAY
    fight.tap("Where were we?", "Close")
    assert (
        "since your last export" in fight.tap("Menu", "Journal", "Export as Markdown", "For you").wait().text
    )
    fight.device.hands_over = False
    text = fight.tap("Export").wait().text
    assert ("since your last export" in text, "Exported as" in text) == (True, False)


def test_the_export_reminder_waits_until_the_scene_ends(fight):
    fight.device.clock += 6 * DAY
    assert "since your last export" not in fight.text
    assert "since your last export" in fight.tap("Scene", "End the scene", "They flee").text


def test_the_dock_names_the_step_that_undo_would_take_back(fight):
    fight.do(SetTension(1), SetTension(2), SetTension(3))
    assert "Journal: Tension is set to 2.Undo" in fight.tap("Undo", "Undo", "Redo").text


def test_share_on_an_edited_encounter_sends_what_is_on_the_form(fight):
    fight.do(SharedEncounter("Lair", (Group(DRAGON),))).tap("Menu", "Prep", "Edit Lair")
    fight.type("name", "Nest").tap("More Young Red Dragon", "Share")
    assert sharing.unpack(re.search(r'share=([^"]+)', fight.markup)[1]) == SharedEncounter(
        "Nest", (Group(DRAGON, 2),), postings=(Posting(),)
    )


def test_a_link_can_be_pasted_with_the_words_around_it(fight):
    fight.tap("Add", "Paste a link").type("link", "https://example.test/")
    assert "has #share= in it" in fight.text
    fight.type("link", f"Try this (https://example.test/#share={sharing.pack(SharedEnemy(DRAGON))}). Fun!")
    assert fight.tap("Open the link", "The dragon fight").table.library == (DRAGON,)


def test_the_role_picker_shows_levels_and_one_unnamed_tag_of_each_level():
    tester = Tester().tap("New campaign").type("name", "Test").tap("Start the campaign")
    tester.do(*map(AddHero, ("Ana", "Bo", "Cy", "Di"))).tap("Scene check", "One act", "The GM's weakness")
    chips = [name for name, _, _ in Controls(tester.markup).buttons if name.startswith("Unnamed")]
    assert chips == [f"Unnamed tag {level}◆" for level in (1, 2, 3)] * 4


def test_a_quick_scene_check_is_named_and_its_recap_says_who_led_and_what_was_needed(fight):
    fight.tap("Add", "Scene check", "One act", "Name this scene check").type("name", "The ferry")
    assert "Ysolde led, and needed 11 or more" in fight.tap("Save", "Suggest", "4", "Settle the scene").text
    assert "Recap of The ferry." in fight.device.announced


def test_a_table_with_real_dice_rolls_its_own_fate_die_and_its_own_reroll():
    heist = Tester().tap("Try a scene check", "Suggest", "2", "Bram (3)")
    assert "Roll a d6." in heist.text
    assert "Roll a d6." in heist.tap("3", "Leadership").text
    assert [throw.faces for throw in heist.tap("5").session.campaign.checks.attempt().throws] == [(5,), (3,)]


def test_random_stats_can_be_rolled_with_real_dice(fight):
    fight.do(SetSwitch("random_stats", True)).tap("Add", "Hero", "With real dice", *"12345678")
    assert fight.type("name", "Pell").tap("Add hero").table.heroes[-1].stats == (1, 1, 2, 2, 3, 3, 4, 4)


def test_the_button_says_whose_choice_it_is_and_who_goes_out(fight):
    fight.do(SetStress(fight.table.heroes[1].id, 6)).tap("Attack with Maren").real(4, 10).tap("Tobin")
    assert "Stand Maren takes 2 stress, Tobin takes 2 stress and goes OUT" in fight.text
    assert "Stand 2 tension" in fight.tap("Tension").text
    assert "Double down Maren needs 18" in fight.text


def test_a_consumable_is_refunded_from_its_roll(fight):
    fight.tap("Roll for Tobin", "Smoke Pots").real(12).tap("Down to 1◆", "Stand")
    assert (fight.table.heroes[1].tags[3].level, fight.table.heroes[1].experience) == (1, 3)
