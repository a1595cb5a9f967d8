"""The difference between two states, small enough to keep one for every undo step.

A patch is JSON: `{field or index: patch}` to go inside, `[value]` to replace,
or `[start, stop, [items]]` to replace a slice of a list.
"""

from collections.abc import Sequence
from dataclasses import is_dataclass, replace
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin

from ..core.refusal import Refusal
from .codec import below, hints, hold_to, reader, to_data, verified

T = TypeVar("T")


def diff(old: Any, new: Any) -> Any:
    """The patch that turns `old` into `new`. Parts that they share are never visited."""
    if isinstance(old, tuple) and isinstance(new, tuple):
        return _inside(enumerate(zip(old, new, strict=True))) if len(old) == len(new) else splice(old, new)
    if is_dataclass(old) and type(old) is type(new):
        return _inside((name, (getattr(old, name), getattr(new, name))) for name in hints(type(old)))
    return {} if old == new else [to_data(new)]


def patched(record: T, patch: Any) -> T:
    """Apply a patch, holding everything that it brings to the limits of its type."""
    return cast(T, _apply(record, type(record), patch, ""))


def _inside(pairs: Any) -> dict[str, Any]:
    return {str(key): patch for key, (old, new) in pairs if old is not new and (patch := diff(old, new))}


def splice(old: Sequence[Any], new: Sequence[Any]) -> list[Any]:
    shorter = min(len(old), len(new))
    head = next((at for at in range(shorter) if old[at] != new[at]), shorter)
    tail = next((at for at in range(shorter - head) if old[-1 - at] != new[-1 - at]), shorter - head)
    return [head, len(old) - tail, to_data(new[head : len(new) - tail])]


def _apply(value: Any, hint: Any, patch: Any, path: str) -> Any:
    if isinstance(patch, list) and len(patch) == 1:
        return reader(hint)(patch[0], path)
    if isinstance(value, tuple):
        return _apply_to_tuple(value, hint, patch, path)
    if is_dataclass(value) and isinstance(patch, dict) and patch.keys() <= hints(type(value)).keys():
        inner = hints(type(value))
        changes = {
            key: _apply(getattr(value, key), inner[key], part, below(path, key))
            for key, part in patch.items()
        }
        return verified(replace(cast(Any, value), **changes), path)
    raise _misfit()


def _apply_to_tuple(value: tuple[Any, ...], hint: Any, patch: Any, path: str) -> tuple[Any, ...]:
    if get_origin(hint) is Annotated:
        plain, limit = get_args(hint)
        result = _apply_to_tuple(value, plain, patch, path)
        hold_to(limit, result, path)
        return result
    items = list(value)
    match patch:
        case [int(start), int(stop), list(added)] if 0 <= start <= stop <= len(items):
            items[start:stop] = reader(hint)(added, path)
        case dict():
            for key, part in patch.items():
                if not (key.isdecimal() and len(key) < 9 and int(key) < len(items)):
                    raise _misfit()
                items[int(key)] = _apply(items[int(key)], get_args(hint)[0], part, below(path, key))
        case _:
            raise _misfit()
    return tuple(items)


def _misfit() -> Refusal:
    return Refusal("An undo step does not fit this campaign.")
