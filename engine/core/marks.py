"""What the GM has made of the journal since it was written. The words themselves stay in the journal."""

from dataclasses import dataclass, replace
from functools import reduce
from typing import Annotated, Self

from .facts import Complicated
from .journal import Moment
from .limits import Count, Id, Line, OptionalName
from .play import Play
from .rows import put, without

MAX_THREADS = 200


@dataclass(frozen=True)
class NightMark:
    """On the night that begins at entry `id`. `starts` overrules the gaps in time, and `at` is when.

    A recap that the GM has edited is the text of the entry with that number.
    """

    id: Id
    name: OptionalName = ""
    starts: bool | None = None
    at: Moment = 0
    recap: Id = 0
    players_recap: Id = 0


@dataclass(frozen=True)
class NoteMark:
    """On the note in entry `id`. If it has been edited, its words are now in entry `edited`."""

    id: Id
    edited: Id = 0
    deleted: bool = False
    pinned: bool = False
    secret: bool = True


@dataclass(frozen=True)
class Thread:
    """A complication that has not been dealt with. `entry` is where it began."""

    id: Id
    entry: Id
    text: Line


@dataclass(frozen=True)
class Memory:
    nights: Annotated[tuple[NightMark, ...], Count(2000, "named nights")] = ()
    notes: Annotated[tuple[NoteMark, ...], Count(5000, "changed notes")] = ()
    threads: Annotated[tuple[Thread, ...], Count(MAX_THREADS, "open threads")] = ()

    def night(self, first: int) -> NightMark:
        return next((mark for mark in self.nights if mark.id == first), NightMark(first))

    def note(self, entry: int) -> NoteMark:
        return next((mark for mark in self.notes if mark.id == entry), NoteMark(entry))

    def nights_in(self, first: int, last: int) -> list[NightMark]:
        """A night's own mark, and then those of the nights that were joined to it."""
        joined = (mark for mark in self.nights if first < mark.id <= last)
        return [self.night(first), *sorted(joined, key=lambda mark: mark.id)]

    def with_nights(self, *marks: NightMark) -> Self:
        return replace(self, nights=reduce(put, marks, self.nights))

    def with_note(self, mark: NoteMark) -> Self:
        return replace(
            self, notes=without(self.notes, mark.id) if mark == NoteMark(mark.id) else put(self.notes, mark)
        )

    def following(self, play: Play) -> Self:
        """With a thread for each complication that a command has brought. It never stops a roll."""
        facts = [fact for event in play.events for fact in event.facts if isinstance(fact, Complicated)]
        if not facts:
            return self
        new = [
            Thread(play.new_id(), play.entry, fact.text or "A complication, not written down")
            for fact in facts
        ]
        threads = (*self.threads, *new)
        for thread in threads[:-MAX_THREADS]:
            play.note(
                "thread_closed",
                f"There are {MAX_THREADS} open threads, so the oldest is closed: {thread.text}.",
            )
        return replace(self, threads=threads[-MAX_THREADS:])
