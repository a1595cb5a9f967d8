import re
from fractions import Fraction

import pytest

from engine.campaign import WriteNote
from engine.doubledown.enemies.bestiary import BESTIARY
from engine.doubledown.enemies.editing import AddEnemies
from engine.doubledown.enemies.statblocks import read_enemies
from engine.doubledown.fight.scenes import EndScene, StartScene, usual_sides
from tests.paths import ROOT
from ui.kit.markup import h
from ui.kit.widgets.dice import percent
from ui.platform.device import Arrange

from .device import Tester

DAY = 24 * 3600


@pytest.fixture
def fight():
    return Tester().tap("Try the dragon fight")


def test_text_and_attributes_are_escaped_and_markup_is_not():
    assert (
        h("p.a", "<b>", h("i"), None, False, 0, title='"')
        == '<p class="a" title="&#34;">&lt;b&gt;<i></i>0</p>'
    )


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (Fraction(1, 216), "<1%"),
        (Fraction(1, 8), "13%"),
        (Fraction(215, 216), ">99%"),
        (1, "100%"),
    ],
)
def test_a_gamble_is_never_rounded_to_a_certainty(chance, shown):
    assert percent(chance) == shown


def test_every_icon_in_the_sprite_is_used():
    source = "".join(file.read_text("utf-8") for file in (ROOT / "ui").rglob("*.py"))
    assert [
        name for name in (ROOT / "static/icons/sprite.txt").read_text().split() if f'"{name}"' not in source
    ] == []


def test_a_tap_repaints_only_the_cards_that_it_changed(fight):
    tobin = fight.session.campaign.table.heroes[1]
    fight.tap("Tobin", "More stress")
    assert {paint.id for paint in fight.device.painted} == {f"card-{tobin.id}", "dock", "sheet"}


def test_a_turn_in_a_big_fight_moves_the_cards_and_draws_only_the_one_that_acted(fight):
    fight.do(EndScene(), *(AddEnemies(one.block) for one in BESTIARY[:12]))
    fight.do(StartScene(usual_sides(fight.table))).tap("Tobin", "Pass")
    tobin, painted = f"card-{fight.table.heroes[1].id}", fight.device.painted
    (moved,) = [one for one in painted if isinstance(one, Arrange)]
    assert (moved.runs[0][-1], moved.from_the_top) == (tobin, True)
    assert [one.id for one in painted if one is not moved and one.id.startswith(("card", "main"))] == [tobin]


def test_the_roll_sheet_remembers_a_heros_stat_and_preselects_only_the_enemys_tag(fight):
    fight.tap("Attack with Maren", "Toughness", "Oathsworn").real(2, 5).tap(
        "Stand", "Maren", "Has acted", "Close"
    )
    fight.tap("Attack with Maren")
    assert "d20 + Toughness 5 + Stress" in fight.text
    assert "d20 + Bonus 4 + Flying 3" in fight.text


def test_the_journal_exports_as_markdown_with_undone_entries_struck_through(fight):
    fight.do(WriteNote("A *secret* <b>"))
    fight.tap("Tension", "More tension", "Close", "Undo", "Journal", "Export as Markdown", "For you").wait()
    text = fight.device.downloads["the-dragon-fight-journal-2027-01-15.md"]
    assert text.startswith("# The dragon fight\n\n## Night 1, 15 Jan 2027\n\n- 08:00 Maren joins the party.")
    assert text.endswith(
        "- 08:00 **Secret:** A \\*secret\\* \\<b\\>\n- 08:00 ~~Tension is set to 1.~~ (undone)\n"
    )


def test_the_export_reminder_waits_five_days_and_can_be_put_off(fight):
    fight.do(EndScene())

    def reminds(days):
        fight.device.clock += days * DAY
        return "since your last export" in fight.text

    assert not reminds(4)
    assert not reminds(2), "One prompt at a time."
    fight.tap("Where were we?", "Close")
    assert reminds(0)
    fight.tap("Later")
    assert not reminds(1)
    assert reminds(5)
    fight.tap("Export").wait()
    assert not reminds(30)


@pytest.mark.parametrize("form", ["As text", "As CSV"])
def test_the_library_exports_what_the_search_shows_and_it_reads_back(fight, form):
    fight.tap("Menu", "Prep", "Enemy library", "Horror", form)
    (text,) = fight.device.downloads.values()
    names = [block.name for block in read_enemies(text)]
    assert names == re.findall(r"<b>([^<]*)</b> <small>Horror", fight.markup)
    assert len(names) == 9


def test_a_library_enemy_can_be_copied_edited_deleted_and_restored(fight):
    fight.tap("Menu", "Prep", "Enemy library", "Bandit", "Copy", "Bandit (2)", "Edit").type(
        "block.name", "Reaver"
    )
    fight.tap("Save", "Bandit", "Delete")
    assert "Reaver" in fight.text
    assert "Bandit Fantasy" not in fight.text
    assert "Bandit Fantasy" in fight.tap("Restore the built-in").text


def test_a_prepared_encounter_starts_in_one_tap(fight):
    fight.tap("Scene", "End the scene", "They stay", "Menu", "Prep", "Prepare an encounter").type(
        "name", "Ambush"
    )
    fight.tap("Bandit", "Bandit", "Save", "Ambush")
    table = fight.session.campaign.table
    assert [table.member(who).name for who in table.scene.sides[1].members] == ["Bandit 1", "Bandit 2"]


def test_a_forecast_is_hidden_once_the_heroes_change(fight):
    assert "Averages over" in fight.tap("Menu", "Prep", "Forecast", "Run the forecast").wait().text
    assert "Averages over" in fight.reopened().text
    fight.tap("Add", "Hero").type("name", "Pell").tap("Add hero", "Menu", "Prep", "Forecast")
    assert "Averages over" not in fight.text


def test_a_forecast_runs_on_under_a_sheet_and_stops_when_its_screen_is_left(fight):
    assert "Cancel" in fight.tap("Menu", "Prep", "Forecast", "Run the forecast").text
    assert "Run the forecast" in fight.tap("Back").wait().tap("Menu", "Prep", "Forecast").text
    assert "Averages over" in fight.tap("Run the forecast", "Tension").wait().tap("Close").text


def test_fixing_one_role_moves_the_others_around_it():
    heist = Tester().tap("Try a scene check", "Suggest", "Leads and rolls", "Bram")
    assert "Leads and rolls Bram" in heist.text
    assert "Adds the attribute Bram" not in heist.text
    heist.tap("Adds the attribute", "Bram +5", "Roll")
    assert "Bram cannot both lead and add the attribute" in heist.app.notices.showing.refusal.message


def test_the_rules_reference_marks_our_rulings_and_takes_its_tables_from_the_engine(fight):
    text = fight.tap("Attack with Maren", "Rules").text
    assert "Legendary Failure6 × banes" in text
    assert "Expert, 17–1984" in text
    assert "1/3/5/7/9 boons" in text
    assert "Our ruling A tie goes to a hero" in text
    assert "Good11+13+17+" in fight.tap("Scene checks").text
