"""Every number is used or pointed out: with any one of them changed, the preview is not the same."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.refusal import Refusal
from engine.doubledown.enemies.statblocks import read_paste
from engine.doubledown.heroes.reader.text import read_party
from engine.doubledown.table.hero import STATS

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=80)

# Each # is a number.
EITHER = [
    *(
        "Rope #",
        "Rope # and Bow #",
        "knife #",
        "Old Debt (#)",
        "#◆ Axe",
        "Lute #: # strings",
        "Net #, hates fire",
    ),
    *(
        "Tags: Pan #, Pot #",
        "Speed #0",
        "AC 1#",
        "# attacks",
        "It has # heads.",
        "owes # gold",
        "(# left)",
        "#",
    ),
    *("Hook # (once in # turns)", "Mk# Rifle #", "Level #", "Age: #", "#d#", "Whip #-#", "x#", "flees at #"),
]
ENEMY_HEADS = [
    *("Ogre +# #hp", "Goblin x#, +#, # hp each", "# wolves +#, # hp", "Rats (#): +#, # HP"),
    *("Hag\nBonus #\nHealth #", "Name,Bonus,HP,Armor,Tags\nImp,#,#,#,Claw #", "Guard # (+#, # health)"),
    "Name\tImp\tOrc\nBonus\t#\t#\nHealth\t#\t#\nTags\tClaw #\tAxe #\n\tBite #\t",
]
HERO_HEADS = [
    "Odile\n" + ", ".join(f"{stat} #" for stat in STATS[:5]),
    "Bram\nLevel # Fighter\n" + "\n".join(f"{stat}: #" for stat in STATS[:5]),
    "Name,Agility,Charisma,Combat,Luck,Tags\nPim,#,#,#,#,Sling #",
    "\tAna\tBo\nAgility\t#\t#\nCombat\t#\t#\nWisdom\t#\t#\nTags\tMaul #\tPike #\n\tCloak #\t",
    *("Sam — Today at 6:00 PM\nZoë", "Wick", "Wick: Wisdom is now #"),
]
HERO_LINES = ["Stress #", "XP +#", "# xp", "New tag: Hook #", "Exhausted: Awl #", "Luck #", "lost # coins"]


@st.composite
def pastes(draw, heads, lines):
    """A text, and the same with each number in turn changed."""
    form = ""
    for head in draw(st.lists(st.sampled_from(heads), min_size=1, max_size=2, unique=True)):
        form += head
        for line in draw(st.lists(st.sampled_from(lines), max_size=3, unique=True)):
            form += draw(st.sampled_from(["\n", "\n", "\n- ", "\n\n", ", ", "; "])) + line
        form += draw(st.sampled_from(["\n", "\n\n"]))
    numbers = [draw(st.integers(2, 4)) for _ in range(form.count("#"))]
    others = ([*numbers[:at], one + 1, *numbers[at + 1 :]] for at, one in enumerate(numbers))
    return [form.replace("#", "{}").format(*some) for some in (numbers, *others)]


def _assert_each_number_counts(texts, read):
    def shown(text):
        try:
            return read(text)
        except Refusal:
            return None

    if first := shown(texts[0]):
        assert [text for text in texts[1:] if shown(text) == first] == []


@SEEDED
@given(pastes(ENEMY_HEADS, EITHER))
def test_in_stat_blocks(texts):
    def read(text):
        """Without the notes, where a number could lie unnoticed."""
        reading = read_paste(text)
        return (
            [(one.count, replace(one.block, notes="")) for one in reading.groups],
            reading.unread,
            reading.unused,
        )

    _assert_each_number_counts(texts, read)


@SEEDED
@given(pastes(HERO_HEADS, EITHER + HERO_LINES))
def test_in_heroes(texts):
    def read(text):
        heroes, unused = read_party(text, STATS, ["Wick"])
        return not any(hero.faults() for hero in heroes) and (
            [replace(one, notes="") for one in heroes],
            unused,
        )

    _assert_each_number_counts(texts, read)
