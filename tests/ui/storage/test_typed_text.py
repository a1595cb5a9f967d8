"""What someone typed stays until they send or discard it, and a clash keeps both."""

import pytest

from engine.adventures.editing import WriteAdventure
from engine.campaign import WriteNote
from tests.storage import MemoryStorage, two_copies
from tests.ui.device import Tester
from ui.adventures.forms import AdventureFormPage
from ui.kit.merging import merged

NOTES = "The tide went out.\n\nThe bell rang."
LONG = "The tide went out a month ago. " * 500


def editing(gm, at=0):
    page = AdventureFormPage(gm.session.campaign.prep.kept[at].id)
    gm.app.notices.answer(lambda: gm.app.pages.show(page))
    return gm


def typed(gm):
    return gm.app.pages.frames[-1].form.notes


@pytest.fixture(params=[two_copies, MemoryStorage])
def gm(request):
    return Tester(request.param()).tap("Try the dragon fight")


def test_long_edits_outlast_escape_a_reload_and_each_other(gm):
    gm.do(*(WriteAdventure(f"Long {at}", LONG) for at in range(6)))
    for at in range(6):
        editing(gm, at).type("notes", f"{LONG}Edit {at}")
        assert typed(gm.reloaded()) == f"{LONG}Edit {at}"
        gm.app.back()
    again = gm.reopened()
    assert [typed(editing(again, at))[-6:] for at in range(6)] == [f"Edit {at}" for at in range(6)]


def test_a_draft_outlasts_full_storage(gm):
    gm.tap("Add", "Hero").type("name", "Pell").tap("Close")
    local = getattr(gm.device.storage, "local", gm.device.storage)
    local.room = sum(map(len, local.values()))
    gm.do(*[WriteNote("word " * 100)] * 20)
    del local.room
    assert gm.tap("Menu", "Campaigns").reopened().tap("The dragon", "Add", "Hero").fields["name"] == "Pell"


def test_typing_goes_to_the_database_when_there_is_no_room_for_it():
    gm = Tester(two_copies()).tap("Try the dragon fight", "Add", "Journal note")
    gm.device.storage.local.room = 0
    assert "not saved" not in gm.type("note", "Half a thought").text
    assert "Half a thought" in gm.reopened().text


@pytest.mark.parametrize("is_open", [True, False])
def test_a_paragraph_outlasts_another_tab_saving_the_same_notes(gm, is_open):
    other = editing(gm.do(WriteAdventure("Tide", NOTES)).reopened())
    editing(gm).type("notes", f"{NOTES}\n\nMine.")
    if not is_open:
        gm.app.back()
    other.app.type("notes", f"{NOTES}\n\nTheirs.")
    other.tap("Save")
    gm.app.storage_changed(None)
    both = typed(gm) if is_open else gm.session.campaign.prep.kept[0].notes
    assert sorted(both.split("\n\n")) == ["Mine.", "The bell rang.", "The tide went out.", "Theirs."]


def test_an_open_form_keeps_its_text_and_says_so_when_the_notes_change_beneath_it(gm):
    editing(gm.do(WriteAdventure("Tide", NOTES))).type("notes", f"{NOTES}\n\nMine.")
    gm.do(WriteAdventure("Tide", f"Theirs.\n\n{NOTES}", gm.session.campaign.prep.kept[0].id))
    assert (typed(gm), "Your edits are merged in" in gm.text) == (f"Theirs.\n\n{NOTES}\n\nMine.", True)
    assert typed(gm.tap("Discard mine")) == f"Theirs.\n\n{NOTES}"


@pytest.mark.parametrize(
    ("base", "ours", "newer", "both"),
    [
        ("a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC"),
        ("a\nb\nc", "a\nb\nC", "b\nc", "b\nC"),
        ("a\nb\nc", "a\nmine\nc", "a\ntheirs\nc", "a\ntheirs\nc\n\nmine"),
        ("a\nb", "a\nb  mine ", "a\nb mine", "a\nb mine"),
        ("a\nb", "a\nb\nmine", "", "a\nb\nmine"),
        ("Maren", "Marena", "Mara", "Mara / Marena"),
        ("0", "3", "9", "9"),
    ],
)
def test_two_edits_of_one_text(base, ours, newer, both):
    assert merged(base, ours, newer) == both
