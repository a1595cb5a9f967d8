import pytest

from engine.doubledown.prep.encounter import fight_in
from engine.doubledown.table.enemy import EnemyTag, StatBlock
from engine.exports import export_sessions
from engine.session import Session
from tests.ui.device import Tester

TEXT = "# Fens\n\n3x Rat (+0, 1 HP): Bite 1\n\nHag\nBonus 3\nHealth 6\nShe lies.\n"


@pytest.fixture
def fight():
    return Tester().tap("Try the dragon fight")


@pytest.fixture
def paste(fight):
    return fight.tap("Menu", "Prep", "Enemy library", "Paste or open")


def opened(tester, raw):
    tester.device.upload = raw
    return tester.tap("Open a file").wait()


def test_counts_reach_the_scene_in_one_undo_step(fight):
    before = fight.table
    fight.tap("Add", "Paste enemies").type("text", TEXT).tap("Add 4 enemies")
    new = fight.table.enemies[len(before.enemies) :]
    assert [enemy.name for enemy in new] == ["Rat 1", "Rat 2", "Rat 3", "Hag"]
    assert {enemy.id for enemy in new} <= set(fight.table.scene.sides[1].members)
    assert (fight.pages, fight.tap("Undo").table) == ([], before)


def test_counts_reach_a_prepared_encounter(fight):
    fight.tap("Menu", "Prep", "Prepare an encounter").type("name", "Fens").tap("Paste enemies")
    fight.type("text", TEXT).tap("Add 4 enemies", "Save")
    foes = fight_in(fight.session.campaign.prep.adventures[-1].scenes[-1].setup).foes
    assert [(foe.block.name, foe.count, foe.block.notes) for foe in foes] == [
        ("Rat", 3, ""),
        ("Hag", 1, "She lies."),
    ]


def test_a_correction_outlasts_a_reload_and_a_change_elsewhere_in_the_text(paste):
    paste.type("text", TEXT).tap("Edit Rat", "More Bonus", "More level for Tag 1", "Add notes")
    paste.type("corrections.0.block.name", "Vole").type("corrections.0.block.notes", "Wet.").tap("Done")
    assert "Line 1 Fens" in paste.text
    again = paste.reloaded().type("text", f"Bat +1, 1 HP\n{TEXT}").tap("Leave out Hag", "Add 2 enemies")
    assert again.table.library == (
        StatBlock("Bat", 1, 1),
        StatBlock("Vole", 1, 1, (EnemyTag("Bite", 2),), "Wet."),
    )


def test_one_that_is_left_out_can_be_put_back(paste):
    assert "Add 1 enemy" in paste.type("text", TEXT).tap("Leave out Hag").text
    assert "Add 5 enemies" in paste.tap("Put back Hag", "The table", "Edit Rat", "More How many").text


def test_a_bad_correction_says_so_and_cannot_be_added(paste):
    paste.type("text", TEXT).tap("Edit Rat").type("corrections.0.block.health", "lots")
    assert "Health must be a whole number from 1 to 99" in paste.text
    assert paste.tap("Edit Hag", "Leave out Rat", "Add 1 enemy").table.library[0].name == "Hag"


@pytest.mark.parametrize("form", ["As text", "As CSV"])
def test_the_librarys_own_export_adds_only_what_is_missing(paste, form):
    library = paste.type("text", TEXT).tap("Add 2 enemies").table.library
    (text,) = paste.tap(form).device.downloads.values()
    opened(paste.tap("Hag", "Delete", "Paste or open"), text.encode())
    assert "Already in the library" in paste.text
    assert paste.tap("Add 1 enemy").table.library == library


def test_the_gm_picks_an_encoding_by_its_preview(paste):
    opened(paste, "Name,Bonus,Health\nЛеший,2,3".encode("cp1251"))
    assert "Ëåøèé,2,3" in paste.text
    assert "Леший,2,3" in paste.tap("Cyrillic").text
    assert paste.tap("That reads right", "Add 1 enemy").table.library == (StatBlock("Леший", 2, 3),)


def test_a_file_that_is_refused_can_be_mended_in_the_box(paste):
    assert "Line 2: the health of Rat could be 1 or 2" in opened(paste, b"Name,Bonus,HP\r\nRat,0,1/2").text
    assert "Rat,0,1/2</textarea>" in paste.markup


@pytest.mark.parametrize(
    ("raw", "cause"), [(b" " * 800_001, "800,000"), (b"a" * 200_001, "200,000"), (b"", "empty")], ids=range(3)
)
def test_a_file_that_cannot_be_taken_leaves_the_box_alone(paste, raw, cause):
    opened(paste.type("text", TEXT), raw)
    assert (cause in paste.text, "Preview: 2 enemies" in paste.text) == (True, True)


def test_a_save_or_an_adventure_asks_for_its_encoding_too():
    tester = Tester().bring(export_sessions([Session.start("Żmij")]).encode("cp1250"))
    tester.tap("Central European", "That reads right", "Żmij", "Menu", "Prep", "Paste or open")
    opened(tester, "# Forêt\n## Gué".encode("mac_roman")).tap(
        "Western, from a Mac", "That reads right", "Keep it"
    )
    assert tester.session.campaign.prep.adventures[-1].name == "Forêt"


def test_a_number_that_went_to_the_notes_is_pointed_out(paste):
    assert (
        "Kept only as a note: “AC 15”" in paste.type("text", "Ogre +3, 6 hp, Club 3, AC 15, hates fire").text
    )
