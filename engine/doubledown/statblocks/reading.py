"""The way in: limits first, then each stretch of the text to the reader for its form."""

import re
from collections.abc import Iterator

from ...core.refusal import Refusal
from ...formats.text import read_text
from ..enemy import StatBlock
from .cells import PIPE, Row, delimited_rows, markdown_cells
from .columns import delimiter_of
from .drafts import MAX_PER_INPUT, Draft, refusal_at
from .fields import fields_of
from .markup import laid_out
from .prose import read_prose
from .tables import read_table

MAX_CHARACTERS = 200_000
MAX_FILE_BYTES = 800_000
MAX_LINES = 20_000
MAX_LINE_LENGTH = 5_000

_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x0b\x0c]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_OTHER_FORMATS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Refusal(f"This file is {size:,} bytes long; the most is {MAX_FILE_BYTES:,}.")


def read_enemy_file(raw: bytes) -> tuple[StatBlock, ...]:
    check_file_size(len(raw))
    if raw.startswith(_OTHER_FORMATS):
        raise Refusal("This is not a text file. Save it as CSV or plain text, or copy and paste from it.")
    return read_enemies(read_text(raw))


def read_enemies(text: str) -> tuple[StatBlock, ...]:
    """Every enemy in the text, or a refusal that names the line at fault."""
    return tuple(block for _, block in read_enemies_by_line(text))


def read_enemies_by_line(text: str) -> list[tuple[int, StatBlock]]:
    """Each with the number of the line that names it."""
    blocks: list[tuple[int, StatBlock]] = []
    for draft in _drafts(_lines(text)):
        if len(blocks) == MAX_PER_INPUT:
            raise refusal_at(draft.line, f"there are more than {MAX_PER_INPUT} enemies. Add them in parts.")
        blocks.append((draft.line, draft.finished()))
    if not blocks:
        raise Refusal("There are no enemies here. Each needs a name, a bonus and health.")
    return blocks


def _lines(text: str) -> list[str]:
    if len(text) > MAX_CHARACTERS:
        raise Refusal(f"This is {len(text):,} characters long; the most is {MAX_CHARACTERS:,}.")
    # Old Windows programs end a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text.lstrip("\ufeff")).rstrip("\x1a\n")
    if control := _CONTROL.search(text):
        raise refusal_at(
            text.count("\n", 0, control.start()) + 1, "it holds a character that cannot be shown."
        )
    if (count := len(text.splitlines())) > MAX_LINES:
        raise Refusal(f"This is {count:,} lines long; the most is {MAX_LINES:,}.")
    lines = [line.rstrip(" ") for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            raise refusal_at(number, f"it is {len(line):,} characters long; the most is {MAX_LINE_LENGTH:,}.")
    return lines


def _drafts(lines: list[str]) -> Iterator[Draft]:
    """A Markdown table ends with its pipes; any other table runs to the end."""
    start = at = 0
    while at < len(lines):
        delimiter = delimiter_of(lines[at])
        if not delimiter:
            at += 1
            continue
        yield from read_prose(fields_of(laid_out(lines[start:at], start + 1)), before_table=True)
        if delimiter != PIPE:
            yield from read_table(delimited_rows("\n".join(lines[at:]), delimiter, at + 1))
            return
        start = at
        while start < len(lines) and (PIPE in lines[start] or not lines[start].strip()):
            start += 1
        yield from read_table(Row(row + 1, markdown_cells(lines[row])) for row in range(at, start))
        at = start
    yield from read_prose(fields_of(laid_out(lines[start:], start + 1)), before_table=False)
