from dataclasses import replace

import pytest

from engine.doubledown.enemies.bestiary import BESTIARY
from engine.doubledown.enemies.library import (
    AddToLibrary,
    EditInLibrary,
    RestoreBestiary,
    are_new,
    creatures,
    is_bestiary_whole,
    look_up,
    search,
)
from engine.doubledown.table.enemy import EnemyTag, StatBlock
from tests.engine.helpers import DoubleDownGame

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


def test_restoring_brings_back_an_edited_enemy_and_keeps_the_edit(game):
    game.do(EditInLibrary(BUILT_IN.name, replace(BUILT_IN, bonus=9)))
    assert not is_bestiary_whole(game.table)
    game.do(RestoreBestiary())
    assert is_bestiary_whole(game.table)
    assert look_up(game.table, BUILT_IN.name) == BUILT_IN
    assert look_up(game.table, f"{BUILT_IN.name} (edited)").bonus == 9


@pytest.mark.parametrize("query", ["fee's", "FÉE’S", "fe\u0301e", "ｆｅｅ", "creme"])
def test_search_ignores_accents_unicode_form_and_the_kind_of_apostrophe(game, query):
    game.do(AddToLibrary((StatBlock("Fée’s Hound", 1, 1, notes="Cre\u0300me"),)))
    assert names(search(game.table, query))[0] == "Fée’s Hound"


def test_only_what_differs_from_the_library_is_new(game):
    stronger, rat = replace(BUILT_IN, bonus=9), StatBlock("Rat", 0, 1)
    assert are_new(game.table, [IMP, BUILT_IN, stronger, rat, rat]) == [False, False, True, True, False]
    game.do(AddToLibrary((stronger,)))
    assert are_new(game.table, [stronger]) == [False]
