from collections import Counter

import pytest

from engine.doubledown.enemies.bestiary import BESTIARY
from engine.doubledown.enemies.statblocks import read_enemies, write_csv, write_text
from engine.formats.codec import checked

BLOCKS = tuple(creature.block for creature in BESTIARY)
GENRES = ("Fantasy", "Science fiction", "Modern", "Horror")
BONUS_AND_HEALTH = {
    "Minion": (range(3), range(1, 3)),
    "Standard": (range(3, 5), range(3, 6)),
    "Elite": (range(4, 7), range(5, 8)),
    "Boss": (range(6, 11), range(8, 15)),
}


def test_each_genre_has_nine_creatures_and_every_rank():
    assert Counter(creature.genre for creature in BESTIARY) == dict.fromkeys(GENRES, 9)
    for genre in GENRES:
        assert {creature.rank for creature in BESTIARY if creature.genre == genre} == set(BONUS_AND_HEALTH)


def test_no_two_creatures_share_a_name():
    assert len({block.name.casefold() for block in BLOCKS}) == 36


def test_there_is_a_plain_fantasy_bandit():
    assert [creature.genre for creature in BESTIARY if creature.block.name == "Bandit"] == ["Fantasy"]


@pytest.mark.parametrize("creature", BESTIARY, ids=lambda creature: creature.block.name)
def test_a_creature_is_valid_and_as_strong_as_its_rank(creature):
    bonuses, healths = BONUS_AND_HEALTH[creature.rank]
    assert checked(creature.block) == creature.block
    assert creature.block.bonus in bonuses
    assert creature.block.health in healths


@pytest.mark.parametrize("write", [write_text, write_csv])
def test_the_bestiary_reads_back_from_an_export(write):
    assert read_enemies(write(BLOCKS)) == BLOCKS
