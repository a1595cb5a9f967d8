"""What happened, in pages. A full page is saved once, so a long journal does not slow a tap."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated, Self

from .facts import Fact, Retold
from .limits import Between, Count, Id
from .play import Event
from .refusal import Refusal

PAGE_ENTRIES = 20
NIGHT_GAP_SECONDS = 6 * 3600

Moment = Annotated[int, Between(0, 10**10)]


@dataclass(frozen=True)
class Entry:
    """The events of one command. `at` is in seconds since 1970."""

    number: Id
    at: Moment
    events: Annotated[tuple[Event, ...], Count(2000, "events", least=1)]
    undone: bool = False

    @property
    def facts(self) -> list[Fact]:
        return [fact for event in self.events for fact in event.facts]

    @property
    def story(self) -> tuple[Event, ...]:
        """What happened, and then the arithmetic."""
        return tuple(sorted(self.events, key=lambda event: event.is_sum))


@dataclass(frozen=True)
class JournalPage:
    """A run of entries."""

    entries: Annotated[tuple[Entry, ...], Count(PAGE_ENTRIES, "entries on a page", least=1)]

    @property
    def number(self) -> int:
        return self.entries[0].number

    def verify(self) -> None:
        _require_in_order(pairwise(self.entries))


@dataclass(frozen=True)
class Pack:
    """A run of entries with no night's gap in it, compressed. `version` is that of the format inside."""

    first: Id
    last: Id
    began: Moment
    ended: Moment
    version: Id
    data: str


@dataclass(frozen=True)
class Journal:
    """Entries up to number `packed` are in `packs`, and the rest are on `pages`."""

    pages: tuple[JournalPage, ...] = ()
    packs: tuple[Pack, ...] = ()
    packed: Id = 0

    @property
    def last(self) -> Entry | None:
        return self.pages[-1].entries[-1] if self.pages else None

    @property
    def dropped(self) -> int:
        """How many entries, at the start, are no longer here."""
        return self.packs[0].first - 1 if self.packs else self.pages[0].number - 1 if self.pages else 0

    def verify(self) -> None:
        _require_in_order((older.entries[-1], newer.entries[0]) for older, newer in pairwise(self.pages))
        ends = [0, *(end for pack in self.packs for end in (pack.first - 1, pack.last)), self.packed]
        if ends != sorted(ends) or (self.packed and (not self.pages or self.pages[0].number <= self.packed)):
            raise Refusal("The journal is out of order.")

    def newest_first(self) -> Iterator[Entry]:
        """Those that are not packed."""
        for page in reversed(self.pages):
            yield from reversed(page.entries)

    @property
    def next_number(self) -> int:
        return self.last.number + 1 if self.last else 1

    def with_entry(self, entry: Entry) -> Self:
        if self.pages and len(self.pages[-1].entries) < PAGE_ENTRIES:
            return replace(self, pages=(*self.pages[:-1], JournalPage((*self.pages[-1].entries, entry))))
        return replace(self, pages=(*self.pages, JournalPage((entry,))))

    def struck(self, number: int, *, undone: bool) -> Self:
        """Strike an entry through, or restore it."""

        def mark(page: JournalPage) -> JournalPage:
            if not page.number <= number <= page.entries[-1].number:
                return page
            return JournalPage(
                tuple(replace(e, undone=undone) if e.number == number else e for e in page.entries)
            )

        return replace(self, pages=tuple(map(mark, self.pages)))


def as_corrected(entries: Iterable[Entry]) -> list[Entry]:
    """Those that stand, with each roll that was corrected later told as it is now."""
    standing = {one.number: one for one in entries if not one.undone}
    for entry in list(standing.values()):
        told: dict[int, list[Event]] = {}
        for event in entry.events:
            retold = (one.entry for one in event.facts if isinstance(one, Retold) and one.entry in standing)
            told.setdefault(next(retold, entry.number), []).append(event)
        if told.keys() != {entry.number}:
            told.setdefault(entry.number, [])
            standing |= {at: replace(standing[at], events=tuple(events)) for at, events in told.items()}
    return list(standing.values())


def is_a_new_night(earlier: int, later: int) -> bool:
    """A time of 0 is one that was not given."""
    return earlier > 0 and later - earlier >= NIGHT_GAP_SECONDS


def _require_in_order(neighbours: Iterable[tuple[Entry, Entry]]) -> None:
    if any(older.number >= newer.number for older, newer in neighbours):
        raise Refusal("The journal is out of order.")
