"""The tags that are typed into a new hero's form. It is small, since it must be there from the start."""

from ....formats.pasted import normalised
from ....reading.entries import read_entries
from ....reading.words import BULLETS, unmarked
from ..readings import WrittenTag
from .figures import MARKS, tag_of


def read_tag_list(text: str) -> list[WrittenTag]:
    """Tags alone, with commas or lines between them. A number that is not a level stays in the name."""
    lines = (unmarked(BULLETS.sub("", normalised(line), 1)) for line in text.splitlines())
    entries = [entry for line in lines for entry in read_entries(line, MARKS)]
    tags = map(tag_of, entries)
    return [
        WrittenTag(one.text) if tag.level.doubt or one.aside else tag
        for one, tag in zip(entries, tags, strict=True)
    ]
