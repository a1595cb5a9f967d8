"""A table with one phone, real dice, paper sheets and no prep: what each thing costs in taps."""

import pytest

from engine.doubledown.fight.scenes import EndScene
from engine.exports import import_sessions
from tests.paths import FULL_TABLE

from .test_budgets import IN_VIEW, at_the_table


@pytest.fixture
def phone(new_phone):
    return new_phone(viewport={"width": 390, "height": 664}).open()


def cost(phone, play, boxes=0):
    """A text box counts as one."""
    start = phone.taps
    play()
    return phone.taps - start + boxes


def test_the_first_screen_has_three_choices_in_view_and_a_first_roll_of_ones_own_takes_six_taps(phone):
    assert [one.evaluate(IN_VIEW) for one in phone.page.locator(".doors button").all()] == [True] * 3

    def play():
        phone.tap("New campaign").type("The heroes' names (optional)", "Ana, Bo").tap("Start the campaign")
        phone.tap("Roll for Ana").sees("What is Ana's").tap("4◆", within="What is").tap("Roll")

    assert cost(phone, play, boxes=1) == 6
    table = phone.saved().table
    assert (table.roll.starter.modifier, [one.stats.count(None) for one in table.heroes]) == (4, [7, 8])
    assert phone.tap("Close", "Menu").sheet.locator(".tile").count() == 9


def test_from_a_quiet_table_to_four_weak_enemies_and_a_boss(phone):
    phone.play(import_sessions(FULL_TABLE.read_bytes())[0].apply(EndScene("fall", True), min))
    names = ("Scene", *["More Weak"] * 4, "More Boss", "Start the scene")
    assert cost(phone, lambda: phone.tap(*names)) <= 8
    assert len(phone.saved().table.scene.sides[1].members) == 5


def test_a_late_player_joins_a_running_fight_and_their_stats_are_put_right(new_phone):
    gm = at_the_table(new_phone)
    assert cost(gm, lambda: gm.tap("Add", "Hero").type("Name", "Pell").tap("Add hero"), boxes=1) <= 5
    assert gm.saved().table.heroes[-1].id in gm.saved().table.scene.members
    best_and_worst = ("Wisdom", "Combat", "Agility", "Finesse", "Charisma", "Toughness")
    assert cost(gm, lambda: gm.tap("Pell", "Edit", *best_and_worst, "Save")) <= 10
    assert gm.saved().table.heroes[-1].stats == (4, 2, 4, 1, 3, 3, 2, 5)


def test_an_unnamed_tag_is_named_on_its_roll(new_phone):
    gm = at_the_table(new_phone).tap("Add", "Hero").type("Name", "Pell").tap("Add hero", "Pell", "Roll")
    gm.tap("Unnamed tag 2◆").type("Name of this tag", "Grappling Hook").tap("Name it").tap(
        "3◆", within="What is"
    )
    assert [part.label for part in gm.tap("Roll").saved().table.roll.starter.parts][1] == "Grappling Hook"


def test_a_wrong_die_three_rolls_ago_is_put_right_in_six_taps(new_phone):
    gm = at_the_table(new_phone)
    gm.tap("Attack with Odile Marsh").face(2, 10).tap("Stand")
    for attacker in ("Eel Cultist", "Bram", "Marsh Hound"):
        gm.tap(f"Attack with {attacker}")
        assert gm.die_face(20).evaluate(IN_VIEW)
        gm.face(10, 9).press(gm.sheet.locator(".sheet-foot .stand, .sheet-foot .primary").first)
    before = gm.saved().table

    def correct():
        gm.tap("Journal").press(gm.page.get_by_role("button", name="Correct this roll").last).taps += 1
        gm.face(19).sees("What changes now", "Bog Troll").tap("Correct it")

    assert cost(gm, correct) <= 6
    after = gm.saved().table
    assert (after.enemies[0].health < before.enemies[0].health, after.rolls) == (True, before.rolls)
    assert gm.tap("Undo").saved().table == before
