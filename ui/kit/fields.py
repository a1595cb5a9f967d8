"""A typed handle on one value of a form, and the patch that changes it."""

import re
from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any, Generic, NamedTuple, TypeVar, cast

from engine.core.rows import HasId
from engine.formats.codec import below, to_data
from engine.formats.patches import diff

T = TypeVar("T")
U = TypeVar("U")
Row = TypeVar("Row")
Kept = TypeVar("Kept", bound=HasId)

# Outside every limit, so that the engine refuses it with the field's own message.
NOT_A_NUMBER = -99_999

_paths: dict[object, str] = {}


class _Path:
    """Stands in for a record, and remembers the way that is taken through it."""

    def __init__(self, steps: tuple[str, ...]) -> None:
        self.steps_taken = steps

    def __getattr__(self, name: str) -> "_Path":
        return _Path((*self.steps_taken, name))

    def __getitem__(self, at: int) -> "_Path":
        return _Path((*self.steps_taken, str(at)))


def path_of(pick: Callable[[Any], object]) -> str:
    """`lambda form: form.tags[2].name` is "tags.2.name"."""
    if pick.__code__ in _paths:
        return _paths[pick.__code__]
    path = ".".join(cast(_Path, pick(_Path(()))).steps_taken)
    # One that closes over an index leads somewhere else each time.
    if not pick.__closure__:
        _paths[pick.__code__] = path
    return path


def patch_at(path: str, patch: Any) -> Any:
    for step in reversed(path.split(".") if path else ()):
        patch = {step: patch}
    return patch


class Field(NamedTuple, Generic[T]):
    """`path` is also how a refusal finds it, so a form names its fields as its command does."""

    path: str
    value: T

    def part(self, pick: Callable[[T], U]) -> "Field[U]":
        return Field(below(self.path, path_of(pick)), pick(self.value))

    def holding(self: "Field[U | None]", default: U) -> "Field[U]":
        """A field that is None until the GM chooses, shown with what is usual."""
        return Field(self.path, default if self.value is None else self.value)

    def change_to(self, value: T) -> Any:
        is_record = is_dataclass(value) and type(value) is type(self.value)
        is_plain = value is None or isinstance(value, str | int)
        return patch_at(
            self.path, diff(self.value, value) if is_record else [value if is_plain else to_data(value)]
        )


def rows_of(field: Field[tuple[Row, ...]]) -> list[Field[Row]]:
    return [Field(below(field.path, at), row) for at, row in enumerate(field.value)]


def whole_number(typed: str) -> int:
    typed = typed.strip().replace("−", "-")
    return int(typed) if re.fullmatch(r"[+-]?\d{1,9}", typed) else NOT_A_NUMBER


def change_in_row(
    rows: Field[tuple[Kept, ...]], row: Kept, pick: Callable[[Kept], T | None], value: T | None
) -> Any:
    """For a list whose rows are added only once something is chosen in them."""
    name = path_of(pick)
    for at, other in enumerate(rows.value):
        if other.id == row.id:
            return patch_at(f"{rows.path}.{at}.{name}", [value])
    return patch_at(rows.path, [len(rows.value), len(rows.value), [{"id": row.id, name: value}]])
