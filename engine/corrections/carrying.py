"""Carrying one step over to a state that differs from the one it was taken in."""

from dataclasses import is_dataclass, replace
from typing import Any, cast

from ..core.limits import Id
from ..formats.codec import hints


def carried(before: Any, after: Any, ours: Any, clashes: list[Any], hint: Any = None) -> Any:
    """`ours`, with the change from `before` to `after`. Where both changed a thing, it joins `clashes`,
    and `after` stands."""
    if before == after or ours == after:
        return ours
    if before == ours:
        return after
    trio = (before, after, ours)
    if is_dataclass(before) and type(before) is type(after) is type(ours):
        parts = {
            name: carried(getattr(before, name), getattr(after, name), getattr(ours, name), clashes, inner)
            for name, inner in hints(type(before)).items()
        }
        return replace(cast(Any, ours), **parts)
    if all(isinstance(one, tuple) for one in trio):
        if hint == tuple[Id, ...]:
            kept = [one for one in ours if one in after or one not in before]
            return (*kept, *(one for one in after if one not in before and one not in ours))
        if all(hasattr(row, "id") for rows in trio for row in rows):
            return _rows(before, after, ours, clashes)
        if len(before) == len(after) == len(ours):
            return tuple(carried(was, now, mine, clashes) for was, now, mine in zip(*trio, strict=True))
    # Counters, and whose turn it is, only ever follow the latest step.
    if hint != Id:
        clashes.append(after)
    return after


def _rows(before: Any, after: Any, ours: Any, clashes: list[Any]) -> tuple[Any, ...]:
    """Matched by id. One that is missing is None."""
    was, now, mine = ({row.id: row for row in rows} for rows in (before, after, ours))
    rows = (carried(was.get(key), now.get(key), mine.get(key), clashes) for key in now | mine)
    return tuple(row for row in rows if row)
