"""A GM who comes back after two weeks, and storage that runs short or crashes."""

import re
from contextlib import suppress

import pytest

from engine.campaign import WriteNote
from engine.doubledown.rolling.tension import SetTension
from engine.exports import import_sessions
from engine.journal.markdown import journal_markdown
from tests.storage import MemoryStorage, Watched
from tests.ui.device import Tester
from ui.storage.shelf import Shelf

WEEK = 7 * 24 * 3600


def a_night(tester, number):
    tester.do(*(WriteNote(f"Night {number}, note {at}: the Ögre’s den") for at in range(25)))
    tester.device.clock += WEEK
    return tester


@pytest.fixture
def gm():
    tester = (
        Tester()
        .tap("Try the dragon fight", "Attack with Maren")
        .real(4, 10)
        .tap("Double down", "20", "Apply")
    )
    tester.tap("End the scene", "Menu", "Party", "End the night", "Give 5").wait().tap("Back")
    return a_night(a_night(tester, 1), 2)


def test_ending_a_night_gives_experience_rest_and_a_backup_together():
    tester = (
        Tester().tap("Try the dragon fight", "Menu", "Party", "End the night", "A long rest", "Give 5").wait()
    )
    (backup,) = import_sessions(next(iter(tester.device.downloads.values())).encode())
    assert [(hero.experience, hero.stress) for hero in backup.campaign.table.heroes] == [(5, 0)] * 3


def test_a_new_night_offers_the_recap_once(gm):
    assert "Night 2, note 24" in gm.tap("Where were we?").text
    assert "Where were we?" not in gm.tap("Close").text


def test_the_players_are_shown_a_recap_with_no_secret_in_it(gm):
    gm.tap("Menu", "Journal", "2 nights", "Recap of night 1", "For the players", "Show the players", "Close")
    text = gm.tap("Player view").text
    assert ("Maren doubled down with 35% odds, and it paid" in text, "Ögre" in text) == (True, False)


def test_the_journal_is_the_story_until_it_is_asked_for_the_arithmetic_and_filters_by_night_and_hero(gm):
    gm.tap("Menu", "Journal", "2 nights", "Night 1", "Maren")
    assert ("gets the better of" in gm.text, "note 3" in gm.text) == (True, False)
    assert "4 + Combat 3" not in gm.text
    assert "4 + Combat 3" in gm.tap("Arithmetic").text
    assert "Doubled and won1" in gm.tap("Their record").wait().text


def test_the_journal_is_exported_for_the_players_or_the_gm_under_names_that_tell_them_apart(gm):
    gm.device.downloads.clear()
    gm.tap("Menu", "Journal", "Export as Markdown", "For the players").wait()
    gm.tap("Export as Markdown", "For you").wait()
    assert [("players" in name, "Ögre" in text) for name, text in gm.device.downloads.items()] == [
        (True, False),
        (False, True),
    ]


def test_nights_are_named_split_and_joined_by_taps(gm):
    gm.tap(
        "Menu", "Journal", "2 nights", "Change night 2", "Split it", "Start a night here", "Change night 1"
    )
    gm.type("name", "Embers").tap("Save", "Change night 2", "Join it")
    assert re.findall(r"<b>(Night .*?)</b>", gm.markup) == ["Night 3", "Night 2", "Night 1: Embers"]


def test_one_search_finds_every_kind_of_thing(gm):
    def kinds(query):
        return re.findall('<h2 class="label">(.*?)</h2>', gm.type("query", query).wait().markup)

    gm.tap("Menu", "Search").wait()
    assert kinds("night 1, ogre's 17") == ["Notes"]
    assert kinds("BROADSWORD") == ["Tags"]
    assert kinds("maren") == ["Heroes", "Tags", "Journal"]
    assert kinds("cinderwyrm") == ["Enemy library"]
    assert "Only the loser may double" in gm.type("query", "loser").wait().tap("Contests and combat").text


def test_results_wait_for_a_pause_in_the_typing_and_are_for_the_last_key():
    gm = Tester().tap("Try the dragon fight", "Menu", "Search").type("query", "maren").wait()
    gm.type("query", "tob").type("query", "cinderwyrm")
    assert ("Maren" in gm.text, "Cinderwyrm" in gm.text) == (True, False)
    assert ("Tobin" in gm.wait().text, "Cinderwyrm" in gm.text) == (False, True)
    assert "Cinderwyrm" not in gm.type("query", "").text


def test_the_search_finds_an_adventures_scenes_and_people():
    gm = Tester().tap("Run a whole one-shot", "Close", "Menu", "Search").wait()
    assert "Grandfather Clock" in gm.type("query", "grandfather").wait().tap("Vesper’s Pledges").text
    gm.app.back()
    assert "*" not in gm.type("query", "tolliver").wait().text
    assert gm.tap("Mayor Tolliver").pages[-1] == "adventures.person"


def test_a_recap_names_the_adventures_scenes_to_the_gm_alone_and_the_people_met_to_all():
    gm = Tester().tap("Run a whole one-shot", "People").type("query", "Pike: sells eels").tap("Add Pike")
    gm.tap("Close", "Scenes", "Start The lamp room", "Menu", "Journal", "Recap of night 1")
    assert re.search("The dry harbour.*The lamp room.*People met.*Pike", gm.text)
    assert re.findall("harbour|lamp room|Pike|eels", gm.tap("For the players").text) == ["Pike"]


@pytest.mark.parametrize(
    "closing",
    [
        ("Try the dragon fight", "Scene", "End the scene", "They flee"),
        ("Run a whole one-shot", "Finish the scene"),
    ],
)
def test_a_closed_scene_offers_a_line_that_leads_the_recap_and_asks_for_no_tap(closing):
    gm = Tester().tap(*closing)
    assert gm.pages == []
    gm.tap("What happened?").tap("For me")
    assert "Write something first." in gm.text
    gm.type("note", "They talked it round").tap("For the players too")
    assert "What happened?" not in gm.text
    gm.tap("Menu", "Journal", "Recap of night 1", "For the players")
    assert "What happened• They talked it round" in gm.text


def test_the_line_can_be_written_later_from_the_journal(gm):
    gm.tap("Menu", "Journal", "2 nights", "Night 1", "Say what happened").type("note", "It fell").tap(
        "For me"
    )
    assert "It fell" in gm.tap("Recap of night 1").text


def test_a_note_is_two_taps_away_and_can_be_pinned_changed_and_deleted(gm):
    gm.tap("Add", "Journal note").type("note", "Owe the ferryman").tap("Pinned", "Write it down", "Journal")
    gm.tap("Owe the ferryman").type("note", "Paid the ferryman").tap("Save")
    assert (gm.text.count("Paid the ferryman"), "Owe the" in gm.text) == (2, False)
    assert "ferryman" not in gm.tap("Paid the ferryman", "Delete").text


def test_a_tap_neither_reads_nor_rewrites_a_closed_night(gm):
    tester = Tester(storage := Watched(gm.do(SetTension(1)).device.storage)).tap("Tension")
    tester.device.clock, storage.touched = gm.device.clock, ()
    tester.tap("More tension")
    assert len([key for key in storage if ":night:" in key]) == 2
    assert [key for key in storage.touched if ":night:" in key or ":journal:" in key] == []


@pytest.mark.parametrize("writes", range(7))
def test_a_crash_in_mid_packing_loses_nothing(gm, writes):
    before, tester = journal_markdown(gm.session), Tester(storage := Watched(gm.device.storage))
    tester.device.clock, storage.writes_left = gm.device.clock, writes
    with suppress(SystemExit):
        tester.do(SetTension(1))
    after = Tester(MemoryStorage(storage))
    assert journal_markdown(after.session).startswith(before)
    after.device.clock = gm.device.clock
    assert journal_markdown(after.do(SetTension(2)).reopened().session) == journal_markdown(after.session)


def test_with_no_room_to_pack_a_night_it_stays_as_it_is(gm):
    before, storage = journal_markdown(gm.session), gm.device.storage
    storage.room = sum(
        len(text) for key, text in storage.items() if not key.endswith(("place", "picks", "drafts"))
    )
    stored = Shelf(gm.do(SetTension(1)).device.storage).load(gm.app.host.campaign_id)
    assert journal_markdown(stored).startswith(before)
    assert stored.campaign.table.tension == 1
