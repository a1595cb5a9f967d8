"""The way in: limits first, then each stretch of the text to the reader for its form."""

from collections.abc import Iterator
from typing import NamedTuple

from ....core.refusal import Refusal
from ....formats.pasted import Line, lines_of, refusal_at
from ....formats.tables import Table, split_tables
from ...table.enemy import Group, StatBlock
from .drafts import Draft
from .prose import read_prose
from .tables import is_header, read_table
from .vocabulary import STATS, kind_of

MAX_CHARACTERS = 200_000
MAX_FILE_BYTES = 4 * MAX_CHARACTERS
MAX_PER_INPUT = 500


class Reading(NamedTuple):
    """`lines` has the number of the line that names each group. `unused` lines belong to no enemy."""

    groups: list[Group]
    lines: list[int]
    unused: list[Line]


def read_enemies(text: str) -> tuple[StatBlock, ...]:
    """Every enemy in the text, once whatever its count, or a refusal that names the line at fault."""
    return tuple(group.block for group in read_paste(text).groups)


def read_paste(text: str) -> Reading:
    reading = Reading([], [], [])
    for found in _found(lines_of(text, MAX_CHARACTERS)):
        if isinstance(found, Line):
            reading.unused.append(found)
        elif len(reading.groups) == MAX_PER_INPUT:
            raise refusal_at(found.line, f"there are more than {MAX_PER_INPUT} enemies. Add them in parts.")
        else:
            reading.groups.append(found.finished())
            reading.lines.append(found.line)
    if not reading.groups:
        raise Refusal("There are no enemies here. Each needs a name, a bonus and health.")
    return reading


def _found(lines: list[Line]) -> Iterator[Draft | Line]:
    prose: list[Line] = []
    for part in split_tables(lines, is_header):
        if not isinstance(part, Table):
            prose += part
        elif _is_nameless(part):
            # It holds the numbers of the enemy that is named above it.
            pairs = zip(part.header.cells, part.rows[0].cells, strict=False)
            prose += [Line(part.rows[0].line, ": ".join(pair)) for pair in pairs if pair[0]]
        else:
            yield from read_prose(prose)
            yield from read_table(part)
            prose = []
    yield from read_prose(prose)


def _is_nameless(table: Table) -> bool:
    return len(table.rows) == 1 and all(kind_of(one) in (*STATS, "tags") for one in table.header.cells if one)
