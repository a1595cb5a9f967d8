import pytest

from engine import api
from engine.campaign import WriteNote
from engine.core.refusal import Refusal
from engine.doubledown.rolling.rolls import RollAgainst
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.rolling.tension import SetTension
from engine.formats.commands import read_command
from engine.samples.dragon import dragon_fight
from engine.samples.heist import sample_scene_check
from engine.session import Session

from .helpers import DoubleDownGame


def test_the_public_names_are_pinned():
    names = """
        AddEnemies AddHero Contest DoubleDown EndScene EnemyPick EnemyTag GiveStat HeroPick NewSide Outcome
        Pass Refusal RollAgainst Session Settle StartScene StatBlock TagLine act_odds contest_odds
        dragon_fight export_sessions import_sessions journal_entries journal_markdown read_enemies
        roll_odds
    """
    assert api.__all__ == names.split()
    assert all(callable(getattr(api, name)) for name in api.__all__)


def test_an_undone_roll_stays_in_the_journal_struck_through_and_redo_never_rerolls():
    game = DoubleDownGame()
    game.hero("Ana")
    game.do(RollAgainst(game.pick("Ana"), 10), Settle(), dice=[7])
    undone = game.session.undo().undo()
    assert [entry.undone for entry in undone.journal.newest_first()] == [True, True, False, False]
    assert undone.redo().campaign.table.roll.starter.die == 7
    assert undone.redo().redo() == game.session


def test_a_new_command_ends_the_way_forward():
    game = DoubleDownGame()
    game.do(SetTension(1))
    game.session = game.session.undo()
    game.do(SetTension(2))
    with pytest.raises(Refusal, match="nothing to redo"):
        game.session.redo()


@pytest.mark.parametrize("sample", [dragon_fight, sample_scene_check])
def test_undo_does_not_take_a_sample_apart(sample):
    with pytest.raises(Refusal, match="nothing to undo"):
        sample().undo()


@pytest.mark.parametrize("at", [-1, 1.5, 1_800_000_000_000])
def test_a_time_that_could_not_be_loaded_is_never_saved(at):
    with pytest.raises(Refusal, match="whole number"):
        Session.start("Test").apply(WriteNote("Hello"), lambda sides: 1, at=at)


@pytest.mark.parametrize(
    "data",
    [{}, [], {"Fly": {}}, {"TableCommand": {}}, {"Pass": {}}, {"Pass": 1}, {"EndScene": {}, "Settle": {}}],
)
def test_data_that_is_not_a_command_is_refused(data):
    with pytest.raises(Refusal):
        read_command(data)


def test_a_lighter_session_gives_up_undo_steps_and_never_the_game_or_the_journal():
    session = whole = dragon_fight()
    for number in range(50):
        session = whole = session.apply(WriteNote(f"Note {number}"), None)
    while lighter := session.lighter():
        session = lighter
    assert (session.campaign, session.journal, session.undo_steps) == (whole.campaign, whole.journal, ())
