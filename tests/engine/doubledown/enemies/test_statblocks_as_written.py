"""Counts, notes, and what a PDF does to a stat block."""

from dataclasses import replace

import pytest

from engine.core.refusal import Refusal
from engine.doubledown.enemies.statblocks import read_enemies, read_paste
from engine.doubledown.table.enemy import Group, StatBlock

from .test_statblocks import HEAD, RAT, RAT_TEXT, STATS, TAGS, TROLL


@pytest.mark.parametrize("gap", ["", "\n", "\n47\n\n", "47\n", "\nPage 3 of 9\n", "\f- 12 -\n"])
@pytest.mark.parametrize(
    "text",
    [
        HEAD + "Long Arms 3\nRegrowth 2",
        HEAD + "Long Arms: 3\nRegrowth: 2",
        HEAD + "\nLong Arms (3)\nRegrowth (2)",
        HEAD + "Long Arms - 3\nRegrowth – 2",
        HEAD + "Long Arms 3, Regrowth 2",
        HEAD + "Long Arms +3 - Regrowth +2",
        HEAD + "3◆: Long Arms\n2◆: Regrowth",
        HEAD + "Long Arms 3◆, Re-\ngrowth 2◆",
        HEAD + "Tags: Long Arms 3◆, Re\xad\ngrowth 2◆",
        HEAD + "Tags: Long\nArms 3, Regrowth\n2",
        HEAD + "Tags: Long\n\n47\n\nArms 3◆,\nRegrowth 2◆",
        HEAD + "Tags:\n- Long\n  Arms 3◆\n- Regrowth 2◆",
        HEAD + "Tags: Long Arms 3◆, Regrowth 2◆\n4",
        "12\nBog Troll\nBonus: +3\n\n13\n\nHealth: 6 / 6\n" + TAGS,
        "Bog Troll\nBase combat\nbonus: +3\nHealth value:\n6\n" + TAGS,
        "Bog Troll\nBase Com-\nbat Bonus +3\nHealth (HP): 6 of 6\n" + TAGS,
        "Ｂｏｇ　Ｔｒｏｌｌ\nＢｏｎｕｓ　＋３\nＨＰ：６／６\nLong Arms（３）、Regrowth（２）",
        "Bog Troll (+3, 6 health): Long Arms 3, Regrowth 2",
        "Bog Troll (+3/6 HP) Long Arms 3; Regrowth 2",
        "Bog Troll [HP 6, +3] - Long Arms (3), Regrowth (2)",
        "Bog Troll: +3, 6hp, Long Arms 3, Regrowth 2.",
        "Bog Troll +3 6hp Long Arms 3◆ Regrowth 2◆",
        "Bog Troll | +3 bonus | 6/6 health | Long Arms 3 | Regrowth 2",
        "Bog Troll: bonus +3, health 6; Long Arms 3◆, Regrowth 2◆.",
        "Bog Troll, bonus 3 and health 6, Long Arms 3 and Regrowth 2",
        "Bog Troll. Bonus +3. Health 6. Long Arms 3. Regrowth 2.",
        "Bog Troll\nBonus 3 / 6 HP\n" + TAGS,
        "Bog Troll\nBonus 3\nHealth: 6/6 HP\n" + TAGS,
        "Bog Troll\n+3\n6 health\n" + TAGS,
        "### Bog Troll\n| Bonus | Health |\n|--|--|\n| +3 | 6 |\n\n" + TAGS,
        "| Name | Bog Troll |\n|--|--|\n| Bonus | +3 |\n| Health | 6 |\n| Tags | Long Arms 3, Regrowth 2 |",
    ],
)
def test_a_block_is_read_as_people_write_it_whatever_parts_it_from_the_next(text, gap):
    assert read_enemies(f"{text.rstrip()}\n{gap}{RAT_TEXT}") == (TROLL, RAT)


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("Bog Troll\nLarge giant\n" + STATS + TAGS, "Large giant"),
        ("## Bog Troll\n\n*Large Giant*\n\n" + STATS + TAGS, "Large Giant"),
        (
            "Bog Troll\n\nIt smells of peat and\nold grud-\nges.\n\n" + STATS + TAGS,
            "It smells of peat and old grudges.",
        ),
        ("Bog Troll\n\n“None shall pass.”\n\n" + STATS + TAGS, "“None shall pass.”"),
        ("Bog Troll — a wet brute\n" + STATS + TAGS, "a wet brute"),
        ("Bog Troll, AC 12, Bonus 3, HP 6, " + TAGS, "AC 12"),
        ("Bog Troll\nBonus +3\nHealth 6 (8 in water)\n" + TAGS, "(8 in water)"),
        ("Bog Troll (+3, 6 HP): Long Arms 3, Regrowth 2. Hates fire.\n", "Hates fire."),
        (HEAD + TAGS + "It ﬂees.\n", "It flees."),
        (HEAD + TAGS + "Flees from fire\n", "Flees from fire"),
        (HEAD + TAGS + "Tactics: waits.\nSpeed 30\nPage: 4\n", "Tactics: waits.\nSpeed 30\nPage: 4"),
        (HEAD + TAGS + "\n### Tactics\nIt flees at 2.\n", "Tactics\nIt flees at 2."),
        (HEAD + TAGS + "It regains 1 health each round.\n", "It regains 1 health each round."),
        (HEAD + TAGS + "When it is wet, health 8.\n", "When it is wet, health 8."),
        (HEAD + TAGS + "Health returns at dawn.\n", "Health returns at dawn."),
        (HEAD + TAGS + "It gains bonus +1 and health 2 in mud.\n", "It gains bonus +1 and health 2 in mud."),
        (HEAD + TAGS + "It uses Long Arms 3◆ first.\n", "It uses Long Arms 3◆ first."),
        (
            HEAD + TAGS + "It waits under the ford for\nMother Sable.\n",
            "It waits under the ford for Mother Sable.",
        ),
        (HEAD + TAGS + "火が怖い、とても。\n", "火が怖い、とても。"),
        (HEAD + "Notes: fears fire, health 2 if burnt\n" + TAGS, "fears fire, health 2 if burnt"),
        (HEAD + TAGS + "**Notes:** Owes the\nmiller.\nNote: Slow.\n", "Owes the miller.\nSlow."),
        (HEAD + TAGS + "Notes:\n- Slow.\n- Wet.\n", "Slow.\nWet."),
        (HEAD + "Tags: Long Arms 3◆ (far, wide), Regrowth 2◆\n", "Long Arms: far, wide"),
        (HEAD + "Long Arms 3: reaches\nacross.\nRegrowth 2\n", "Long Arms: reaches across."),
        (HEAD + "Long Arms (3) — Reaches 2 squares.\nRegrowth (2)\n", "Long Arms: Reaches 2 squares."),
        (HEAD + "Long Arms 3◆\nRegrowth 2◆: each round, 1 health.\n", "Regrowth: each round, 1 health."),
        (HEAD + "- **Long Arms 3◆.** It grabs.\n- Regrowth 2◆\n", "Long Arms: It grabs."),
        (HEAD + "Long Arms 3◆\n  Reaches far.\nRegrowth 2◆\n", "Reaches far."),
        (HEAD + "Tags: Long Arms 3◆: far; Regrowth 2◆: slow\n", "Long Arms: far\nRegrowth: slow"),
    ],
)
def test_what_is_not_a_number_or_a_tag_is_kept_as_notes(text, notes, gap):
    troll = replace(TROLL, notes=notes)
    assert read_enemies(gap.join([text, text, RAT_TEXT])) == (troll, troll, RAT)


@pytest.mark.parametrize(
    "name", ["3x Rat", "3 x Rat", "3×Rat", "3X Rat", "x3 Rat", "Rat x3", "Rat (×3)", "Rat (3x)", "３ｘ Rat"]
)
@pytest.mark.parametrize("form", ["{}\nBonus 0\nHealth 1", "- **{}** (+0, 1 HP)", "Name,Bonus,HP\n{},0,1"])
def test_a_count_is_read_on_either_side_of_the_name(name, form):
    assert read_paste(form.format(name)).groups == [Group(RAT, 3)]


@pytest.mark.parametrize("text", [RAT_TEXT + "Count: 3", "Qty;Name;Bonus;HP\n3;Rat;0;1"])
def test_a_count_may_have_a_label(text):
    assert read_paste(text).groups == [Group(RAT, 3)]


@pytest.mark.parametrize(
    "name", ["4x4 Truck", "Model X3", "Xorn 3", "Rex 3", "Dr. Mire", "Capt. Mire", "St. Elmo"]
)
def test_a_name_keeps_its_own_numbers_and_stops(name):
    assert read_paste(f"{name}\n{STATS}").groups == [Group(StatBlock(name, 3, 6))]


def test_every_other_column_is_kept_as_notes():
    (rat,) = read_enemies('Name,Armor,Bonus,HP,Notes,Level,Lair\nRat,2,0,1/1,"Bites.\nHard.",4,')
    assert rat == replace(RAT, notes="Armor: 2\nBites.\nHard.\nLevel: 4")


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        (
            f"# Fens\nAll wet.\n\n{RAT_TEXT}\n## Vermin\n\n## {RAT_TEXT}",
            [(1, "Fens"), (2, "All wet."), (8, "Vermin")],
        ),
        (
            "Fens,,\nName,Bonus,HP\nRat,0,1\nVermin,,\nRat,0,1\nTotal,0,2",
            [(1, "Fens,,"), (4, "Vermin"), (6, "Total 0 2")],
        ),
    ],
)
def test_titles_and_totals_are_listed_as_unused(text, unused):
    reading = read_paste(text)
    assert (reading.groups, reading.unused) == ([Group(RAT)] * 2, unused)


@pytest.mark.parametrize("between", ["\n", "; ", ", ", " / "])
def test_enemies_of_one_line_each_stay_apart(between):
    assert read_enemies(between.join(["Bog Troll +3 6hp Long Arms 3, Regrowth 2", "Rat +0 1hp"])) == (
        TROLL,
        RAT,
    )


@pytest.mark.parametrize(
    "text",
    [
        *(f"{name} +0, 1 hp each" for name in ("3 Rats", "Three Rats", "Rats (3):", "a trio of Rats")),
        *(f"Rats, +0, 1 hp{count}" for count in (", x3", " (x3)", "\nx3", ", 3 of them")),
    ],
)
def test_a_count_may_be_said_in_any_place(text):
    assert read_paste(text).groups == [Group(replace(RAT, name="Rats"), 3)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "Rat swarm -1, 3 hp",
            "Line 1: the bonus of Rat swarm must be a whole number from 0 to 10, not “-1”",
        ),
        ("2d4 rats +0 1hp", "the count of rats must be a whole number"),
        ("Ogre +3 6hp\nGoblin 2hp knife 1", "Line 2: Goblin has no bonus"),
        ("Ogre +3 6hp\nGoblin +1, knife 1", "Line 2: Goblin has no health"),
        ("Ogre\t3\t6\tClub 3", "Put a header"),
        ("Ogre 3 6", "Line 1: its numbers are not labelled"),
    ],
)
def test_a_refusal_gives_the_true_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_paste(text)


def test_a_sheet_with_an_enemy_to_a_column_gives_each_its_own_tags():
    text = "Name\tBog Troll\tRat\nBonus\t3\t0\nHealth\t6\t1\nTags\tLong Arms 3\t\n\tRegrowth 2\t"
    assert read_enemies(text) == (TROLL, RAT)
