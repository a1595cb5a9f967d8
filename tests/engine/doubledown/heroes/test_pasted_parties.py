"""Chats, class lines and spreadsheets, as a party really arrives."""

import pytest

from engine.core.refusal import Refusal
from engine.doubledown.heroes.reader.text import read_party
from engine.doubledown.table.hero import STATS

from .test_reader import LEVELS, cells, levels, read, stats, tags

PARTY = [("Odile", LEVELS, [("Rope", 3), ("Bow", 2)]), ("Brannoc", LEVELS, [("Maul", 1)])]
HEADERS = [
    "{} — Today at 6:00 PM\n",
    "{} — 27/12/2026 18:00\n",
    "[18:00, 27/12/2026] {}: ",
    "[27/12/2026, 6:00:12 PM] {}: ",
    "27/12/2026, 18:00 - {}: ",
    "{}, [27.12.2026 18:00]\n",
    "{}\n  6:00 PM\n",
    "[18:00] <{}> ",
]
SIDE = stats("{0}\t{1}\t{1}", "\n")


def sheets(heroes):
    return [(hero.name, levels(hero), tags(hero)) for hero in heroes]


@pytest.mark.parametrize("header", HEADERS)
def test_a_chat_gives_each_senders_hero_and_sets_the_talk_aside(header):
    said = [
        ("Kit", "running 5 min late"),
        ("Sam", f"here's mine: Odile\n{stats().replace('Combat 3', 'Combat 1')}"),
        ("Jo Lee", "Brannoc"),
        ("Jo Lee", f"{stats()}\nTags: Maul 1"),
        ("Sam", "Rope 3 and Bow 2"),
        ("Kit", "nice! see you at 7"),
        ("Sam", "oops, Combat is now 3"),
    ]
    text = "\n".join(header.format(sender) + message for sender, message in said)
    assert sheets(read(text)) == PARTY
    assert [line.text for line in read_party(text, STATS).unused] == [said[0][1], said[5][1]]


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("calling", ["Dwarf Fighter", "Salt Merchant", "a thief", "Level 3 Rogue", "Bard 2"])
@pytest.mark.parametrize("form", ["{}\n{}", "## {}\n*{}*"])
def test_a_line_under_a_name_is_a_note(form, calling, gap):
    lists = {"Odile": "Rope 3, Bow 2", "Brannoc": "Tags: Maul 1"}
    heroes = read(
        gap.join(f"{form.format(name, calling)}\n{stats()}\n{tags}\n" for name, tags in lists.items())
    )
    assert sheets(heroes) == PARTY
    assert [hero.notes.strip("*") for hero in heroes] == [calling] * 2


@pytest.mark.parametrize("line", ["Odile, human thief", "Odile (human thief)", "Odile - human thief"])
def test_a_class_beside_a_name_is_a_note(line):
    (hero,) = read(f"{line}\n{stats()}")
    assert (hero.name, hero.notes) == ("Odile", "human thief")


@pytest.mark.parametrize(
    "text",
    [
        f"Name\tOdile\tBrannoc\n{SIDE}\nTags\tRope 3\tMaul 1\n\tBow 2\t",
        f"\tOdile\tBrannoc\n{SIDE}\nTags\t\t\n\tRope 3\t\n\tBow 2\tMaul 1",
        f"Name\tOdile\tBrannoc\n{SIDE}\nRope\t3\t\nBow\t2\t\nMaul\t\t1",
        "Name,{0},Tags\nOdile,{1},Rope 3\n,,,,,,,,,Bow 2\nBrannoc,{1},Maul 1".format(*cells(",")),
    ],
)
def test_each_hero_of_a_spreadsheet_has_their_own_tags(text):
    assert sheets(read(text)) == PARTY


@pytest.mark.parametrize("between", ["\t", ",", " | ", " "])
@pytest.mark.parametrize("more", ["", "Rope 3"])
def test_rows_without_their_header_get_a_message_that_names_it(between, more):
    with pytest.raises(Refusal, match=r"^Line 1: .*header too: “Name, Agility, Charisma"):
        read(between.join(["Odile", cells(between)[1], more]))


@pytest.mark.parametrize(
    "text",
    [
        f"Odile\n{stats()}, Luck 2\nRope 3",
        "Odile\n" + stats("{0}: {1}", "\n") + "\nLuck: 2\nRope 3",
        "Odile\n" + stats("{0} {1}", "\n").replace("Combat", "Luck 2\nCombat") + "\nRope 3",
        "Name,{},Age,Tags\nOdile,{},2,4,Rope 3".format(*cells(",", "Luck")),
        "Name\tOdile\n" + stats("{0}\t{1}", "\n") + "\nLuck\t2\nTags\tRope 3",
    ],
)
def test_a_stat_that_the_campaign_lacks_is_told_from_a_tag(text):
    (hero,) = read(text)
    assert (levels(hero.with_stats(["Luck"])), tags(hero)) == ((*LEVELS, 2), [("Rope", 3)])
    assert [stat.name for stat in hero.other_stats] == ["Luck"]
    assert "Luck 2◆" in hero.with_stats([]).notes


def test_a_tag_may_start_like_news():
    names = ["Lost Heir", "Learned Scholar", "Take Cover", "Gets Things Done", "Born to Run"]
    (hero,) = read(
        "\n".join(["Odile", stats(), *(f"{name} 2" for name in names), "Bow 1, hates boats, Axe 1"])
    )
    assert (tags(hero), hero.notes) == (
        [*((name, 2) for name in names), ("Bow", 1), ("Axe", 1)],
        "hates boats",
    )


def test_a_sheets_titles_and_totals_belong_to_no_hero():
    text = "sep=,\nOur party\nName,{0}\nOdile,{1}\nTotal,{1}".format(*cells(","))
    (hero,), unused = read_party(text, STATS)
    assert (hero.name, hero.notes, [line.number for line in unused]) == ("Odile", "", [1, 2, 5])
