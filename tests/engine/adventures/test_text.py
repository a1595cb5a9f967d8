"""Adventures in and out of Markdown."""

import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from markdown_it.rules_block import StateBlock

from engine.adventures.adventure import MAX_CHARACTERS, Adventure, Person, PlannedAct, Scene
from engine.adventures.dialect import Dialect
from engine.adventures.outline import Choices
from engine.adventures.reading import read_adventure
from engine.adventures.writing import write_adventure
from engine.checks.state import Cue, Stakes
from engine.core.refusal import Refusal
from engine.doubledown.enemies.bestiary import BESTIARY
from engine.doubledown.prep.dialect import FightDialect
from engine.doubledown.prep.encounter import Fight, Foe
from engine.doubledown.table.enemy import EnemyTag, StatBlock
from engine.formats.codec import checked
from engine.formats.text import read_text
from engine.samples.moon import TEXT
from engine.scenery.clock import PlannedClock
from tests.rule_cases import long_words

FIGHTS = FightDialect(creature.block for creature in BESTIARY)
RAT = "Rat\nBonus +0\nHealth 1"


def read(text, name="", **options):
    return read_adventure(text, FIGHTS, name, **options).adventure


def scene(text):
    (only,) = read(f"# Title\n## Scene\n{text}").scenes
    return only


def reopened(adventure, dialect=FIGHTS):
    """In a campaign whose library is empty."""
    elsewhere = FightDialect(()) if dialect is FIGHTS else dialect
    return read_adventure(write_adventure(adventure, dialect), elsewhere).adventure


@pytest.mark.parametrize(
    ("text", "title", "scenes"),
    [
        ("## One\n## Two", "night 4", ["One", "Two"]),
        ("# One\nText\n# Two\n## Enemies\nBandit", "night 4", ["One", "Two"]),
        ("# Title\n# One\n# Two\n# People\n- Ana", "Title", ["One", "Two"]),
        ("# Night 4\nText\n# One", "Night 4", ["One"]),
        (
            "# Title\n### One\n### Enemies\nBandit\n### Two\n#### Secrets\n## NPCs\n- Ana",
            "Title",
            ["One", "Two"],
        ),
        ("Title\n=====\n\nOne\n---\n\nA sentence.\n---", "Title", ["One"]),
        ("# Title\n## Act 1: The village\n## Act 2", "Title", ["Act 1: The village", "Act 2"]),
        ("# Title\n## One\n```\n## Not one\n```\n> ## Nor this", "Title", ["One"]),
        ("#\u00a0**Title:**\n## *One*:\n##", "Title", ["One"]),
        ("# Ambush\n### Enemies\nBandit", "Ambush", ["Ambush"]),
        ("Only a few words.", "night 4", ["night 4"]),
    ],
)
def test_the_title_and_the_scenes_are_found_at_any_level(text, title, scenes):
    adventure = read(text, "night 4.md")
    assert (adventure.name, [one.name for one in adventure.scenes]) == (title, scenes)


def test_the_gm_says_whether_the_first_of_many_top_headings_is_the_title():
    text = "# Ford\nText\n# Mill"
    titled = read(text, choices=Choices(titled=True))
    assert (len(read(text).scenes), titled.name, titled.notes) == (2, "Ford", "Text")


@pytest.mark.parametrize(
    ("text", "foes"),
    [
        (
            "- 2x Bandit\n- briar wolf ×3 (hidden)\n- 4 Bandit",
            [("Bandit", 2, False), ("Briar Wolf", 3, True), ("Bandit", 4, False)],
        ),
        ("Bandit\nBonus +9\nHealth 1\n\n[[Bandit]]", [("Bandit", 1, False), ("Bandit", 1, False)]),
        ("#### 3× Rat\n\n**Bonus:** +0\n\n**Health:** 1\n\nBite 2◆", [("Rat", 3, False)]),
        (
            "- Rat (x3): Bonus +0, HP 1\n- Troll (Hidden): Bonus +3, HP 6",
            [("Rat", 3, False), ("Troll", 1, True)],
        ),
        ("| Name | Modifier | Hit points |\n|-|-|-|\n| 2x Rat | 0 | 1 |", [("Rat", 2, False)]),
    ],
)
def test_enemies_are_read_in_the_forms_of_the_paste_box_and_by_name(text, foes):
    found = scene(f"### Enemies\n{text}")
    assert ([(foe.block.name, foe.count, foe.hidden) for foe in found.setup.foes], found.notes) == (foes, "")


def test_a_block_that_is_written_out_is_not_the_librarys():
    own, library = scene("### Enemies\nBandit\nBonus +9\nHealth 1\nNotes: Limps.\n\nBandit").setup.foes
    assert (own.block, library.block.bonus) == (StatBlock("Bandit", 9, 1, notes="Limps."), 2)


@pytest.mark.parametrize(
    ("text", "strays"),
    [
        (f"### Enemies\nThey wait in the reeds.\n\n{RAT}", ["They wait in the reeds."]),
        (f"### Enemies\n{RAT}\nIt flees when it is hurt.", ["It flees when it is hurt."]),
        (f"### Enemies\n{RAT}\nSource: my old notebook", ["Source: my old notebook"]),
        (f"### Enemies\n99x Bandit\n\n{RAT}", ["99x Bandit"]),
        ("### Clocks\n- Tide 6\n- Doom 40\n- Soon", ["- Doom 40", "- Soon"]),
        (
            "### Places\n- Moat: deep and cold\n\nIt is all very wet.",
            ["- Moat: deep and cold", "It is all very wet."],
        ),
        ("### Act 1\nClean: In.\nClean: Out.\nMood: tense", ["Clean: Out.", "Mood: tense"]),
    ],
)
def test_what_is_not_understood_stays_in_the_notes_and_is_named_by_line(text, strays):
    whole = f"\n# Title\n## Scene\n{text}"
    reading = read_adventure(whole, FIGHTS)
    (found,) = reading.adventure.scenes
    assert found.setup or found.acts
    assert [line.text for line in reading.strays] == strays
    assert all(
        whole.split("\n")[number - 1] == line and line in found.notes for number, line in reading.strays
    )


def test_places_clocks_and_acts_are_read_however_they_are_marked():
    found = scene(
        "**Places:**\nMoat, Tower\n\n### CLOCKS\n1. Tide: 0/6\n* **Alarm** (4 segments)"
        " (secret, each round)\n### **Act II:**\n- **CLEAN:** You are\n  inside.\n**attribute**: Deft\n"
    )
    clocks = (PlannedClock("Tide", 6), PlannedClock("Alarm", 4, secret=True, each_round=True))
    assert (found.setup, found.notes) == (Fight((), ("Moat", "Tower"), clocks), "")
    assert found.acts == (PlannedAct(), PlannedAct(Stakes("You are inside."), Cue("", "Deft")), PlannedAct())


def test_people_are_read_with_their_lines_and_their_stats():
    adventure = read(
        "# T\n## npcs:\nAll are liars.\n- **Ana** — ferrywoman\n  - owes Bo\n- Bo\nCy: smith\n"
        "- Di: guard\n  Bonus +2\n  Health 3\n### Ed\nA bard."
    )
    assert [(one.name, one.about) for one in adventure.people] == [
        ("Ana", "ferrywoman · owes Bo"),
        ("Bo", ""),
        ("Cy", "smith"),
        ("Di", "guard"),
        ("Ed", "A bard."),
    ]
    assert (adventure.people[3].stats, adventure.notes) == (
        Fight((Foe(StatBlock("Di", 2, 3)),)),
        "## npcs:\nAll are liars.",
    )


def test_a_game_with_no_enemies_keeps_them_as_notes():
    adventure = read_adventure(TEXT, Dialect()).adventure
    assert ([one.setup for one in adventure.scenes], len(adventure.scenes[2].acts)) == ([None] * 5, 3)
    assert "Grandfather Clock\nBonus +" in adventure.scenes[2].notes
    assert reopened(adventure, Dialect()) == adventure


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    assert read(read_text(TEXT.replace("\n", line_end).encode(encoding))) == read(TEXT)


def test_no_break_spaces_read_as_spaces():
    text = "# A Ford\n## A mill\n### Enemies\n2x Briar Wolf\n### Clocks\n- A tide 6\n### Act 1\nCost: A boot"
    assert read(text.replace(" ", "\u00a0")) == read(text)


def test_a_note_goes_to_the_enemy_above_it_though_its_tag_names_the_next():
    queen, rat = scene(
        f"### Enemies\nQueen\nBonus 1\nHealth 2\nRat Army 2◆\nNotes: Proud.\n\n{RAT}"
    ).setup.foes
    assert (queen.block.notes, rat.block.notes) == ("Proud.", "")


def test_ordinary_notes_are_exported_as_they_were_written():
    text = "---\ntags: [a]\n---\n# Night\n\nHello.\n\n## Mill\n\n### Secrets\n> He lies.\n"
    assert write_adventure(read(text), FIGHTS) == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no notes here"),
        ("a" * (MAX_CHARACTERS + 1), "the most is 1,000,000"),
        ("a\n" * 40_001, "the most is 40,000"),
        ("## a\n" * 1001, "1,001 scenes"),
        ("## People\n" + "- a\n" * 1001, "1,001 people"),
        ("a\n" + ">" * 100_000, "Line 2: lists and quotations are nested too deeply"),
        ("- " * 17 + "a", "nested too deeply"),
        ("a\n\x00", "Line 2: it holds a character"),
    ],
    ids=range(8),
)
def test_input_past_a_limit_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


def test_lists_may_be_nested_up_to_the_limit():
    assert read("- " * 16 + "deep").scenes[0].notes.endswith("deep")


def test_quotations_that_each_look_far_ahead_take_work_in_step_with_their_number(monkeypatch):
    looks = []
    is_empty = StateBlock.isEmpty
    monkeypatch.setattr(
        StateBlock, "isEmpty", lambda state, line: looks.append(line) or is_empty(state, line)
    )
    read("> ```\nb\n" * 500)
    assert len(looks) < 500 * 100


def test_the_public_names_need_no_markdown_parser():
    code = "import sys; sys.modules['markdown_it'] = None; import engine.api, ui.main"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


LINES = [
    *("", "", "# Top", "## Middle", "## People", "## NPCs", "### Lower", "---", "===", "```", "> Spoken"),
    *("### Enemies", "### Places", "### Clocks", "### Act 1", "### Act 2: Gatehouse", "**Enemies:**"),
    *(RAT, "2x Bandit (hidden)", "Bonus plenty", "Modifier +2", "Hit points 3", "Traits: Claws 2"),
    *(
        "Notes: limping",
        "Description: ugly",
        "- Tide 6 segments",
        "- Ferry: slow",
        "  indented",
        "Clean: inside",
    ),
    *(
        "| Name | Bonus | Health | Remarks |\n|-|-|-|-|\n| Wasp | 1 | 1 | angry |",
        "[label]: http://example.test",
    ),
    *("<!-- notes -->\nsealed notes\n<!-- end of notes -->", "<script>alert</script>", "## " + "long " * 20),
]
PIECES = [
    *"aB 3x:-–#*_\\&;()[]|\"'`<>,.+龍",
    "People",
    "Act 1",
    "Health",
    " (hidden)",
    "2x ",
    " 6",
    "&amp;",
    "◆",
    " at ",
]
names = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join).map(str.strip).filter(bool)
lines = names | st.just("")
pages = st.lists(st.sampled_from(LINES), max_size=14).map("\n".join)
notes = pages.map(str.strip)
tags = st.lists(
    st.builds(EnemyTag, names, st.integers(1, 5)), max_size=2, unique_by=lambda tag: tag.name.casefold()
)
blocks = st.builds(
    StatBlock, names, st.integers(0, 10), st.integers(1, 99), tags.map(tuple), lines | st.just("One.\n\nTwo.")
)


def some(strategy, most=2):
    return st.lists(strategy, max_size=most).map(tuple)


clocks = st.builds(PlannedClock, names, st.integers(2, 12), st.booleans(), st.booleans(), st.booleans())
fights = st.builds(
    Fight, some(st.builds(Foe, blocks, st.integers(1, 3), st.booleans(), lines)), some(names), some(clocks)
)
act = st.builds(PlannedAct, st.builds(Stakes, lines, lines, lines), st.builds(Cue, lines, lines, lines))
acts = st.just(()) | st.tuples(act) | st.tuples(act, act, act)
scenes = st.builds(
    Scene, st.just(0), names, notes, acts, fights.map(lambda one: one if one.summary else None)
)
people = st.builds(
    lambda name, about, block: Person(0, name, about, block and Fight((Foe(replace(block, name=name)),))),
    names,
    lines,
    st.none() | blocks,
)


# Shrinking a whole adventure takes minutes.
QUICK = settings(derandomize=True, deadline=None, database=None, phases=[Phase.generate])


@settings(QUICK, max_examples=300)
@given(pages.filter(str.strip))
def test_any_page_opens_loses_no_word_and_reopens_the_same(text):
    adventure = checked(read(text))
    assert long_words(text) - long_words(write_adventure(adventure, FIGHTS)) == set()
    assert reopened(adventure) == adventure


@settings(QUICK, max_examples=100)
@given(st.builds(Adventure, st.just(0), names, notes, some(scenes), some(people)))
def test_whatever_is_written_in_the_app_reopens_the_same(adventure):
    assert reopened(adventure) == adventure
