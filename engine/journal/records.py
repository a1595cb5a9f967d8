"""A hero's record, night by night."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..core.facts import Earned, Gambled, Rolled
from ..core.journal import Entry, Pack, as_corrected
from ..formats.packs import unpacked
from ..session import Session
from .nights import Night


class Record(NamedTuple):
    """`expected` is how many of the double downs their odds would have paid, in hundredths."""

    rolls: int = 0
    successes: int = 0
    gambles: int = 0
    gambles_won: int = 0
    expected: int = 0
    experience: int = 0


# An entry's number, the heroes, and what it adds to their records.
Counted = tuple[int, tuple[int, ...], Record]


def total(records: Iterable[Record]) -> Record:
    return Record(*map(sum, zip(*records, strict=True)))


def record_of(session: Session, hero: int, nights: Sequence[Night]) -> list[Record]:
    """One for each night."""
    journal, firsts = session.journal, [night.first for night in nights]
    by_night: list[list[Record]] = [[] for _ in nights]
    live = _counted(entry for page in journal.pages for entry in page.entries)
    for number, heroes, record in (*(row for pack in journal.packs for row in _counted_in(pack)), *live):
        if hero in heroes:
            by_night[bisect_right(firsts, number) - 1].append(record)
    return [total(records) for records in by_night]


@lru_cache(maxsize=512)
def _counted_in(pack: Pack) -> list[Counted]:
    return list(_counted(unpacked(pack)))


def count_ahead(pack: Pack) -> None:
    """So that a caller can do the slow part a pack at a time."""
    _counted_in(pack)


def _counted(entries: Iterable[Entry]) -> Iterator[Counted]:
    for number, fact in ((one.number, fact) for one in as_corrected(entries) for fact in one.facts):
        match fact:
            case Rolled(hero, succeeded):
                yield number, (hero,), Record(rolls=1, successes=succeeded)
            case Gambled(hero, won=won, percent=percent):
                yield number, (hero,), Record(gambles=1, gambles_won=won, expected=percent)
            case Earned(heroes, experience):
                yield number, heroes, Record(experience=experience)
