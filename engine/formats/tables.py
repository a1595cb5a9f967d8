"""The tables in a text: CSV with any separator, cells copied from a spreadsheet, or Markdown."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from .pasted import Line, refusal_at

SEPARATORS = "\t;,|，"
MAX_COLUMNS = 300
MAX_TABLES = 100

IsHeader = Callable[[list[str]], bool]


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def is_title(self) -> bool:
        return sum(map(bool, self.cells)) == 1


class Grid(NamedTuple):
    """Its rows are at least as long as its header, and none is empty."""

    header: Row
    rows: list[Row]


def split_tables(lines: Sequence[Line], is_header: IsHeader) -> Iterator[Grid | list[Line]]:
    """Each table, and the lines around them. Markdown ends with its pipes; others run to the next header."""
    heads = {line.number: mark for line in lines if (mark := _separator(line.text, is_header))}
    if len(heads) > MAX_TABLES:
        raise refusal_at(list(heads)[MAX_TABLES], f"there are more than {MAX_TABLES} tables.")
    done = 0
    for number, separator in heads.items():
        if (start := number - lines[0].number) < done:
            continue
        yield list(lines[done:start])
        rows: list[Row] = []
        for row, end in _rows(lines[start:], separator):
            is_other = len(row.cells) == 1 and row.cells[0] and (separator == "|" or row.line in heads)
            if rows and (is_other or heads.get(row.line) == separator):
                break
            done = end - lines[0].number + 1
            if any(cell.strip("-–—:= ") for cell in row.cells):
                rows.append(row)
        width = len(rows[0].cells)
        yield Grid(rows[0], [Row(line, cells + [""] * (width - len(cells))) for line, cells in rows[1:]])
    yield list(lines[done:])


def _separator(line: str, is_header: IsHeader) -> str:
    for mark in SEPARATORS:
        cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True)) if mark in line else []
        if cells and is_header([cell.strip() for cell in cells]):
            return mark
    return ""


def _rows(lines: Sequence[Line], separator: str) -> Iterator[tuple[Row, int]]:
    """Each with the number of its last line, as a quoted cell may span several."""
    if separator == "|":
        texts = (line.text.replace("\\", "\\\\").replace("\\\\|", "\\|").rstrip() for line in lines)
        reader = csv.reader(texts, delimiter="|", quoting=csv.QUOTE_NONE, escapechar="\\")
    else:
        # Strict, or else an unclosed quote would swallow the rows after it.
        reader = csv.reader(_mended(lines, separator), delimiter=separator, strict=True)
    first = line = lines[0].number
    try:
        for cells in reader:
            if any(cells[MAX_COLUMNS:]):
                raise refusal_at(line, f"a table can have {MAX_COLUMNS} columns at most.")
            yield Row(line, [cell.strip() for cell in cells[:MAX_COLUMNS]]), first + reader.line_num - 1
            line = first + reader.line_num
    except csv.Error as error:
        raise refusal_at(line, "a quotation mark opens a cell and does not close it.") from error


def _mended(lines: Sequence[Line], separator: str) -> Iterator[str]:
    """People type two things that are not CSV: spaces around a quoted cell, and "Lucky" Jack."""

    def mend(cell: re.Match[str]) -> str:
        quotation, rest = cell[1], cell[2].rstrip(" \xa0")
        is_nickname = rest and separator not in quotation and "\n" not in quotation
        return '"' + cell[0].replace('"', '""') + '"' if is_nickname else quotation + rest

    pattern = re.compile(rf'(?<![^{separator}\n])[ \xa0]*+("(?:[^"]++|"")*+"?)([^{separator}\n]*+)')
    text = pattern.sub(mend, "\n".join(line.text for line in lines))
    return io.StringIO(text)
