"""Nights, packs, recaps, notes, records and search."""

import json
import re
import unicodedata
import zlib
from base64 import b64decode, b64encode
from dataclasses import replace

import pytest

from engine.api import journal_markdown
from engine.campaign import WriteNote
from engine.core.journal import Journal, JournalPage
from engine.core.refusal import Refusal
from engine.doubledown.enemies.editing import AddEnemies
from engine.doubledown.fight.scenes import EndScene, StartScene, usual_sides
from engine.doubledown.heroes.experience import EndNight, GiveExperience, GiveTag
from engine.doubledown.rolling.rolls import Contest, DoubleDown
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.rolling.spending import Spend
from engine.doubledown.table.enemy import StatBlock
from engine.exports import export_sessions, import_sessions
from engine.formats.packs import between
from engine.journal.nights import DivideNights, NameNight, nights_of
from engine.journal.notes import ChangeNote, ChangeThread, pinned_notes
from engine.journal.recap import WriteRecap, as_text
from engine.journal.recap import recap as sections
from engine.journal.records import record_of
from engine.journal.search import matches
from engine.samples.dragon import dragon_fight
from engine.scenery.clocks import WriteClock
from tests.engine.helpers import DoubleDownGame
from tests.paths import SAVES

HOUR, START = 3600, 1_800_000_000


def recap(session, night, *, secrets):
    return as_text(sections(session, night, secrets=secrets))


class Timed(DoubleDownGame):
    now = START

    def do(self, *commands, dice=(), override=False):
        for command in commands:
            self.now += 60
            self.session = self.session.apply(command, None, override=override, at=self.now)

    def wait(self, hours):
        self.now += hours * HOUR

    @property
    def nights(self):
        return nights_of(self.session)


@pytest.fixture
def game():
    """One night of a fight, and the first note of the next."""
    game = Timed()
    game.hero("Zoë", stress=6, Sword=2)
    game.hero("Bo")
    game.do(AddEnemies(StatBlock("Rat", 0, 1), 2), WriteClock("Winter", for_scene=False))
    game.do(WriteClock("SECRET plot", secret=True, for_scene=False))
    game.scene("Zoë Bo", "")
    game.do(EndScene(), StartScene(usual_sides(game.table)))
    game.do(Contest(game.pick("Bo", 2), game.pick("Rat 1", 19)), DoubleDown(19), Settle())
    game.do(Contest(game.pick("Rat 2", 18), game.pick("Zoë", 2)))
    game.do(
        Settle(
            (Spend("stress", game["Zoë"].id, 2), Spend("complication", None, 2, "SECRET: the ferry’s gone"))
        )
    )
    game.do(EndScene("flee"), GiveTag(game.ids("Bo"), "Rat Slayer", 2), WriteNote("Ask Ögmund", secret=False))
    game.do(WriteNote("SECRET twin"), EndNight())
    game.wait(6)
    game.do(WriteNote("A new night"))
    game.session = game.session.packed()
    return game


def test_six_hours_without_play_begin_a_night_and_the_gm_can_name_split_and_join_them(game):
    game.wait(5)
    game.do(WriteNote("Still the second"), NameNight(1, "Rats"))
    first, second = game.nights
    assert (first.title, second.title, second.last - second.first) == ("Night 1: Rats", "Night 2", 2)
    game.do(DivideNights(10, starts=True, at=START), DivideNights(second.first, starts=False))
    assert [night.first for night in game.nights] == [1, 10]
    assert [night.first for night in nights_of(game.session.undo().undo())] == [1, second.first]


def test_packing_loses_nothing_and_undo_reaches_into_a_packed_night(game):
    assert (len(game.session.journal.packs), len(game.session.journal.pages[0].entries)) == (1, 1)
    (again,) = import_sessions(export_sessions([game.session]).encode())
    text = journal_markdown(again)
    assert text == journal_markdown(game.session)
    assert re.findall("^## .*", text, re.MULTILINE) == ["## Night 1, 15 Jan 2027", "## Night 2, 15 Jan 2027"]
    assert text.count("\n- ") == again.journal.next_number - 1
    assert "~~The game night ends. Every hero gains 5 experience.~~" in journal_markdown(again.undo().undo())
    assert again.undo().undo().redo().redo() == again


def test_one_endless_night_is_packed_and_not_trimmed():
    session = dragon_fight()
    for number in range(200):
        session = session.apply(WriteNote(f"{number} " + "word " * 700), None)
    assert len(nights_of(session)) == 1
    assert session.journal.packs
    assert len(re.findall(r"\d word", journal_markdown(session))) == 200


@pytest.mark.parametrize("data", ["x", "!!", "eJwLAQAAVQBV", "eJyLjgUAARUAuQ=="])
def test_an_import_with_a_damaged_pack_has_all_the_rest(game, data):
    text = export_sessions([game.session]).replace(game.session.journal.packs[0].data, data)
    (session,), whole = import_sessions(text.encode()), game.session.journal
    assert list(between(session.journal)) == list(between(whole, whole.packs[0].last + 1))
    assert (session.campaign, session.journal.packs[0].data) == (game.session.campaign, data)
    assert list(matches(session, "nothing says this", session.journal.packs)) == []


def test_a_pack_that_unpacks_past_the_limit_is_refused(game):
    huge = b64encode(zlib.compress(b" " * 21_000_000)).decode()
    text = export_sessions([game.session]).replace(game.session.journal.packs[0].data, huge)
    with pytest.raises(Refusal, match="more than 20 MB"):
        import_sessions(text.encode())


def test_the_markdown_marks_each_secret_and_the_players_version_has_none(game):
    game.do(NameNight(1, "SECRET night"), AddEnemies(StatBlock("SECRET wolf", 0, 1)))
    game.do(GiveTag(game.ids("Bo"), "SECRET slip", 1))
    session = game.session.undo()
    ours, theirs = journal_markdown(session), journal_markdown(session, for_players=True)
    assert re.findall("SECRET|Secret|health|Bonus", theirs) == []
    assert ("Ask Ögmund" in theirs, "Zoë is OUT." in theirs) == (True, True)
    lines = [line for line in ours.splitlines() if line.startswith("- ") and "(undone)" not in line]
    unmarked = [line.partition(" **Secret:** ")[0] for line in lines]
    assert [line for line in unmarked if line[7:]] == re.findall("^- .*", theirs, re.MULTILINE)
    assert ("**Secret:** SECRET twin" in ours, "SECRET: the ferry’s gone" in ours) == (True, True)


def test_a_recap_tells_the_night(game):
    assert recap(game.session, game.nights[0], secrets=True).split("\n\n") == [
        "Scenes\n• An action scene.\n• A fight with Rat. Fled or spared: Rat.",
        "The party\n• Zoë and Bo joined the party.\n• Zoë went OUT.",
        "Defeated\n• Rat",
        "Gambles\n• Bo doubled down with 25% odds, and it paid.",
        "Tags gained\n• Bo: Rat Slayer 2◆",
        "Experience\n• Zoë gained 9 experience.\n• Bo gained 5 experience.",
        "Open threads\n• SECRET: the ferry’s gone",
        "Clocks still running\n• Winter, at 0 of 6\n• SECRET plot, at 0 of 6",
        "Notes\n• Ask Ögmund\n• SECRET twin",
    ]


def test_the_players_recap_has_no_secret_and_each_can_be_edited_by_itself(game):
    theirs = recap(game.session, game.nights[0], secrets=False)
    assert ("SECRET" in theirs, "Ask Ögmund" in theirs, "Zoë went OUT" in theirs) == (False, True, True)
    game.do(WriteRecap(1, "SECRET: they lost"))
    assert recap(game.session, game.nights[0], secrets=True).startswith("SECRET: they lost\n\nOpen threads")
    assert recap(game.session, game.nights[0], secrets=False) == theirs
    game.do(WriteRecap(1, ""))
    assert recap(game.session, game.nights[0], secrets=True).startswith("Scenes")


def test_a_complication_stays_open_until_it_is_closed(game):
    (thread,) = game.campaign.memory.threads
    game.do(ChangeThread(thread.id))
    told = recap(game.session, game.nights[0], secrets=True)
    assert ("Open threads" in told, "dealt with\n• SECRET: the ferry’s gone" in told) == (False, True)


def found(game, query):
    session = game.session
    return [line.text for line in matches(session, query, session.journal.packs)]


def test_a_search_reads_a_packed_night_as_it_read_when_open_and_finds_a_note_by_its_latest_words(game):
    entry = game.nights[0].last - 1
    for words in ("The twin is the cook", "The twin is the abbot"):
        game.do(ChangeNote(entry, words))
    packed = game.session
    pages = tuple(JournalPage((one,)) for one in between(packed.journal))
    opened = replace(packed, journal=Journal(pages))
    assert list(matches(packed, "e", packed.journal.packs)) == list(matches(opened, "e", ()))
    assert [(line.number, line.text) for line in matches(packed, "twin", packed.journal.packs)] == [
        (entry, "The twin is the abbot")
    ]


@pytest.mark.parametrize("query", ['"hush"', "c:\\crypt", "below", '{"number":', "龍"])
def test_a_packed_note_is_found_by_what_json_escapes_and_hides_no_other(game, query):
    note = 'She said "hush" at C:\\crypt\nBelow: {"number":7,"text":"龍"}'
    game.do(WriteNote(note), WriteNote("The last word"))
    game.session = game.session.apply(WriteNote("Next week"), min, at=START + 10_000 * HOUR).packed()
    assert game.session.journal.packed == game.session.journal.last.number - 1
    assert (found(game, query), found(game, "last word")) == ([note], ["The last word"])


def test_a_save_with_its_keys_in_another_order_is_searched_alike():
    data = json.loads((SAVES / "v2-doubledown.json").read_bytes())
    (pack,) = data["sessions"][0]["journal"]["packs"]
    entries = json.loads(zlib.decompress(b64decode(pack["data"])))
    pack["data"] = b64encode(zlib.compress(json.dumps(entries, sort_keys=True, indent=1).encode())).decode()
    (session,) = import_sessions(json.dumps(data, sort_keys=True).encode())
    (line,) = matches(session, "ogmund 龍", session.journal.packs)
    assert (line.text, line.number <= pack["last"]) == ("Ögmund owes 龍", True)


def test_an_edited_note_is_not_found_if_release_2_dropped_its_night(game):
    night = game.nights[0]
    game.do(ChangeNote(night.last - 1, "The twin is the abbot"))
    journal = game.session.journal
    game.session = replace(game.session, journal=replace(journal, packs=journal.packs[1:]))
    assert found(game, "twin") == []


def test_a_note_in_a_packed_night_is_edited_pinned_and_deleted(game):
    entry = game.nights[0].last - 1
    game.do(ChangeNote(entry, "The twin is the abbot", pinned=True))
    assert (pinned_notes(game.session), found(game, "twin")) == (
        [(entry, "The twin is the abbot")],
        ["The twin is the abbot"],
    )
    assert journal_markdown(game.session).count("twin") == 1
    game.do(ChangeNote(entry, deleted=True))
    assert (pinned_notes(game.session), found(game, "twin"), "twin" in journal_markdown(game.session)) == (
        [],
        [],
        False,
    )


@pytest.mark.parametrize(
    "query",
    ["ogmund", "ÖGMUND ask", unicodedata.normalize("NFD", "Ögmund"), "ｏｇｍｕｎｄ", "ferry's", "FERRYʼS"],
)
def test_a_search_ignores_case_accents_unicode_form_and_the_kind_of_apostrophe(game, query):
    assert len(found(game, query)) == 1


def test_a_heros_record_counts_rolls_gambles_against_their_odds_and_experience_by_night(game):
    game.do(GiveExperience(2))
    assert record_of(game.session, game["Bo"].id, game.nights) == [(1, 1, 1, 1, 25, 9), (0, 0, 0, 0, 0, 2)]


def test_release_1s_journal_falls_into_nights_and_tells_who_fell():
    data = json.loads((SAVES / "v1-doubledown.json").read_bytes())
    for page in data["sessions"][0]["journal"]["pages"]:
        for entry in page["entries"]:
            entry["at"] += 24 * HOUR * (entry["number"] // 25)
    (session,) = import_sessions(json.dumps(data).encode())
    assert [night.first for night in nights_of(session.packed())] == [
        night.first for night in nights_of(session)
    ]
    assert [night.first for night in nights_of(session)][:2] == [1, 25]
    assert "Zoë died." in "".join(
        recap(session.packed(), night, secrets=True) for night in nights_of(session)
    )


def test_an_entry_that_was_given_no_time_is_not_dated_1970():
    undated = dragon_fight().apply(WriteNote("Some day"), min)
    assert journal_markdown(undated).splitlines()[2] == "## Night 1"
    assert "\n- **Secret:** Some day" in journal_markdown(undated)
    assert [night.began for night in nights_of(undated.apply(WriteNote("Now"), min, at=START))] == [START]
