"""What is known about a campaign but is no part of it, so that undo leaves it alone."""

from contextlib import suppress
from dataclasses import dataclass

from engine.core.refusal import Refusal
from engine.formats.codec import decode, hints
from engine.formats.text import read_json


@dataclass(frozen=True)
class Marks:
    """It was last exported, and its recap last read, at those entries.

    Nights up to `moved_entry` are in the second copy alone. The GM has been told of damage up to
    `damaged_entry`. An `erased` campaign keeps nothing but that mark, so that no tab or copy brings it back.
    """

    created: int = 0
    exported: int = 0
    snoozed: int = 0
    backed_up_entry: int = 0
    recapped_entry: int = 0
    moved_entry: int = 0
    damaged_entry: int = 0
    deleted: bool = False
    erased: bool = False
    guided: bool = False


def read_marks(text: str | None) -> Marks:
    """A mark that is not kept any more does not cost the others."""
    with suppress(Refusal):
        if isinstance(data := read_json(text or "{}"), dict):
            return decode(Marks, {name: data[name] for name in hints(Marks) if name in data})
    return Marks()
