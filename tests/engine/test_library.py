import pytest

from engine.doubledown.bestiary import BESTIARY
from engine.doubledown.enemy import EnemyTag, StatBlock
from engine.doubledown.library import (
    AddToLibrary,
    EditInLibrary,
    RestoreBestiary,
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
    game.do(AddToLibrary((IMP,)))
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
