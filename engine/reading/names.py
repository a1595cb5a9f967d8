"""What makes a line a hero's name, and what else people write beside it."""

import re
from collections.abc import Iterator, Sequence

from ..core.folding import folded

_CALLING = (
    "human|dwarf|dwarven|elf|elven|halfling|gnome|orc|goblin|tiefling|dragonborn|android|robot|alien|mutant|"
    "alchemist|archer|artificer|assassin|barbarian|bard|cleric|detective|druid|engineer|fighter|gunslinger|"
    "hacker|healer|hunter|knight|mage|medic|mercenary|monk|necromancer|paladin|pilot|pirate|priest|priestess|"
    "ranger|rogue|scholar|scout|smuggler|soldier|sorcerer|sorceress|thief|warlock|warrior|witch|wizard"
)
_CALLINGS = set(_CALLING.split("|"))
_BESIDE_A_CALLING = {"a", "an", "the", "half", "high", "wood", "dark", "hill", "mountain", "level", "lvl"}
_PREAMBLE = re.compile(
    r"(?i)\b(?:party|heroes|characters?|pcs|roster|campaign|session|sheets?)\b"
    r"|^(?:hi|hey|hello|ok|okay|cool|nice|sure|yes|yep|thanks|sorry|done|mine|here)\b"
)
_INTRODUCTION = re.compile(
    r"(?i)^.{0,20}?\b(?:(?:here['’]?s|here is|this is)(?: mine| my \w+)?|mine is|my \w+(?: is|(?=:))"
    r"|mine(?=:)|(?:i['’]?m|i am|i['’]ll be) playing|i['’]ll play|meet)"
    r"(?: called| named)?[:,]? (?=(?-i:[^\Wa-z\d]))"
)
_REMARK = re.compile(r"(.+?)(?:[,:] | [-–—|] | (?=\())(.+)")


def is_preamble(text: str) -> bool:
    """A title or a greeting."""
    return bool(_PREAMBLE.search(text))


def is_calling(text: str) -> bool:
    """As “Dwarf Fighter” is."""
    words = set(re.findall(r"[^\W\d]+", text.lower()))
    return bool(words & _CALLINGS) and words <= _CALLINGS | _BESIDE_A_CALLING


def split_name(line: str) -> tuple[str, str]:
    """The name in “Here is mine: Odile, a human thief”, and the remark that follows it."""
    text = _INTRODUCTION.sub("", line).rstrip(": ")
    text = text if text == line.rstrip(": ") else text.rstrip(".!")
    if found := _REMARK.fullmatch(text):
        name, remark = found.groups()
        if _CALLINGS.intersection(re.findall(r"\w+", remark.lower())) or re.match(
            r"\(?(?:played|an?) ", remark
        ):
            return name, remark.strip("()")
    return text, ""


def called(name: str, known: Sequence[str]) -> str:
    """The one who has this name, or is the only one with it as a first name. Otherwise nothing."""
    words = folded(name).split()
    same = [one for one in known if folded(one).split() == words]
    alike = {one for one in known if folded(one).split()[:1] == words}
    return min(same, key=name.__ne__) if same else alike.pop() if len(alike) == 1 else ""


def openings(line: str, known: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each way in which a line starts with somebody's name, longest first, with what follows it."""
    for gap in reversed(list(re.finditer(r"(?:['’]s|[:,]| [-–—])? ", line[:80])) if known else []):
        if called(name := line[: gap.start()], known):
            yield name, line[gap.end() :]
