"""News about a hero at the table changes what it names, and nothing else."""

import pytest

from engine.doubledown.heroes.arrivals import landings
from engine.doubledown.heroes.reader.text import read_party
from engine.doubledown.heroes.reader.updates import settled
from engine.doubledown.table.hero import STATS, Hero, Tag
from engine.doubledown.table.state import Table

from .test_reader import LEVELS, stats

TAGS = tuple(
    Tag(at, name, 2, exhausted=name == "Bow")
    for at, name in enumerate(["Rope", "Bow", "Old Debt", "Lute", ""], 10)
)
TABLE = Table(heroes=(Hero(1, "Odile Marsh", LEVELS, TAGS, 1, 7, 7), Hero(2, "Wick", LEVELS)))


def read(text):
    return [settled(hero, TABLE) for hero in read_party(text, STATS, ["Odile Marsh", "Wick"]).heroes]


def changes(text):
    return {one.hero.name: one.changes for one in landings(TABLE, [hero.arrival() for hero in read(text)])}


@pytest.mark.parametrize("name", ["Odile Marsh\n", "odile: ", "Odile\n- ", "Odile — Today at 6:00 PM\n"])
@pytest.mark.parametrize(
    ("change", "ways"),
    [
        (
            "Experience 7 → 10",
            ["XP +3", "+3 XP", "XP: +3", "gains 3 xp", "XP 10", "XP is now 10", "XP up by 3"],
        ),
        ("Experience 7 → 3", ["XP -4", "spent 4 XP", "has 3 XP left"]),
        (
            "Combat 3◆ → 4◆",
            ["Combat is now 4", "Combat 4", "Combat +1", "Combat 3 -> 4", "raised Combat to 4"],
        ),
        ("Stress 1 → 2", ["Stress 2", "Stress +1", "took 1 stress", "is at 2 stress"]),
        (
            "Gains Hook 1◆",
            ["New tag: Hook 1", "Hook 1", "Tags: Hook 1", "gains Hook 1", "added a new tag Hook (1)"],
        ),
        ("Old Debt 2◆ → 3◆", ["Old Debt 3", "Old Debt is now 3", "Old Debt +1"]),
        ("Loses Lute 2◆", ["lost my Lute", "Remove tag: Lute", "Lost: Lute"]),
        ("Rope is exhausted", ["Rope is exhausted", "Exhausted: Rope"]),
        ("Bow is ready", ["Bow is ready"]),
    ],
)
def test_one_change_is_made_alone(name, change, ways):
    assert {way: changes(name + way) for way in ways} == {way: {"Odile Marsh": [change]} for way in ways}


@pytest.mark.parametrize(
    "text",
    [
        "Odile +3 XP\nWick gains 1 XP\nWick: XP +1",
        "Odile\nXP +3\nWick\nXP +2",
        "Name\tXP\nOdile\t+3\nWick\t+2",
    ],
)
def test_news_about_several_goes_to_each(text):
    assert changes(text) == {"Odile Marsh": ["Experience 7 → 10"], "Wick": ["Experience 0 → 2"]}


@pytest.mark.parametrize("sheet", [stats(), stats("{0} {1}", "\n")])
@pytest.mark.parametrize("news", ["Odile: XP +3\n", "Odile\nXP 10\n\n", "Odile: Wisdom 2, XP 10\n\n"])
def test_a_new_hero_may_follow_news_of_another(news, sheet):
    assert changes(f"{news}Pim\nAge 12\n{sheet}") == {"Odile Marsh": ["Experience 7 → 10"], "Pim": []}


def test_the_reason_for_a_change_is_a_note():
    assert changes("Odile\nXP +3 for the heist") == {"Odile Marsh": ["Experience 7 → 10", "More notes"]}


def test_only_a_whole_sheet_replaces_the_tags():
    assert "Loses Lute 2◆" in changes(f"Odile Marsh\n{stats()}\nTags: Rope 2")["Odile Marsh"]
    assert changes(f"Odile Marsh\n{stats()}\nNew tag: Hook 1") == {"Odile Marsh": ["Gains Hook 1◆"]}
    assert changes("Odile: Combat 3, Agility 4, Wisdom 2, Rope 4") == {"Odile Marsh": ["Rope 2◆ → 4◆"]}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Odile\nXP -9", "“XP -9” would make Experience -2"),
        ("Odile\nFinesse +1", "would make Finesse 6"),
        ("Odlie\nXP +3", "Nobody at the table is called Odlie"),
        ("Odile\nNew tag: Hook", "Hook has no level"),
        ("Stress 2", "No hero is named"),
    ],
)
def test_a_change_that_cannot_be_made_says_why(text, fault):
    (hero,) = read(text)
    assert fault in hero.faults()[0]


def test_a_change_to_nothing_on_the_sheet_is_pointed_out():
    (hero,) = read("Odile\nHook is now 2\nfound 50 gold")
    assert sorted(hero.unread) == ["Hook is now 2", "found 50 gold"]
