import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.refusal import Refusal
from engine.doubledown.enemies.statblocks import MAX_CHARACTERS, read_enemies, write_csv, write_text
from engine.doubledown.table.enemy import EnemyTag, StatBlock
from engine.formats.codec import checked
from engine.formats.text import ENCODINGS, read_text
from tests.paths import ROOT

CASES = json.loads((ROOT / "tests" / "cases" / "enemy_text.json").read_text(encoding="utf-8"))
TROLL = StatBlock("Bog Troll", 3, 6, (EnemyTag("Long Arms", 3), EnemyTag("Regrowth", 2)))
RAT = StatBlock("Rat", 0, 1)
STATS = "Bonus: +3\nHealth: 6\n"
HEAD = "Bog Troll\n" + STATS
TAGS = "Tags: Long Arms 3◆, Regrowth 2◆\n"
RAT_TEXT = "Rat\nBonus: +0\nHealth: 1\n"
seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_shared_cases_pass(case):
    text, expect = case["case"]["text"], case["expect"]
    if expect.get("refused"):
        with pytest.raises(Refusal, match=r"^Line \d+: "):
            read_enemies(text)
        return
    assert read_enemies(text) == tuple(
        StatBlock(enemy["name"], enemy["bonus"], enemy["health"], tuple(EnemyTag(*t) for t in enemy["tags"]))
        for enemy in expect["enemies"]
    )


@pytest.mark.parametrize("bullet", [*"-*+•◦▪‣–—·●○>→➤◆✦o\uf0b7", "1.", "2)", "a.", "- [ ]", "> -"])
@pytest.mark.parametrize("gap", [" ", "\t", "\xa0"])
def test_any_bullet_is_dropped(bullet, gap):
    lines = ["Bonus: +3", "Health: 6", "Tags:", "Long Arms 3◆", "Regrowth 2"]
    assert read_enemies("Bog Troll\n" + "".join(f"{bullet}{gap}{line}\n" for line in lines)) == (TROLL,)


@pytest.mark.parametrize(
    "tags",
    [
        "Tags: Long Arms 3✦; Regrowth 2 ♦️",
        "TAGS: Long Arms (3◆), Regrowth [2].",
        "tags Long Arms: 3 and Regrowth - 2",
        "Traits: Long Arms ◆◆◆◇◇ Regrowth ◆ ◆",
        "Tags: 3◆ Long Arms, ◆◆ Regrowth",
        "Tags: Long Arms ◆3 / Regrowth (level 2)",
        "Tags: Long Arms (3) Regrowth (2)",
        "Tags:\tLong Arms\t3\tRegrowth\t2",
        "Tags: Long Arms 3,\nRegrowth 2",
        "Tag: Long Arms 3\nTag: Regrowth 2",
        "Tags\nLong Arms\n3◆\nRegrowth\n2",
        "Tags:\n\n- Long Arms: 3\n\n- Regrowth: 2",
        "### Tags\n- **Long Arms** 3◆\n- _Regrowth_ 2◆",
        "Tags: “Long Arms” 3, “Regrowth” 2",
        "Long Arms 3◆\nRegrowth 2◆",
    ],
)
def test_tags_are_read_however_they_are_written(tags):
    assert read_enemies(f"{HEAD}{tags}\n{RAT_TEXT}") == (TROLL, RAT)


@pytest.mark.parametrize(
    "text",
    [
        "Bog Troll\nBONUS\n+3\nHIT POINTS:\n\n6\n" + TAGS,
        "Name:\nBog Troll\nModifier = 3\nHP - 6\n" + TAGS,
        "Name\tBog Troll\nBonus\t3\nHealth\t6\n" + TAGS,
        "\ufeffBog\xa0Troll\u200b:\rBonus:\xa0+ 3\u2028Health: 6.0\r" + TAGS,
        "Bog Troll\nTags:\nLong Arms 3\nRegrowth 2\n" + STATS,
        "Bog Troll: Bonus +3; Health 6; " + TAGS,
        "Bog Troll bonus 3 hp 6 tags Long Arms 3, Regrowth 2",
        "**Bog Troll** (bonus +3, HP 6) — Long Arms 3◆, Regrowth 2◆",
        "Bog Troll — +3 bonus, 6 health. " + TAGS,
        "Bog Troll +3, 6 HP, " + TAGS,
        "# The Fens\n\n## Bog Troll ##\n\n**Bonus:** \\+3  \n**Health**: 6\n" + TAGS + "\n---\n",
        "Bog Troll\n=========\n" + STATS + TAGS,
        "```text\n" + HEAD + TAGS + "```",
        "# Bog Troll\n## Stats\nBonus: 3\nHealth: 6 HP\n" + TAGS,
        "Into the Fens\n\n" + HEAD + TAGS,
        "My monsters\n" + HEAD + TAGS,
    ],
)
def test_a_block_is_read_however_it_is_laid_out(text):
    assert read_enemies(text) == (TROLL,)


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nName;Bonus;Health;Tags\nBog Troll;3,0;6,00;Long Arms 3, Regrowth 2\nRat;0;1;none",
        'Fens,,,\n,,,\nTAGS, HP, Enemy, Mod\n"Long Arms 3\nRegrowth 2" , 6.0, Bog Troll, +3\n,,,\n-,1,Rat,0',
        "Name,Bonus,Health,Tag 1,Tag 2\nBog Troll,3,6,Long Arms 3◆,Regrowth (2)\nRat,0,1",
        "name,bonus,max_hp,tag1,tag2,level2,tag1_level\nBog Troll,3,6,Long Arms,Regrowth,2,3\nRat,0,1",
        "Name,Bonus,Health,Tag,Level,Tag,Level\nBog Troll,3,6,Long Arms,◆◆◆,Regrowth,2.0\nRat,0,1,,,,",
        "Name\tBonus\tHealth\tTag: Long Arms\tRegrowth\nBog Troll\t3\t6\t3\t2◆\nRat\t0\t1\t0\t",
        "Name,Bonus,Health,Tags\nBog Troll,3,6,Long Arms 3, Regrowth 2\n\nVermin\nHP,Name,Bonus\n1,Rat,0",
        ",Name,Bonus,Health,Tags,Notes,Spare\n0,Bog Troll,3,6,Long Arms 3;Regrowth 2,,\n1,Rat,0,1,,,",
        "# Fens\n| **Name** | Bonus | HP | Tags |\n|:--|--:|---|---|\n"
        "| **Bog Troll** | `+3` | 6 | Long Arms 3◆<br>Regrowth 2◆ |\n| Rat | +0 | 1 | — |",
        HEAD + TAGS + "\n## Vermin\nName | Bonus | Health\n---|---|---\nRat | 0 | 1",
        "|Name|Bonus|Health|Tags|\n|Bog Troll|3|6|Long Arms 3, Regrowth 2|\n\n" + RAT_TEXT,
    ],
)
def test_a_table_is_read_however_it_is_laid_out(text):
    assert read_enemies(text) == (TROLL, RAT)


@pytest.mark.parametrize(
    "tag",
    [
        "Drain Health",
        "Health Drain",
        "Bonus Action",
        "Big, Bad Teeth",
        "AK-47",
        "Hold On",
        "Breath of the Seven Winds",
    ],
)
def test_a_tag_may_hold_a_label_a_comma_or_a_number(tag):
    assert read_enemies(f"{HEAD}Tags:\n- {tag} 2")[0].tags == (EnemyTag(tag, 2),)


def test_a_tag_named_like_a_note_is_kept():
    assert read_enemies(f"{HEAD}Tags:\n- Source: 2◆")[0].tags == (EnemyTag("Source", 2),)


@pytest.mark.parametrize("name", ["Goblin 2", "Health Inspector", "Tag Team", "Grok, the Red", '"Lucky" Jo'])
@pytest.mark.parametrize(
    "tags", ["Tags:\n- Long Arms 3\n- Regrowth 2\n", "Tags:\nLong Arms 3\nRegrowth 2\n\n"]
)
def test_the_next_name_is_not_taken_for_a_tag_or_a_label(name, tags):
    assert read_enemies(f"{HEAD}{tags}{name}\n{STATS}") == (TROLL, StatBlock(name, 3, 6))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Bog Troll\nBonus: 3\n" + RAT_TEXT, 1, "Bog Troll has no health"),
        (STATS, 1, "name must come before"),
        (HEAD + STATS, 4, "given twice"),
        ("Rat\nBonus: −1\nHealth: 1", 2, "from 0 to 10"),
        ("Rat\nBonus: 1\nHealth: 2.5", 3, "from 1 to 99"),
        ("Rat\nBonus: 1\nHealth: 1.000", 3, "from 1 to 99"),
        ("Rat\nBonus: 1\nHealth: 3/5", 3, "could be 3 or 5"),
        ("Rat\nBonus: 1\nHealth: 3/5 HP", 3, "could be 3 or 5"),
        ("Rat\nBonus: 1\nHealth 4 or 5", 3, "not “4 or 5”"),
        ("Rat (+1, 3-5 HP)", 1, "not “3-5”"),
        ("Rat\nBonus: 1\nHealth: 1,5", 3, "not “1,5”"),
        ("2x Rat x3\n" + STATS, 1, "could be 2 or 3"),
        ("99x Rat\n" + STATS, 1, "from 1 to 50"),
        ("Name,Qty,Bonus,HP\n2x Rat,3,0,1", 2, "could be 2 or 3"),
        ("Troll\nBonus 3\n\nRat\nHealth 1", 1, "Troll has no health"),
        (HEAD + TAGS + "\nGoblin\nTags: Bite 2", 6, "Goblin has no bonus"),
        (HEAD + "Claws 7", 4, "from 1 to 5"),
        (HEAD + "Notes: " + "x" * 4001, 1, "the most is 4,000"),
        ("Rat\nBonus: 1\nHealth: 2d6", 3, "not “2d6”"),
        ("Rat\nBonus: 1\nHealth: 3-6", 3, "not “3-6”"),
        (HEAD + TAGS + "\nGoblin 2", 6, "“Goblin 2” could be a tag or"),
        (HEAD + "Tags: Long Arms, Regrowth 2", 4, "“Long Arms” must end with its level"),
        (HEAD + "Tags:\n- Long Arms 3\n- Regrowth\n" + STATS, 6, "Regrowth"),
        (HEAD + "Tags: Long Arms 3 Regrowth 2", 4, "more than one level"),
        (HEAD + "Tags: Claws ◆◆◆◆◆◆", 4, "from 1 to 5"),
        (HEAD + "Tags: Claws 1, claws 2", 1, "two tags called claws"),
        (HEAD + "Tags: " + ", ".join(f"{letter} 1" for letter in "ABCDEFGHIJKLM"), 1, "room for 12 tags"),
        (HEAD + "Tags:\nLong Arms 3\nGoblin 2\n" + STATS, 6, "a tag or an enemy's name"),
        ("x" * 81 + "\n" + STATS, 1, "the most is 80"),
        (HEAD + "\x00", 4, "cannot be shown"),
        ("Rat,0,1\nName,Bonus,Health\nBat,0,1", 1, "Put a header"),
        (HEAD + "x" * 5001, 4, "the most is 5,000"),
        ("Name,Bonus\nRat,0", 1, "no Health column"),
        ("Name,Bonus,HP,Health\nRat,0,1,2", 2, "could be 1 or 2"),
        ("Name,Bonus,Health\nRat,0,1,2", 2, "no header"),
        ('Name,Bonus,Health,Notes\nBat,0,1,"a\nb"\nRat,,1', 4, "bonus of Rat is missing"),
        ('Name,Bonus,Health,Notes\nBat,0,1,"a\nRat,0,1,b', 2, "does not close"),
        ('Name,Bonus,Health,Notes\n\nBat,0,1,"a\nRat,0,1,"b"', 3, "does not close"),
        ('Name,Bonus,Health\n"Bat,0,"1"\nRat,0,1', 2, "does not close"),
        ("Name,Bonus,Health,Tag 1,Level 1\nRat,0,1,Bite,", 2, "level of Bite is missing"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, line, cause):
    with pytest.raises(Refusal, match=f"^Line {line}: .*{cause}"):
        read_enemies(text)


@pytest.mark.parametrize("text", ["", " \n\n", "Name,Bonus,Health\n"])
def test_text_with_no_enemies_is_refused(text):
    with pytest.raises(Refusal, match="no enemies"):
        read_enemies(text)


def test_input_is_read_up_to_each_limit_and_refused_beyond_it():
    assert read_enemies(RAT_TEXT.ljust(MAX_CHARACTERS)) == (RAT,)
    assert read_enemies(RAT_TEXT * 500) == (RAT,) * 500
    with pytest.raises(Refusal, match="200,000"):
        read_enemies(RAT_TEXT.ljust(MAX_CHARACTERS + 1))
    with pytest.raises(Refusal, match="20,000"):
        read_enemies("\n" * 20_000 + RAT_TEXT)
    with pytest.raises(Refusal, match="Line 1501: there are more than 500"):
        read_enemies(RAT_TEXT * 501)


def test_the_exports_are_plain_to_read():
    assert write_text([TROLL, RAT]) == f"{HEAD}Tags:\n- Long Arms 3◆\n- Regrowth 2◆\n\n{RAT_TEXT}"
    assert write_csv([TROLL, RAT]).splitlines() == [
        "Name,Bonus,Health,Tag 1,Level 1,Tag 2,Level 2",
        "Bog Troll,3,6,Long Arms,3,Regrowth,2",
        "Rat,0,1,,,,",
    ]


@pytest.mark.parametrize("name", ["=SUM(A1,B1)", "+1 Sword", "-Rat", "@home"])
def test_a_name_like_a_formula_stays_text_in_a_spreadsheet(name):
    _, row = csv.reader(io.StringIO(write_csv([StatBlock(name, 0, 1, (EnemyTag(name, 1),), name)])))
    assert row == [f"'{name}", "0", "1", f"'{name}", "1", f"'{name}"]


@pytest.mark.parametrize("name", ["Rat;=1+1", "Rat,=1+1", "Rat;"])
def test_a_name_that_a_spreadsheet_might_split_is_quoted(name):
    assert write_csv([StatBlock(name, 0, 1)]) == f'Name,Bonus,Health\r\n"{name}",0,1\r\n'


def test_a_name_with_a_tab_is_quoted_and_guarded():
    assert write_csv([StatBlock("Rat\t=1", 0, 1)]).endswith('\n"\'Rat\t=1",0,1\r\n')


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    ("cell", "name"),
    [
        ('"Lucky" Jack', '"Lucky" Jack'),
        ('Jack "Lucky"', 'Jack "Lucky"'),
        ('"""Lucky"" Jack"', '"Lucky" Jack'),
        (' \xa0"Grok, the Red; Jr"\xa0 ', "Grok, the Red; Jr"),
        ('6" Rat', '6" Rat'),
    ],
)
def test_quotes_in_a_cell_are_read_as_they_were_meant(delimiter, cell, name):
    rows = (("Bonus", "Name", "Health"), ("0", cell, "1"), ("0", "Rat", "1"))
    assert read_enemies("\n".join(map(delimiter.join, rows))) == (StatBlock(name, 0, 1), RAT)


FRAGMENTS = [
    *"\"'“”,;|\t :=+-@#*_`\\()[]◆✦•.03ao🐉\xa0\u2028\x85\ufeff\u200b",
    *[
        "Name",
        "Bonus",
        "Health",
        "Health: 3",
        "Tags",
        "Tag 1",
        "Level",
        "Notes",
        "none",
        "Rat",
        " and ",
        "```",
    ],
]
fragments = st.sampled_from(FRAGMENTS)
printable = st.characters(min_codepoint=32, exclude_categories=["Cs"], exclude_characters="\x7f")
names = st.lists(fragments | printable, min_size=1, max_size=8).map("".join).map(str.strip).filter(bool)
tags = st.lists(
    st.builds(EnemyTag, names, st.integers(1, 5)), max_size=4, unique_by=lambda t: t.name.casefold()
)
notes = st.lists(names | st.just(""), max_size=3).map("\n".join).map(str.strip)
blocks = st.builds(StatBlock, names, st.integers(0, 10), st.integers(1, 99), tags.map(tuple), notes)


@pytest.mark.parametrize("write", [write_text, write_csv])
@pytest.mark.parametrize(
    "name",
    [text for text in FRAGMENTS if text == text.strip()]
    + ["x,Name,Bonus,y", "Total", "Stats", "3x Rat", "Ｒａｔ", "page 3"],
)
def test_an_awkward_name_reads_back_the_same(write, name):
    enemies = (StatBlock(name, 1, 2, (EnemyTag(name, 3),), name),) * 2
    assert read_enemies(write(enemies)) == enemies


@seeded
@given(st.lists(blocks, min_size=1, max_size=3).map(tuple))
def test_both_exports_read_back_the_same(enemies):
    assert read_enemies(write_text(enemies)) == enemies
    assert read_enemies(write_csv(enemies)) == enemies


@seeded
@given(
    st.sampled_from(["", HEAD, HEAD + "Tags: ", "Name,Bonus,Health,Tags\nRat,0,1,", "|Name|Bonus|HP|\n|"]),
    st.lists(fragments | st.just("\n") | st.characters(), max_size=20).map("".join),
)
def test_any_text_gives_valid_enemies_or_a_refusal(start, rest):
    try:
        enemies = read_enemies(start + rest)
    except Refusal as refusal:
        assert refusal.message.startswith(("Line ", "There are no enemies"))
        return
    for enemy in enemies:
        assert checked(enemy) == enemy


@seeded
@given(
    st.sampled_from(["", HEAD, "Name,Bonus,Health,Tags\nRat,0,1,"]),
    st.binary(max_size=60),
    st.sampled_from([None, *ENCODINGS]),
)
def test_any_bytes_give_valid_enemies_or_a_refusal(start, raw, encoding):
    try:
        enemies = read_enemies(read_text(start.encode() + raw, encoding))
    except Refusal as refusal:
        assert refusal.message.endswith(".")
    else:
        assert enemies == tuple(map(checked, enemies))
