"""Small pieces of the sentences that the journal and the screens share."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from .limits import MAX_NAME, Between, Line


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


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(names: Iterable[str]) -> str:
    *rest, last = list(names) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def suffixed(name: str, suffix: str) -> str:
    return name[: MAX_NAME - len(suffix)] + suffix


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, or else 'name (2)', 'name (3)' and so on."""
    used = {other.casefold() for other in taken}
    candidate, number = name, 1
    while candidate.casefold() in used:
        number += 1
        candidate = suffixed(name, f" ({number})")
    return candidate
