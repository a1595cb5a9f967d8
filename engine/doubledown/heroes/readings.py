"""A hero as a paste or a file has them, before the GM has looked it over."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from ...core.limits import MAX_NAME, MAX_NOTES, MAX_TAGS
from ...core.namesakes import namesake
from ...core.refusal import Refusal
from ..table.hero import TagKind
from .arrivals import Arrival, ArrivingTag


@dataclass(frozen=True)
class Figure:
    """A number, or why it could not be told, or neither if it was not written."""

    value: int | None = None
    doubt: str = ""

    @property
    def is_written(self) -> bool:
        return self.value is not None or bool(self.doubt)


@dataclass(frozen=True)
class WrittenTag:
    name: str = ""
    level: Figure = Figure()
    exhausted: bool | None = None
    kind: TagKind | None = None


@dataclass(frozen=True)
class WrittenChange:
    """To the stat, tally or tag that `about` names. `value` and `text` are as they were written."""

    verb: Literal["set", "shift", "gain", "lose"]
    about: WrittenTag
    value: str
    text: str


@dataclass(frozen=True)
class WrittenHero:
    """`stats` follow the campaign's list, and `other_stats` are not on it.

    `unread` went to the notes, though it has a number. What `is_partial` says too little to be a whole sheet.
    `changes` wait for `updates.settled`, which knows how the hero stands, and sets the last two.
    """

    name: str = ""
    stats: tuple[Figure, ...] = ()
    tags: tuple[WrittenTag, ...] = ()
    stress: Figure = Figure()
    experience: Figure = Figure()
    notes: str = ""
    as_copy: bool = False
    other_stats: tuple[WrittenTag, ...] = ()
    unread: tuple[str, ...] = ()
    changes: tuple[WrittenChange, ...] = ()
    is_partial: bool = False
    has_every_tag: bool = False
    needs_an_owner: bool = False

    def with_stats(self, names: Sequence[str]) -> Self:
        """For a campaign that gains these. Any other stat that it lacks goes to the notes."""
        found = [namesake(name, (one for one in self.other_stats if one.level.value)) for name in names]
        left = [f"{one.name} {one.level.value or '?'}◆" for one in self.other_stats if one not in found]
        stats = (*self.stats, *(one.level if one else Figure() for one in found))
        return replace(self, stats=stats, other_stats=(), notes="\n".join([self.notes, *left]).strip())

    def faults(self) -> list[str]:
        """What the GM must correct before the hero can be taken."""
        figures = (*self.stats, *(tag.level for tag in self.tags), self.stress, self.experience)
        names = (self.name, *(tag.name for tag in self.tags))
        return [
            *[self._whose()] * (self.needs_an_owner or not self.name.strip()),
            *(figure.doubt for figure in figures if figure.doubt),
            *(f"“{name[:20]}…” is longer than {MAX_NAME} characters." for name in names if name[MAX_NAME:]),
            *[f"There is room for {MAX_TAGS} tags at most."] * (len(self.tags) > MAX_TAGS),
            *[f"There is room for {MAX_NOTES:,} characters of notes."] * (len(self.notes) > MAX_NOTES),
        ]

    def _whose(self) -> str:
        if not self.needs_an_owner:
            return "This hero needs a name."
        who = f"Nobody at the table is called {self.name[:MAX_NAME]}" if self.name else "No hero is named"
        return f"{who}, and this is only a change to a sheet."

    def so_far(self) -> Arrival:
        """For a preview: whatever is in doubt counts as not said."""
        tags = tuple(
            ArrivingTag(tag.name.strip(), tag.level.value, tag.exhausted, tag.kind) for tag in self.tags
        )
        return Arrival(
            self.name.strip(),
            tuple(stat.value for stat in self.stats),
            tags if tags or self.has_every_tag else None,
            self.stress.value,
            self.experience.value,
            notes=self.notes.strip(),
            as_copy=self.as_copy,
        )

    def arrival(self) -> Arrival:
        if faults := self.faults():
            raise Refusal(f"{self.name[:MAX_NAME]}: {faults[0]}".removeprefix(": "))
        return self.so_far()
