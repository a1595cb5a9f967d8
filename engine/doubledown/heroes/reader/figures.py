"""The numbers on a hero's sheet, and what each is called."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ....core.folding import folded
from ...table.hero import OUT
from ..readings import Figure

FULL_PIPS = "◆●★■☒"
PIPS = f"{FULL_PIPS}◇○☆□☐"
SHORTEST_ABBREVIATION = 3
LONGEST_QUOTED = 20
# Those that are not just a stat's first letters.
ABBREVIATIONS = {"agl": "agility", "chr": "charisma", "cmb": "combat", "cbt": "combat", "tgh": "toughness"}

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
    pips = [sign for sign in written if sign in PIPS]
    digits = "".join(sign for sign in written.casefold() if sign not in f"{PIPS}()[]").strip()
    # One pip beside a number is only its unit.
    meanings = {sum(pip in FULL_PIPS for pip in pips)} if pips[1:] or not digits else set()
    if (number := _NUMBER.fullmatch(digits)) and int(number[2] or high) == high:
        meanings.add(int(number[1]))
    elif digits:
        meanings.clear()
    if len(meanings) == 1 and low <= (value := meanings.pop()) <= high:
        return Figure(value)
    quoted = f"{label[: 2 * LONGEST_QUOTED]} is “{written[:LONGEST_QUOTED]}”"
    return Figure(doubt=f"{quoted}, but must be one whole number from {low} to {high}.")


def agreed(label: str, first: Figure, second: Figure) -> Figure:
    """For a number that is written twice."""
    if first.value is not None and second.value is not None and first != second:
        return Figure(doubt=f"{label} is given as both {first.value} and {second.value}.")
    return first if first.doubt or not second.is_written else second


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
