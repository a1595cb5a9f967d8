from base64 import b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.refusal import Refusal
from engine.doubledown.heroes.reader.tag_list import read_tag_list
from engine.doubledown.heroes.reader.text import MAX_TEXT, read_party
from engine.doubledown.heroes.reader.updates import settled
from engine.doubledown.table.hero import STATS
from engine.doubledown.table.state import Table
from tests.rule_cases import run_case

LEVELS = (4, 2, 3, 5, 3, 4, 1, 2)
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def stats(form="{0} {1}", between=", "):
    return between.join(
        form.format(name, level, "◆" * level) for name, level in zip(STATS, LEVELS, strict=True)
    )


def cells(between, *more):
    return between.join(STATS + more), between.join(map(str, LEVELS))


def read(text):
    return [settled(hero, Table()) for hero in read_party(text, STATS).heroes]


def levels(hero):
    return tuple(stat.value for stat in hero.stats)


def tags(hero):
    return [(tag.name, tag.level.value) for tag in hero.tags]


def from_file(raw, **more):
    return run_case({"kind": "hero_file", "base64": b64encode(raw).decode(), **more})


@pytest.mark.parametrize(
    "written",
    [
        stats("{0}: {1}", "\n"),
        stats("{0} ({1})"),
        stats("{0}={1}", "; "),
        stats("{0} - {1}", "\n"),
        stats("{0} {1}", " "),
        stats("{0} {1}", "\t"),
        stats("{0} {1}", ","),
        stats("{0} {1}", "/"),
        stats("{0:.3}{1}", " "),
        stats("{0:.3}. {1}◆", " · "),
        stats("{0} {2}", " "),
        stats("{0} +{1}", " | "),
        stats("{0} {1}/5"),
        stats("{1} {0}"),
        stats("{1}◆ {0}", "\n"),
        stats("* __{0}__: {2} ({1})", "\r\n"),
        stats("{0}\t{1}", "\n"),
        stats("{0},{1}", "\n"),
        stats("{0}\n{1}", "\n"),
        stats("{0}：　{1}", "、").replace("4", "４"),
        "| Stat | Level |\n|---|---|\n" + stats("| {0} | {1} |", "\n"),
        "| {} |\n|---|---|\n| {} |".format(*cells(" | ")),
        "\n".join(cells("\t")),
        "\n".join(cells("  ")),
        stats("{0} (1-5)", ";") + "\n" + stats("{1}", ";"),
        "5◆: Finesse\n4◆: Agility, Perception\n3◆: Combat, Intelligence\n2◆: Charisma, Wisdom\n1◆: Toughness",
    ],
)
def test_stats_as_people_write_them(written):
    (hero,) = read(f"Odile Marsh\n{written}\nTags: Lockpicks 3, Forger 2")
    assert (hero.name, levels(hero), hero.notes) == ("Odile Marsh", LEVELS, "")
    assert tags(hero) == [("Lockpicks", 3), ("Forger", 2)]


@pytest.mark.parametrize(
    "written",
    [
        "Close Combat 3\nAgent 47 2",
        "Close Combat (3), Agent 47 (2)",
        "Close Combat: 3\nAgent 47: 2",
        "Tags: Close Combat 3◆,\nAgent 47 2◆.",
        "Tags\n1. Close Combat — 3\n2. Agent 47 — 2",
        "Tags: Close Combat (level 3) / Agent 47 (level 2)",
        "Close Combat ●●●○○\nAgent 47 ●●○○○",
        "Level 3: Close Combat\nLevel 2: Agent 47 2",
        "| Tag | Level |\n|-|-|\n| Close Combat | 3 |\n| Agent 47 | 2 |",
        "### 3◆ tags\n\n- Close Combat\n\n### 2◆ tags\n\n- Agent 47",
        "3◆: Close Combat; 2◆: Agent 47",
        "Close Combat◆◆◆ Agent 47 ◆◆",
        "Level 3\nClose Combat\nLevel 2\nAgent 47",
        "◆◆◆ Close Combat\n◆◆ Agent 47",
    ],
)
def test_tags_as_people_write_them(written):
    (hero,) = read(f"Odile\n{stats()}\n{written}")
    assert (levels(hero), tags(hero), hero.notes) == (LEVELS, [("Close Combat", 3), ("Agent 47", 2)], "")


@pytest.mark.parametrize("joint", [": ", " — ", ", ", " "])
def test_a_whole_hero_on_one_line(joint):
    first, second = read(f"Odile Marsh{joint}{stats()}. Tags: Rope 3, stress 2, 7 xp\nBram{joint}{stats()}")
    assert (first.name, levels(first), tags(first)) == ("Odile Marsh", LEVELS, [("Rope", 3)])
    assert (first.stress.value, first.experience.value, second.name) == (2, 7, "Bram")


@pytest.mark.parametrize(
    "written",
    [
        "Knives 3 (exhausted), Rope 1",
        "Knives (3◆, exhausted), Rope 1",
        "Knives (3, exhausted), Rope 1",
        "Knives 3 - used\nRope 1",
        "~~Knives 3~~\nRope 1",
        "- [x] Knives 3\n- [ ] Rope 1",
        "Knives 3, Rope 1\nExhausted: knives",
    ],
)
def test_an_exhausted_tag(written):
    (hero,) = read(f"Odile\n{stats()}\n{written}")
    assert [(tag.name, tag.level.value, tag.exhausted) for tag in hero.tags] == [
        ("Knives", 3, True),
        ("Rope", 1, False),
    ]


@pytest.mark.parametrize("written", ["3◆ Rope, Bow, Axe", "3 Rope\n3 Bow\n3 Axe", "Rope 3 Bow 3 Axe 3"])
def test_lists_with_no_label(written):
    (hero,) = read(f"Odile\nLevel 2\n{stats()}\n{written}")
    assert (tags(hero), hero.notes) == ([("Rope", 3), ("Bow", 3), ("Axe", 3)], "Level 2")


def test_a_tag_may_be_named_like_a_stat():
    (hero,) = read(f"Odile\n{stats()}\nTags:\nOld Debt\nCombat 1\nTough 2")
    assert (levels(hero), tags(hero)) == (LEVELS, [("Old Debt", None), ("Combat", 1), ("Tough", 2)])


def test_the_rest_is_kept_as_notes():
    (hero,) = read(
        f"Here is mine!\n\nOdile Marsh\nA thief from the docks\nAge: 34\n{stats()} for now, Luck 3\n"
        "Tags:\nLockpicks 3 - her mother's, and bent\n\nNotes: Owes the guild 5\nHere since 1790."
    )
    assert (hero.name, tags(hero), hero.faults()) == ("Odile Marsh", [("Lockpicks", 3)], [])
    assert [(stat.name, stat.level.value) for stat in hero.other_stats] == [("Luck", 3)]
    assert hero.unread == ("Age: 34", "Here since 1790.")
    assert hero.notes.splitlines() == [
        "Here is mine!",
        "A thief from the docks",
        "Age: 34",
        "Wisdom: for now",
        "Lockpicks: her mother's, and bent",
        "Owes the guild 5",
        "Here since 1790.",
    ]


@pytest.mark.parametrize(
    "form",
    [
        "{name}\n{stats}\n{tag} 3\n",
        "{name}\nA wanderer.\n{stats}\nTags: {tag} 3\n\n",
        "{name}\nTags: {tag} 3\n{stats}\n---\n",
        "{name}\n{tag} 3\n{stats}\n\n",
        "Name: {name}\n{stats}\nTags:\n{tag} 3\n",
        "## {name}\n### Stats\n{stats}\n### Tags\n- {tag} 3\n### Background\nBorn At Sea\n\n",
        "**{name}**\n{stats}\n\nTags:\n\n{tag} 3\n\n",
    ],
)
def test_a_party_is_split_into_its_heroes(form):
    party = {"Odile Marsh": "Rope", "bram": "Maul", "Zoë 🐉": "Bow"}
    heroes = read("".join(form.format(name=name, stats=stats(), tag=tag) for name, tag in party.items()))
    assert [(hero.name, levels(hero), tags(hero)) for hero in heroes] == [
        (name, LEVELS, [(tag, 3)]) for name, tag in party.items()
    ]


@pytest.mark.parametrize(
    ("columns", "row"),
    [
        ("Tags", '"Rope 3, Bow 2"'),
        ("Tags", '"Rope 3\nBow 2"'),
        ("Tags", "Rope 3, Bow 2"),
        ("Tag 1,Tag 2,Tag 3", "Rope 3,Bow (2),"),
        ("Tag 1,Level 1,Tag 2,Tag 2 level", "Rope,3,Bow,2.0"),
        ("3◆,2◆ tags,1◆", "Rope,Bow,"),
    ],
)
def test_tags_in_a_spreadsheet(columns, row):
    header, numbers = cells(",", "Stress", "XP")
    (hero,) = read(f"Player,Character,{header},{columns}\n,-,-,-\nSam,Odile,{numbers},3,7,{row}\n")
    assert (hero.name, levels(hero), tags(hero)) == ("Odile", LEVELS, [("Rope", 3), ("Bow", 2)])
    assert (hero.stress.value, hero.experience.value, hero.notes) == (3, 7, "Player: Sam")


def test_a_spreadsheet_with_a_hero_to_a_column():
    odile, bram = read("\tOdile\tBram\n" + stats("{0}\t{1}\t3", "\n") + "\nTags\tRope 3, Bow 2\tMaul 1")
    assert (odile.name, levels(odile), tags(odile)) == ("Odile", LEVELS, [("Rope", 3), ("Bow", 2)])
    assert (bram.name, levels(bram), tags(bram)) == ("Bram", (3,) * 8, [("Maul", 1)])


def test_a_campaigns_own_stats_are_read():
    (hero,) = read_party("Ana\nSea Legs 5, Agility 2", (*STATS, "Sea Legs")).heroes
    assert levels(hero) == (2, *[None] * 7, 5)


@pytest.mark.parametrize(
    ("written", "fault"),
    [
        *(
            (f"Wisdom {value}", f"Wisdom is “{value}”")
            for value in ("15", "0", "-1", "3-4", "2.5", "2,5", "3/4")
        ),
        ("Wisdom 3 or 4", "“3 or 4”"),
        ("Wisdom: high", "“high”"),
        ("Wisdom ◆◆◆ (2)", "Wisdom is"),
        ("Agility 3", "both 4 and 3"),
        ("Stress 9", "from 0 to 8"),
        ("Stress: 3/5", "“3/5”"),
        ("XP: 1,200", "“1,200”"),
        ("XP: 12 (7 unspent)", "Experience is"),
        ("Rope 7", "Rope is “7”"),
        ("Tags: Rope 3, 2 Daggers", "level or part of its name"),
        (f"Notes: {'x' * 4001}", "4,000 characters"),
    ],
)
def test_a_number_in_doubt_gets_a_message_and_the_rest_is_still_read(written, fault):
    (hero,) = read(f"Odile\nAgility 4, Combat 3\n{written}")
    assert (hero.name, hero.stats[2].value) == ("Odile", 3)
    with pytest.raises(Refusal, match=f"^Odile: .*{fault}"):
        hero.arrival()


def test_a_list_of_tags_keeps_whatever_is_not_a_level_in_the_name():
    found = read_tag_list("Rope, Bow 2\nCatch 22; 2 Daggers, Friend/Foe")
    assert [(tag.name, tag.level.value) for tag in found] == [
        ("Rope", None),
        ("Bow", 2),
        ("Catch 22", None),
        ("2 Daggers", None),
        ("Friend/Foe", None),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "No hero"), ("See you at eight.", "No hero"), ("x" * (MAX_TEXT + 1), "the most is 50,000")],
    ids=["empty", "chat", "long"],
)
def test_text_that_is_refused(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


def test_a_file_in_another_encoding_needs_the_gms_pick():
    raw = f"Одиль\n{stats()}".encode("cp1251")
    assert from_file(raw) == {"refused": True}
    assert from_file(raw, encoding="cp1251")["heroes"][0]["name"] == "Одиль"


WORDS = "Name Tags Notes Exhausted Level XP Stress Tag Rope é 3 12 ² ٣ ◆ ◇ (exhausted) ~~ # - * /"
SCRAPS = st.lists(
    st.sampled_from((*STATS, *WORDS.split(), *' \n\t,;:|"().=', "\n\n", ",".join(STATS))), max_size=60
).map("".join)


@SEEDED
@given(st.binary(max_size=300) | st.text().map(str.encode) | SCRAPS.map(str.encode))
def test_any_bytes_give_heroes_or_a_refusal(raw):
    answer = from_file(raw)
    assert answer == {"refused": True} or answer["heroes"]
