import base64
import json
import re
import zlib
from dataclasses import replace
from random import Random

import pytest

from engine.core.refusal import Refusal
from engine.doubledown.heroes.editing import AddHero, MarkTag, SetStress, TagLine
from engine.doubledown.heroes.stats import NameStats
from engine.doubledown.prep.encounter import Fight, Foe
from engine.doubledown.sharing import SharedEncounter, SharedEnemy, share_encounter, share_hero
from engine.doubledown.table.enemy import EnemyTag, Group, StatBlock
from engine.doubledown.table.hero import STATS
from engine.osrplus.heroes import MarkTrait, SetScore
from engine.osrplus.sharing import share_adventurer
from engine.samples.dragon import DRAGON
from engine.samples.heist import sample_scene_check
from engine.scenery.clock import PlannedClock
from engine.sharing import pack, unpack
from tests.engine.helpers import DoubleDownGame, OsrGame


def received(shared, game):
    code = pack(shared)
    assert re.fullmatch(r"[\w.-]+[a-z]", code, re.ASCII)
    assert unpack(code) == shared
    game.do(unpack(code))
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
    assert received(share_hero(home.table, home["Ana"]), away)["Ana"].stats == (5, 2, 2, 3, 3, 4, 4, 1, None)


def test_an_osr_hero_travels_whole():
    shared = share_adventurer(sample_scene_check().campaign.roster.heroes[0])
    assert shared.game == "osrplus"
    assert share_adventurer(received(shared, OsrGame(0))["Odile"]) == shared


def test_an_enemy_goes_to_the_library_and_an_encounter_to_the_prepared_ones():
    game = received(SharedEnemy(DRAGON), DoubleDownGame())
    (lair,) = received(SharedEncounter("Lair", (Group(DRAGON, 2),)), game).campaign.prep.adventures[0].scenes
    assert (game.table.library, lair.setup.foes) == ((DRAGON,), (Foe(DRAGON, 2),))


def test_a_link_for_the_other_game_is_refused():
    game = OsrGame()
    game.refuses(SharedEnemy(DRAGON), "belongs to Double Down")


def test_a_link_cut_off_anywhere_says_so():
    code = pack(SharedEnemy(DRAGON))
    for end in range(len(code)):
        with pytest.raises(Refusal, match="cut off"):
            unpack(code[:end])


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("99.abcz", "newer version"),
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


def test_a_new_campaign_takes_a_heros_own_stats_and_all_of_their_state():
    home = DoubleDownGame("custom_stats")
    home.do(
        NameStats(("Speed", *STATS[1:], "Luck")),
        AddHero("Ana", (1, 2, 2, 3, 3, 4, 4, 3, 5), (TagLine("Bow", 3),)),
    )
    home.do(SetStress(home["Ana"].id, 5), MarkTag(home["Bow"].id, True))
    shared = share_hero(home.table, home["Ana"])
    away = received(shared, DoubleDownGame())
    assert (away.table.stats, away["Ana"].stress, away["Bow"].exhausted) == (home.table.stats, 5, True)
    assert share_hero(away.table, away["Ana"]) == shared
    settled = DoubleDownGame()
    settled.hero("Bo")
    assert (
        received(shared, settled)["Ana"].notes
        == "Stats that this campaign does not have: Speed 1◆ and Luck 5◆."
    )
    assert settled.table.stats == STATS


def test_an_osr_heros_wounds_and_spent_tags_travel():
    home = OsrGame(1)
    home.do(SetScore(home["A"].id, "wounds", 2), MarkTrait(home["Story A"].id, True))
    away = received(share_adventurer(home["A"]), OsrGame(0))
    assert (away["A"].wounds, away["Story A"].spent, away["Flaw A"].spent) == (2, True, False)


@pytest.mark.parametrize("after", [".", ")", ").", "%22", "!\u201d", "_", " "])
def test_what_a_sentence_leaves_after_a_link_does_no_harm(after):
    assert unpack(pack(SharedEnemy(DRAGON)) + after) == SharedEnemy(DRAGON)


def test_a_shared_encounter_keeps_its_places_and_clocks_and_its_assassin_hidden():
    foes = (Foe(replace(DRAGON, notes=""), place="Lair"), Foe(replace(DRAGON, notes=""), 2, hidden=True))
    fight = Fight(foes, ("Ledge", "Lair"), (PlannedClock("Collapse", 4, secret=True),))
    prep = received(share_encounter("Lair", fight), DoubleDownGame()).campaign.prep
    assert prep.adventures[0].scenes[0].setup == fight
