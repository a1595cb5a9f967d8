"""The part of the reference that teaches: stats, tags, worked rolls and advice to the GM."""

from ui.kit.markup import h
from ui.kit.widgets.layout import grid
from ui.reference.topics import Topic

from .terms import STAT_USES, WHO_MANAGES

STATS_COVER = Topic(
    "What each stat covers",
    (
        "Ask the player how the hero goes about it, and name the stat that fits the answer.",
        grid(
            ("Stat", "Covers", "For example"),
            [
                (name, covers.capitalize(), example.capitalize())
                for name, (covers, example) in STAT_USES.items()
            ],
        ),
    ),
    on_summary=False,
)

EXAMPLE_TAGS = Topic(
    "Example tags",
    (
        "A tag is a few words that are true of the hero. A good one suggests when it helps and when it "
        "does not. These are ours.",
        "Traits: Raised by Smugglers, Never Forgets a Face, Too Stubborn to Fall.",
        "Gear: Grandmother's Sabre, Forged Papers, Forty Feet of Rope.",
        "Allies: One-Eyed Hawk, A Friend in the Watch, The Ferrymen's Guild.",
        "Powers: Speaks with Crows, Frost at a Touch, Borrowed Shadow.",
        "An enemy's tags are its moves and defences: Crushing Grip, Thick Hide, Calls the Pack.",
    ),
    on_summary=False,
)

_WORKED = {
    "Standing": "Tobin picks a lock at difficulty 15, with Finesse 4◆ and Quick Hands 2◆. He rolls 6, for "
    "12: Failure, 3 banes. He stands. The GM spends two on tension and one on his stress, and his tag stays "
    "ready.",
    "Pushing a success": "Ysolde reads a ward at difficulty 12, with Intelligence 5◆ and Dragon Lore 3◆. She "
    "rolls 9, for 17: Success, which pays nothing. She doubles down and rolls 7, for 15: Critical Success, "
    "4 boons. Her tag is exhausted.",
    "Pushing too far": "Suppose that her second die is 3, for 11: Failure, 2 banes. The success is gone.",
    "An attack": "Maren has Combat 3◆, Broadsword 2◆ and +1 from stress, and rolls 4, for 10. The dragon has "
    "+4 and Fire Breath 4◆, and rolls 10, for 18. Standing would mean Failure, 4 banes. She doubles down and "
    "rolls 20, for 26: Critical Success, 8 boons. The dragon now faces her 26: Failure, 5 banes, which is "
    "all its health.",
}
WORKED_ROLLS = Topic(
    "Worked rolls",
    (
        "To replay an example, open the dragon fight and enter its faces as real dice.",
        *(h("p", h("b", title, ". "), story) for title, story in _WORKED.items()),
    ),
    on_summary=False,
)

GM_ADVICE = Topic(
    "Advice to the GM",
    (
        grid(
            ("Difficulty", "Who manages it"),
            [(f"{band.name}, {band.span}", who.capitalize()) for band, who in WHO_MANAGES.items()],
        ),
        "Reward a good plan with a lower difficulty. The party gains from easy rolls and is worn down by "
        "hard ones, so go gently on heroes in trouble and lean on those who are cruising.",
        "Fit the banes to the moment. At its height, deal stress. In the middle of things, add a "
        "complication. In the calm before a climax, build tension, which is also the place for banes that "
        "would be too much right now.",
        "On top of a night's experience, give 1–2 for slow growth, 3–4 for the usual pace, or 5–6 for fast. "
        "Around 180 a hero has little left to gain, which makes a campaign of 18 to 30 nights.",
    ),
    on_summary=False,
)
