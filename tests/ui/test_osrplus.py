"""An OSR+ party at the GM's own screen."""

import re

import pytest

from engine.checks.scenes import CloseCheck, StartCheck
from engine.checks.state import UNNAMED, Stakes
from tests.ui.device import Tester


@pytest.fixture
def gm():
    return Tester().tap("Try a scene check", "Back")


def test_a_party_is_pasted_corrected_and_updated(gm):
    gm.tap("Menu", "Party", "Paste or open").type(
        "text", "Ivo\nDeft 4 or 5\n\nWren: fate 1\n\nPim\nSmart 5, HP 6"
    )
    assert ("Deft is “4 or 5”" in gm.text, "Fate points 3 → 1" in gm.text) == (True, True)
    gm.tap("Leave out Ivo", "Add 1 and update 1")
    assert [(one.name, one.fate) for one in gm.session.campaign.roster.heroes[2:]] == [
        ("Wren", 1),
        ("Casimir", 3),
        ("Pim", 3),
    ]
    assert len(gm.tap("Undo").session.campaign.roster.heroes) == 4


def test_counters_are_unseen_until_they_are_typed_in(gm):
    assert "HP" not in gm.text + gm.tap("Bram").text
    gm.tap("Edit").type("most.0", "lots").tap("Save")
    assert gm.app.notices.showing.refusal
    gm.type("most.0", "9").tap("Save", "Less HP", "8/9 HP").type("now", "2").tap("Set it", "Take damage")
    assert "Wounds 0 → 1" in gm.type("points", "3").text
    assert "HP 0/9 · 3 fate points · 1 wound" in gm.tap("Take it", "Close").text


def test_clocks_places_and_conditions_are_on_the_table_until_the_scene_is_cleared(gm):
    gm.tap("Add", "Clock").type("name", "The watch").tap("Moves with each act", "Start the clock")
    gm.tap("Add", "Place").type("name", "Belfry").tap("Save")
    gm.app.pages.close_all()
    gm.tap("Bram", "Belfry", "Condition", "The scene", "prone")
    assert "Belfry · prone" in gm.text
    assert "Settling this fills The watch by 1." in gm.tap("Continue", "Suggest", "2").text
    assert not re.search(
        "Belfry|prone|The watch 1", gm.tap("Settle", "Back", "Clear the scene").markup.partition("<nav")[0]
    )


def test_paper_has_boxes_stances_and_the_shared_tags(gm):
    text = gm.tap("Menu", "Party", "Print").text
    for line in (
        "Fate points, to tick",
        "Proud−2, once a night",
        "A Borrowed GondolaShared",
        "Stance: reroll, once a night",
    ):
        assert line in text


def test_two_unnamed_checks_are_told_apart(gm):
    gm.do(*[CloseCheck(), StartCheck(UNNAMED, (Stakes(),))] * 2, CloseCheck()).tap("Check")
    assert len(set(re.findall(r"Resume Scene check (In the single act · left .*? · no\. \d)", gm.text))) == 2
