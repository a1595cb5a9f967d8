"""OSR+ heroes as people paste them."""

import pytest

from engine.core.refusal import Refusal
from engine.osrplus.reader import read_party
from engine.osrplus.roster import Roster
from engine.osrplus.sharing import BringAdventurers
from engine.samples.last_train import last_train

CLEAN = """Wren
Mighty 1, Deft 5, Smart 3, HP 8
Skills: Reflexes, Domain Knowledge
Story tags: Raised on Rooftops
Weaknesses: Wanted
Stances: Cat's Footing +1

Bram Oak
Mighty 5, Deft 2, Smart 2, HP 12
Skills: Athletics
Story tags: Gentle Giant
Weaknesses: Bad Knee
"""
HEADER = ["Name", "Mighty", "Deft", "Smart", "HP", "Skills", "Story Tags", "Weakness Tags", "Stances"]
ROWS = [
    [
        "Wren",
        "1",
        "5",
        "3",
        "8",
        '"Reflexes, Domain Knowledge"',
        "Raised on Rooftops",
        "Wanted",
        "Cat's Footing (+1)",
    ],
    ["Bram Oak", "5", "2", "2.0", "12", "Athletics", "Gentle Giant", "Bad Knee", ""],
]
WAYS = {
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "no gap": CLEAN.replace("\n\n", "\n"),
    "one line each": "Our party\n\nWren - MIGHTY: +1 | DEFT: +5 | SMART: +3 | HP 8/8. Skills: "
    "Reflexes, Domain Knowledge. "
    "Tags: Raised on Rooftops (+2), Wanted (-2). Stance: Cat's Footing +1\n"
    "Bram Oak: 5 mighty, 2 deft, 2 smart, 12 hp; skills: Athletics; story tag: Gentle Giant; "
    "weakness: Bad Knee",
    "markdown": "# The party\n\n## Wren\n- **Mighty:** 1\n- **Deft:** 5\n- **Smart:** 3\n"
    "- **Hit points:** 8\n\n### Skills\n\n"
    "- Reflexes\n- Domain Knowledge\n\n### Story tags\n- Raised on Rooftops\n### Weaknesses\n- Wanted\n"
    "### Stances\n- Cat's Footing: +1\n## Bram Oak\nMighty 5 Deft 2 Smart 2 HP 12\n\n**Skills**\n"
    "* Athletics\n\n"
    "**Story tags:** Gentle Giant\n**Weaknesses:** Bad Knee",
    "chat": "[19:02] Sam: ok here goes\n[19:03] Sam: Wren\n[19:03] Kit: here's mine: Bram Oak\n"
    "Mighty 5, Deft 2, Smart 2\n"
    "[19:04] Sam: mighty 1 deft 5 smart 3 hp 8\nSkills: Reflexes, Domain Knowledge\n"
    "Story tags: Raised on Rooftops\n"
    "Weaknesses: Wanted\nStances: Cat's Footing +1\n[19:05] Jo: I'll be there at 7\n"
    "[19:06] Kit: HP 12\nSkills: Athletics\n"
    "Story tags: Gentle Giant\nWeaknesses: Bad Knee",
    **{
        f"sheet by {sign!r}": "\n".join(
            ["Spring party", "", *(sign.join(row) for row in (HEADER, ROWS[0], [""] * 9, ROWS[1]))]
        )
        for sign in ",;\t"
    },
    "sheet on its side": "\n".join("\t".join(row) for row in zip(HEADER, *ROWS, strict=True)),
}


def sheets(text):
    heroes = read_party(text, Roster()).heroes
    return sorted(((one.arrival, one.faults) for one in heroes), key=lambda one: one[0].sheet.name)


def test_a_clean_party():
    (bram, _), (wren, faults) = sheets(CLEAN)
    hero = wren.sheet.as_hero()
    assert (bram.sheet.name, hero.attributes, hero.counter("HP").most, faults) == (
        "Bram Oak",
        (1, 5, 3),
        8,
        [],
    )
    assert [one.name for one in hero.traits] == [
        "Reflexes",
        "Domain Knowledge",
        "Raised on Rooftops",
        "Wanted",
        "Cat's Footing",
    ]
    assert (hero.stances[0].effect, hero.stances[0].modifier) == ("modifier", 1)


@pytest.mark.parametrize("way", WAYS)
def test_any_way_of_writing_it_is_the_same_party(way):
    assert sheets(WAYS[way]) == sheets(CLEAN)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("Hob takes 5 damage", ["HP 12 → 9", "AP 2 → 0"]),
        ("hob: HP 7, fate 2", ["HP 12 → 7", "Fate points 3 → 2"]),
        ("Hob\nDeft is now 3", ["Deft 2 → 3"]),
        ("Hob: Mighty +1", ["Mighty 5 → 6"]),
        ("Hob: new skill: Lore", ["Gains Lore"]),
        ("Hob\nSkills: Athletics, Lore", ["Gains Lore", "Loses Crafting"]),
        ("Hob: max HP 14", ["Most HP 12 → 14", "HP 12 → 14"]),
        ("Hob: Soft Heart is used", ["Soft Heart is used"]),
        ("Name,Mighty,Deft,Smart,Stances\nHob,5,2,2,Dig In", []),
    ],
)
def test_an_update_changes_only_what_it_says(text, changes):
    session = last_train()
    (hero,) = read_party(text, session.campaign.roster).heroes
    assert (hero.arrival.sheet.changes(session.campaign.roster), hero.faults, hero.unread) == (
        changes,
        [],
        [],
    )
    after = session.apply(BringAdventurers((hero.arrival,)), min).campaign.roster
    assert (hero.arrival.sheet.changes(after), after.heroes[1:]) == ([], session.campaign.roster.heroes[1:])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ivo\nDeft 3 or 4", "Deft is “3 or 4”"),
        ("Ivo\nDeft: high", "Deft is “high”"),
        ("Ivo\nDeft 45", "from 0 to 20"),
        ("Ivo\nDeft 4\nDeft 2", "both 4 and 2"),
        ("Deft 4, Smart 2", "No hero is named"),
        ("Hob: HP 20", "above its most of 12"),
        ("Hobb\nHP -2", "its most is not known"),
        (f"Ivo\nDeft 4\nSkills: {'W' * 200}", "80"),
    ],
)
def test_what_cannot_be_told_names_its_cause(text, cause):
    (hero,) = read_party(text, last_train().campaign.roster).heroes
    assert cause in " ".join(hero.faults)


def test_nothing_is_dropped_silently():
    (hero,), unused = read_party(
        "Session zero\n\nIvo\nElf ranger\nDeft 4, Speed 30\nOwes 20 crowns.", Roster()
    )
    assert (hero.unread, hero.assumed) == (["Elf ranger", "Speed 30", "Owes 20 crowns."], ["Mighty", "Smart"])
    assert [one.text for one in unused] == ["Session zero"]
    with pytest.raises(Refusal, match="No hero was found"):
        read_party("See you on Friday.", Roster())
