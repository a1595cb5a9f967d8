"""Stat blocks as text and CSV that read back the same."""

import re
from collections.abc import Iterable

from ..enemy import StatBlock
from .markup import split_prefix
from .quoting import guarded, quoted
from .tags import says_no_tags
from .vocabulary import BONUS, HEALTH, STATS_HEADING, TAGS

_WORDS = re.compile(r"[^\W\d_]++(?:(?:[ '’-]|['’] )[^\W\d_]++)*+")
_LABEL = re.compile(rf"\b(?:name|{BONUS}|{HEALTH}|{TAGS}|level|lvl?)\b", re.IGNORECASE)
_BREAKS_CELL = re.compile('[,;\t"]')


def write_text(blocks: Iterable[StatBlock]) -> str:
    return "\n".join(map(_block_text, blocks))


def write_csv(blocks: Iterable[StatBlock]) -> str:
    """Each tag has a name column and a level column, so that a sheet can sort by either."""
    enemies = tuple(blocks)
    pairs = range(1, max((len(block.tags) for block in enemies), default=0) + 1)
    header = ["Name", "Bonus", "Health", *(f"{word} {at}" for at in pairs for word in ("Tag", "Level"))]
    rows = [header]
    for block in enemies:
        row = [_cell(block.name), str(block.bonus), str(block.health)]
        for tag in block.tags:
            row += [_cell(tag.name), str(tag.level)]
        rows.append(row + [""] * (len(header) - len(row)))
    return "".join(",".join(row) + "\r\n" for row in rows)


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


def _cell(name: str) -> str:
    cell = guarded(name)
    return quoted(cell) if _BREAKS_CELL.search(cell) else cell
