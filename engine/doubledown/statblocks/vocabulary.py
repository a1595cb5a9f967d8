"""The words and signs that people use in stat blocks, as patterns."""

import re

DIAMONDS = "◆✦♦⬥⬧❖🔶🔷🔸🔹"
HOLLOW_DIAMONDS = "◇✧♢⬦"
DIAMOND = f"[{DIAMONDS}]"

# Spaces are bracketed because these go into verbose patterns.
NAME = "(?:(?:enemy|monster|creature|npc)[ ])?name|enemy|monster|creature|npc|foe|adversary"
BONUS = "(?:(?:attack|enemy|roll)[ ])?(?:bonus|modifier|mod)"
HEALTH = "(?:(?:max|maximum|total)[ ])?(?:health[ ]points|health|hit[ ]?points|hp)"
TAGS = "tags?|traits?|abilities|ability"
# A stat block has no place for these, and leaving them out cannot change one.
NOTES = "notes?|description|comments?|remarks?|source|page|genre|rank|id"
STATS_HEADING = re.compile("(?:stats|statistics|stat block):?", re.IGNORECASE)
SUMMARY = re.compile("(?:(?:grand |sub)?totals?|sum|average):?", re.IGNORECASE)

LABELS = {
    kind: re.compile(words, re.IGNORECASE)
    for kind, words in {"name": NAME, "bonus": BONUS, "health": HEALTH, "tags": TAGS, "notes": NOTES}.items()
}


def kind_of(label: str) -> str:
    """Which field a label names, or nothing."""
    return next((kind for kind, words in LABELS.items() if words.fullmatch(label)), "")


def has_diamond(text: str) -> bool:
    return any(diamond in text for diamond in DIAMONDS)
