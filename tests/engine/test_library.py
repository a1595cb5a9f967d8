import pytest

from engine.doubledown.acting import Pass
from engine.doubledown.bestiary import BESTIARY
from engine.doubledown.enemy import EnemyTag, Group, StatBlock
from engine.doubledown.library import (
    AddToLibrary,
    DeleteEncounter,
    EditInLibrary,
    PrepareEncounter,
    RestoreBestiary,
    StartEncounter,
    creatures,
    look_up,
    search,
)

from .helpers import DoubleDownGame

IMP = StatBlock("Soot Imp", 1, 2, (EnemyTag("Chimney Dive", 2),))
BUILT_IN = BESTIARY[0].block


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.hero("Ana")
    game.do(AddToLibrary((IMP,)), PrepareEncounter("Rooftops", (Group(IMP, 2),)))
    return game


def names(found):
    return [creature.block.name for creature in found]


def test_search_needs_every_word_in_any_case_and_lists_the_gms_own_first(game):
    assert names(search(game.table, " CHIMNEY imp ")) == ["Soot Imp"]
    assert search(game.table, "chimney zeppelin") == []
    assert names(search(game.table, "")) == ["Soot Imp", *names(BESTIARY)]


def test_adding_a_name_that_is_taken_replaces_nothing(game):
    game.do(AddToLibrary((IMP, IMP, BUILT_IN)))
    assert names(creatures(game.table))[:4] == [
        f"{BUILT_IN.name} (2)",
        "Soot Imp (3)",
        "Soot Imp (2)",
        "Soot Imp",
    ]


def test_an_entry_can_be_edited_but_not_onto_another(game):
    game.refuses(EditInLibrary("Soot Imp", StatBlock(BUILT_IN.name.upper(), 1, 1)), "already has")
    game.refuses(EditInLibrary("Nobody", IMP), "not in the library")
    game.do(EditInLibrary("Soot Imp", StatBlock("Soot Imp", 5, 5)))
    assert game.table.library == (StatBlock("Soot Imp", 5, 5),)


def test_a_built_in_enemy_can_be_rewritten_deleted_and_restored(game):
    game.do(EditInLibrary(BUILT_IN.name, StatBlock(BUILT_IN.name, 9, 9)))
    assert look_up(game.table, BUILT_IN.name).bonus == 9
    game.do(EditInLibrary(BUILT_IN.name, None))
    assert BUILT_IN.name not in names(creatures(game.table))
    game.do(RestoreBestiary())
    assert look_up(game.table, BUILT_IN.name) == BUILT_IN


def test_an_encounter_starts_in_one_command_whatever_has_become_of_the_library(game):
    game.enemy("Lurker")
    game.do(EditInLibrary("Soot Imp", None), StartEncounter(game.table.encounters[0].id))
    assert game.may_act == ["Ana"]
    game.do(Pass(game["Ana"].id))
    assert game.may_act == ["Soot Imp 1", "Soot Imp 2"]


def test_an_encounter_started_in_mid_scene_brings_reinforcements(game):
    start = StartEncounter(game.table.encounters[0].id)
    game.do(start, Pass(game["Ana"].id), start)
    assert game.may_act == ["Soot Imp 1", "Soot Imp 2", "Soot Imp 3", "Soot Imp 4"]


def test_an_encounter_can_be_rewritten_binned_restored_and_erased(game):
    at = game.table.encounters[0].id
    game.do(PrepareEncounter("Cellar", (Group(IMP),), at), DeleteEncounter(at), DeleteEncounter(at, False))
    assert [(one.name, one.deleted) for one in game.table.encounters] == [("Cellar", False)]
    game.do(DeleteEncounter(at), DeleteEncounter(at))
    assert game.table.encounters == ()


def test_an_encounter_too_big_for_the_table_is_refused(game):
    game.do(PrepareEncounter("Horde", (Group(IMP, 50),) * 5))
    game.refuses(StartEncounter(game.table.encounters[1].id), "room for 200 enemies")
