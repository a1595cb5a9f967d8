"""Plain dice, as people write them: 2d6, d20+3, d% or 1d8 + 1d4 - 1."""

import re
from typing import NamedTuple

from .play import Dice
from .refusal import Refusal

MOST_DICE = 100
MOST_SIDES = 1000

_TERM = re.compile(r"\s*([-+])\s*(?:(\d{0,4})\s*d\s*(\d{1,4}|%)|(\d{1,4}))\s*", re.ASCII)


class Term(NamedTuple):
    """With no `sides`, it is just the `number`."""

    sign: int
    number: int
    sides: int | None

    def __str__(self) -> str:
        return f"{self.number if self.number > 1 else ''}d{self.sides}" if self.sides else str(self.number)


def read_dice(text: str) -> list[Term]:
    text = re.sub("[−–]", "-", " ".join(text.lower().split()))
    text = text if text.startswith(("+", "-")) else f"+{text}"
    terms = [
        Term(int(f"{sign}1"), int(flat or count or 1), None if flat else int(sides.replace("%", "100")))
        for sign, count, sides, flat in _TERM.findall(text)
    ]
    dice = [(one.number, one.sides) for one in terms if one.sides is not None]
    if _TERM.sub("", text) or not dice:
        raise Refusal("Write dice like 2d6 or d20+3.", "dice")
    if not all(number and 2 <= sides <= MOST_SIDES for number, sides in dice):
        raise Refusal(f"Roll at least one die, of 2 to {MOST_SIDES:,} sides.", "dice")
    if sum(number for number, _ in dice) > MOST_DICE:
        raise Refusal(f"That is more than {MOST_DICE} dice.", "dice")
    return terms


def written(terms: list[Term]) -> str:
    return _summed([(one.sign, str(one)) for one in terms])


def thrown(terms: list[Term], dice: Dice) -> tuple[int, str]:
    """The total, and its sum if there is more to that than one face."""
    values = [
        (one.sign, value)
        for one in terms
        for value in ([dice(one.sides) for _ in range(one.number)] if one.sides else [one.number])
    ]
    total = sum(sign * value for sign, value in values)
    return total, _summed([(sign, str(value)) for sign, value in values]) if values[1:] else ""


def _summed(parts: list[tuple[int, str]]) -> str:
    return " ".join(f"{'+' if sign > 0 else '−'} {text}" for sign, text in parts).removeprefix("+ ")
