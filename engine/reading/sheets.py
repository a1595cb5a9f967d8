"""Spreadsheets with a hero or an enemy to each row, or to each column."""

import csv
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from ..formats.pasted import Line
from ..formats.tables import SEPARATORS, Grid, Row, split_tables
from .entries import has_number, is_value
from .words import unmarked

_TOTALS = ("total", "totals", "subtotal", "grand total", "sum", "average")
_ROWS_TO_TELL_BY = 40
_ABOUT_ONE = {"level", "levels", "value", "score", "rank"}


class Labels(NamedTuple):
    """Whether some cells label a whole record, and whether one labels a name.

    A sheet with its labels down the side must have `fewest_columns` beside them, or it is read as lines.
    """

    head_a_record: Callable[[list[str]], bool]
    is_name: Callable[[str], bool]
    fewest_columns: int = 1


class Sheet(NamedTuple):
    """A record to each row, whichever way round it was written."""

    header: Row
    rows: list[Row]
    was_turned: bool = False


def split_sheets(lines: Sequence[Line], labels: Labels) -> Iterator[Sheet | list[Line]]:
    """Each sheet, and the lines around them."""
    tops = [top for separator in SEPARATORS for top in _tops(lines, separator, labels)]
    for piece in split_tables(lines, lambda cells: cells in tops or labels.head_a_record(cells)):
        if not isinstance(piece, Grid):
            yield piece
        elif labels.head_a_record(piece.header.cells):
            yield Sheet(*piece)
        else:
            # A remark among the rows is in no column.
            texts = dict(lines)
            loose = [row for row in piece.rows if row.cells[0] == texts[row.line].strip(" ")]
            loose = [row for row in loose if has_number(row.cells[0]) or " " in row.cells[0]]
            yield _turned(piece._replace(rows=[row for row in piece.rows if row not in loose]), labels)
            yield [Line(row.line, row.cells[0]) for row in loose]


def is_total(cell: str) -> bool:
    return unmarked(cell).lower().rstrip(":") in _TOTALS


def _tops(lines: Sequence[Line], separator: str, labels: Labels) -> Iterator[list[str]]:
    """The first row of each sheet whose labels go down its side."""
    blocks: list[list[list[str]]] = []
    after_gap = True
    for line in lines:
        split = csv.reader([line.text], delimiter=separator, skipinitialspace=True)
        cells = [cell.strip() for cell in next(split)] if separator in line.text else [""]
        first, *others = _inside(cells, separator) or [""]
        is_named = any(others) and labels.is_name(first)
        if is_named or (sum(map(bool, others)) > 1 and (not blocks or (after_gap and not first))):
            is_over = not blocks or _is_turned(blocks[-1], separator, labels) or (is_named and after_gap)
            blocks += [[]] * is_over
        if blocks and others:
            blocks[-1].append(cells)
        after_gap = not any(cells) and not line.text.strip(f"{separator} ")
    return (block[0] for block in blocks if _is_turned(block, separator, labels))


def _is_turned(block: list[list[str]], separator: str, labels: Labels) -> bool:
    rows = [_inside(cells, separator) for cells in block[:_ROWS_TO_TELL_BY]]
    least = max(labels.fewest_columns, min(2, sum(map(bool, rows[0][1:]))))
    side = [row[0] for row in rows if sum(is_value(unmarked(cell)) for cell in row[1:]) >= least]
    return not _ABOUT_ONE & {unmarked(cell).lower() for cell in rows[0][1:]} and labels.head_a_record(side)


def _inside(cells: list[str], separator: str) -> list[str]:
    """Without what is before Markdown's first pipe."""
    return cells[1:] if separator == "|" and not cells[0] and not cells[-1] else cells


def _turned(table: Grid, labels: Labels) -> Sheet:
    columns = zip_longest(table.header.cells, *(row.cells for row in table.rows), fillvalue="")
    side, *records = (list(column) for column in columns if any(column))
    if not any(map(labels.is_name, side)) and not any(is_value(record[0]) for record in records):
        side[0] = "Name"
    return Sheet(Row(table.header.line, side), [Row(table.header.line, one) for one in records], True)
