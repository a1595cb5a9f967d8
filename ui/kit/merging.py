"""Carrying a half-filled form over a change to the thing that it edits."""

from dataclasses import is_dataclass, replace
from typing import Any, TypeVar, cast

from engine.formats.codec import hints

T = TypeVar("T")


def merged(base: T, ours: T, newer: T) -> T:
    """`ours` was typed over `base`, which has since become `newer`. Where both changed, the newer stands."""
    if base == newer:
        return ours
    if base == ours:
        return newer
    if is_dataclass(base) and type(base) is type(ours) is type(newer):
        parts = {
            name: merged(*(getattr(one, name) for one in (base, ours, newer))) for name in hints(type(base))
        }
        return cast(T, replace(cast(Any, ours), **parts))
    if isinstance(base, tuple) and isinstance(ours, tuple) and isinstance(newer, tuple):
        return cast(T, _rows(base, ours, newer))
    return newer


def _rows(base: tuple[Any, ...], ours: tuple[Any, ...], newer: tuple[Any, ...]) -> tuple[Any, ...]:
    """Rows with ids are matched by them, and never by position."""
    if not all(hasattr(row, "id") for row in (*base, *ours, *newer)):
        return tuple(map(merged, base, ours, newer)) if len(base) == len(ours) == len(newer) else newer
    was, now = {row.id: row for row in base}, {row.id: row for row in newer}
    kept = [merged(was[row.id], row, now[row.id]) for row in ours if row.id in was and row.id in now]
    gained = [row for row in newer if row.id not in was]
    return (*kept, *gained, *(row for row in ours if row.id is None))
