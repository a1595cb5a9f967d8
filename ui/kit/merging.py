"""Carrying a half-filled form over a change to the thing that it edits."""

from collections.abc import Iterable, Sequence
from dataclasses import is_dataclass, replace
from itertools import takewhile
from operator import eq
from typing import Any, Literal, TypeVar, cast, get_origin

from engine.core.limits import MAX_NAME
from engine.formats.codec import hints

T = TypeVar("T")


def merged(base: T, ours: T, newer: T) -> T:
    """`ours` was typed over `base`, which has since become `newer`.

    Where both changed a text, both are kept. Where both changed a number or a choice, the newer stands.
    """
    if newer in (base, ours):
        return ours
    if base == ours:
        return newer
    if is_dataclass(base) and type(base) is type(ours) is type(newer):
        parts = {
            name: (_chosen if get_origin(hint) is Literal else merged)(
                *(getattr(one, name) for one in (base, ours, newer))
            )
            for name, hint in hints(type(base)).items()
        }
        return cast(T, replace(cast(Any, ours), **parts))
    if isinstance(base, tuple) and isinstance(ours, tuple) and isinstance(newer, tuple):
        return cast(T, _rows(base, ours, newer))
    if isinstance(ours, str) and isinstance(newer, str) and not ours.strip(" +-").isdecimal():
        return cast(T, _both(str(base or ""), ours, newer))
    return newer


def _chosen(base: T, ours: T, newer: T) -> T:
    return ours if base == newer else newer


def _rows(base: tuple[Any, ...], ours: tuple[Any, ...], newer: tuple[Any, ...]) -> tuple[Any, ...]:
    """Rows with ids are matched by them, and never by position."""
    if not all(hasattr(row, "id") for row in (*base, *ours, *newer)):
        if not all(map(is_dataclass, (*base, *ours, *newer))):
            return tuple(map(_chosen, base, ours, newer)) if len(base) == len(ours) == len(newer) else newer
        return _by_position(base, ours, newer)
    was, now = ({row.id: row for row in rows if row.id is not None} for rows in (base, newer))
    kept = [merged(was[row.id], row, now[row.id]) for row in ours if row.id in was and row.id in now]
    gained = [row for key, row in now.items() if key not in was]
    unsaved = ([row for row in rows if row.id is None] for rows in (base, ours, newer))
    return (*kept, *gained, *_unsaved(*unsaved))


def _unsaved(base: list[Any], ours: list[Any], newer: list[Any]) -> Iterable[Any]:
    """Rows that have no id yet."""
    if newer in (base, ours) or base == ours:
        return newer if base == ours else ours
    return _by_position(base, ours, newer)


def _by_position(base: Sequence[Any], ours: Sequence[Any], newer: Sequence[Any]) -> tuple[Any, ...]:
    if len(base) == len(ours) == len(newer):
        return tuple(map(merged, base, ours, newer))
    return (*newer, *(row for row in ours if row not in (*base, *newer)))


def _both(base: str, ours: str, newer: str) -> str:
    """Two edits of one text. Those to different lines are both made, and otherwise ours go below."""
    if " ".join(ours.split()) in " ".join(newer.split()):
        return newer
    if not newer.strip() or (newer in ours and newer not in base):
        return ours
    if all("\n" not in one and len(one) <= MAX_NAME for one in (ours, newer)):
        return f"{newer} / {ours}"
    was, mine, theirs = (one.split("\n") for one in (base, ours, newer))
    if (added := {*mine} - {*was, ""}) and added <= {*theirs}:
        return newer
    for upper, lower in ((mine, theirs), (theirs, mine)):
        start, end = _alike(was, lower), _alike(was[::-1], upper[::-1])
        # Above `start` only `upper` has changed anything, and from there on only `lower` has.
        if len(was) - end <= start and len(was) - start <= len(upper):
            return "\n".join([*upper[: len(upper) - len(was) + start], *lower[start:]])
    added -= {*theirs}
    return "\n\n".join([newer, *(line for line in mine if line in added)])


def _alike(one: list[str], other: list[str]) -> int:
    """How many lines they start with in common."""
    return sum(1 for _ in takewhile(bool, map(eq, one, other)))
