"""A hero as a paste or a file has them, before the GM has looked it over."""

from dataclasses import dataclass

from ...core.limits import MAX_NAME, MAX_NOTES, MAX_TAGS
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
class WrittenHero:
    """`stats` follow the campaign's list."""

    name: str = ""
    stats: tuple[Figure, ...] = ()
    tags: tuple[WrittenTag, ...] = ()
    stress: Figure = Figure()
    experience: Figure = Figure()
    notes: str = ""
    as_copy: bool = False

    def faults(self) -> list[str]:
        """What the GM must correct before the hero can be taken."""
        figures = (*self.stats, *(tag.level for tag in self.tags), self.stress, self.experience)
        names = (self.name, *(tag.name for tag in self.tags))
        return [
            *["This hero needs a name."] * (not self.name.strip()),
            *(figure.doubt for figure in figures if figure.doubt),
            *(f"“{name[:20]}…” is longer than {MAX_NAME} characters." for name in names if name[MAX_NAME:]),
            *[f"There is room for {MAX_TAGS} tags at most."] * (len(self.tags) > MAX_TAGS),
            *[f"There is room for {MAX_NOTES:,} characters of notes."] * (len(self.notes) > MAX_NOTES),
        ]

    def so_far(self) -> Arrival:
        """For a preview: whatever is in doubt counts as not said."""
        tags = tuple(
            ArrivingTag(tag.name.strip(), tag.level.value, tag.exhausted, tag.kind) for tag in self.tags
        )
        return Arrival(
            self.name.strip(),
            tuple(stat.value for stat in self.stats),
            tags or None,
            self.stress.value,
            self.experience.value,
            notes=self.notes.strip(),
            as_copy=self.as_copy,
        )

    def arrival(self) -> Arrival:
        if faults := self.faults():
            raise Refusal(f"{self.name[:MAX_NAME]}: {faults[0]}".removeprefix(": "))
        return self.so_far()
