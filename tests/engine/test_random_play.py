import inspect
import json
import pkgutil
from dataclasses import replace
from importlib import import_module

import pytest

import engine
from engine.core.play import Command
from engine.core.refusal import Refusal
from engine.doubledown.gamble import doubling_down, standing_pat
from engine.doubledown.turns import may_act
from engine.exports import export_sessions, import_sessions, join, split
from engine.formats.codec import checked
from engine.players import player_view

from .random_play import SECRET, random_play

RUNS = [*(("doubledown", seed) for seed in range(8)), *(("osrplus", seed) for seed in range(3))]


@pytest.fixture(scope="module")
def steps():
    return [step for game, seed in RUNS for step in random_play(game, seed, 500)]


@pytest.fixture(scope="module")
def changes(steps):
    return [(a, command, b) for a, command, b in steps if not isinstance(b, Refusal) and b is not a]


def subclasses(cls):
    return {found for child in cls.__subclasses__() for found in (child, *subclasses(child))}


def test_every_command_succeeds_at_least_once(changes):
    for module in pkgutil.walk_packages(engine.__path__, "engine."):
        import_module(module.name)
    commands = {
        c for c in subclasses(Command) if not inspect.isabstract(c) and c.__module__.startswith("engine.")
    }
    assert commands - {type(command) for _, command, _ in changes} == set()


def test_a_refusal_is_a_sentence_and_changes_nothing(steps):
    refusals = [(before, refusal) for before, _, refusal in steps if isinstance(refusal, Refusal)]
    assert len(refusals) > 500
    assert all(refusal.message.endswith(".") for _, refusal in refusals)
    # A record remembers its JSON from before the refusal, so any change in place would show.
    for before, _ in refusals[::5]:
        assert checked(before.campaign) == before.campaign


def test_undo_restores_exactly_and_redo_gives_the_same_dice(changes):
    for before, _, after in changes:
        undone = after.undo()
        assert undone.campaign == before.campaign
        assert undone.journal.last == replace(after.journal.last, undone=True)
        assert undone.redo() == after


def test_a_save_round_trips(changes):
    for _, _, session in changes[::60]:
        session = session.undo()
        assert import_sessions(export_sessions([session]).encode()) == (session,)
        assert join(*split(session)) == session


def test_commands_survive_json(changes):
    for _, command, _ in changes:
        assert Command.from_data(json.loads(json.dumps(command.to_data()))) == command


def test_someone_can_always_act_while_anyone_in_the_scene_is_standing(changes):
    tables = [after.campaign.game for _, _, after in changes if after.campaign.game.kind == "doubledown"]
    # While a death roll is waiting, that is the next move.
    fights = [table for table in tables if table.scene and not table.falls]
    assert len(fights) > 500
    for table in fights:
        standing = any(table.member(who).is_standing for side in table.scene.sides for who in side.members)
        assert bool(may_act(table)) == standing


def test_every_roll_in_progress_has_odds_that_add_up(changes):
    for _, _, after in changes:
        if (table := after.campaign.game).kind == "doubledown" and table.roll:
            for gamble in (standing_pat(table, table.roll), doubling_down(table, table.roll)):
                assert sum(prospect.chance for prospect in gamble.prospects) == 1


def test_the_player_view_is_always_drawn_and_never_holds_a_secret(changes):
    for _, _, after in changes:
        assert SECRET not in repr(player_view(after))
