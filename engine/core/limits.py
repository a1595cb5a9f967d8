"""Bounds on values. They are attached to types, so commands and saves are held to the same ones."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Protocol

MAX_NAME = 80
MAX_LINE = 300
MAX_NOTES = 4000
MAX_HEROES = 100
MAX_ENEMIES = 200
MAX_TAGS = 60

# Control characters and half surrogate pairs do not survive files and links.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


class Limit(Protocol):
    def fault(self, value: Any, label: str) -> str | None:
        """Say what is wrong with the value, if anything."""


@dataclass(frozen=True)
class Between:
    """A whole number within two bounds."""

    low: int
    high: int

    def fault(self, value: int, label: str) -> str | None:
        if self.low <= value <= self.high:
            return None
        return f"{label} must be a whole number from {self.low} to {self.high}."


@dataclass(frozen=True)
class Text:
    """Printable text of bounded length."""

    longest: int
    required: bool = False
    multiline: bool = False

    def fault(self, value: str, label: str) -> str | None:
        if self.required and not value.strip():
            return f"{label} cannot be empty."
        if len(value) > self.longest:
            return f"{label} is {len(value):,} characters long; the most is {self.longest:,}."
        if _UNPRINTABLE.search(value):
            return f"{label} holds a character that cannot be shown."
        if not self.multiline and ("\n" in value or "\r" in value):
            return f"{label} must fit on one line."
        return None


@dataclass(frozen=True)
class Count:
    """A list of bounded length."""

    most: int
    things: str
    least: int = 0

    def fault(self, value: tuple[object, ...], label: str) -> str | None:
        if len(value) > self.most:
            return f"There is room for {self.most} {self.things} at most."
        if len(value) < self.least:
            return f"There are too few {self.things}: the least is {self.least}."
        return None


Id = Annotated[int, Between(0, 10**9)]
Tally = Annotated[int, Between(0, 9999)]
Name = Annotated[str, Text(MAX_NAME, required=True)]
OptionalName = Annotated[str, Text(MAX_NAME)]
Line = Annotated[str, Text(MAX_LINE)]
Notes = Annotated[str, Text(MAX_NOTES, multiline=True)]
