"""A long adventure is stored beside the save, so that a tap does not write it."""

from contextlib import suppress

import pytest

from engine.adventures.editing import WriteAdventure
from engine.doubledown.rolling.tension import SetTension
from tests.storage import MemoryStorage, Watched
from tests.ui.device import Tester
from ui.storage.keys import ADVENTURES

NOTES = "The tide went out a month ago. " * 2000


@pytest.fixture
def gm():
    return Tester().tap("Try the dragon fight").do(WriteAdventure("Long", NOTES))


def holders(tester, words="The tide went out"):
    return [key for key, text in tester.device.storage.items() if words in text]


def notes(tester):
    return tester.session.campaign.prep.kept[0].notes


def test_it_is_stored_once_and_a_tap_leaves_it_alone(gm):
    gm = Tester(storage := Watched(gm.device.storage))
    (key,), storage.touched = holders(gm), ()
    assert key not in gm.do(SetTension(2)).device.storage.touched
    assert gm.reopened().session == gm.session


def test_undo_and_redo_leave_no_stale_copy(gm):
    assert not [key for key in gm.tap("Undo").device.storage if key.startswith(ADVENTURES)]
    assert notes(gm.tap("Redo").reopened()) == NOTES


@pytest.mark.parametrize("writes", range(4))
def test_a_crash_in_mid_edit_keeps_one_version_whole_and_the_next_save_clears_the_other(gm, writes):
    edited, gm = NOTES + "It is coming back.", Tester(storage := Watched(gm.device.storage))
    storage.writes_left = writes
    with suppress(SystemExit):
        gm.do(WriteAdventure("Long", edited, gm.session.campaign.prep.kept[0].id))
    after = Tester(MemoryStorage(storage)).do(SetTension(1))
    assert notes(after) == (edited if writes > 1 else NOTES)
    assert len([key for key in after.device.storage if key.startswith(ADVENTURES)]) == 1


def test_if_it_is_damaged_the_gm_is_told_and_the_rest_can_be_recovered(gm):
    (key,) = holders(gm)
    gm.device.storage[key] = gm.device.storage[key][:-9]
    (slot,) = (after := gm.reopened()).app.host.shelf.slots()
    assert "Its adventures are missing or damaged." in after.text
    assert slot.session.campaign.table == gm.table
