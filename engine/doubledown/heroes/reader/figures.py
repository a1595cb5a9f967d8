"""The numbers on a hero's sheet, and what each is called."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ....core.folding import folded
from ....reading.entries import Entry, without_pips
from ...table.hero import OUT, TagKind
from ..readings import Figure, WrittenTag

SHORTEST_ABBREVIATION = 3
LONGEST_QUOTED = 20
# Those that are not just a stat's first letters.
ABBREVIATIONS = {"agl": "agility", "chr": "charisma", "cmb": "combat", "cbt": "combat", "tgh": "toughness"}

EXHAUSTED = ("exhausted", "used", "spent", "x", "~~")
KINDS: dict[str, TagKind] = {
    "one use": "one_use",
    "one-use": "one_use",
    "consumable": "one_use",
    "corruption": "corruption",
}
MARKS = (*EXHAUSTED[:-1], "ready", *KINDS)

# A spreadsheet may write 4 as 4.0, but 4.000 may be four thousand.
_NUMBER = re.compile(r"\+?(\d{1,9})(?:[.,]00?)?(?: ?(?:/|of) ?(\d))?(?: ?(?:xp|exp))?")


class Measure(NamedTuple):
    label: str
    low: int
    high: int


STRESS = Measure("Stress", 0, OUT)
EXPERIENCE = Measure("Experience", 0, 9999)
TALLIES = {
    "stress": STRESS,
    "current stress": STRESS,
    **{
        name: EXPERIENCE
        for word in ("xp", "exp", "experience", "experience points")
        for name in (word, f"unspent {word}", f"{word} unspent", f"{word} (unspent)", f"{word} to spend")
    },
}


def level_of(label: str) -> Measure:
    return Measure(label, 1, 5)


def figure(measure: Measure, written: str) -> Figure:
    """From digits, pips, or both if they agree."""
    label, low, high = measure
    if not written.strip("-–— "):
        return Figure()
    number = _NUMBER.fullmatch(without_pips(written).casefold())
    if number and int(number[2] or high) == high and low <= int(number[1]) <= high:
        return Figure(int(number[1]))
    quoted = f"{label[: 2 * LONGEST_QUOTED]} is “{written[:LONGEST_QUOTED]}”"
    return Figure(doubt=f"{quoted}, but must be one whole number from {low} to {high}.")


def agreed(label: str, first: Figure, second: Figure) -> Figure:
    """For a number that is written twice."""
    if first.value is not None and second.value is not None and first != second:
        return Figure(doubt=f"{label} is given as both {first.value} and {second.value}.")
    return first if first.doubt or not second.is_written else second


def tag_of(entry: Entry) -> WrittenTag:
    """Whether it is exhausted is left open, unless it is marked."""
    exhausted = True if set(entry.marks) & set(EXHAUSTED) else False if "ready" in entry.marks else None
    kind = next((KINDS[mark] for mark in entry.marks if mark in KINDS), None)
    if entry.may_count:
        doubt = f"In “{entry.text}”, {entry.value} could be the tag's level or part of its name."
        return WrittenTag(entry.text, Figure(doubt=doubt), exhausted, kind)
    name = entry.name if entry.value else entry.name.removesuffix(".")
    return WrittenTag(name, figure(level_of(name), entry.value), exhausted, kind)


def measure_called(name: str, stats: Sequence[str]) -> Measure | None:
    """A stat, stress or experience."""
    at = stat_called(name, stats)
    return TALLIES.get(folded(name).strip(" .")) if at is None else level_of(stats[at])


def is_figure(name: str, stats: Sequence[str]) -> bool:
    return measure_called(name, stats) is not None


def stat_called(name: str, stats: Sequence[str]) -> int | None:
    """Its place among the campaign's, by its name or an abbreviation that fits no other."""
    return _spellings(tuple(stats)).get(folded(name).strip(" .:"))


@lru_cache(maxsize=2)
def _spellings(stats: tuple[str, ...]) -> dict[str, int | None]:
    whole = {folded(name): at for at, name in enumerate(stats)}
    short: dict[str, int | None] = {}
    for name, at in whole.items():
        for start in (name[:end] for end in range(SHORTEST_ABBREVIATION, len(name))):
            short[start] = None if start in short else at
    return {brief: whole.get(name) for brief, name in ABBREVIATIONS.items()} | short | whole
