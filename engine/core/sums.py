"""The terms that are added to a die."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from .limits import Between, Line
from .refusal import Refusal


@dataclass(frozen=True)
class Part:
    """One term of a sum, such as Combat +3."""

    label: Line
    value: Annotated[int, Between(-99, 99)]


@dataclass(frozen=True)
class Unknown(Part):
    """A stat that nobody has given. A sum that holds one can be shown, but never rolled or stored."""

    who: int
    stat: int


def stat_part(label: str, level: int | None, who: int, stat: int) -> Part:
    return Unknown(label, 0, who, stat) if level is None else Part(label, level)


def unknown_in(parts: Iterable[Part]) -> Unknown | None:
    return next((part for part in parts if isinstance(part, Unknown)), None)


def known(parts: tuple[Part, ...]) -> tuple[Part, ...]:
    if unknown := unknown_in(parts):
        raise Refusal(f"{unknown.label} is not known yet. Give its level first.")
    return parts


def total_of(parts: Iterable[Part]) -> int:
    return sum(part.value for part in parts)


def terms(parts: Iterable[Part]) -> str:
    """The terms that follow a die: ' + Combat 3 − Raise 2'."""
    return "".join(
        f" {'−' if one.value < 0 else '+'} {one.label} {'?' if isinstance(one, Unknown) else abs(one.value)}"
        for one in parts
    )
