"""Pages and half-typed forms as release 1 stored them. Never regenerate the file."""

import json

import pytest

from engine.doubledown.rolling.picks import EnemyPick, HeroPick
from engine.doubledown.rolling.rolls import Contest
from engine.samples.dragon import dragon_fight
from engine.samples.heist import sample_scene_check
from tests.paths import SAVES
from tests.storage import MemoryStorage
from tests.ui.device import Tester
from ui.kit.pages import PAGES
from ui.storage.release_1 import IDS
from ui.storage.shelf import Shelf

PLACES = json.loads((SAVES / "v1-places.json").read_bytes())


def reopened(name, *commands):
    session, storage = (
        (dragon_fight if PLACES[name]["sample"] == "fight" else sample_scene_check)(),
        MemoryStorage(),
    )
    for command in commands:
        session = session.apply(command(session.campaign.table), None)
    Shelf(storage).save("old", session)
    storage["table-stakes:place"] = json.dumps(PLACES[name]["place"])
    # Twice, so that what the first start converted has to have been stored.
    return Tester(storage).reopened()


def test_every_route_leads_to_a_page():
    assert set(IDS.values()) - PAGES.keys() == set()


@pytest.mark.parametrize(
    ("name", "texts", "fields"),
    [
        ("roll", ("4 + Toughness 5 + Broadsword (irrelevant) 1", "d20 + Bonus 4 + Flying 3"), {}),
        ("flat roll", ("Tobin rolls", "Helping"), {"difficulty": "16"}),
        ("hero", ("Agility ◆◆◆◆◆",), {"name": "Marena", "tags.5.name": "Typed", "experience": "1"}),
        (
            "new enemy",
            (),
            {"block.name": "Rat", "block.bonus": "3", "block.tags.0.name": "Bite", "arrival.count": "2"},
        ),
        ("encounter", ("Bandit × 2",), {"name": "Ford"}),
        ("act", ("Wren's Deft 5 + Casimir's Lore 2", "− Casimir's Vertigo 2"), {}),
        ("plan", (), {"name": "Ferry", "stakes.0.clean": "Across"}),
        ("osr hero", ("Deft 4",), {"stances.0.name": "Leadership", "stances.1.name": "Poise"}),
    ],
)
def test_an_open_page_comes_back_as_it_was_filled_in(name, texts, fields):
    tester = reopened(name)
    assert [text for text in texts if text not in tester.text] == []
    assert fields.items() <= tester.fields.items()


def test_a_spend_made_by_hand_comes_back():
    tester = reopened(
        "spend",
        lambda t: Contest(HeroPick(t.heroes[0].id, 2, die=4), EnemyPick(t.enemies[0].id, "Fire Breath", 10)),
    )
    assert ("takes 3 stress, a complication" in tester.text, "Cracks" in tester.fields.values()) == (
        True,
        True,
    )


def test_closed_forms_come_back_when_they_are_opened():
    tester = reopened("drafts")
    assert "Half a thought" in tester.tap("Add", "Journal note").text
    assert tester.tap("Close", "Add", "Hero").fields["name"] == "Pell"
