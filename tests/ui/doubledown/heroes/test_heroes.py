import sys
from dataclasses import replace

import pytest

from engine import sharing
from engine.doubledown.heroes.editing import AddHero
from engine.doubledown.sharing import share_hero
from engine.doubledown.table.hero import STARTING_TAGS, STATS
from engine.samples.mill import PARTY
from tests.hero_sheets import ODILE, scanned, sheet
from tests.ui.device import Tester
from tests.ui.seats.phone import invite

BY_HAND_IN_RELEASE_1 = 112
TWO = "Odile\nAgility 4, Finesse 5\nTags: Rope 3, Bow 2\n\nBram\nAgility 1, Combat 5\nTags: Maul 3"


@pytest.fixture
def gm():
    return Tester().tap("New campaign").type("name", "Salt").tap("Start the campaign")


def paste(gm, text):
    return gm.tap("Add", "Paste or open heroes").type("text", text)


def opened(gm, raw):
    gm.device.upload = raw
    return gm.tap("Open").wait()


def names(gm):
    return [hero.name for hero in gm.table.heroes]


def test_a_party_of_four_by_hand_takes_a_third_of_the_taps(gm):
    """Each box costs a tap too, to put the cursor in it."""
    taps = ["Add a hero"]
    gm.tap(*taps)
    for name, (stats, tags) in PARTY.items():
        ranked = [stat for _, stat in sorted(zip(stats, STATS, strict=True))]
        picks = [*ranked[:-4:-1], *ranked[:3], "Add hero" if name == [*PARTY][-1] else "Add, then another"]
        gm.type("name", name).type("tag_list", tags).tap(*picks)
        taps += ["name", "tag_list", *picks]
    made = {hero.name: (hero.stats, ", ".join(tag.name for tag in hero.tags)) for hero in gm.table.heroes}
    assert made == PARTY
    assert {tuple(tag.level for tag in hero.tags) for hero in gm.table.heroes} == {STARTING_TAGS}
    assert (gm.pages, len(taps)) == ([], BY_HAND_IN_RELEASE_1 // 3)


def test_a_ready_hero_can_be_renamed_and_changed(gm):
    gm.tap("Add a hero").type("name", "Pell").tap("Tansy", "Agility", "Wisdom", "Wisdom", "Choose stats")
    assert gm.fields["tags.1.name"] == "Slingshot"
    (hero,) = gm.type("tags.1.name", "Bow").tap("Add hero").table.heroes
    assert (hero.name, hero.stats[0], hero.stats[7], hero.tags[1].name) == ("Pell", 2, 5, "Bow")


def test_a_short_list_of_tags_leaves_blanks_for_the_rest(gm):
    gm.tap("Add a hero").type("name", "Pell").type("tag_list", "Lute, Old Debt 1").tap("Add hero")
    tags = gm.table.heroes[0].tags
    assert [(tag.name, tag.level) for tag in tags if tag.name] == [("Lute", 3), ("Old Debt", 1)]
    assert sorted(tag.level for tag in tags) == sorted(STARTING_TAGS)


def test_a_party_is_pasted_from_the_empty_table_and_undone_in_one_step(gm):
    gm.tap("Paste or open heroes").type("text", TWO).tap("Add 2 heroes")
    assert (names(gm), gm.pages) == (["Odile", "Bram"], [])
    assert names(gm.tap("Undo")) == []


def test_a_correction_outlasts_a_reload_and_a_change_to_another_hero(gm):
    paste(gm, TWO.replace("Finesse 5", "Finesse 15"))
    assert "Finesse is “15”" in gm.text
    gm.tap("3", "Correct Odile", "Less Finesse", "Remove Tag 1", "Bow")
    gm = gm.type("kept.0.hero.name", "Odile Marsh").tap("Done").reloaded()
    gm.type("text", TWO.replace("Finesse 5", "Finesse 15").replace("Bram", "Bo")).tap("Add 2 heroes")
    odile = gm.table.heroes[0]
    assert (names(gm), odile.stats[3]) == (["Odile Marsh", "Bo"], 2)
    assert [(tag.name, tag.exhausted) for tag in odile.tags] == [("Bow", True)]


def test_a_hero_can_be_left_out_and_put_back(gm):
    paste(gm, TWO).tap("Leave out Odile", "Put back 1", "Leave out Bram", "Add 1 hero")
    assert names(gm) == ["Odile"]


def test_a_second_paste_shows_what_changes_and_updates_unless_a_copy_is_wanted(gm):
    paste(gm, TWO).tap("Add 2 heroes")
    assert "Nothing to change" in paste(gm, TWO).text
    assert "Rope 3◆ → 4◆" in gm.type("text", TWO.replace("Rope 3", "Rope 4")).text
    gm.tap("Update 1 hero")
    assert (names(gm), gm.table.heroes[0].tags[0].level) == (["Odile", "Bram"], 4)
    paste(gm, TWO).tap("Add as a copy", "Add 1 hero")
    assert (names(gm), gm.table.heroes[0].tags[0].level) == (["Odile", "Bram", "Odile (2)"], 4)


def test_files_are_gathered_into_one_preview(gm):
    paste(gm, "")
    for raw in (sheet(**ODILE), sheet(**ODILE), "Name: Zoë".encode("cp1252")):
        opened(gm, raw)
    opened(gm.tap("That reads right"), scanned())
    assert "scanned" in gm.text
    assert names(gm.tap("Add 2 heroes")) == ["Odile Marsh", "Zoë"]


def test_a_pdf_says_so_if_its_reader_cannot_be_fetched(gm, monkeypatch):
    raw, gm.device.has_extras = sheet(**ODILE), False
    monkeypatch.setitem(sys.modules, "pypdf", None)
    for name in ("pdf", "pdf_boxes"):
        monkeypatch.delitem(sys.modules, f"engine.doubledown.heroes.reader.{name}", raising=False)
    assert "Connect to the internet" in opened(paste(gm, ""), raw).wait().text


@pytest.mark.parametrize(("choice", "stress"), [("Salt", [5]), ("Add a copy instead", [0, 5])])
def test_a_link_shows_what_it_changes(gm, choice, stress):
    link = share_hero(gm.do(AddHero("Ana")).table, gm.table.heroes[0])
    gm.app.follow_link(f"share={sharing.pack(replace(link, stress=5))}")
    assert "Update AnaStress 0 → 5" in gm.text
    assert [hero.stress for hero in gm.tap(choice).table.heroes] == stress


def test_a_player_picks_stats_and_lists_tags_at_a_seat(gm):
    seat = invite(gm, "A new hero").tap("Make your hero")
    assert "then another" not in seat.text
    seat.type("Pim").type("Lute, Rope", box=1).tap("Wisdom").tap("Add hero")
    (hero,) = gm.table.heroes
    assert (hero.name, hero.stats[7], hero.tags[1].name) == ("Pim", 5, "Rope")


def test_news_with_no_name_asks_whose_it_is_and_can_be_corrected(gm):
    paste(gm, TWO).tap("Add 2 heroes")
    assert "Whose change is it?" in paste(gm, "XP +3, lost Rope").text
    assert "Experience 0 → 3" in gm.tap("Odile").text
    gm.tap("Correct Odile", "More Experience", "Done").reloaded().tap("Update 1 hero")
    odile = gm.reloaded().table.heroes[0]
    assert (odile.experience, [tag.name for tag in odile.tags]) == (4, ["Bow"])


def test_a_stat_that_the_campaign_lacks_is_offered_and_undone_with_the_hero(gm):
    text = "Pim\n" + ", ".join(f"{stat} 2" for stat in STATS) + ", Luck 5\nAge 34\nTags: Rope 3"
    assert "Kept only as a note: “Age 34”" in paste(gm.do(AddHero("Ana")), text).text
    assert "Notes: Luck 5◆" in gm.text
    table = gm.tap("Add Luck as a stat", "Add 1 hero").table
    assert (table.stats[8:], [hero.stats[8:] for hero in table.heroes]) == (("Luck",), [(None,), (5,)])
    assert table.heroes[1].notes == "Age 34"
    assert (gm.tap("Undo").table.stats, names(gm)) == (STATS, ["Ana"])
