from dataclasses import replace

import pytest

from engine.checks.acts import RollAct, SettleAct
from engine.core.refusal import Refusal
from engine.corrections.correcting import CorrectRoll, NewFace, correction, settled_roll, standing_correction
from engine.corrections.difference import differences
from engine.corrections.history import can_be_corrected, undone_work
from engine.doubledown.heroes.editing import AddHero, SetStress
from engine.doubledown.rolling.rolls import Contest
from engine.doubledown.rolling.settling import Settle
from engine.exports import export_sessions, import_sessions
from engine.journal.nights import nights_of
from engine.journal.recap import as_text, recap
from engine.journal.records import record_of
from engine.seats.view import player_view
from tests.engine.helpers import DoubleDownGame, OsrGame
from tests.engine.random_play import random_play, seeded_dice


def fight(first_die):
    """Ana's attack, and then three more steps. It returns the entry that settled hers."""
    game = DoubleDownGame()
    game.hero("Ana", Blade=2)
    game.hero("Bo")
    game.enemy("Rat", health=2)
    game.enemy("Ogre", health=9)
    game.scene("Ana Bo", "Rat Ogre")
    game.do(Contest(game.pick("Ana", first_die, "Blade"), game.pick("Rat", 8)), Settle())
    entry = game.session.journal.last.number
    game.do(Contest(game.pick("Ogre", 18), game.pick("Ana", 3)), Settle(), AddHero("Cy"))
    return game, entry


def told(game):
    return as_text(recap(game.session, nights_of(game.session)[-1], secrets=True))


def test_a_corrected_roll_leaves_the_table_recap_and_record_as_the_right_die_would_have():
    (game, entry), (right, _) = fight(2), fight(19)
    game.do(CorrectRoll(entry, (NewFace(0, 19),)))
    assert (game.table.heroes, game.table.enemies) == (right.table.heroes, right.table.enemies)
    assert told(game) == told(right) and "Rat" in told(game)
    records = (record_of(one.session, one["Ana"].id, nights_of(one.session)) for one in (game, right))
    assert next(records) == next(records)


def test_it_is_one_step_that_undo_takes_back_and_an_export_keeps():
    game, entry = fight(2)
    before = game.campaign
    game.do(CorrectRoll(entry, (NewFace(0, 19),)))
    assert import_sessions(export_sessions([game.session]).encode()) == (game.session,)
    assert game.session.undo().campaign == before


def test_the_preview_names_what_changes_and_which_later_steps_rest_on_it():
    game, entry = fight(2)
    game.do(SetStress(game["Ana"].id, 1), Contest(game.pick("Bo", 15), game.pick("Rat", 10)), Settle())
    new = correction(game.session, CorrectRoll(entry, (NewFace(0, 19),)))
    assert "Rat would have been defeated by then." in new.resting[-1][1]
    assert ("Ana's Blade", "ready", "exhausted") in differences(game.campaign, new.campaign)


def test_a_roll_that_is_taken_back_costs_nothing_and_gives_the_turn_back():
    game, entry = fight(19)
    game.do(CorrectRoll(entry, taken_back=True))
    assert (game["Rat"].health, game["Blade"].exhausted, "Rat" in told(game).partition("Defeated")[2]) == (
        2,
        False,
        False,
    )
    assert "Ana" in game.may_act and game["Cy"]


def test_players_are_not_told_an_enemys_die():
    game, entry = fight(2)
    game.do(CorrectRoll(entry, (NewFace(1, 17),)))
    assert "17" not in player_view(game.session).recent[0]


def test_an_act_that_now_explodes_needs_its_next_die():
    game = OsrGame()
    game.start_check()
    game.do(RollAct(game.line_up(), 2), SettleAct())
    entry = game.session.journal.last.number
    game.do(RollAct(game.line_up(), 3), SettleAct())
    game.refuses(CorrectRoll(entry, (NewFace(0, 6),)), "Finish the roll")
    game.do(CorrectRoll(entry, (NewFace(0, 6), NewFace(1, 4))))
    assert [act.attempt.throws[0].faces for act in game.checks.scene.acts[:2]] == [(6, 4), (3,)]


def test_what_a_new_step_would_drop_is_named():
    session = fight(2)[0].session
    for _ in range(5):
        session = session.undo()
    assert undone_work(session) == "2 undone rolls and 1 new hero"


@pytest.mark.parametrize("game", ["doubledown", "osrplus"])
def test_in_random_play_a_correction_and_its_reverse_leave_everyone_as_they_were(game):
    reversed_ = 0
    for step, (session, _, _) in enumerate(random_play(game, 5, 600)):
        rolls = [one.entry for one in session.undo_steps if can_be_corrected(session, one.entry)]
        if step % 12 or not rolls:
            continue
        old = standing_correction(session, rolls[-3:][0])
        face = seeded_dice(step)(settled_roll(session, old).sides)
        try:
            wrong = session.apply(replace(old, faces=(*old.faces, NewFace(0, face))), None)
        except Refusal:
            continue
        try:
            back = wrong.apply(old, None)
        except Refusal as refusal:
            # The correction itself pushed the oldest step out.
            assert "Undo" in refusal.message and len(wrong.undo_steps) == len(session.undo_steps)
            continue
        assert differences(session.campaign, back.campaign) == []
        reversed_ += 1
    assert reversed_ > 10
