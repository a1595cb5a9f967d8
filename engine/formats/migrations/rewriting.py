"""Tools for JSON whose types are gone."""

from collections.abc import Callable
from typing import Any

from ..patches import splice

Step = Callable[[Any], None]

# A migration runs before the reader's checks, so it meets whatever damage there is.
DAMAGE = (AttributeError, LookupError, TypeError, ValueError)


def each(data: Any, *paths: str) -> list[dict[str, Any]]:
    """The objects at paths such as "checks.aside.*.acts.*". What is missing or null is passed over."""
    found = []
    for path in paths:
        level = [data]
        for key in path.split("."):
            if key == "*":
                level = [item for one in level if isinstance(one, list) for item in one]
            else:
                level = [one.get(key) for one in level if isinstance(one, dict)]
        found += [one for one in level if isinstance(one, dict)]
    return found


def rename(record: dict[str, Any], old: str, new: str) -> None:
    if old in record:
        record[new] = record.pop(old)


def patched(data: Any, patch: Any) -> Any:
    """As `patches.patched`, on JSON. `data` is left as it was."""
    match patch:
        case [value]:
            return value
        case [start, stop, items]:
            return [*data[:start], *items, *data[stop:]]
    result = data.copy()
    for key, part in patch.items():
        at = int(key) if isinstance(data, list) else key
        result[at] = patched(data[at] if isinstance(data, list) else data.get(at), part)
    return result


def difference(old: Any, new: Any) -> Any:
    """As `patches.diff`, on JSON. A record that loses a field or changes its `kind` is replaced whole."""
    if old == new:
        return {}
    if isinstance(old, list) and isinstance(new, list):
        if len(old) != len(new):
            return splice(old, new)
        return {str(at): difference(old[at], one) for at, one in enumerate(new) if old[at] != one}
    is_record = isinstance(old, dict) and isinstance(new, dict)
    if not is_record or old.keys() - new.keys() or old.get("kind") != new.get("kind"):
        return [new]
    changed = [key for key in new if key not in old or old[key] != new[key]]
    return {key: difference(old[key], new[key]) if key in old else [new[key]] for key in changed}
