"""Knowing a hero who comes back, and saying what is different about them."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from .folding import folded


class Named(Protocol):
    @property
    def name(self) -> str: ...


Known = TypeVar("Known", bound=Named)


def namesake(name: str, known: Iterable[Known]) -> Known | None:
    """The first who is spelt just so, or else the first whatever the case, accents or spaces."""
    words = folded(name).split()
    alike = [one for one in known if folded(one.name).split() == words]
    return min(alike, key=lambda one: one.name != name, default=None)


def paired(new: Iterable[Named], old: Sequence[Known]) -> list[Known | None]:
    """For each of the new, its namesake among the old. None is given out twice."""
    left, pairs = list(old), list[Known | None]()
    for one in new:
        pairs.append(match := namesake(one.name, left))
        if match:
            left.remove(match)
    return pairs


def shifts(figures: Iterable[tuple[str, int | None, int | None]], mark: str = "") -> list[str]:
    """Each figure is its label, what it was if that was known, and what it is."""
    return [
        f"{label} {'?' if was is None else f'{was}{mark}'} → {now}{mark}"
        for label, was, now in figures
        if was != now
    ]
