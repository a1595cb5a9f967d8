"""Bringing, writing, running and handing over an adventure, by taps."""

import re

import pytest

from engine.doubledown.enemies.editing import AddEnemies, SetHealth
from engine.doubledown.enemies.library import EditInLibrary
from engine.doubledown.heroes.editing import SetStress
from engine.doubledown.table.enemy import StatBlock
from engine.samples.moon import TEXT
from tests.paths import SAVES
from tests.ui.device import Tester
from ui.adventures.notes import notes_on_paper


@pytest.fixture
def gm():
    return Tester().tap("Run a whole one-shot")


@pytest.fixture
def quiet():
    return Tester().tap("Try the dragon fight", "Scene", "End the scene", "They flee")


def adventure(tester):
    return tester.session.campaign.prep.adventures[-1]


def opening(tester, raw):
    tester.device.upload = raw
    return tester.tap("Menu", "Prep", "Paste or open", "Open a file").wait()


def test_a_table_with_no_adventure_shows_nothing_of_one(quiet):
    quiet.tap("Menu", "Prep", "Prepare an").type("name", "Ford").tap("Bandit", "Save", "Ford")
    assert quiet.table.scene
    assert not re.search("Scene notes|Now playing|Reveal", quiet.markup)


def test_pasted_notes_are_previewed_by_line_and_kept_only_when_asked(quiet):
    quiet.tap("Menu", "Prep", "Paste or open").type(
        "text", "# Ford\n## Reeds\n### Enemies\n2x Bandit\nA thing"
    )
    assert re.search("Reeds Bandit × 2.*kept as notes: 1 line.*Line 5 A thing", quiet.text)
    assert quiet.session.campaign.prep.adventures == ()
    assert (quiet.tap("Keep it").pages, adventure(quiet).name) == (
        ["adventures", "adventures.outline"],
        "Ford",
    )


def test_an_exported_file_opens_as_the_same_adventure_and_one_that_is_not_text_says_so(gm, quiet):
    gm.tap("Close", "Scenes", "More for", "Export as Markdown").wait()
    (text,) = gm.device.downloads.values()
    assert "Save it as plain text" in opening(quiet, b"%PDF-1.7\n%\xe2\xe3\xcf\xd3").text
    opening(quiet.tap("Close", "Close"), text.encode()).tap("Keep it")
    assert adventure(quiet).as_written() == adventure(gm).as_written()


def test_a_file_far_longer_than_a_draft_opens_and_long_notes_come_a_part_at_a_time(quiet):
    opening(quiet, ("## Long\n" + "Many, many words.\n\n" * 15_000 + "The end.").encode())
    assert "not saved" not in quiet.text
    assert "The end." not in quiet.tap("Keep it", "Long").text
    assert "The end." in quiet.tap(*["Show more"] * 5).text


def test_a_link_brings_the_adventure_to_another_phone(gm):
    gm.tap("Close", "Scenes", "More for", "Share as a link")
    other = Tester()
    other.app.follow_link(re.search(r"#(share=[^\"]+)", gm.markup)[1])
    assert "Tea with Madam Vesper" in other.text
    assert adventure(other.tap("A new campaign")).as_written() == adventure(gm).as_written()


def test_a_scene_is_written_whole_in_the_app_and_starts_as_written(quiet):
    quiet.tap("Menu", "Prep", "Write one here").type("name", "Salt").tap("Save", "Add a scene")
    quiet.type("name", "Pier").type("notes", "> Gulls.").tap("Save", "Enemies, places", "Bandit", "Hidden")
    quiet.tap("Add a place").type("places.0.name", "Jetty").tap("Write an enemy")
    quiet.type("picker.counts.1.block.name", "Crab").tap("Jetty", "Add a clock").type("clocks.0.name", "Tide")
    quiet.tap("Secret", "Save", "Acts of a check", "One act", "Wisdom").type(
        "cues.0.situation", "It is dark."
    )
    quiet.type("cues.0.prize", "A pearl").tap("Save for later", "Play it as a check")
    assert re.search("It is dark.*Wisdom", quiet.text)
    assert quiet.tap("Raise or wager").fields["prize"] == "A pearl"
    quiet.tap("Close", "Scene notes", "Play it in turns")
    bandit, crab = quiet.table.enemies
    assert (quiet.table.scene.whereabouts[crab.id].name, quiet.table.clocks[0].secret) == ("Jetty", True)
    assert bandit.id not in quiet.table.scene.members
    assert bandit.id in quiet.tap("Reveal Bandit").table.scene.members


def test_an_enemy_picked_again_after_a_library_edit_is_saved_as_it_is_shown(quiet):
    quiet.tap("Menu", "Prep", "Prepare an").type("name", "Ford").tap("Bandit", "Save")
    quiet.do(EditInLibrary("Bandit", StatBlock("Bandit", 7, 9))).tap("Edit Ford")
    assert "Bonus +2 · health 2" in quiet.text
    assert "Bonus +7 · health 9" in quiet.tap("Bandit").text
    assert [enemy.health for enemy in quiet.tap("Save", "Ford").table.enemies] == [9, 9]


def test_an_enemy_that_was_renamed_in_a_scene_is_not_replaced_by_picking_its_original(quiet):
    quiet.tap("Menu", "Prep", "Prepare an").type("name", "Ford").tap("Bandit", "Stats")
    quiet.type("picker.counts.0.block.name", "Captain").tap("Bandit", "Save", "Ford")
    assert [enemy.name for enemy in quiet.table.enemies] == ["Captain", "Bandit"]


def test_scenes_are_reordered_copied_and_deleted(gm):
    gm.tap("Close", "Scenes", "Reorder", "Move The lamp room up", "Move The dry harbour down", "Done")
    gm.tap("Tea with", "More for", "Copy", "More for", "Delete")
    assert gm.pages == ["adventures.outline"]
    assert [scene.name[:8] for scene in adventure(gm).outline] == [
        "After th",
        "The dry ",
        "Vesper’s",
        "The lamp",
        "Tea with",
    ]
    assert adventure(gm).outline[-1].name.endswith("(2)")


def test_someone_is_added_in_one_tap_found_again_and_brought_to_a_fight(gm):
    gm.tap("People").type("query", "Pike: sells eels").tap("Add Pike")
    assert gm.fields["query"] == ""
    assert "Tolliver" not in gm.type("query", "eels").text
    gm.tap("Pike", "Give a stat block").type("query", "bandit").tap("Bandit", "Save and fight")
    assert (gm.pages, [(one.name, one.health) for one in gm.table.enemies]) == ([], [("Pike", 2)])


def test_read_aloud_text_can_be_taken_down_from_any_scenes_notes(gm):
    gm.tap("Next", "Show the players")
    assert gm.session.campaign.read_aloud.endswith("He tips his hat. He runs.")
    assert gm.tap("Back", "Notes", "Take it down").session.campaign.read_aloud == ""


def test_text_that_is_showing_when_its_adventure_is_deleted_is_taken_down(gm):
    gm.tap("Show the players", "Close", "Scenes", "More for", "Delete")
    assert gm.session.campaign.read_aloud == ""


@pytest.mark.parametrize(("way", "enemies"), [("as a check", 0), ("in turns", 4)])
def test_a_scene_that_plays_either_way_starts_in_two_taps_from_the_table(gm, way, enemies):
    campaign = gm.tap("Close").tap("Scenes", f"Start Vesper’s Pledges {way}").session.campaign
    assert (len(campaign.table.enemies), campaign.checks.in_mid_scene) == (enemies, not enemies)


def test_reveal_all_brings_in_everyone_who_is_hidden(gm):
    gm.tap("Scenes", "Start The lamp room").do(AddEnemies(StatBlock("Bat", 1, 1), 5, off_stage=True))
    assert "Reveal every Bat" in gm.markup
    assert {one.id for one in gm.table.enemies} < gm.tap("Reveal all").table.scene.members


def test_the_outline_forecasts_each_fight_between_taps_for_the_party_as_it_stands(gm):
    assert gm.tap("Scenes").text.count("Forecasting…") == 2
    assert "A real fight" in gm.wait().text
    gm.do(*(SetStress(hero.id, 8) for hero in gm.table.heroes[1:]))
    assert re.search("The lamp room.*Deadly", gm.wait().text)


def test_an_osr_campaign_runs_the_same_notes():
    tester = opening(Tester().tap("Try a scene check"), TEXT.encode()).tap("Keep it", "Start Vesper’s")
    assert re.search("eleven locks.*Your notes call for Finesse", tester.text)
    assert "Grandfather Clock" in tester.tap("Scene notes").text
    assert tester.tap("Scenes", "Start Tea", "Roll for Odile").pages[-1] == "checks.solo"


def test_release_1s_encounters_and_checks_are_on_their_old_pages_and_in_an_adventure():
    tester = Tester().bring((SAVES / "v1-doubledown.json").read_bytes()).tap("The Ember Road")
    plan = tester.session.campaign.prep.adventures[0].scenes[-1].name
    assert re.search(f"Rooftops.*{plan}.*Old idea", tester.tap("Menu", "Prep", "Loose scenes").text)
    tester.tap("Add", "Scene check", f"Edit {plan}").type("name", "The weir").tap("Save for later")
    assert "The weir" in tester.text
    assert "Rooftops Soot Imp × 2" in tester.tap("Menu", "Prep").text


def test_paper_names_and_counts_each_encounter_and_shows_wounds(quiet):
    quiet.tap("Menu", "Prep", "Prepare an").type("name", "Ford").tap("Bandit", "Bandit", "Save")
    quiet.do(AddEnemies(StatBlock("Troll", 3, 6))).do(SetHealth(quiet.table.enemies[0].id, 2))
    assert re.search("Troll.*Health 2 of 6.*FordBandit × 2", quiet.tap("Menu", "Prep", "Print").text)


def test_notes_show_emphasis_lists_and_tables_and_nothing_that_runs_or_loads():
    markup = notes_on_paper(
        "*a* <b onclick=x>b</b>\n\n- c\n\n|d|\n|:-:|\n|e|\n\n"
        "[f](javascript:x) [g](data:x) [h](/x) <mailto:i@j.k>"
        ' ![map](https://example.test/m.png) [ok](https://example.test/"x)'
    )
    assert set(re.findall(r"<(\w+)", markup)) == {
        *["p", "em", "ul", "li", "table", "thead", "tbody", "tr", "th", "td", "span", "a", "div"]
    }
    assert re.findall(r'<\w+ [^>]*(?:href|src|style)="([^"]*)', markup) == ["https://example.test/&#34;x"]
    assert "<em>a</em> b</p>" in markup
