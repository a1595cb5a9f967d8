"""Players' own rolls, the GM's requests, rests and plain dice; and nobody waits without knowing why."""

import json

import pytest

from engine.checks.acts import OfferRaise, SettleAct
from engine.checks.scenes import CloseCheck, StartCheck
from engine.checks.state import Stakes
from engine.doubledown.enemies.editing import RemoveEnemies
from engine.doubledown.fight.acting import Pass
from engine.doubledown.fight.scenes import EndScene
from engine.doubledown.heroes.editing import MarkTag
from engine.doubledown.heroes.rest import Rest
from engine.doubledown.rolling.picks import HeroPick
from engine.doubledown.rolling.rolls import RollAgainst
from tests.ui.device import Tester

from .phone import full_table, invite


@pytest.fixture
def gm():
    gm = full_table()
    gm.app.host._dice = lambda sides: min(sides, 15)
    return gm


@pytest.fixture
def odile(gm):
    return invite(gm, "Odile")


@pytest.fixture
def bram(gm):
    return invite(gm, "Bram")


@pytest.fixture
def heist():
    gm = Tester().tap("Try a scene check")
    gm.app.pages.close_all()
    return gm, invite(gm, "Odile"), invite(gm, "Wren")


def call(seat):
    return [message["call"] for message in map(json.loads, seat.listen().received) if "call" in message][-1]


def states(gm):
    return [one.state for one in gm.session.campaign.requests]


def test_a_player_proposes_a_roll_and_the_gm_answers_with_one_tap(gm, odile, bram):
    odile.tap("Roll", "Finesse", "Lockpicks").type("Pick the belfry lock").tap("Ask the GM")
    assert "Waiting for the GM to name a difficulty" in odile.text
    assert "Odile Marsh: Pick the belfry lock asks to roll Finesse with Lockpicks." in gm.text
    assert (gm.pages, call(odile)) == ([], "")
    gm.tap("Hard")
    assert call(odile) == "The GM asks you to roll against 15 (Hard)."
    odile.tap("Roll")
    roll = gm.table.roll
    assert (roll.difficulty, roll.actor, roll.starter.parts[1].label) == (15, roll.starter.who, "Lockpicks")
    assert "Waiting for Odile Marsh to stand or double down." in bram.text
    assert "Waiting for Odile Marsh to stand or double down." in gm.text
    assert "belfry" not in "".join(bram.received)


def test_a_proposal_is_turned_down_or_withdrawn_with_a_word_to_both(gm, odile):
    odile.tap("Roll", "Ask the GM")
    gm.tap("Turn down")
    assert all("The GM turns down Odile Marsh's roll." in one.text for one in (gm, odile))
    odile.tap("Roll", "Ask the GM", "Withdraw")
    assert ("no longer asks to roll" in gm.text, states(gm)) == (True, [])


def test_everyone_chooses_in_their_own_time_and_the_rolls_are_settled_in_turn(gm, odile, bram):
    gm.tap("Ask", "Perception", "Medium")
    odile.tap("Night Eyes")
    bram.tap("Roll")
    assert "Another roll is in the air" in odile.text
    odile.tap("Real dice", "18")
    assert "You are ready. Waiting for Bram" in odile.text
    assert "Ready, in turn: Odile Marsh. Answered: Bram" in gm.text
    bram.tap("Stand")
    roll = gm.table.roll
    assert (roll.starter.die, [one.label for one in roll.starter.parts[:2]]) == (
        18,
        ["Perception", "Night Eyes"],
    )
    assert ("Double down" in odile.text, states(gm), gm.table.scene.exhausted) == (True, [], ())
    gm.tap("Undo", "Undo", "Undo")
    assert states(gm) == ["asked", "asked"]
    assert "Roll against 12" in odile.text and "Roll against 12" in bram.text
    gm.tap("Undo")
    assert "Undo or Redo has taken that request away" in odile.text


def test_the_gm_asks_only_some(gm, odile, bram):
    gm.tap("Ask", "Bram", "Easy")
    assert ("Roll against 10" in bram.text, bool(odile.listen().regions["sheet"])) == (True, False)
    gm.tap("Undo", "Ask", "All but", "Bram", "Easy")
    assert [one.hero for one in gm.session.campaign.requests] == [gm.table.heroes[0].id]


def test_a_request_stands_when_another_player_passes_and_is_rolled_on_its_turn(gm, odile, bram):
    gm.tap("Roll for Odile", "Ask Odile")
    bram.tap("Pass")
    assert "when its turn comes" in odile.text
    odile.tap("Roll")
    assert (gm.table.roll, states(gm)) == (None, ["ready"])
    gm.do(Pass(gm.table.enemies[0].id))
    assert gm.table.roll.actor == gm.table.heroes[0].id


def test_one_that_cannot_stand_ends_with_a_word_to_both_and_comes_back_with_undo(gm, odile):
    gm.tap("Attack with Odile", "Bog Troll", "Ask Odile").do(RemoveEnemies((gm.table.enemies[0].id,)))
    word = "The enemy is not in the scene. Odile Marsh will not attack Bog Troll."
    assert word in gm.text and word in odile.text
    gm.tap("Undo")
    assert "Attack Bog Troll" in odile.text


def test_an_answer_that_has_become_illegal_goes_back_to_its_player(gm, odile, bram):
    gm.tap("Ask", "Easy")
    bram.tap("Roll")
    odile.tap("Lockpicks", "Roll")
    gm.do(MarkTag(next(tag.id for tag in gm.table.heroes[0].tags if tag.name == "Lockpicks"), True))
    bram.tap("Stand")
    assert "Odile Marsh must choose again" in odile.text
    assert (gm.table.roll, "Roll against 10" in odile.text) == (None, True)


def test_the_gm_calls_a_rest_and_those_with_a_choice_make_it(gm, odile, bram):
    hero = gm.table.heroes[0]
    gm.do(
        EndScene(), Rest("long", (gm.table.heroes[1].id,)), *(MarkTag(tag.id, True) for tag in hero.tags[:2])
    )
    gm.tap("Menu", "Rest", "Let players choose")
    assert "Bram" in gm.session.journal.last.events[1].text
    assert (gm.table.heroes[0].stress, call(odile)) == (3, "The GM asks you to take a short rest.")
    odile.tap("Rooftop Runner")
    assert "recovers only 1" in odile.post(odile.aim("Take the rest")).text
    odile.tap("Lockpicks", "Take the rest")
    assert (gm.table.heroes[0].stress, states(gm), odile.regions["sheet"]) == (2, [], "")


def test_it_is_a_players_move_only_while_they_can_go(gm, odile):
    assert ("Your move" in odile.text, call(odile)) == (True, "It is your side's turn.")
    odile.tap("Pass")
    assert ("Your move" in odile.text, call(odile)) == (False, "")


def test_plain_dice_are_shown_to_the_table_unless_the_gm_keeps_them_secret(gm, odile, bram):
    odile.tap("Plain dice").type("d20+3").tap("Roll")
    assert all("Odile Marsh rolls d20 + 3: 18 (15 + 3)." in one.text for one in (gm, odile, bram))
    assert "Write dice like" in odile.type("lots").post(odile.aim("Roll")).text
    gm.tap("Add", "Plain dice", "d8", "In secret", "2d6")
    assert "The GM rolls 2d6 in secret: 12 (6 + 6)." in gm.text
    assert ("The GM rolls d8: 8." in bram.text, "in secret" in "".join(bram.received)) == (True, False)


def test_one_players_real_dice_are_theirs_alone(gm, odile, bram):
    gm.tap("Ask", "Easy")
    odile.tap("Real dice", "18", "Stand")
    assert ("data-pad" in bram.markup, gm.table.real_dice) == (False, False)
    gm.tap("Ask", "Easy")
    assert "data-pad" in odile.markup


def test_a_seat_is_told_who_is_waited_for_and_never_to_use_the_gms_buttons(gm, odile):
    gm.do(
        RollAgainst(HeroPick(gm.table.heroes[1].id, 0), 12),
        StartCheck("Escape", (Stakes(),)),
        OfferRaise("raise"),
    )
    assert "Waiting for Bram" in odile.text
    window = gm.app.seats._windows[gm.app.seats.seating.invitations[0].id]
    window.refresh(lambda: window.send(Pass(gm.table.heroes[0].id)))
    assert window.notices.showing.refusal.message.startswith("Waiting for Bram")


def test_a_new_hero_cannot_take_a_name_that_is_in_use(gm):
    seat = invite(gm, "A new hero").tap("Make your hero").type("odile  MARSH")
    assert "already. Choose another name" in seat.post(seat.aim("Add hero")).text
    assert len(gm.table.heroes) == 4


def test_a_player_confirms_a_refund(gm, odile):
    odile.tap("Tags", "Refund Lockpicks", "Keep it", "Refund Lockpicks")
    assert len(gm.table.heroes[0].tags) == 12
    odile.tap("Refund for")
    assert len(gm.table.heroes[0].tags) == 11


def test_an_act_waits_for_the_raise_and_a_fate_die_is_its_payers(heist):
    gm, odile, wren = heist
    odile.tap("Lead and roll")
    gm.tap("Continue", "Suggest", "Ask Odile")
    wren.tap("Reflexes")
    odile.tap("3")
    assert "Reflexes" in gm.session.campaign.checks.attempt().sum_text
    wren.tap("Roll these with a real die", "Wren (3)")
    assert ("data-pad" in wren.markup, "data-pad" in odile.markup) == (True, False)
    assert "Waiting for Wren" in odile.text
    wren.tap("2")
    gm.do(SettleAct())
    odile.tap("Lead and roll")
    gm.tap("Suggest", "Ask Odile").do(OfferRaise("raise", "More"))
    assert "to answer the raise" in odile.text
    assert ("data-pad" in odile.markup, call(odile)) == (False, "")
    gm.tap("Accept")
    assert "data-pad" in odile.markup


def test_osr_players_propose_and_are_asked_in_turn_too(heist):
    gm, odile, wren = heist
    gm.do(CloseCheck())
    wren.tap("Roll", "Deft", "Reflexes").type("Catch the rope").tap("Ask the GM")
    assert "asks to roll Deft with Reflexes" in gm.text
    gm.tap("Tricky", "Ask", "Odile", "Success check")
    wren.tap("4")
    odile.tap("3")
    assert "You are ready. Waiting for the GM's verdict." in odile.text
    assert gm.session.campaign.checks.solo.target == 9
    gm.tap("Continue", "Settle it")
    assert (gm.session.campaign.checks.solo.kind, gm.pages) == ("success", ["checks.solo_result"])
    assert "check" in odile.listen().regions["sheet"]
