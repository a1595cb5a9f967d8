import base64
import json
import re
import zlib
from random import Random

import pytest

from engine.core.refusal import Refusal
from engine.doubledown.enemy import EnemyTag, Group, StatBlock
from engine.doubledown.hero import STATS
from engine.doubledown.heroes import AddHero, TagLine
from engine.doubledown.settings import NameStats
from engine.samples import DRAGON, sample_scene_check
from engine.sharing import SharedEncounter, SharedEnemy, game_of, pack, share_adventurer, share_hero, unpack

from .helpers import DoubleDownGame, OsrGame


def received(shared, game):
    code = pack(shared)
    assert re.fullmatch(r"[\w.-]+[a-z]", code, re.ASCII)
    assert unpack(code) == shared
    game.do(unpack(code).added_to(game.campaign))
    return game


def code_of(data):
    return f"1.{base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip('=')}z"


def test_a_hero_travels_without_their_notes():
    home = DoubleDownGame()
    home.do(AddHero("Zoë 🐉", (1, 2, 2, 3, 3, 4, 4, 5), (TagLine("Bow", 3),), "SECRET", 4))
    hero = received(share_hero(home.table, home["Zoë 🐉"]), DoubleDownGame())["Zoë 🐉"]
    assert (hero.stats, hero.experience, hero.notes) == ((1, 2, 2, 3, 3, 4, 4, 5), 4, "")
    assert [(tag.name, tag.level) for tag in hero.tags] == [("Bow", 3)]


def test_stats_are_matched_by_name_and_then_by_place():
    home, away = DoubleDownGame(), DoubleDownGame("custom_stats")
    home.do(AddHero("Ana", (1, 2, 2, 3, 3, 4, 4, 5)))
    away.do(NameStats(("Wisdom", "Charm", *STATS[2:7], "Agility", "Luck")))
    assert received(share_hero(home.table, home["Ana"]), away)["Ana"].stats == (5, 2, 2, 3, 3, 4, 4, 1, 3)


def test_an_osr_hero_travels_whole():
    shared = share_adventurer(sample_scene_check().campaign.roster.heroes[0])
    assert game_of(shared) == "osrplus"
    assert share_adventurer(received(shared, OsrGame(0))["Odile"]) == shared


def test_an_enemy_goes_to_the_library_and_an_encounter_to_the_prepared_ones():
    game = received(SharedEnemy(DRAGON), DoubleDownGame())
    table = received(SharedEncounter("Lair", (Group(DRAGON, 2),)), game).table
    assert (table.library, table.encounters[0].groups) == ((DRAGON,), (Group(DRAGON, 2),))


def test_a_link_for_the_other_game_is_refused():
    game = OsrGame()
    game.refuses(SharedEnemy(DRAGON).added_to(game.campaign), "belongs to Double Down")


def test_a_link_cut_off_anywhere_says_so():
    code = pack(SharedEnemy(DRAGON))
    for end in range(len(code)):
        with pytest.raises(Refusal, match="cut off"):
            unpack(code[:end])


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("2.abcz", "newer version"),
        ("1." + "a" * 9000 + "z", "too big"),
        (code_of(b" " * 1_000_000), "too big"),
        (code_of(b"[" * 500), "nested too deeply"),
        (code_of(b'{"shared":{"kind":"spell"}}'), "Kind must be one of"),
        (
            code_of(
                json.dumps(
                    {"shared": {"kind": "enemy", "block": {"name": "Rat", "bonus": 0, "health": 0}}}
                ).encode()
            ),
            "Health must be",
        ),
    ],
    ids=["newer", "long", "bomb", "deep", "unknown", "impossible"],
)
def test_a_bad_link_names_the_cause(code, reason):
    with pytest.raises(Refusal, match=reason):
        unpack(code)


def test_what_is_too_big_for_a_link_is_refused_when_it_is_shared():
    rng = Random(0)
    blocks = (
        StatBlock("Rat", 0, 1, tuple(EnemyTag(rng.randbytes(40).hex(), 1) for _ in range(12)))
        for _ in range(30)
    )
    with pytest.raises(Refusal, match="Horde is too big for a link"):
        pack(SharedEncounter("Horde", tuple(map(Group, blocks))))


def test_a_link_to_an_enemy_that_could_not_be_added_is_refused_before_its_preview():
    block = StatBlock("Rat", 0, 1, (EnemyTag("Bite", 1), EnemyTag("bite", 2)))
    with pytest.raises(Refusal, match="two tags called bite"):
        unpack(pack(SharedEnemy(block)))
