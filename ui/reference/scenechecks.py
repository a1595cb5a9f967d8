"""OSR+ scene checks in our own words. Every table is the engine's."""

from engine.checks.grades import LADDERS, ROWS, row_span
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
    Topic(
        "Narrating the result",
        (
            "This is our advice. Begin with the stake that came true, as you stated it, and then let each "
            "player tell their hero's part in it.",
            "Clean: they get what they wanted, with no catch. The higher the grade, the more style you can "
            "give it.",
            "At a cost: give them the success first, and all of it. Then show the price, and leave it in the "
            "story for later.",
            "Poor: change the situation, so that trying again is not the answer. Blame the opposition, bad "
            "luck or the weakness tag before a hero's competence, and ask what they do now.",
            "Show a raise's prize as won, or as just out of reach. Make a critical the moment that they will "
            "retell. In three acts, open each from where the last one left them.",
        ),
        on_summary=False,
    ),
    Topic(
        "A worked act",
        (
            "In act 2 of a heist, the party accepts a raise, for −2. Odile leads, Wren adds Deft 5, Bram "
            "adds Athletics, and Casimir adds his story tag, Former Bell-Ringer: +7 in all.",
            "Odile rolls 4, for 11: Average, a success at a cost. Bram spends a fate point and rolls 3, for "
            "14: Good, a clean success. The raise's prize is theirs too.",
        ),
        on_summary=False,
    ),
)
