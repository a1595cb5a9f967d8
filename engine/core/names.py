"""Names that must differ from those already taken."""

from collections.abc import Iterable

from .folding import folded
from .limits import MAX_NAME


def suffixed(name: str, suffix: str) -> str:
    return name[: MAX_NAME - len(suffix)] + suffix


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, or else 'name (2)', 'name (3)' and so on."""
    used = {_plain(other) for other in taken}
    candidate, number = name, 1
    while _plain(candidate) in used:
        number += 1
        candidate = suffixed(name, f" ({number})")
    return candidate


def _plain(name: str) -> str:
    return " ".join(folded(name).split())
