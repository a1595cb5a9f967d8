"""The words of Double Down."""

from engine.doubledown.rolling.spending import RECOVER_TAG_COST, TENSION_COST
from engine.doubledown.table import hero
from engine.doubledown.table.outcomes import BANDS
from ui.kit.terms import Glossary, Term
from ui.reference.check_terms import CHECK_TERMS

STAT = Term(
    "Stat",
    "A hero's natural ability, from 1◆ to 5◆, which never improves. "
    "The GM names the one that fits the attempt, and its level is added to the d20.",
)
TAG = Term(
    "Tag",
    "A trait, item, ally or power of 1◆ to 5◆, and a roll may add the level of one. "
    "If it has nothing to do with the attempt, it is irrelevant and adds one less.",
)
EXHAUSTED = Term(
    "Exhausted",
    "A hero's tag that helped a success adds nothing more, though it is still true in the story. "
    f"It comes back with rest, or for {RECOVER_TAG_COST} boons.",
)
STRESS = Term(
    "Stress",
    f"How hard pressed a hero is, from 0 to {hero.OUT}. "
    f"Every 2 stress adds +1 to their rolls, but at {hero.OUT} they are OUT.",
)
OUT = Term(
    "OUT",
    f"A hero at {hero.OUT} stress makes no rolls until a rest, and boons cannot bring them back. "
    "It is not death, which only the player can choose.",
)
DIFFICULTY = Term(
    "Difficulty",
    "The total that a roll must reach. "
    "The higher it is, the more boons a great success earns, and the more banes a failure costs.",
)
CONTEST = Term(
    "Contest",
    "Both sides roll, as in every attack, and the higher total succeeds. "
    "Only the loser may double down, against the winner's total.",
)
HEALTH = Term(
    "Health",
    "What an enemy has in place of stress. "
    "Each bane that it takes, attacking or defending, costs it 1, and at 0 it is defeated.",
)
DOUBLE_DOWN = Term(
    "Double down",
    "Having seen the outcome, the roller may stand on it or throw one more d20 at the same difficulty. "
    "Reaching it climbs one outcome and missing drops one, or two on a natural 20 or 1.",
)
BOON = Term(
    "Boon",
    "What a Critical Success or better pays the player, to spend at once. "
    "Boons recover stress or a tag, or buy a one-use tag or a reward in the story.",
)
BANE = Term(
    "Bane",
    "What a hero's failure pays the GM, to spend on stress, tension or a complication. "
    "When an enemy fails, each bane costs it 1 health instead.",
)
TENSION = Term(
    "Tension",
    f"Trouble that the GM saves up in plain view, at {TENSION_COST} banes a point. "
    "It lasts from night to night, and each point turns back into one bane whenever the GM likes.",
)

# What each stat covers, and when a GM might name it.
STAT_USES = dict(
    zip(
        hero.STATS,
        (
            ("speed, balance and stealth", "cross a rooftop or slip past a sentry"),
            ("swaying people", "haggle, bluff or rally a crowd"),
            ("fighting", "swing a blade, parry or brawl"),
            ("precise hands and aim", "pick a lock or place an arrow"),
            ("reasoning and memory", "break a cipher or recall a legend"),
            ("the senses", "spot an ambush or overhear a whisper"),
            ("strength and endurance", "force a gate or shake off poison"),
            ("reading and tending others", "see through a lie, bind a wound or calm a horse"),
        ),
        strict=True,
    )
)
STAT_TERMS = {
    name: Term(name, f"The stat for {covers}. Name it when a hero tries to {example}.")
    for name, (covers, example) in STAT_USES.items()
}
WHO_MANAGES = dict(
    zip(
        BANDS,
        (
            "anyone can",
            "specialist’s routine",
            "skill or luck",
            "tests a specialist",
            "anyone’s long shot",
        ),
        strict=True,
    )
)

GLOSSARIES: dict[str, Glossary] = {
    "turns": {
        "In a roll": (
            *(STAT, TAG, EXHAUSTED, DIFFICULTY),
            *(DOUBLE_DOWN, BOON, BANE, TENSION),
            *(STRESS, OUT, CONTEST, HEALTH),
        ),
        "The stats": tuple(STAT_TERMS.values()),
    },
    "checks": {"In a check": CHECK_TERMS},
}
