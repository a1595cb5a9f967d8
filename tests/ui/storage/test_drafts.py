"""A choice stays until it is changed or impossible, and never overwrites a newer one or strays elsewhere."""

import re
import tracemalloc

import pytest

from engine import sharing
from engine.adventures.adventure import PlannedAct
from engine.adventures.editing import WriteScene
from engine.checks.scenes import StartCheck
from engine.checks.state import Stakes
from engine.doubledown.heroes.experience import GiveExperience
from engine.doubledown.settings import SetSwitch
from engine.doubledown.sharing import SharedEnemy
from engine.samples.dragon import DRAGON
from tests.ui.device import Tester


@pytest.fixture
def fight():
    return Tester().tap("Try the dragon fight")


@pytest.fixture
def heist():
    return Tester().tap("Try a scene check", "Suggest", "4", "Settle act 1", "Suggest")


@pytest.mark.parametrize(
    "away", [("Back", "Continue"), ("Check", "Continue"), ("Menu", "Campaigns", "The bell", "Continue")]
)
def test_an_acts_choices_outlast_leaving_it(heist, away):
    heist.tap("Deft", "Leads and rolls", "Bram", "The GM's weakness", "Vertigo")
    before = heist.markup
    assert "Wren's Deft 5" in heist.text
    assert heist.tap(*away).markup == before


def test_changing_the_attribute_keeps_the_weakness_and_the_leader(heist):
    text = heist.tap("Leads and rolls", "Wren", "The GM's weakness", "Vertigo", "Smart").text
    assert ("Leads and rolls Wren" in text, "− Casimir's Vertigo 2" in text) == (True, True)


def test_an_acts_choices_never_reach_the_next_act_and_come_back_with_undo(heist):
    heist.tap("The GM's weakness", "Proud", "3", "Settle act 2")
    assert "The GM's weakness tag None" in heist.text
    assert "− Odile's Proud 2" in heist.tap("Undo", "Undo").text


def test_a_rolls_picks_outlast_undoing_its_dice_and_a_die_corrected_into_a_tie(fight):
    fight.do(SetSwitch("reroll_ties", True)).tap("Attack with Maren", "Toughness", "Lantern", "Flying")
    picks = ("d20 + Toughness 5 + Lantern 1 + Stress bonus 1", "d20 + Bonus 4 + Flying 3")
    for way_back in (("Undo",), ("10Young Red", "4")):
        text = fight.real(4, 10).tap(*way_back).text
        assert [sum_ for sum_ in picks if sum_ in text] == list(picks)
    assert "That was a tie" in fight.text
    assert "Lantern 1 +" not in fight.real(4, 10).tap("Stand", "Attack with Maren").text


def test_undoing_apply_brings_back_a_spend_made_by_hand(fight):
    fight.tap("Attack with Maren").real(4, 10).tap("Spend it differently", "Less Stress on Maren")
    fight.tap("More Story complication").type("spend.changes.1.note", "The floor cracks").tap("Stand")
    assert "takes 3 stress, a complication" in fight.tap("Undo", "Continue").text
    assert fight.fields["spend.changes.1.note"] == "The floor cracks"


def test_the_spend_editor_stays_open_when_the_sum_becomes_exact(fight):
    fight.tap("Attack with Maren").real(4, 10).tap("Spend it differently", "Less Stress", "More Stress")
    assert "4 banes to spend 0 left" in fight.text


def test_a_complication_never_strays_into_the_roll_before(fight):
    fight.tap("Roll for Tobin").real(2).tap("Stand", "Roll for Ysolde").real(2).tap("Complication")
    fight.type("spend.changes.0.note", "Ysolde slips").tap("Close", "Undo", "Undo", "Continue")
    assert ("Tobin against" in fight.text, "slips" in fight.markup, "a complication" in fight.text) == (
        True,
        False,
        False,
    )


def test_a_heros_draft_never_undoes_a_tag_that_was_bought_since(fight):
    fight.do(GiveExperience(5)).tap("Maren", "Edit", "Add a tag").type("tags.5.name", "Typed").tap("Close")
    fight.tap("Spend experience").type("name", "Bought").tap(
        "More Level", "Buy for 4", "Close", "Edit", "Save"
    )
    maren = fight.table.heroes[0]
    assert ([tag.name for tag in maren.tags[5:]], maren.experience) == (["Bought", "Typed"], 1)


def test_a_half_typed_name_stays_on_its_own_tag_after_a_refund(fight):
    fight.tap("Maren", "Edit").type("tags.2.name", "Greatsword").tap("Close", "Spend experience")
    fight.tap("Refund Oathsworn", "Close", "Edit", "Save")
    assert [tag.name for tag in fight.table.heroes[0].tags] == [
        "Tower Shield",
        "Greatsword",
        "Old Scars",
        "Lantern",
    ]


def test_where_both_changed_a_value_the_newer_change_stands(fight):
    fight.tap("Maren", "Edit").type("experience", "3").type("name", "Marena").tap("Close").do(
        GiveExperience(9)
    )
    assert (fight.tap("Edit").fields["experience"], fight.fields["name"]) == ("9", "Marena")


def test_a_closed_form_outlasts_the_campaign_list_and_a_link_into_another_campaign(fight):
    fight.tap("Add", "Enemy", "More Health", "More Health", "Close", "Menu", "Campaigns", "The dragon fight")
    fight.tap("Add", "Journal note").type("note", "Half a thought")
    fight.app.follow_link(f"share={sharing.pack(SharedEnemy(DRAGON))}")
    assert "Half a thought" not in fight.tap("A new campaign", "Add", "Journal note").text
    fight.tap("Close", "Menu", "Campaigns", "The dragon fight")
    assert "Half a thought" in fight.tap("Add", "Journal note").text
    assert fight.tap("Close", "Add", "Enemy").fields["block.health"] == "5"


def test_a_tap_in_a_second_tab_leaves_the_first_tabs_half_typed_note(fight):
    other = fight.reopened()
    fight.tap("Add", "Journal note").type("note", "Half a thought")
    other.tap("Add", "Hero").type("name", "Pell").tap("Close", "Maren", "Pass")
    assert "Half a thought" in other.reopened().tap("Add", "Journal note").text
    other.tap("Menu")
    assert "Half a thought" in fight.reloaded().text


def test_starting_an_edited_plan_keeps_the_edit_and_every_check_set_aside_is_listed(fight):
    fight.do(WriteScene("Ferry", acts=(PlannedAct(),)), StartCheck("Gate", (Stakes(),)))
    fight.tap("Add", "Scene check", "Set it aside", "Edit Ferry").type("stakes.0.clean", "Across")
    fight.tap("Start now", "Set this scene aside", "Add", "Scene check")
    assert fight.session.campaign.prep.adventures[0].scenes[0].acts == (PlannedAct(Stakes("Across")),)
    assert re.search(r"Resume Ferry In the single act · Across · left .* at \d\d:\d\dResume Gate", fight.text)


def test_a_paste_past_the_limit_is_refused(fight):
    fight.tap("Menu", "Prep", "Enemy library", "Paste or open").type("text", "Rat").type(
        "text", "ж" * 250_000
    )
    assert ("a box holds 200,000 at most" in fight.text, "ж" in fight.text) == (True, False)


def test_typing_into_a_long_text_leaves_nothing_behind_in_memory(fight):
    fight.tap("Add", "Journal note")
    tracemalloc.start()
    for keys in range(60):
        fight.app.type("note", "x" * (100_000 + keys))
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 15 * 100_000
