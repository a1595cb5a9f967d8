"""Half-typed forms, two tabs and tight storage. The browser tests cover the main faults."""

import pytest

from engine import sharing
from engine.doubledown.rolling.tension import SetTension
from engine.doubledown.sharing import SharedEnemy
from engine.samples.dragon import DRAGON
from tests.ui.device import Controls, Tester

LINK = f"share={sharing.pack(SharedEnemy(DRAGON))}"


@pytest.fixture
def fight():
    return Tester().tap("Try the dragon fight")


def used(tester):
    return sum(map(len, tester.device.storage.values()))


def names(tester):
    return sorted(slot.name for slot in tester.reopened().app.host.shelf.slots())


def test_a_form_that_is_closed_comes_back_as_typed_until_it_is_sent_or_thrown_away(fight):
    fight.tap("Add", "Hero").type("name", "Pell").app.back()
    again = fight.tap("Maren", "Pass").reopened().tap("Add", "Hero")
    assert again.fields["name"] == "Pell"
    assert Controls(again.tap("Start afresh").markup).fields["name"] == ""
    again.type("name", "Ash").tap("Close", "Add", "Hero", "Add hero", "Add", "Hero")
    assert again.fields["name"] == ""


def test_a_draft_belongs_to_the_hero_that_it_was_typed_for(fight):
    fight.tap("Maren", "Edit").type("name", "Marena").tap("Close", "Close", "Tobin", "Edit")
    assert fight.fields["name"] == "Tobin"


def test_neither_another_tabs_roll_nor_a_link_takes_away_a_half_typed_form(fight):
    other = fight.reopened().tap("Add", "Journal note").type("note", "Half a thought")
    fight.tap("Attack with Maren", "Roll")
    other.app.storage_changed(None)
    other.app.follow_link(LINK)
    assert "Half a thought" in other.tap("The dragon fight").text
    assert other.session.campaign.table.roll


def test_a_link_opened_in_the_player_view_waits_behind_it(fight):
    fight.tap("Player view").app.follow_link(LINK)
    assert "Fire Breath" not in fight.text
    assert "Shared with you" in fight.tap("GM view", "I am the GM").text


def test_renaming_unsaved_play_never_overwrites_another_tabs(fight):
    other, storage = fight.reopened(), fight.device.storage
    storage.room = 0
    fight.tap("Maren", "Pass", "Menu", "Campaigns")
    del storage.room
    other.tap("Tension", "More tension")
    fight.tap("Manage").type("name", "Cinders").tap("Rename")
    assert names(fight) == ["Cinders", "The dragon fight"]
    assert other.reopened().tap("The dragon fight").session == other.session


def test_play_that_cannot_take_in_a_damaged_save_goes_on_in_a_numbered_copy(fight):
    key = f"table-stakes:save:{fight.app.host.campaign_id}"
    fight.device.storage[key] = "{"
    assert "Play goes on in a copy" in fight.tap("Maren", "Pass").text
    assert (names(fight), fight.device.storage[key]) == (["The dragon fight", "The dragon fight (2)"], "{")


@pytest.mark.parametrize("other_tab", ["hears of it", "taps", "is still waking"])
def test_a_campaign_deleted_in_one_tab_stays_deleted(fight, other_tab):
    fight.tap("Maren").reopened().tap("Close", "Menu", "Campaigns", "Manage", "Delete")
    if other_tab == "hears of it":
        fight.app.storage_changed(f"table-stakes:marks:{fight.app.host.campaign_id}")
    else:
        fight = fight.tap("Pass") if other_tab == "taps" else fight.reloaded()
    assert "Deleted (1)" in fight.text
    assert "Deleted (1)" in fight.reopened().text


def test_a_copy_that_had_to_leave_undo_steps_behind_says_so(fight):
    fight.do(*(SetTension(number) for number in range(60)))
    journal = sum(
        len(text) for key, text in fight.device.storage.items() if ":journal:" in key or ":save:" in key
    )
    fight.device.storage.room = used(fight) + journal - 1500
    assert "undo steps were dropped" in fight.tap("Menu", "Campaigns", "Manage", "Duplicate").text


def test_typing_that_does_not_fit_is_said_to_be_unsaved(fight):
    fight.tap("Add", "Journal note").device.storage.room = used(fight)
    assert "not saved" in fight.type("note", "word " * 50).text


def test_once_there_is_room_again_any_tap_saves(fight):
    fight.device.storage.room = 0
    assert "not saved" in fight.tap("Maren", "Pass").text
    del fight.device.storage.room
    assert "not saved" not in fight.tap("Menu").text
    assert fight.reopened().session == fight.session
