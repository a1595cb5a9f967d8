"""What only OSR+ heroes do, in our own words."""

from engine.checks.grades import TARGETS
from engine.core.words import listed
from engine.osrplus.hero import ATTRIBUTES, STARTING_FATE
from ui.kit.widgets.layout import grid
from ui.reference.topics import Ours, Topic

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
            Ours("A stance serves its own hero's check, or an act that the hero takes part in."),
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
    Topic(
        "HP, AP and MP",
        (
            "The table supplies the most of each. Damage comes off AP, then HP, and each point past 0 HP "
            "is a wound.",
            "A night's rest restores all MP, and 1 HP if it healed no wound. AP comes back only by repair.",
        ),
    ),
    Topic(
        "Clocks, places and conditions",
        (
            Ours(
                "A clock moves by hand, or with each act. Success at a cost fills 1 of any such clock. "
                "A poor result fills 2 of a threat, and a clean success 2 of the heroes' own."
            ),
            Ours("A condition's modifier counts wherever its hero's wounds do. Places are only story."),
        ),
    ),
)
