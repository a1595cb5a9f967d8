"""The words of a scene check."""

from ui.kit.terms import Term

ACT = Term(
    "Act",
    "One part of a scene check, settled by one roll for the whole party. "
    "A check has one act or three, and each of three needs a higher total than the last.",
)
STAKES = Term(
    "Stakes",
    "What a clean success, a success at a cost and a poor roll would each mean in the story. "
    "The GM says all three before the roll, so everyone knows what is being risked.",
)
RAISE = Term(
    "Raise",
    "A further prize that the GM offers before the roll, in any act but the first of three. "
    "If the party accepts, the roll is at −2, and by our ruling they win it unless the result is poor.",
)
WAGER = Term(
    "Wager",
    "A raise that the party thinks up: a further prize, for −2 to the roll. "
    "The GM may accept it, change it first, or turn it down.",
)
ROLE = Term(
    "Role",
    "A hero's share of the party's one roll. "
    "One leads and throws the d6, a second adds an attribute, a third a skill, and a fourth a story tag.",
)
ATTRIBUTE = Term(
    "Attribute",
    "A hero's raw ability, and the largest part of most sums. "
    "The GM names the one that fits the act, and one hero adds theirs.",
)
SKILL = Term(
    "Skill",
    "Something a hero is trained in, worth +2 when it helps. "
    "A roll takes one, and in a single act it cannot go with a story tag.",
)
STORY_TAG = Term(
    "Story tag",
    "A piece of who a hero is, worth +2 when it comes into the story. "
    "In a scene check it comes from a hero who has no other role.",
)
WEAKNESS = Term(
    "Weakness",
    "A tag that works against its hero, for −2. The GM may bring one into an act, from any hero involved.",
)
EXPLODE = Term(
    "Exploding 6",
    "A 6 on the die is rolled again and added, for as long as sixes come. "
    "If a roll that exploded succeeds, it is a critical success.",
)
CONFIRM = Term(
    "Confirming",
    "After a 1, two more dice are rolled, and they add nothing to the total. "
    "If both are 1s too, it is a critical failure, whatever the sum.",
)
GRADE = Term(
    "Grade",
    "The highest row of the ladder that the total reaches, from Poor to Legendary. "
    "By our ruling, Good or better is clean, Average comes at a cost, and anything less is poor.",
)
CHECK_TERMS = (
    *(ACT, STAKES, RAISE, WAGER),
    *(ROLE, ATTRIBUTE, SKILL, STORY_TAG),
    *(WEAKNESS, EXPLODE, CONFIRM, GRADE),
)

# Only OSR+ heroes have these.
FATE = Term(
    "Fate point",
    "Spent after the roll and before the verdict, it adds one more d6, which can explode. "
    "Any hero may pay, but it cannot undo a critical failure.",
)
STANCE = Term(
    "Stance",
    "A hero's knack, which the table may treat as a modifier, a reroll or only story. "
    "Once used, it is gone until a rest outside the scene check.",
)
