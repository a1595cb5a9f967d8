"""Double Down in our own words. Every table is the engine's."""

from engine.core.words import listed, signed
from engine.doubledown.rolling.spending import RECOVER_TAG_COST, SEGMENT_COST, TENSION_COST, Spend
from engine.doubledown.settings import HOUSE_RULES
from engine.doubledown.table.hero import OUT, SPREAD, STATS, stress_bonus, tag_value
from engine.doubledown.table.outcomes import BANDS, Outcome
from engine.doubledown.table.state import NIGHTLY_EXPERIENCE
from ui.kit.widgets.layout import grid
from ui.reference.topics import Ours, Topic

from .advice import EXAMPLE_TAGS, GM_ADVICE, STATS_COVER, WORKED_ROLLS

_LEVELS = range(1, 6)
_TIERS = grid(
    ("Outcome", "Pays"),
    [
        (
            tier.label,
            f"{tier.factor} × {'boons' if tier.is_success else 'banes'}" if tier.factor else "nothing",
        )
        for tier in reversed(Outcome)
    ],
)
_BANDS = grid(("Difficulty", "Boons", "Banes"), [(f"{b.name}, {b.span}", b.boons, b.banes) for b in BANDS])
_PRICES = grid(
    ("To buy", "Costs"),
    [
        ("1 stress recovered", "1 boon"),
        ("A tag recovered", f"{RECOVER_TAG_COST} boons"),
        (
            "A one-use tag, 1◆ to 5◆",
            f"{'/'.join(str(Spend('one_use_tag', None, n).cost) for n in _LEVELS)} boons",
        ),
        ("1 stress inflicted", "1 bane"),
        ("1 tension", f"{TENSION_COST} banes"),
        ("A story reward or complication", "any amount"),
    ],
)
_STRESS = grid(("Stress", "Bonus"), [(f"{n}–{n + 1}", signed(stress_bonus(n))) for n in range(0, OUT, 2)])
_VALUES = grid(("Level", "Worth"), [(f"{level}◆", tag_value(level)) for level in _LEVELS])

TOPICS = (
    Topic(
        "Rolling",
        (
            "The GM picks a stat and a difficulty. Roll a d20 and add the stat, the stress bonus and up to "
            "one ready tag. A tag that has nothing to do with the attempt is worth one less.",
            "Reach the difficulty for a Success; fall short for a Failure. A natural 20 or 1 is always "
            "critical.",
            "Any success exhausts the tag.",
            Ours(
                "That goes for an irrelevant tag too, and a roll's boons cannot bring back the tag that it "
                "used."
            ),
        ),
    ),
    Topic(
        "Doubling down",
        (
            "Whatever came up, the roller may throw one more d20 at the same difficulty. Reaching it "
            "climbs one outcome and missing it drops one. A natural 20 climbs two, and a natural 1 drops "
            "two.",
            _TIERS,
        ),
    ),
    Topic(
        "Boons, banes and tension",
        (
            "The difficulty sets the amount, and the outcome multiplies it. The player spends boons and "
            "the GM spends banes, on any hero or side sheet.",
            _BANDS,
            _PRICES,
            "Tension is in plain view and lasts from night to night. The GM can cash it for banes at any "
            "time.",
            Ours("Unspent boons and banes lapse. Banes from tension cannot buy tension."),
            Ours("A one-use tag is the roll's one tag, goes win or lose, and is never upgraded or refunded."),
        ),
    ),
    Topic(
        "Contests and combat",
        (
            "Both sides roll, with no criticals, and the higher total succeeds. Only the loser may double "
            "down, against the winner's total. If that reaches a success, the winner falls to a Failure.",
            "Each side's difficulty is the other's total: the second one, for a winner who is overturned.",
            "Every attack is a contest. An enemy adds its bonus and up to one tag, gains no boons, and loses "
            "1 health for each bane. A tag that it has used waits until it has used all its others.",
            "A hero challenged by another hero first chooses: allow it, block it, or roll.",
            Ours("A tie goes to a hero over an enemy, and otherwise to whoever started it."),
            Ours(
                "An enemy's tag counts as used win or lose. A lone tag never waits, and using none is "
                "allowed."
            ),
            Ours("An enemy doubles down only if the GM says so. Damage beyond its health is lost."),
        ),
    ),
    Topic(
        "Action scenes",
        (
            "Two or more sides take turns. On a side's turn one member may move and roll once, and has then "
            "acted. Once a whole side has, all are ready again, so a lone dragon acts after every hero.",
            "An enemy's effort can be a contest or a flat difficulty.",
            Ours(
                "The flat difficulty offered is 10 + bonus + tag, and such a roll does no damage by itself."
            ),
            Ours("Defending is free, and passing uses the turn. Those who are down or gone do not count."),
            Ours(
                "A newcomer arrives ready. Ending the scene clears the turns and enemies' tags, and heals "
                "nothing."
            ),
        ),
    ),
    STATS_COVER,
    EXAMPLE_TAGS,
    WORKED_ROLLS,
    GM_ADVICE,
    Topic(
        "Rounds, conditions and clocks",
        (
            Ours(
                "A round is over once everyone standing has had a turn. A group can pass or move in one turn."
            ),
            Ours("A condition is a reminder, and changes no roll unless the GM gives it a modifier."),
            Ours(
                f"A success towards the heroes' clock fills a segment, and so do {SEGMENT_COST} boons. "
                f"{SEGMENT_COST} banes fill a segment of a threat."
            ),
            Ours("A hidden enemy that strikes, or is struck, joins the scene."),
        ),
        on_summary=False,
    ),
    Topic(
        "Stress and rest",
        (
            _STRESS,
            f"At {OUT} stress a hero is OUT and cannot roll. Boons cannot help; only rest can.",
            "A short rest recovers half the stress and half the exhausted tags, rounded down. A long rest, "
            "all.",
            Ours("A hero who is OUT takes no turns. The player picks which tags a short rest recovers."),
        ),
    ),
    Topic(
        "Support and group rolls",
        (
            "A support roll is made only for its boons, and a plain Success pays half of them. To heal, try "
            "a difficulty of 10 + the patient's stress.",
            "In a group roll one hero rolls, with any one participant's stat, tag and stress bonus. All "
            "vote on doubling down.",
            Ours("A support roll's other outcomes pay as usual."),
            Ours(
                "A group shares one pool of boons or banes, the tag is exhausted for its owner, and nobody "
                "OUT joins in."
            ),
        ),
    ),
    Topic(
        "Heroes and experience",
        (
            f"A new hero places {', '.join(map(str, SPREAD))} in {listed(STATS)}, and those never grow. They "
            "also have four tags each at 3◆, 2◆ and 1◆.",
            f"A game night earns {NIGHTLY_EXPERIENCE} experience, or another amount set in Settings, and the "
            "GM may give everyone more at any time. When some heroes are given a tag, the rest get its "
            "worth. Raising, lowering or refunding a tag moves the difference.",
            "After a roll with a consumable, win or lose, the GM may refund one level of it, or all.",
            _VALUES,
            "A hero dies only if the player chooses, with one last deed that needs no roll. The next hero "
            "begins with about as much experience as was earned.",
            Ours(
                "An unusual or unfinished hero may play. A change of level leaves a tag exhausted, and "
                "nobody goes into debt."
            ),
        ),
        on_summary=False,
    ),
    Topic(
        "Optional and house rules",
        (
            "All are off until you turn them on in Settings.",
            "Custom stats: rename them or add more. Each new one adds a 3◆ to the spread, for the player to "
            "place. Random stats: half a d10, rounded up.",
            "Death roll: as a hero goes OUT, the GM may ask for a bare d20. A 1 kills, and a 20 holds at 7 "
            "stress.",
            "Corruption: going OUT while resisting it leaves a 1◆ tag, which costs 1 stress whenever it is "
            "exhausted.",
            Ours("Only a hero in the roll is corrupted, and a corruption tag cannot be refunded."),
            "Side sheets: a pet, ship or guild has stats and tags. Its owners roll with it and pay for its "
            "tags. Stress aimed at it goes to the roller, or else it is OUT until it rests.",
            Ours("A roll with a side sheet adds the roller's stress bonus."),
            *(Ours(f"A switch: {title.lower()}. {detail}") for title, detail in HOUSE_RULES.values()),
        ),
        on_summary=False,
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
