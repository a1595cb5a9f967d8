"""A game is a plug-in, and every command has a sender."""

import pytest

from engine.core.refusal import Refusal
from engine.doubledown.fight.acting import Pass
from engine.doubledown.fight.scenes import EndScene
from engine.doubledown.heroes.editing import AddHero
from engine.exports import export_sessions, import_sessions
from engine.games import GAMES
from engine.seats.seat import Seat
from engine.seats.view import player_view
from engine.session import Session
from tests.toy_game import CountSheep, FlockGame, LoseSheepQuietly

from .helpers import DoubleDownGame


@pytest.fixture
def flock(monkeypatch):
    monkeypatch.setitem(GAMES, "flock", FlockGame())
    return Session.start("Bedtime", "flock").apply(CountSheep(), lambda _: 4).apply(CountSheep(), lambda _: 3)


def test_a_third_game_gets_saving_undo_the_journal_and_the_players_view(flock):
    (loaded,) = import_sessions(export_sessions([flock]).encode())
    assert (loaded, loaded.undo().campaign.game.sheep, loaded.undo().redo().campaign.game.sheep) == (
        flock,
        4,
        7,
    )
    view = player_view(loaded)
    assert (view.table.sides[0].cards[0].name, view.recent) == ("7 sheep", ("3 more sheep.", "4 more sheep."))


def test_a_command_for_another_game_and_a_game_that_is_not_there_are_refused(flock):
    with pytest.raises(Refusal, match="belongs to Double Down, and this campaign plays Flock"):
        flock.apply(AddHero("Ana"), None)
    with pytest.raises(Refusal, match="must be one of: doubledown, osrplus, flock"):
        Session.start("Chess", "chess")


def test_a_change_that_made_no_event_is_a_loud_fault(flock):
    with pytest.raises(RuntimeError, match="LoseSheepQuietly changed game, but made no event"):
        flock.apply(LoseSheepQuietly(), None)


def test_a_player_sends_only_what_is_their_heros_to_choose_and_never_overrides():
    game = DoubleDownGame()
    game.hero("Ana")
    game.hero("Bo")
    game.enemy("Rat")
    game.scene("Ana Bo", "Rat")
    ana, bo = game.ids("Ana", "Bo")
    passed = game.session.apply(Pass(ana), None, sender=Seat(ana))
    assert passed.campaign.table.scene.exhausted == (ana,)
    for command, sender in (
        (Pass(ana), Seat(bo)),
        (Pass(ana), Seat()),
        (EndScene(), Seat(ana)),
        (EndScene(), Seat()),
    ):
        with pytest.raises(Refusal, match="not yours to choose"):
            game.session.apply(command, None, sender=sender)
    with pytest.raises(Refusal, match="not Bo's turn"):
        passed.apply(Pass(bo), None, override=True, sender=Seat(bo))
