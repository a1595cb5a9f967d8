"""Two copies, either of which may be behind, damaged, full or out of reach."""

from contextlib import suppress

import pytest

from engine.campaign import WriteNote
from engine.doubledown.rolling.tension import SetTension
from engine.exports import import_sessions
from engine.journal.markdown import journal_markdown
from tests.storage import MemoryStorage, Watched, two_copies
from tests.ui.device import Tester
from ui.platform.mirror import Mirror
from ui.storage.keys import NIGHT, SAVE

WEEK = 7 * 24 * 3600
ERASE = ("Menu", "Campaigns", "Manage", "Delete", "Erase The dragon fight", "Erase")


def played(storage, nights=4):
    gm = Tester(storage).tap("Try the dragon fight", "Scene", "End the scene", "They stay")
    for night in range(1, nights + 1):
        gm.do(*(WriteNote(f"Night {night}, note {at} " + str(7 ** (at + night * 99))) for at in range(6)))
        gm.device.clock += WEEK
    return gm.do(SetTension(1))


@pytest.fixture
def gm():
    return played(two_copies())


def crashed(gm, on_disk):
    """A start that finds localStorage as it was some time ago."""
    return Tester(two_copies(on_disk, gm.device.storage.database))


def exported(gm):
    gm.tap("Menu", "Settings", "Export").wait().tap("Back")
    return list(gm.device.downloads.values())[-1].encode()


def names(gm):
    return [slot.name for slot in gm.app.host.shelf.slots()]


def fill(local, spare=0):
    local.room = sum(map(len, local.values())) + spare


@pytest.mark.parametrize("written", ["nothing", "the start"])
def test_after_a_crash_the_second_copy_has_the_play_the_place_and_the_typing(gm, written):
    on_disk = dict(gm.device.storage.local) if written == "the start" else {}
    gm.do(*map(SetTension, range(2, 30))).tap("Add", "Journal note").type("note", "Half a thought")
    again = crashed(gm, on_disk)
    assert (again.session, "Half a thought" in again.text) == (gm.session, True)
    assert Tester(again.device.storage.local).session == gm.session


def test_a_second_copy_that_is_behind_loses_and_is_brought_up_to_date(gm):
    old = dict(gm.device.storage.database)
    gm.do(*map(SetTension, range(2, 30)))
    again = Tester(two_copies(gm.device.storage.local, old))
    assert again.session == gm.session
    assert crashed(again.do(SetTension(0)), {}).session == again.session


def test_where_both_copies_changed_both_are_kept_once(gm):
    on_disk = MemoryStorage(gm.device.storage.local)
    gm.do(WriteNote("Before the crash"))
    Tester(on_disk).do(WriteNote("With no database"))
    again = crashed(gm, on_disk)
    assert "It is in The dragon fight (recovered)" in again.text
    assert "With no database" in journal_markdown(again.session)
    again = again.reopened().tap("Menu", "Campaigns", "The dragon fight (recovered)")
    assert ("Before the crash" in journal_markdown(again.session), len(names(again))) == (True, 2)


def test_a_file_carries_its_stamp_so_two_devices_know_which_is_newer(gm):
    phone = Tester(two_copies()).bring(exported(gm)).tap("The dragon fight")

    def kinship():
        return import_sessions(exported(phone))[0].stamp.against(import_sessions(exported(gm))[0].stamp)

    assert kinship() == "same"
    phone.do(SetTension(2)).tap("Undo")
    assert kinship() == "newer"
    gm.do(SetTension(3))
    assert kinship() == "both changed"
    phone.tap("Menu", "Campaigns", "Manage", "Duplicate", "The dragon fight (2)")
    assert kinship() == "unrelated"


@pytest.mark.parametrize("damage", [lambda text: text[:-50], lambda text: text.replace("Maren", "", 1)])
def test_a_damaged_save_gives_way_to_a_whole_second_copy(gm, damage):
    local, key = gm.device.storage.local, SAVE + gm.app.host.campaign_id
    local[key] = damage(local[key])
    again = gm.reopened()
    assert (again.session, "restored from its second copy" in again.text) == (gm.session, True)
    assert Tester(local).session == gm.session


def test_a_save_from_a_newer_version_never_gives_way(gm):
    local, key = gm.device.storage.local, SAVE + gm.app.host.campaign_id
    newer = local[key] = local[key].replace('"version":3', '"version":99')
    assert ("from a newer version" in gm.reopened().text, local[key]) == (True, newer)


def cut_night_2(local, cut):
    key = sorted((key for key in local if key.startswith(NIGHT)), key=lambda key: (len(key), key))[1]
    local[key] = cut(local[key])


@pytest.mark.parametrize("cut", [lambda text: text[:-50], lambda text: text[50:]], ids=["end", "start"])
def test_a_damaged_night_is_named_and_all_else_exports_and_imports(cut):
    gm = played(MemoryStorage())
    cut_night_2(gm.device.storage, cut)
    again = gm.reopened().wait()
    assert "Night 2 is damaged" in again.text
    other = Tester().bring(exported(again))
    assert "Imported The dragon fight" in other.text
    assert "Night 2 is damaged" in other.text
    text = journal_markdown(other.tap("The dragon fight", "Journal").wait().session)
    assert [f"Night {night}, note 5" in text for night in (1, 2, 3, 4)] == [True, False, True, True]
    assert "damaged" not in again.tap("OK").reopened().wait().text


def test_a_damaged_night_is_restored_from_the_second_copy_even_after_more_play(gm):
    cut_night_2(gm.device.storage.local, lambda text: text[:-50])
    again = gm.reopened().do(SetTension(2)).wait().tap("Restore from the second copy").wait()
    assert "is damaged" not in again.text
    assert Tester(gm.device.storage.local).session.journal.packs == gm.session.journal.packs


def test_deleting_outlasts_a_crash(gm):
    on_disk = dict(gm.device.storage.local)
    assert "Deleted (1)" in crashed(gm.tap("Menu", "Campaigns", "Manage", "Delete"), on_disk).text


@pytest.mark.parametrize("behind", ["neither", "local", "database"])
def test_erasing_reaches_both_copies_and_the_drafts_even_if_one_missed_it(gm, behind):
    gm.tap("Add", "Journal note").type("note", "A secret " * 5000).tap("Close")
    gm.tap("Add", "Hero").type("name", "A secret").tap("Close")
    stores = {"local": gm.device.storage.local, "database": gm.device.storage.database}
    stale = {name: dict(store) for name, store in stores.items() if name == behind}
    gm.tap(*ERASE)
    again = Tester(two_copies(**stores | stale))
    left = [*again.device.storage.local.values(), *again.device.storage.database.values()]
    assert (names(again), [text for text in left if len(text) > 300 or "secret" in text]) == ([], [])


@pytest.mark.parametrize("storage", [MemoryStorage, two_copies])
def test_a_tab_that_slept_through_an_erase_does_not_bring_it_back(storage):
    sleeper = Tester(storage()).tap("Try the dragon fight", "Maren")
    sleeper.reopened().tap("Close", *ERASE)
    assert "was erased in another tab" in sleeper.tap("Pass").text
    assert names(sleeper.reopened()) == []


def test_what_a_cut_off_import_leaves_is_listed_and_can_be_erased(gm):
    other = Tester(storage := Watched())
    storage.writes_left = 2
    with pytest.raises(SystemExit):
        other.bring(exported(gm))
    again = Tester(MemoryStorage(storage))
    assert "an import is cut off" in again.text
    again.tap("Delete", "Erase Campaign", "Erase")
    assert [key for key in again.device.storage if key.startswith(NIGHT)] == []


@pytest.mark.parametrize("taps", [("Undo",), ("Undo", "Redo")])
def test_an_undo_or_redo_into_a_packed_night_is_all_or_nothing(taps):
    gm = played(MemoryStorage(), nights=1).tap("Undo", *taps[:-1])
    before, stored = gm.session, dict(gm.device.storage)
    after, seen = gm.tap(taps[-1]).session, []
    for writes in range(4):
        dying = Tester(storage := Watched(stored))
        storage.writes_left = writes
        with suppress(SystemExit):
            dying.tap(taps[-1])
        seen.append([before, after].index(Tester(MemoryStorage(storage)).session))
    assert seen == [0, 0, 1, 1]


def test_the_gauge_is_of_what_this_browser_allows(gm):
    local = gm.device.storage.local
    local.room, local["another-app"] = 5_242_880, "x" * 2_490_000
    again = gm.reopened()
    assert "nearly full" not in again.text
    assert "used 48%" in again.tap("Menu", "Settings", "Storage").text
    local["another-app"] *= 2
    assert "nearly full" in again.tap("Close", "Back").reopened().text


def test_it_asks_to_persist_at_each_start_and_says_the_answer(gm):
    again = gm.reopened()
    assert len(again.device.asked_to_persist) == 1
    assert "may clear this site" in again.tap("Menu", "Settings", "Storage").text
    again.device.will_persist = True
    assert "has agreed not to clear" in again.tap("Ask it to keep").text


def overflowing(gm):
    """It has no undo steps left to drop, and a note does not fit."""
    local = gm.device.storage.local
    for key in [key for key in local if ":backup:" in key]:
        del local[key]
    fill(local)
    while not gm.app.host.shelf.held:
        gm.do(WriteNote("word " * 100))
    return gm


def test_at_full_storage_play_is_saved_and_it_says_how_many_nights_must_move(gm):
    overflowing(gm)
    assert ("saved in its second copy alone" in gm.text, "not saved" in gm.text) == (True, False)
    assert crashed(gm, gm.device.storage.local).session == gm.session
    before, database = journal_markdown(gm.session), gm.device.storage.database
    must = int(gm.tap("Make room").text.partition("At least ")[2].split()[0])
    while f"Move {must} night" not in gm.text:
        gm.tap("Less Oldest nights")
    gm.tap(f"Move {must}")
    assert sum(key.startswith(NIGHT) for key in gm.device.storage.local) == 4, "not until it is on disk"
    database.waiting.pop()()
    assert sum(key.startswith(NIGHT) for key in gm.device.storage.local) == 4 - must
    assert "second copy alone" not in gm.text
    again = crashed(gm, gm.device.storage.local).do(SetTension(5))
    assert journal_markdown(import_sessions(exported(again))[0]).startswith(before)
    assert "an export lacks them" in Tester(again.device.storage.local).text


def test_no_night_moves_if_the_second_copy_does_not_reach_the_disk(gm):
    database = overflowing(gm).tap("Make room", "Move").device.storage.database
    database.fails = True
    database.waiting.pop()()
    assert ("none moved" in gm.text, "not saved" in gm.text) == (True, True)
    assert sum(key.startswith(NIGHT) for key in gm.device.storage.local) == 4


def test_two_tabs_follow_each_other_through_the_second_copy_alone(gm):
    other = Tester(Mirror((storage := overflowing(gm).device.storage).local, storage.database))
    other.app.host.load(gm.app.host.campaign_id)
    gm.do(SetTension(7))
    other.app.storage_changed(None)
    other.do(WriteNote("From the other tab"))
    gm.app.storage_changed(None)
    assert (gm.session, gm.table.tension, len(names(gm))) == (other.session, 7, 1)
    gm.tap("Menu", "Campaigns")
    other.do(SetTension(8))
    assert gm.app.host.shelf.load(other.app.host.campaign_id) == other.session
