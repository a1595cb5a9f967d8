"""What has been picked on the choice sheet outlasts a change to the roll."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.doubledown.enemies.editing import AddEnemies
from engine.doubledown.fight.acting import GiveTurn
from engine.doubledown.rolling.corrections import CorrectDie
from engine.doubledown.seat.commands import Stand
from engine.doubledown.table.enemy import EnemyTag, StatBlock
from tests.paths import FULL_TABLE
from tests.ui.device import Controls, Tester

GOBLIN = StatBlock("Goblin", 1, 3, (EnemyTag("Spear", 3), EnemyTag("Sneak", 1)))


def full_table():
    return Tester().bring(FULL_TABLE.read_bytes()).tap("The Drowned Bell")


@pytest.fixture
def gm():
    return full_table()


def correct(gm, which, face):
    return gm.do(CorrectDie(which, face))


def failed_with_picks(gm):
    gm.tap("Roll for Bram", "Wisdom", "Field Medic", "Expert").real(4).tap("Complication")
    return gm.type("spend.changes.0.note", "The rope frays").tap("All used up")


def test_a_complication_and_a_refund_outlast_a_corrected_die_and_a_reload(gm):
    gm = failed_with_picks(gm).tap("4Bram", "5").reloaded()
    assert "Field Medic is all used up" in gm.text
    assert "No longer" not in gm.text
    bram = gm.tap("Stand").table.heroes[1]
    assert (bram.stress, "Field Medic" in [tag.name for tag in bram.tags]) == (0, False)
    assert "The rope frays" in [event.text for event in gm.session.journal.last.events]


def test_all_the_banes_still_go_the_same_way_after_a_double_down(gm):
    assert failed_with_picks(gm).text.count("Goes OUT 0%") == 2
    gm.tap("Double down", "2", "Apply")
    said = [event.text for event in gm.session.journal.last.events]
    assert {"A story complication, for 8 banes.", "The rope frays"} <= set(said)


def test_a_pick_that_is_no_longer_possible_is_named_and_comes_back(gm):
    correct(failed_with_picks(gm), "starter", 19)
    assert "No longer possible: the complication “The rope frays”." in gm.text
    assert "Field Medic is all used up" in gm.text
    assert correct(gm, "starter", 4).fields == {"spend.changes.0.note": "The rope frays"}


def test_a_spend_by_hand_is_cut_to_what_is_left(gm):
    gm.tap("Roll for Bram", "Hard").real(1).tap("Spend it differently", *["More Build tension"] * 3)
    assert "No longer possible: 3 tension (now 1)." in correct(gm, "starter", 2).text
    assert (gm.tap("Stand").table.tension, gm.table.heroes[1].stress) == (full_table().table.tension + 1, 1)


def test_picks_do_not_stray_into_the_next_roll(gm):
    failed_with_picks(gm).tap("Undo", "Close", "Roll for Bram").real(3)
    assert "Stand Bram takes 4 stress" in gm.text


def test_any_member_of_a_group_can_be_the_target_and_answers_with_the_same_tag(gm):
    gm.do(AddEnemies(GOBLIN, 6)).tap("Attack with Bram", "Goblin 1", "Sneak").real(15, 2)
    roll = gm.tap("Change target", "Goblin 5", "Change to Goblin 5").table.roll
    assert [(use.enemy, use.tag) for use in roll.enemy_tags] == [(gm.table.enemies[-2].id, "Sneak")]
    assert "Goblin 5's Sneak leaves the roll, unspent." in gm.tap("Change target", "Bog Troll").text
    assert gm.tap("Stench", "Change to").table.roll.rival.total == 2 + 3 + 1


def test_a_new_defender_picks_a_stat_and_a_tag_and_the_old_one_gets_theirs_back(gm):
    gm.do(GiveTurn(gm.table.scene.sides[1].id)).tap(
        "Attack with Bog Troll", "Odile Marsh", "Wisdom", "Forger"
    )
    first = gm.tap("Tag is irrelevant").real(3, 15).tap("All used up").table.roll
    gm.tap("Change target", "Bram", "Toughness", "Shield Wall", "Change to Bram")
    assert [part.label for part in gm.table.roll.rival.parts] == ["Toughness", "Shield Wall"]
    assert "No longer possible: the refund of Forger." in gm.text
    assert gm.tap("Change target", "Odile Marsh", "Change to").table.roll == first


def test_a_player_who_stood_is_asked_again_only_if_the_stakes_change(gm):
    gm.tap("Roll for Bram", "Expert").real(4).do(Stand())
    assert correct(gm, "starter", 5).table.stood
    assert not correct(gm, "starter", 1).table.stood


PICKS = re.compile("More|Less|Stress|Tension|Complication|Tam Quill$|Spend|Keep it|Down to|All used up")
FACES = st.integers(1, 20)
ROLLS = (
    ("Roll for Odile Marsh", "Lockpicks"),
    ("Attack with Sister Ilsabet", "Exorcist", "Bog Troll", "Stench"),
    ("Attack with Marsh Hound", "Odile Marsh", "Wisdom", "Forger"),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.sampled_from(ROLLS), FACES, FACES, st.none() | FACES, st.data())
def test_a_correction_and_its_reverse_leave_the_sheet_as_it_was(taps, die, other, second, data):
    gm = full_table()
    if "Hound" in taps[0]:
        gm.do(GiveTurn(gm.table.scene.sides[1].id))
    gm.tap(*taps).real(*(die, other)[: 1 + ("Attack" in taps[0])])
    if second:
        gm.tap("Enemy doubles down" if gm.table.roll.gambler.is_enemy else "Double down", str(second))
    for _ in range(data.draw(st.integers(0, 6))):
        picks = [name for name, _, _ in Controls(gm.markup).buttons if PICKS.match(name)]
        gm.tap(data.draw(st.sampled_from(picks)))
        for field in gm.fields:
            gm.type(field, "Words")
    before, roll = gm.markup, gm.table.roll
    faces = {"starter": roll.starter.die, "rival": roll.rival and roll.rival.die, "second": second}
    which = data.draw(
        st.sampled_from([name for name in faces if faces[name]] + ["target"] * bool(roll.rival))
    )
    if which == "target":
        others = ["Drowned Abbot", "Lantern Wisp", "Bram", "Tam Quill"]
        for name in (data.draw(st.sampled_from(others)), roll.rival.name):
            gm.tap("Change target", name, "Change to")
    else:
        correct(correct(gm, which, data.draw(FACES)), which, faces[which])
    assert (gm.table.roll, gm.markup) == (roll, before)
