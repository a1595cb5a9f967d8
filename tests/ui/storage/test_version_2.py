"""Files, links and storage as version 2 wrote them. Never regenerate them."""

import json

import pytest

from engine.doubledown.rolling.settling import Settle
from engine.exports import import_sessions
from engine.journal.nights import nights_of
from engine.journal.recap import as_text, recap
from tests.paths import SAVES
from tests.storage import MemoryStorage
from tests.ui.device import Tester
from ui.storage.shelf import Shelf


def saved(name):
    return import_sessions((SAVES / name).read_bytes())[0]


def test_the_double_down_save_has_its_places_clocks_conditions_and_hidden_enemy_and_plays_on():
    session = saved("v2-doubledown.json")
    table = session.campaign.table
    assert [(place.name, len(place.members)) for place in table.scene.places] == [
        ("Stairhead", 4),
        ("The lens", 1),
        ("Gallery", 4),
    ]
    assert [(one.name, one.size, one.each_round) for one in table.clocks] == [("Dawn", 6, True)]
    assert [(one.name, one.rounds, one.modifier) for one in table.conditions] == [("burning", 2, -1)]
    assert (table.enemies[0].marker, table.enemies[-1].id in table.scene.members) == ("red", False)
    assert [effort.total for effort in table.roll.efforts] == [9, 20]
    assert session.apply(Settle(), None).campaign.table.heroes[0].stress == 5


def test_the_double_down_save_has_its_packed_night_and_its_history():
    session = saved("v2-doubledown.json")
    first, _ = nights_of(session)
    assert (first.title, len(session.journal.packs)) == ("Night 1: Low water", 1)
    assert as_text(recap(session, first, secrets=True)).split("\n\n") == [
        "Scenes\n• The dry harbour.",
        "The party\n• Marram, Quill, Tansy and Old Wick joined the party.",
        "People met\n• Pike",
        "Open threads\n• The tide is listening",
        "Clocks still running\n• Dawn, at 0 of 6",
        "Notes\n• Ögmund owes 龍",
    ]
    while session.undo_steps:
        session = session.undo()
    assert (session.campaign.table.enemies, session.campaign.memory.threads) == ((), ())


def test_the_osr_save_plays_on_from_mid_explosion_in_its_adventure():
    gm = Tester().bring((SAVES / "v2-osrplus.json").read_bytes()).tap("The bell tower job", "Continue", "2")
    checks = gm.session.campaign.checks
    assert (checks.scene.name, checks.scene.act.attempt.total) == ("Vesper’s Pledges", 17)
    assert [one.name for one in checks.aside] == ["Steal the drowned bell"]
    assert "Grandfather Clock" in gm.tap("Scene notes").text


def test_storage_reopens_with_its_draft_its_long_adventure_its_nights_and_its_seat():
    gm = Tester(MemoryStorage(json.loads((SAVES / "v2-storage.json").read_bytes())))
    assert "Half a tho" in gm.text
    assert [(one.name, len(one.outline)) for one in gm.session.campaign.prep.kept] == [
        ("The Pawned Moon", 5),
        ("Long", 0),
    ]
    assert len(nights_of(gm.session)) == 2
    assert [(one.name, one.secret) for one in gm.app.seats.seating.invitations] == [("Marram", "A" * 22)]


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("hero", ["Marram", "Bad Omens"]),
        ("adventurer", ["Odile", "Disgraced Magistrate"]),
        ("enemy", ["Soot Imp", "Chimney Dive"]),
        ("encounter", ["Rooftops", "Soot Imp"]),
        ("adventure", ["The Pawned Moon", "Tea with Madam Vesper"]),
    ],
)
def test_a_link_opens(kind, words):
    gm = Tester()
    gm.app.follow_link("share=" + json.loads((SAVES / "v2-links.json").read_bytes())[kind])
    gm.tap("A new campaign")
    assert [word for word in words if word not in repr(gm.session.campaign)] == []


def test_a_campaigns_marks_are_read_though_one_of_them_is_not_kept():
    storage = MemoryStorage(json.loads((SAVES / "v2-storage.json").read_bytes()))
    assert "exported_entry" in storage["table-stakes:marks:89ef22ee2c"]
    assert Shelf(storage).marks("89ef22ee2c").created == 1_800_000_000
