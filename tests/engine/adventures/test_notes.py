"""Notes as GMs keep them: their enemies, their numbers, the GM's corrections, and typing them in."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from engine.adventures.adventure import Adventure, Person, Scene
from engine.adventures.outline import Choices
from engine.adventures.reading import read_adventure, read_own_notes, read_scene
from engine.adventures.writing import write_adventure
from engine.doubledown.prep.encounter import Fight, Foe, fight_in
from engine.doubledown.table.enemy import EnemyTag, StatBlock
from engine.scenery.clock import PlannedClock
from tests.rule_cases import long_words
from tests.sample_notes import HOMEBREWERY, OBSIDIAN

from .test_text import FIGHTS, QUICK, read, reopened


def called(scene):
    def said(foe):
        return f"{foe.count} {foe.block.name}" + f" at {foe.place}" * bool(foe.place) + " hidden" * foe.hidden

    return [said(foe) for foe in fight_in(scene.setup).foes]


@pytest.mark.parametrize(
    ("text", "foes", "strays"),
    [
        ("- Wolf\n- Salt Golem (at Pool)\n  Bonus +5\n  Health 8", ["1 Salt Golem at Pool"], ["- Wolf"]),
        ("Wolf\nSalt Golem\nBonus +5\nHealth 8", ["1 Salt Golem"], ["Wolf"]),
        ("- Wolf\n- Salt Golem +5, 8 hp", ["1 Salt Golem"], ["- Wolf"]),
        ("Rat\nBonus +0\nHealth 1\n3 Goblins", ["1 Rat"], ["3 Goblins"]),
        ("- Rat +0, 1 hp\n\nThey flee on round 3", ["1 Rat"], ["They flee on round 3"]),
        ("Ogre (at Pool, hidden) +3, 6 hp", ["1 Ogre at Pool hidden"], []),
        ("Bandit (Hidden; at Pool)\nBandit (at Pool) (hidden)", ["1 Bandit at Pool hidden"] * 2, []),
        ("- two briar wolves and a Hedge Witch", ["2 Briar Wolf", "1 Hedge Witch"], []),
        ("- Bandits (3)\n- Bandit x2, hidden", ["3 Bandit", "2 Bandit hidden"], []),
        (
            "- **2 Bandits** - hiding in the reeds",
            ["2 Bandit hidden"],
            ["- **2 Bandits** - hiding in the reeds"],
        ),
        ("2x Bandit, 3 Gnolls", ["2 Bandit"], ["2x Bandit, 3 Gnolls"]),
        ("- Bandit\n  - hidden\n  - at Pool", ["1 Bandit at Pool hidden"], []),
        ("Rat\nBonus +0\nHealth 1\nHidden", ["1 Rat hidden"], []),
        ("- [[Bestiary/Bandit|thugs]] x2", ["2 Bandit"], []),
        ("| Name | Bonus | Health | Count |\n|-|-|-|-|\n| Rat | 0 | 1 | 3 |", ["3 Rat"], []),
        ("- 1d4 Bandits", [], ["- 1d4 Bandits"]),
        ("- Ogre\n  - Bonus +3\n  - Health 6\n  - Club 3\n- Bandit", ["1 Ogre", "1 Bandit"], []),
        ("- 2 Eels\n\n## Bestiary\n### Eel\nBonus +1\nHealth 2", ["2 Eel"], []),
    ],
)
def test_each_enemy_is_taken_or_pointed_out_and_none_is_folded_into_another(text, foes, strays):
    reading = read_adventure(f"# Mill\n## Loft\n### Enemies\n{text}", FIGHTS)
    assert (called(reading.adventure.scenes[0]), [one.text for one in reading.strays]) == (foes, strays)


FORMS = [
    *(
        "{n}x Bandit",
        "{n} Bandits",
        "{n}x Gnoll",
        "Gnoll x{n}",
        "Ogre +1, {n} hp",
        "Ogre\nBonus +1\nHealth {n}",
    ),
    *("Health {n}", "**Hit Points** {n}", "Ogre +1, 2 hp, AC {n}", "Doom clock {n}", "Claws {n}◆"),
]
UNDER = ["", "### Enemies\n", "**Enemies:** ", "### Clocks\n", "### Secrets\n", "### Act 1\n"]


@QUICK
@given(st.lists(st.tuples(*map(st.sampled_from, (UNDER, ["", "- "], FORMS))), min_size=1, max_size=6))
def test_every_number_is_used_or_pointed_out(rows):
    planted = range(7, 7 + len(rows))
    lines = (under + lead + form.format(n=n) for n, (under, lead, form) in zip(planted, rows, strict=True))
    reading = read_adventure("# Mill\n## Loft\n" + "\n\n".join(lines), FIGHTS)
    fight = fight_in(reading.adventure.scenes[0].setup)
    used = {one.size for one in fight.clocks}
    used |= {
        n for foe in fight.foes for n in (foe.count, foe.block.health, *(t.level for t in foe.block.tags))
    }
    pointed_out = {int(n) for one in reading.strays for n in re.findall(r"\d+", one.text)}
    assert set(planted) <= used | pointed_out


@pytest.mark.parametrize(
    ("text", "scenes", "foes", "people"),
    [
        (OBSIDIAN, ["Strong start", "The toll bridge", "The mill loft"], ["3 Bandit", "1 Briar Wolf"], 2),
        (HOMEBREWERY, ["1. The gate", "2. The brine pool"], ["2 Brine Crab at Steps", "1 Bandit hidden"], 1),
    ],
    ids=["Obsidian", "Homebrewery"],
)
def test_a_whole_page_is_read_loses_no_word_and_reopens_the_same(text, scenes, foes, people):
    adventure = read(text, "Night 9.md")
    assert [one.name for one in adventure.scenes] == scenes
    assert ([foe for one in adventure.scenes for foe in called(one)], len(adventure.people)) == (foes, people)
    assert long_words(text) - long_words(write_adventure(adventure, FIGHTS)) == set()
    assert reopened(adventure) == adventure


def test_the_gms_corrections_are_followed_and_outlast_an_export():
    text = "# Mill\n## Folk\n- Hob: miller\n## Loft\nFlour.\n## Weather\nRain.\n## Treasure\nGold."
    kinds = {"1 Folk": "people", "1 Weather": "notes", "1 Treasure": "scene"}
    adventure = read(text, choices=Choices(kinds=kinds))
    assert ([one.name for one in adventure.scenes], adventure.people[0].name) == (["Loft", "Treasure"], "Hob")
    assert reopened(adventure) == adventure


def test_the_gm_says_which_level_holds_the_scenes():
    text = "# Mill\n## Day one\n### Ford\nRain.\n### Loft\nFlour."
    assert [one.name for one in read(text, choices=Choices(3)).scenes] == ["Ford", "Loft"]


def test_what_is_typed_in_a_scene_joins_it_once():
    scene = read_scene(Scene(1, "Loft"), "Flour.\n\n### Enemies\n2x Bandit", FIGHTS).scene
    assert (scene.notes, called(scene)) == ("Flour.", ["2 Bandit"])
    fence = "```encounter\ncreatures:\n  - 3: Briar Wolf\n```"
    for notes, wolves in ((fence, 3), (f"{fence}\nRain.", 3), (fence.replace("3", "4"), 4)):
        scene = read_scene(scene, notes, FIGHTS).scene
        assert called(scene) == ["2 Bandit", f"{wolves} Briar Wolf"]


def test_scenes_and_people_are_typed_in_an_adventures_own_notes():
    new = read_own_notes("Mill", "Hob did it.\n## Loft\nEnemies: Bandit\n## NPCs\n- Hob", FIGHTS).adventure
    assert (new.notes, called(new.scenes[0]), new.people[0].name) == ("Hob did it.", ["1 Bandit"], "Hob")


@pytest.mark.parametrize(
    "name", ["<img src=x>", "Bob\\", "*a* [b](c)", "%%a%%", "[[a|b]]", "`a` &amp;", "Enemies"]
)
def test_an_export_keeps_names_as_text(name):
    block = StatBlock(name, 1, 2, (EnemyTag(name, 1),))
    fight = Fight((Foe(block, 2, place=name),), (name,), (PlannedClock(name),))
    adventure = Adventure(0, name, "", (Scene(0, name, setup=fight),), (Person(0, name, name),))
    assert reopened(adventure) == adventure
    elsewhere = MarkdownIt().render(write_adventure(adventure, FIGHTS))
    assert set(re.findall(r"<(\w+)", elsewhere)) <= {"h1", "h2", "h3", "p", "ul", "li"}
