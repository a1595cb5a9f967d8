"""What happened, in pages. A full page is saved once, so a long journal does not slow a tap."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Self

from ..formats.codec import checked, newest_within
from .limits import Between, Count, Id
from .play import Event
from .refusal import Refusal

PAGE_ENTRIES = 20
MAX_CHARACTERS = 240_000
WARNING_CHARACTERS = 50_000

Moment = Annotated[int, Between(0, 10**10)]


@dataclass(frozen=True)
class Entry:
    """The events of one command. `at` is in seconds since 1970."""

    number: Id
    at: Moment
    events: Annotated[tuple[Event, ...], Count(2000, "events", least=1)]
    undone: bool = False


@dataclass(frozen=True)
class Page:
    """A run of entries."""

    entries: Annotated[tuple[Entry, ...], Count(PAGE_ENTRIES, "entries on a page", least=1)]

    @property
    def number(self) -> int:
        return self.entries[0].number

    def verify(self) -> None:
        _require_in_order(pairwise(self.entries))


@dataclass(frozen=True)
class Journal:
    """The newest pages; the oldest are dropped to keep within `MAX_CHARACTERS`."""

    pages: tuple[Page, ...] = ()

    @property
    def last(self) -> Entry | None:
        return self.pages[-1].entries[-1] if self.pages else None

    @property
    def dropped(self) -> int:
        return self.pages[0].number - 1 if self.pages else 0

    def verify(self) -> None:
        _require_in_order((older.entries[-1], newer.entries[0]) for older, newer in pairwise(self.pages))

    def newest_first(self) -> Iterator[Entry]:
        for page in reversed(self.pages):
            yield from reversed(page.entries)

    def written(self, events: tuple[Event, ...], at: int) -> Self:
        # Checked as a save is, so that no entry is written that could not be loaded.
        entry = checked(Entry(self.last.number + 1 if self.last else 1, at, events))
        if self.pages and len(self.pages[-1].entries) < PAGE_ENTRIES:
            pages = (*self.pages[:-1], Page((*self.pages[-1].entries, entry)))
        else:
            pages = (*self.pages, Page((entry,)))
        return replace(self, pages=newest_within(pages, MAX_CHARACTERS))

    def struck(self, number: int, *, undone: bool) -> Self:
        """Strike an entry through, or restore it."""

        def mark(page: Page) -> Page:
            if not page.number <= number <= page.entries[-1].number:
                return page
            return Page(tuple(replace(e, undone=undone) if e.number == number else e for e in page.entries))

        return replace(self, pages=tuple(map(mark, self.pages)))

    @cached_property
    def soon_dropped(self) -> int:
        """The number of the newest entry that is close to being dropped, or 0."""
        safe = newest_within(self.pages, MAX_CHARACTERS - WARNING_CHARACTERS)
        return safe[0].number - 1 if len(safe) < len(self.pages) else 0


def _require_in_order(neighbours: Iterable[tuple[Entry, Entry]]) -> None:
    if any(older.number >= newer.number for older, newer in neighbours):
        raise Refusal("The journal is out of order.")
