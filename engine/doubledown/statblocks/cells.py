"""Rows of cells from CSV, TSV and Markdown tables.

The csv module either refuses a space after a closing quote or lets an unclosed one swallow rows.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .drafts import refusal_at
from .markup import unmarked
from .quoting import name_in_text, sealed

PIPE = "|"
DELIMITERS = ("\t", ";", ",", PIPE)

_PIPES = re.compile(r"(?<!\\)\|")
_QUOTED = re.compile(r'[ \xa0]*+"((?:[^"]++|"")*+)("?)[ \xa0]*+')
_UNQUOTED = {delimiter: re.compile(f"[^{delimiter}\n]*+") for delimiter in DELIMITERS}


class Row(NamedTuple):
    line: int
    cells: list[str]


def markdown_cells(line: str) -> list[str]:
    cells = _PIPES.split(sealed(line).strip().removeprefix(PIPE))
    return [name_in_text(unmarked(cell)) for cell in cells]


def delimited_rows(text: str, delimiter: str, line: int) -> Iterator[Row]:
    """`line` is the number of the text's first line. A quoted cell may span several."""
    at = 0
    while at < len(text):
        start, cells = at, []
        while True:
            cell, end = _cell(text, at, delimiter, line)
            cells.append(cell)
            at = end + 1
            if not text.startswith(delimiter, end):
                break
        yield Row(line, cells)
        line += text.count("\n", start, at)


def _cell(text: str, at: int, delimiter: str, line: int) -> tuple[str, int]:
    if quoted := _QUOTED.match(text, at):
        if quoted[2] and text[quoted.end() : quoted.end() + 1] in (delimiter, "\n", ""):
            return quoted[1].replace('""', '"'), quoted.end()
        # What is left is a nickname, as in "Lucky" Jack, or a mistake.
        if not quoted[2] or delimiter in quoted[1] or "\n" in quoted[1]:
            raise refusal_at(line, "a quotation mark opens a cell and does not close it.")
    plain = _UNQUOTED[delimiter].match(text, at)
    assert plain
    return plain[0], plain.end()
