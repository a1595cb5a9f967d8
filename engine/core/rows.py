"""Tuples of things that have ids."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from .refusal import Refusal


class HasId(Protocol):
    @property
    def id(self) -> int: ...


Row = TypeVar("Row", bound=HasId)


def find(rows: Iterable[Row], wanted: int | None, thing: str) -> Row:
    for row in rows:
        if row.id == wanted:
            return row
    raise Refusal(f"That {thing} is not here.")


def put(rows: tuple[Row, ...], row: Row) -> tuple[Row, ...]:
    """Replace the row that has this id, or add it at the end."""
    for at, old in enumerate(rows):
        if old.id == row.id:
            return (*rows[:at], row, *rows[at + 1 :])
    return (*rows, row)


def without(rows: tuple[Row, ...], *ids: int) -> tuple[Row, ...]:
    return tuple(row for row in rows if row.id not in ids)
