"""Stat blocks written as a table, one enemy in each row."""

import re
from collections.abc import Iterable, Iterator

from .cells import Row
from .columns import Column, columns_of, is_header
from .drafts import Draft, refusal_at
from .fields import STATS
from .markup import split_prefix, unmarked
from .quoting import name_in_cell, sealed, shown, tidy, visible
from .tags import add_tags, level_in, says_no_tags
from .vocabulary import LABELS, SUMMARY, has_diamond

MAX_COLUMNS = 300

_RULE = re.compile(r"[-–—:= ]*+")
_ITEM_BREAK = re.compile("[\n;]")


def read_table(rows: Iterable[Row]) -> Iterator[Draft]:
    """The first row is a header. Another header starts another table, which may have a title."""
    columns: list[Column] = []
    lone: Row | None = None
    for row in rows:
        filled = [cell for cell in row.cells if cell and not _RULE.fullmatch(tidy(cell))]
        if not filled or (len(filled) == 1 and filled[0].startswith(("# ", "##", "```"))):
            continue
        if any(row.cells[MAX_COLUMNS:]):
            raise refusal_at(row.line, f"a table can have {MAX_COLUMNS} columns at most.")
        row = Row(row.line, row.cells[:MAX_COLUMNS])
        if not columns or is_header(row.cells):
            columns, lone = columns_of(row), None
        elif lone:
            break
        elif len(filled) == 1:
            lone = row
        else:
            yield _read_row(row, columns)
    if lone:
        text = shown(" ".join(lone.cells))
        raise refusal_at(lone.line, f"{text} is alone in its row. An enemy needs a name, a bonus and health.")


def _read_row(row: Row, columns: list[Column]) -> Draft:
    cells = row.cells + [""] * (len(columns) - len(row.cells))
    name = next(cell for cell, column in zip(cells, columns, strict=False) if column.kind == "name")
    if SUMMARY.fullmatch(tidy(name)):
        cause = f"{shown(name)} looks like a row of totals. Remove it, or put ' before an enemy's name."
        raise refusal_at(row.line, cause)
    draft = Draft(name_in_cell(name), row.line)
    last_kind = ""
    for at, cell in enumerate(cells):
        column = columns[at] if at < len(columns) else Column("unknown", "")
        last_kind = column.kind if column.title else last_kind
        if column.kind in STATS:
            draft.set_stat(column.kind, tidy(LABELS[column.kind].sub("", unmarked(cell))), row.line)
        elif column.level_at is not None:
            _add_pair(draft, cell, unmarked(cells[column.level_at]), row.line)
        elif last_kind == "tags":
            # Tags whose commas were not quoted spill into the untitled columns after theirs.
            _add_list(draft, cell, row.line)
        elif column.kind in ("named tag", "unknown") and not (at == 0 and _is_row_number(column, cell)):
            _add_named(draft, column, unmarked(cell), row.line)
    return draft


def _is_row_number(column: Column, cell: str) -> bool:
    return not column.title and cell.strip().isdecimal()


def _add_list(draft: Draft, cell: str, line: int) -> None:
    for item in _ITEM_BREAK.split(visible(sealed(name_in_cell(cell) if cell.startswith("'") else cell))):
        add_tags(draft, unmarked(split_prefix(item)[-1]), line)


def _add_pair(draft: Draft, cell: str, level: str, line: int) -> None:
    if not (says_no_tags(tidy(cell)) and _is_blank_level(level)):
        draft.add_tag(name_in_cell(cell), level_in(level) or level, line)


def _add_named(draft: Draft, column: Column, text: str, line: int) -> None:
    """A column headed by a tag's name. Without a diamond it could as well be Armor or Count."""
    if says_no_tags(text) or (column.kind == "named tag" and _is_blank_level(text)):
        return
    if not column.title:
        raise refusal_at(line, f"{shown(text)} is in a column with no header. Quote cells that hold commas.")
    if column.kind == "unknown" and not (has_diamond(text) and level_in(text)):
        raise refusal_at(
            line,
            f"{shown(text)} is in the unknown column {shown(column.title)}. "
            f"Head it “Notes” to leave it out, or {shown('Tag: ' + column.title)} if it holds a tag's level.",
        )
    draft.add_tag(column.title, level_in(text) or text, line)


def _is_blank_level(text: str) -> bool:
    return text == "0" or says_no_tags(text)
