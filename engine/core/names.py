"""Names that must differ from those already taken."""

from collections.abc import Iterable

from .limits import MAX_NAME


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
