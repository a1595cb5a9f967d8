"""Rows of cells from CSV, TSV and Markdown tables."""

import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from .drafts import refusal_at
from .markup import unmarked
from .quoting import name_in_text, quoted, sealed

PIPE = "|"
DELIMITERS = ("\t", ";", ",", PIPE)

_PIPES = re.compile(r"(?<!\\)\|")


class Row(NamedTuple):
    line: int
    cells: list[str]


def markdown_cells(line: str) -> list[str]:
    cells = _PIPES.split(sealed(line).strip().removeprefix(PIPE))
    return [name_in_text(unmarked(cell)) for cell in cells]


def delimited_rows(text: str, delimiter: str, first: int) -> Iterator[Row]:
    """`first` is the number of the text's first line. A quoted cell may span several."""
    # The module's own limit on a cell is below ours on the whole text. It is global, so never lower it.
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    # Strict, or else an unclosed quote would swallow the rows after it.
    reader = csv.reader(io.StringIO(_mended(text, delimiter)), delimiter=delimiter, strict=True)
    line = first
    try:
        for cells in reader:
            yield Row(line, cells)
            line = first + reader.line_num
    except csv.Error as error:
        raise refusal_at(line, "a quotation mark opens a cell and does not close it.") from error


def _mended(text: str, delimiter: str) -> str:
    """People type two things that are not CSV: spaces around a quoted cell, and "Lucky" Jack."""

    def mend(cell: re.Match[str]) -> str:
        quotation, rest = cell[1], cell[2].rstrip(" \xa0")
        is_nickname = rest and delimiter not in quotation and "\n" not in quotation
        return quoted(cell[0]) if is_nickname else quotation + rest

    within = f"[^{delimiter}\n]"
    return re.sub(rf'(?<!{within})[ \xa0]*+("(?:[^"]++|"")*+"?)({within}*+)', mend, text)
