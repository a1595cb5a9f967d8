"""The labels that people use in stat blocks, as patterns."""

import re

# Spaces are bracketed because these go into verbose patterns.
NAME = "(?:(?:enemy|monster|creature|npc)[ ])?name|enemy|monster|creature|npc|foe|adversary"
BONUS = "(?:base[ ])?(?:(?:combat|attack|enemy|roll)[ ])?(?:bonus|modifier|mod)"
HEALTH = "(?:(?:base|max|maximum|total)[ ])?(?:health[ ](?:points|value)|health|hit[ ]?points|hp)"
TAGS = "(?:(?:enemy|combat|special)[ ])?(?:tags?|traits?|abilities|ability)"
COUNT = "count|qty|quantity|copies|amount|how[ ]many|number[ ]appearing"
NOTES = "(?:gm[ ])?notes?|description|comments?|remarks?|flavou?r(?:[ ]text)?"
NUMBER = r"[-+]?\d++(?:\.\d++)?+"
STATS = ("bonus", "health")

_KINDS = {"name": NAME, "bonus": BONUS, "health": HEALTH, "tags": TAGS, "count": COUNT, "notes": NOTES}
_LABEL = re.compile("|".join(f"(?P<{kind}>{words})" for kind, words in _KINDS.items()), re.IGNORECASE)


def kind_of(label: str) -> str:
    return str(found.lastgroup) if (found := _LABEL.fullmatch(label)) else ""
