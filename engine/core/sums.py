"""The terms that are added to a die."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from .limits import Between, Line


@dataclass(frozen=True)
class Part:
    """One term of a sum, such as Combat +3."""

    label: Line
    value: Annotated[int, Between(-99, 99)]


def total_of(parts: Iterable[Part]) -> int:
    return sum(part.value for part in parts)


def terms(parts: Iterable[Part]) -> str:
    """The terms that follow a die: ' + Combat 3 − Raise 2'."""
    return "".join(f" {'−' if part.value < 0 else '+'} {part.label} {abs(part.value)}" for part in parts)
