"""Prep at a desk, notes that play, and notes that change."""

import pytest

from engine.staging import PlayScene
from tests.ui.device import Tester
from tests.ui.seats.phone import full_table, invite

NOTES = """# The Bell

## The ferry
> Fog.

- [ ] Ask for the toll

It costs 2d6+1 pennies. Perception DC 14 to see the rope, or (Charisma, Easy). The Gate check-in is shut.

### Rumours (d6)
| d6 | Rumour |
|---|---|
| 1–5 | The abbot lives %%a lie%% |
| 6 | The bell is gold |

## The tower
### Enemies
2x Bandit

## The crypt
Dark.

## People
- Mother Wick: a chandler
"""


def bring(gm, text, keep="Keep it"):
    return gm.tap("Menu", "Prep", "Paste or open notes").type("text", text).tap(keep)


@pytest.fixture
def gm():
    gm = bring(full_table(), NOTES)
    gm.app.host._dice = lambda sides: 2
    return gm


def adventure(gm):
    (only,) = gm.session.campaign.prep.kept
    return only


@pytest.fixture
def desk(gm):
    gm.device.is_desk = lambda: True
    return gm.tap("Back", "The Bell").wait()


def test_dice_in_the_notes_are_rolled_in_secret_until_the_gm_shows_them(gm):
    gm.app.pages.close_all()
    display = invite(gm, "A display")
    gm.tap("Menu", "Prep", "The Bell", "The ferry", "Roll 2d6+1")
    assert "The GM rolls 2d6 + 1 in secret: 5 (2 + 2 + 1)." in gm.session.journal.last.events[0].text
    assert "2d6" not in display.text
    assert "2d6+1: 5" in gm.tap("Show it").session.campaign.read_aloud


def test_a_table_is_no_scene_and_a_roll_marks_its_row(gm):
    assert [one.name for one in adventure(gm).outline] == ["The ferry", "The tower", "The crypt"]
    gm.tap("The ferry", "Roll d6")
    assert (gm.markup.count('class="drawn"'), gm.text.count("Roll d6")) == (1, 1)
    assert gm.reloaded().tap("Show it").session.campaign.read_aloud == "The abbot lives"


@pytest.mark.parametrize(
    ("words", "stat", "difficulty"),
    [("Perception DC 14", "Perception", 14), ("(Charisma, Easy)", "Charisma", 10)],
)
def test_a_difficulty_in_the_notes_opens_that_roll(gm, words, stat, difficulty):
    assert ">Gate check<" not in gm.tap("The ferry").markup
    roll = gm.tap(words, "Roll for Bram", "Roll").table.roll
    assert (roll.starter.parts[0].label, roll.difficulty) == (stat, difficulty)


def test_revised_notes_update_in_place_and_leave_progress_and_the_running_scene_alone(gm):
    ferry, tower, _ = adventure(gm).outline
    gm.tap("The ferry", "Ask for the toll").do(PlayScene(ferry.id), PlayScene(tower.id)).app.pages.close_all()
    before, text = gm.session.campaign, NOTES.replace("The ferry", "The crossing").replace("2x", "3x")
    gm.tap("Menu", "Prep", "Paste or open notes").type(
        "text", text.replace("## The crypt\nDark.", "## The loft\nDust.")
    )
    for line in (
        "The ferry is now called The crossing.",
        "Bandit × 2 → Bandit × 3",
        "New scene: The loft.",
        "The crypt goes under",
    ):
        assert line in gm.text
    scenes = adventure(gm.tap("Update")).outline
    assert [(one.id, one.played) for one in scenes[:2]] == [(ferry.id, True), (tower.id, False)]
    assert ("[x] Ask" in scenes[0].notes, gm.table) == (True, before.table)
    assert gm.tap("Undo").session.campaign == before


def test_a_file_that_the_browser_holds_is_read_again_in_one_tap(gm):
    gm.device.can_hold_files, gm.device.upload = lambda: True, NOTES.replace("Dark.", "Wet.").encode()
    gm.tap("More for this adventure", "Follow its file").wait().tap("Update")
    gm.device.upload = NOTES.replace("The Bell", "Another name").replace("Dark.", "Cold.").encode()
    assert adventure(gm.tap("Read its notes again").wait().tap("Update")).outline[2].notes == "Cold."


def test_the_preview_and_forecast_follow_the_typing_and_another_scene_saves_it(desk):
    text = desk.tap("The tower").app.pages.frames[-1].form.notes
    assert "Bandit" in text
    desk.type("notes", f"Stairs.\n\n{text}\n\n### Places\n- Roof").wait().wait()
    assert "Roof" in desk.text.partition("On the table")[2] and "%" in desk.text
    assert "Stairs" in desk.reloaded().text
    tower = adventure(desk.tap("The crypt")).outline[1]
    assert (tower.notes, tower.setup.places, desk.fields["name"]) == ("Stairs.", ("Roof",), "The crypt")
    assert adventure(desk.tap("The tower").type("notes", "Quiet now.").tap("Save")).outline[1].setup is None
    assert "Saved" in desk.text


@pytest.mark.parametrize(
    ("typed", "name", "completed"),
    [
        ("See [[mo", "Mother Wick", ("mo", "Mother Wick]]")),
        ("3x ban", "Bandit", ("ban", "Bandit")),
        ("Ask Mother W", "Mother Wick", ("Mother W", "Mother Wick")),
    ],
)
def test_names_are_suggested_as_they_are_typed(desk, typed, name, completed):
    desk.device.typed = typed
    assert desk.type("notes", typed).tap(name).device.completed == completed


def test_a_scene_that_is_dragged_lands_where_it_is_dropped(desk):
    (key,) = (one.key for one in desk.app.controls if one.kind == "pad")
    desk.app.tap(key, 1 + 2)
    assert [one.name for one in adventure(desk).outline] == ["The tower", "The crypt", "The ferry"]


def test_an_empty_adventure_can_be_begun_at_the_desk():
    gm = Tester().tap("Try the dragon fight")
    gm.device.is_desk = lambda: True
    gm.tap("Menu", "Prep", "Write one here").type("name", "New").tap("Save", "Add a scene")
    assert gm.fields["name"] == "New scene"
