"""What notes call for: dice, a table to roll on, or a check."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .page import Block
from .spans import plain
from .words import DIE

_DICE = r"(?<![\w.])\d{0,3}d(?:\d{1,3}|%)(?: ?[-+−] ?(?:\d{0,3}d)?\d{1,3})*(?![\w%])"
_STAT = r"[A-Z][^\W\d_]{2,}"
_ROLL = r"(?:check|test|roll|save|saving throw)"
_CALL = re.compile(
    rf"(?P<dice>{_DICE})"
    rf"|\(?\bDC ?(?P<dc1>\d\d?)\)? (?P<stat1>{_STAT})(?: \({_STAT}\))?(?: {_ROLL})?"
    rf"|(?:\b(?P<stat2>{_STAT})(?: \({_STAT}\))?(?: {_ROLL})?[,:]? )?"
    r"(?:\bDC ?(?P<dc2>\d\d?)\b|\(DC ?(?P<dc3>\d\d?)\))"
    rf"|\((?P<stat3>{_STAT}), (?P<band>[^\W\d_]{{3,}}(?: [^\W\d_]+)?|\d\d?)\)"
    rf"|\b(?P<stat4>{_STAT}) {_ROLL}\b"
)
_RANGE = re.compile(r"(\d{1,3})(?: ?(?:[-–—]|to) ?(\d{1,3})|(\+))?\.?")


class Call(NamedTuple):
    """Some `text`, with any `dice` that it names, or else the `stat` and `difficulty` as they are written."""

    text: str
    dice: str = ""
    stat: str = ""
    difficulty: str = ""


class TableRow(NamedTuple):
    low: int
    high: int
    block: Block


def calls_in(text: str) -> Iterator[Call]:
    """The whole text, in pieces."""
    start = 0
    for found in _CALL.finditer(text):
        said = {name.rstrip("1234"): words for name, words in found.groupdict().items() if words}
        yield Call(text[start : found.start()])
        yield Call(
            found[0], said.get("dice", ""), said.get("stat", ""), said.get("dc") or said.get("band", "")
        )
        start = found.end()
    yield Call(text[start:])


def table_to_roll(block: Block, above: Block | None) -> tuple[str, list[TableRow]] | None:
    """Its dice, if they are in its corner or in the line above it, and its rows."""
    if block.kind == "table":
        head, *body = block.children
        items = [row for part in body for row in part.children]
        corner, numbers = head.children[0].children[0].text, [plain(row.children[0].text) for row in items]
    elif block.kind == "ordered_list":
        first = int(block.children[0].info or 1)
        items, corner, numbers = block.children, "", [str(first + at) for at in range(len(block.children))]
    else:
        return None
    title = above.text if above and above.kind in ("heading", "paragraph") and len(above.text) < 120 else ""
    if not items or not (die := DIE.search(corner) or DIE.search(title)):
        return None
    ranges = list(map(_RANGE.fullmatch, numbers))
    if not all(ranges):
        return None if any(ranges) else (die[0], [TableRow(at, at, one) for at, one in enumerate(items, 1)])
    return die[0], [
        TableRow(_number(one[1]), 10**6 if one[3] else _number(one[2] or one[1]), item)
        for one, item in zip(filter(None, ranges), items, strict=True)
    ]


def _number(text: str) -> int:
    return 100 if text == "00" else int(text)
