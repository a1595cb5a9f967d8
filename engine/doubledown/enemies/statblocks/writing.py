"""Stat blocks as text and CSV that read back the same."""

import csv
import io
from collections.abc import Callable, Iterable
from contextlib import suppress

from ....core.refusal import Refusal
from ....reading.counts import split_count
from ....reading.words import quoted
from ...table.enemy import StatBlock
from .reading import read_enemies
from .tables import guarded

# csv quotes a cell that holds any character of the line's end. A spreadsheet may split at a bare
# semicolon or tab, and run what follows as a formula, so rows are first written with this end.
_QUOTING_END = ";\t\r\n\x00"


def write_text(blocks: Iterable[StatBlock]) -> str:
    return "\n".join(map(_block_text, blocks))


def draft_text(block: StatBlock) -> str:
    """Quickly, and with no check that it reads back the same."""
    return _written(block, _bare_if_words, str)


def write_csv(blocks: Iterable[StatBlock]) -> str:
    """Each tag has a name column and a level column, so that a sheet can sort by either."""
    enemies = tuple(blocks)
    pairs = range(1, max((len(block.tags) for block in enemies), default=0) + 1)
    header = ["Name", "Bonus", "Health", *(f"{word} {at}" for at in pairs for word in ("Tag", "Level"))]
    has_notes = any(block.notes for block in enemies)
    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator=_QUOTING_END)
    writer.writerow(header + ["Notes"] * has_notes)
    for block in enemies:
        row = [guarded(block.name), block.bonus, block.health]
        for tag in block.tags:
            row += [guarded(tag.name), tag.level]
        row += [""] * (len(header) - len(row))
        writer.writerow(row + [guarded(block.notes, is_name=False)] * has_notes)
    return sheet.getvalue().replace(_QUOTING_END, "\r\n")


def _block_text(block: StatBlock) -> str:
    """In quotes only if the reader would otherwise take it, here or after another, for something else."""
    text = draft_text(block)
    with suppress(Refusal):
        if read_enemies(f"{text}\n{text}") == (block, block):
            return text
    return _written(block, quoted, quoted)


def _bare_if_words(name: str) -> str:
    is_words = name[:1].isalpha() and all(one.isalpha() or one in " '’-" for one in name)
    return name if is_words and not split_count(name)[1] else quoted(name)


def _written(block: StatBlock, name: Callable[[str], str], note: Callable[[str], str]) -> str:
    lines = [name(block.name), f"Bonus: +{block.bonus}", f"Health: {block.health}"]
    if block.tags:
        lines += ["Tags:", *(f"- {name(tag.name)} {tag.level}◆" for tag in block.tags)]
    if block.notes:
        lines += [f"Notes: {note(line)}" for line in block.notes.split("\n")]
    return "\n".join(lines) + "\n"
