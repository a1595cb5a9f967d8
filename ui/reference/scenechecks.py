"""OSR+ scene checks in our own words. Every table is the engine's."""

from engine.core.words import listed
from engine.osrplus.hero import ATTRIBUTES, STARTING_FATE
from engine.scenecheck.grades import LADDERS, ROWS, TARGETS, row_span
from ui.kit.widgets.layout import grid
from ui.reference.topics import Ours, Topic

_GRADES = grid(
    ("Grade", *(f"Act {act}" for act in LADDERS)),
    [(row.title(), *(row_span(row, act) for act in LADDERS)) for row in ROWS],
)

SCENE_CHECK = (
    Topic(
        "Stakes and raises",
        (
            "A scene check has one act or three, and each act is one roll. First the GM tells everyone "
            "what a clean success, a success at a cost and a poor roll would each mean.",
            "Except in act 1 of three, the GM may offer a raise, or the party propose a wager: a bigger "
            "prize for −2 to the roll. The other side accepts or declines, and the GM may alter a wager.",
            Ours("An act takes one raise or wager, and its prize is won unless the result is poor."),
        ),
    ),
    Topic(
        "Roles",
        (
            "One hero rolls the d6. A second adds the attribute that the GM names, less their wounds and "
            "damage. A third adds a skill, and a fourth a story tag, for +2 each. The GM may add one "
            "weakness tag, for −2.",
            "In a party of one or two, the roller may add the attribute. Heroes beyond four only widen the "
            "choice.",
            "A single act takes a skill or a story tag, not both. Spells, abilities and deed dice add "
            "nothing.",
            Ours("A lone hero adds the skill as well or, in a single act, a story tag in its place."),
            Ours(
                "Otherwise a story tag needs a hero with no other role. Roles are picked anew for each act."
            ),
        ),
    ),
    Topic(
        "The die",
        (
            "A 6 explodes: roll again and add, for as long as sixes come. If that succeeds, it is critical.",
            "On a 1, roll two more dice, which add nothing. If both are 1s, it is a critical failure.",
            Ours("A 1 after a 6 is only a 1."),
        ),
    ),
    Topic(
        "Grades and results",
        (
            _GRADES,
            Ours(
                "Good or better is clean, Average is at a cost, and less is poor. A single act uses act "
                "1's column."
            ),
            Ours("The GM may ask for another row. The one below it is then at a cost, unless that is Poor."),
            Ours(
                "A critical failure is poor whatever the total. Each act stands alone; nothing adds the "
                "three up."
            ),
        ),
    ),
)
OSRPLUS = (
    Topic(
        "Fate points and stances",
        (
            "Between the roll and the verdict, any hero's fate point adds another d6, which explodes and "
            "confirms like the first. It cannot undo a critical failure.",
            "A used stance returns only after a rest outside the scene check. Leadership allows one reroll "
            "a night.",
            Ours(
                "The GM hands out fate points. The table decides whether a stance is a modifier, a reroll "
                "or only story."
            ),
        ),
    ),
    Topic(
        "Other checks",
        (
            "One hero rolls a d6 and adds an attribute, less wounds, with +2 for a skill and ±2 for one tag.",
            "A success check is graded like a single act, with its cost kept back. An opposed check must "
            "reach the opponent's total, and any other check its target.",
            grid(("Target", "Total"), TARGETS.items()),
            Ours("Advantage keeps the better of two d6, and disadvantage the worse. Neither stacks."),
        ),
    ),
    Topic(
        "Heroes",
        (
            f"{listed(ATTRIBUTES)} start between 0 and 6. A hero also has skills, {STARTING_FATE} fate "
            "points, and usually two story tags and two weakness tags, each good once a game night.",
            "Anyone may use a shared story tag. Each wound is −1, and a night's rest heals one.",
        ),
    ),
)
BRIDGE = Topic(
    "With Double Down heroes",
    (
        Ours(
            "This is our house rule. A stat is the attribute. A ready tag of any level is the skill or the "
            "story tag, and is exhausted unless the result is poor. Any tag can be the weakness, and stays "
            "as it was."
        ),
        Ours("There is no stress bonus, doubling down, boon or bane, and heroes who are OUT take no part."),
    ),
)
