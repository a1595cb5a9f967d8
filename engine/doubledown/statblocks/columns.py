"""What each column of a table holds, going by its header."""

import re
from typing import NamedTuple

from .cells import DELIMITERS, Row
from .drafts import refusal_at
from .markup import unmarked
from .quoting import name_in_text, sealed, shown, tidy
from .vocabulary import DIAMOND, DIAMONDS, LABELS, TAGS, kind_of

_CORE = ("name", "bonus", "health")
_NUMBER = re.compile(r"\s*+[-+]?\d++(?:[.,]\d++)?+\s*+")
_WORD_BREAK = re.compile(r"[_.#:*`-]|(?<=[a-z])(?=[A-Z\d])|\([^()]*+\)")
_TAG = re.compile(rf"(?:{TAGS})(?: name)?(?: (\d{{1,3}}))?(?: name)?", re.IGNORECASE)
_LEVEL = re.compile(
    rf"(?:(?:{TAGS})(?: (\d{{1,3}}))? )?(?:level|lvl|diamonds|{DIAMOND})(?: (\d{{1,3}}))?", re.IGNORECASE
)
_NAMED_TAG = re.compile(rf"tag ?: ?(.+)|(.+)(?:{DIAMOND}|\({DIAMOND}\))", re.IGNORECASE)


class Column(NamedTuple):
    """`kind` is a label's, or level, named tag or unknown. `level_at` is a tag's level column."""

    kind: str
    title: str
    level_at: int | None = None


def delimiter_of(line: str) -> str:
    """The delimiter that makes this line a header, or nothing."""
    if not (LABELS["bonus"].search(line) or LABELS["health"].search(line)):
        return ""
    text = sealed(line)
    for delimiter in DELIMITERS:
        if delimiter in text and is_header([name_in_text(cell.strip()) for cell in text.split(delimiter)]):
            return delimiter
    return ""


def is_header(cells: list[str]) -> bool:
    if any(map(_NUMBER.fullmatch, cells)):
        return False
    return len({kind_of(_words(cell)) for cell in set(cells)}.intersection(_CORE)) > 1


def columns_of(header: Row) -> list[Column]:
    columns: list[Column] = []
    tag_columns: dict[str, int] = {}
    levels: list[tuple[int, str]] = []
    for at, cell in enumerate(header.cells):
        title, words = tidy(cell), _words(cell)
        kind = "notes" if title.lower() in ("#", "no.") else kind_of(words) or "unknown"
        if tag := _TAG.fullmatch(words):
            kind = "tags"
            tag_columns[tag[1] or ""] = at
        elif level := _LEVEL.fullmatch(words):
            levels.append((at, level[1] or level[2] or ""))
        elif named := _NAMED_TAG.fullmatch(title):
            kind, title = "named tag", (named[1] or named[2]).strip(f" {DIAMONDS}")
        columns.append(Column(kind, title))
    for at, number in levels:
        owner = tag_columns.get(number) if number else at - 1
        if owner is not None and owner >= 0 and columns[owner] == Column("tags", columns[owner].title):
            columns[owner] = columns[owner]._replace(level_at=at)
            columns[at] = columns[at]._replace(kind="level")
    _check(columns, header.line)
    return columns


def _check(columns: list[Column], line: int) -> None:
    for kind in _CORE:
        titles = [shown(column.title) for column in columns if column.kind == kind]
        if not titles:
            raise refusal_at(line, f"the header has no {kind.title()} column.")
        if len(titles) > 1:
            raise refusal_at(
                line, f"the columns {titles[0]} and {titles[1]} both give the {kind}. Remove one."
            )


def _words(cell: str) -> str:
    return unmarked(_WORD_BREAK.sub(" ", cell))
