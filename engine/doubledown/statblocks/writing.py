"""Stat blocks as text and CSV that read back the same."""

import csv
import io
import re
from collections.abc import Iterable

from ..enemy import StatBlock
from .markup import split_prefix
from .quoting import guarded, quoted
from .tags import says_no_tags
from .vocabulary import BONUS, HEALTH, STATS_HEADING, TAGS

_WORDS = re.compile(r"[^\W\d_]++(?:(?:[ '’-]|['’] )[^\W\d_]++)*+")
_LABEL = re.compile(rf"\b(?:name|{BONUS}|{HEALTH}|{TAGS}|level|lvl?)\b", re.IGNORECASE)
# csv quotes a cell that holds any character of the line's end. A spreadsheet may split at a bare
# semicolon or tab, and run what follows as a formula, so rows are first written with this end.
_QUOTING_END = ";\t\r\n"


def write_text(blocks: Iterable[StatBlock]) -> str:
    return "\n".join(map(_block_text, blocks))


def write_csv(blocks: Iterable[StatBlock]) -> str:
    """Each tag has a name column and a level column, so that a sheet can sort by either."""
    enemies = tuple(blocks)
    pairs = range(1, max((len(block.tags) for block in enemies), default=0) + 1)
    header = ["Name", "Bonus", "Health", *(f"{word} {at}" for at in pairs for word in ("Tag", "Level"))]
    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator=_QUOTING_END)
    writer.writerow(header)
    for block in enemies:
        row = [guarded(block.name), block.bonus, block.health]
        for tag in block.tags:
            row += [guarded(tag.name), tag.level]
        writer.writerow(row + [""] * (len(header) - len(row)))
    return sheet.getvalue().replace(_QUOTING_END, "\r\n")


def _block_text(block: StatBlock) -> str:
    lines = [_name(block.name), f"Bonus: +{block.bonus}", f"Health: {block.health}"]
    if block.tags:
        lines += ["Tags:", *(f"- {_name(tag.name)} {tag.level}◆" for tag in block.tags)]
    return "\n".join(lines) + "\n"


def _name(name: str) -> str:
    """Bare only if it is plain words, none of which means something to the reader."""
    is_plain = _WORDS.fullmatch(name) and split_prefix(f"{name} ")[-1] == name
    has_meaning = _LABEL.search(name) or STATS_HEADING.fullmatch(name) or says_no_tags(name)
    return name if is_plain and not has_meaning else quoted(name)
