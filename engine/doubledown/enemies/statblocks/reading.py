"""The way in: limits first, then each stretch of the text to the reader for its form."""

from collections.abc import Iterator
from typing import NamedTuple

from ....core.refusal import Refusal
from ....formats.pasted import Line, lines_of, refusal_at
from ....reading.chats import messages
from ....reading.entries import has_number
from ....reading.sheets import Sheet, split_sheets
from ...table.enemy import Group, StatBlock
from .drafts import Draft
from .prose import read_prose
from .tables import LABELS, read_table
from .vocabulary import STATS, kind_of

MAX_CHARACTERS = 200_000
MAX_FILE_BYTES = 4 * MAX_CHARACTERS
MAX_PER_INPUT = 500


class Reading(NamedTuple):
    """`lines` has the number of the line that names each group. `unused` lines belong to no enemy.

    `unread_by_group` is the text that went to each one's notes, though it has a number or is like a tag.
    """

    groups: list[Group]
    lines: list[int]
    unused: list[Line]
    unread_by_group: list[list[Line]]

    @property
    def unread(self) -> list[Line]:
        return [line for lines in self.unread_by_group for line in lines]


def read_enemies(text: str) -> tuple[StatBlock, ...]:
    """Every enemy in the text, once whatever its count, or a refusal that names the line at fault."""
    return tuple(group.block for group in read_paste(text).groups)


def read_paste(text: str) -> Reading:
    reading = Reading([], [], [], [])
    for found in _found(lines_of(text, MAX_CHARACTERS)):
        if isinstance(found, Line):
            reading.unused.append(found)
        elif len(reading.groups) == MAX_PER_INPUT:
            raise refusal_at(found.line, f"there are more than {MAX_PER_INPUT} enemies. Add them in parts.")
        else:
            reading.groups.append(found.finished())
            reading.lines.append(found.line)
            reading.unread_by_group.append(found.unread)
    if not reading.groups:
        cause = "needs a name, a bonus and health, as in “Ogre +3, 6 hp”."
        if line := next((one for one in reading.unused if has_number(one.text)), None):
            raise refusal_at(line.number, f"its numbers are not labelled. An enemy {cause}")
        raise Refusal(f"There are no enemies here. Each {cause}")
    reading.unused.sort()
    return reading


def _found(lines: list[Line]) -> Iterator[Draft | Line]:
    prose: list[Line] = []
    for part in split_sheets(lines, LABELS):
        if not isinstance(part, Sheet):
            prose += part
        elif _is_nameless(part):
            # It holds the numbers of the enemy that is named above it.
            pairs = zip(part.header.cells, part.rows[0].cells, strict=False)
            prose += [Line(part.rows[0].line, ": ".join(pair)) for pair in pairs if pair[0]]
        else:
            yield from _read_messages(prose)
            yield from read_table(part)
            prose = []
    yield from _read_messages(prose)


def _read_messages(lines: list[Line]) -> Iterator[Draft | Line]:
    """In a chat, a message with no number in it is talk, unless it may be the next one's name."""
    chat, kept = messages(lines), []
    for at, message in enumerate(chat, 1):
        leads_on = any(following.sender == message.sender for following in chat[at : at + 1])
        if not message.sender or leads_on or any(has_number(line.text) for line in message.lines):
            kept += [*message.lines, Line(0, "")]
        else:
            yield from (line for line in message.lines if line.text.strip())
    yield from read_prose(kept)


def _is_nameless(table: Sheet) -> bool:
    return len(table.rows) == 1 and all(kind_of(one) in (*STATS, "tags") for one in table.header.cells if one)
