"""A GM's own notes, by taps: the preview, links and boxes, typing more, and several files as one."""

import io
import zipfile

import pytest

from tests.sample_notes import OBSIDIAN
from tests.ui.device import Tester


@pytest.fixture
def importing():
    return Tester().tap("Try the dragon fight", "Menu", "Prep", "Paste or open")


@pytest.fixture
def gm(importing):
    return importing.type("text", OBSIDIAN).tap("Keep it", "Start Strong start")


def adventure(tester):
    return tester.session.campaign.prep.adventures[-1]


def test_one_tap_changes_what_a_heading_is_and_the_choice_outlasts_an_edit(importing):
    text = "# Mill\n## Loft\nFlour.\n## Folk\n- Hob: miller"
    importing.type("text", text).tap("“Folk” is a group of people").type("text", f"\n\n{text}").tap("Keep it")
    kept = adventure(importing)
    assert ([one.name for one in kept.scenes], [one.name for one in kept.people]) == (["Loft"], ["Hob"])


@pytest.mark.parametrize(
    ("link", "page"), [("The toll bridge", "scene"), ("Hob Tarn", "person"), ("Briar Wolf", "enemy")]
)
def test_a_link_leads_to_the_scene_person_or_enemy_of_that_name(gm, link, page):
    assert gm.tap(link).pages[-1] == f"adventures.{page}"


def test_a_box_is_ticked_in_the_notes_themselves(gm):
    assert "- [x] Ask Sam" in adventure(gm.tap("Ask Sam about")).notes
    assert "- [ ] Print the map" in adventure(gm.tap("Print the map")).notes


def test_any_other_paragraph_is_shown_only_by_choosing_it(gm):
    assert gm.tap("Show the players").session.campaign.read_aloud.endswith("The miller waves you over.")
    assert gm.tap("Show a paragraph", "Hob drowned").session.campaign.read_aloud == "Hob drowned his brother."


def test_enemies_that_are_typed_in_the_notes_join_the_scene(gm):
    gm.tap("Show the players", "Edit the notes").type("notes", "Rain.\n\n### Enemies\n2x Bandit\n3x Gnoll")
    assert "The scene will have: Bandit × 2" in gm.text
    assert "Line 5 3x Gnoll" in gm.text
    scene = adventure(gm.tap("Save")).scenes[0]
    assert (scene.setup.summary, gm.session.campaign.read_aloud) == ("Bandit × 2", "")


PAGES = {"Mill/1 Ford.md": b"> Rain.", "Mill/2 Loft.md": b"Enemies: 2 Bandits", "Mill/map.png": b"\x89PNG"}


def zipped(files):
    with zipfile.ZipFile(raw := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return {"Mill.zip": raw.getvalue()}


@pytest.mark.parametrize(("way", "files"), [("Open a folder", PAGES), ("Open a file", zipped(PAGES))])
def test_a_folder_or_a_zip_opens_as_one_adventure(importing, way, files):
    importing.device.upload = files
    assert "Left out: 1 file" in importing.tap(way).wait().text
    kept = adventure(importing.tap("Keep it"))
    assert (kept.name, [one.ways[0] for one in kept.scenes]) == ("Mill", ["talk", "action"])


@pytest.mark.parametrize(
    ("files", "cause"),
    [(zipped({"a.md": b"a" * 5_000_000}), "the most is 4,000,000"), ({"a.docx": b"PK"}, "paste it here")],
    ids=["a zip that unpacks too large", "Word"],
)
def test_what_cannot_be_opened_says_why(importing, files, cause):
    importing.device.upload = files
    assert cause in importing.tap("Open a file").wait().text
