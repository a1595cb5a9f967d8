"""The words by which authors say whose a passage is, and what a heading holds."""

import re

_GM = r"[dg]\.?m|(?:dungeon|game) ?master|keeper|referee"
# In a class name or a label, these keep text from the players.
GM_ONLY = re.compile(
    rf"\b(?:{_GM}|[dg]m(?:only|notes?)|secrets?|spoilers?|hidden|private|notes?|tips?|hints?|ooc|nb"
    r"|aside|sidebar|warning|todo|comments?)\b|display: *none",
    re.IGNORECASE,
)
FOR_THE_GM = re.compile(
    rf"\b(?:(?:{_GM})(?:['’]?s)?[ -](?:only|notes?|eyes|info|secrets?)|(?:for|to) (?:the )?(?:{_GM})"
    r"|(?:do not|don['’]t|never) (?:read|show|tell))\b",
    re.IGNORECASE,
)
READ_ALOUD = r"(?:read(?: this)?[ -]?(?:aloud|out(?: loud)?)(?: text)?|boxed text)"
ALOUD_CALLOUTS = frozenset(("quote", "cite", "read", "readaloud", "read-aloud", "description", "boxed"))
ALOUD_CLASSES = frozenset(("description", "descriptive", "read-aloud", "readaloud", "boxed"))

_SOME = r"(?:(?:important|key|notable|major|minor|other|main|relevant|potential|possible|new|the) )*"
_VERB = r"(?:(?:outline|choose|select|define|develop|review) )?"
PARTS = {
    "enemies": rf"{_VERB}{_SOME}(?:enem(?:y|ies)|monsters|creatures|foes|opponents|adversaries)",
    "places": "places",
    "clocks": "clocks?",
    "people": rf"{_VERB}{_SOME}(?:people|npc['’]?s|non-player characters|cast(?: of characters)?"
    r"|dramatis personae)",
}
_SCENE = "scene|encounter|room|area|part|chapter"
NUMBERED_SCENE = rf"(?:{_SCENE}) ++(?:[a-z]?\d{{1,3}}[a-z]?|[ivx]{{1,5}}|one|two|three)\b"
# Headings over what a GM looks up all evening, and never plays.
REFERENCE = re.compile(
    rf"{_VERB}{_SOME}(?:treasures?|loot|(?:magic )?items?(?: rewards)?|rewards?|secrets?(?: (?:and|&) clues)?"
    r"|clues"
    r"|(?:player )?characters|pcs|(?:fantastic )?locations|recap|last (?:session|time)|previously|background"
    r"|overview|summary|synopsis|(?:table of )?contents|credits"
    r"|appendix\b.*|handouts?|to-? ?dos?|scenes|log"
    r"|(?:[dg]m['’]?s? |session )?notes|(?:random )?tables|bestiary|stat ?blocks)"
)
DIE = re.compile(r"(?<!\w)\d{0,2}d(?:\d{1,3}|%)(?!\w)", re.IGNORECASE)
