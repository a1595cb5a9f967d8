"""Text and JSON out of the bytes that people hand us."""

import json
import re
from itertools import accumulate
from typing import Any

from ..core.refusal import Refusal

MAX_DEPTH = 40
# Parsed, a value takes dozens of bytes however short it was. Our files name every field, so they are
# never this dense for long, and the spare values cover the densest undo steps that a campaign can keep.
CHARACTERS_PER_VALUE = 6
SPARE_VALUES = 100_000

# What the GM can pick from. Each codec is in the build's LATE_IMPORTS.
ENCODINGS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "mac_roman": "Western, from a Mac",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp932": "Japanese",
    "gbk": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
}

_VISIBLE = re.compile(r"\S")
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
# A stretch never ends inside a string, and holds few enough marks to list.
_STRETCH = re.compile(rf'(?:{_STRING}|[^"]{{1,16}}+){{1,500}}+', re.DOTALL)
_PUNCTUATION = re.compile(rf"{_STRING}|([\[\]{{}},]++)", re.DOTALL)
_STEPS = {"[": 1, "{": 1, ",": 0, "]": -1, "}": -1}


class UnknownEncoding(Refusal):
    """The bytes may be text, but only the GM can say in which encoding."""


def read_text(raw: bytes, encoding: str | None = None) -> str:
    """UTF-8, UTF-16 or UTF-32, or else the encoding that the GM picked."""
    try:
        return raw.decode(encoding or json.detect_encoding(raw))
    except UnicodeError as error:
        name = ENCODINGS.get(encoding or "", "UTF-8")
        raise UnknownEncoding(f"It is not {name} text, or it was cut off in a character.") from error


def check_size(size: int, most: int) -> None:
    if size > most:
        raise Refusal(f"This file is {size:,} bytes long; the most is {most:,}.")


def read_json(text: str) -> Any:
    if not (first := _VISIBLE.search(text)):
        raise Refusal("It is empty.")
    if first[0] not in "{[":
        raise Refusal("It is not a Table Stakes file.")
    _check_shape(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise Refusal(f"It is damaged at line {error.lineno}, column {error.colno}.") from error
    except ValueError as error:
        raise Refusal("It holds a number that is too long.") from error


def _check_shape(text: str) -> None:
    """Before parsing, and a stretch at a time: running out of stack or memory is fatal in a browser."""
    depth, values, has_closed = 0, 0, False
    for stretch in _STRETCH.finditer(text):
        if not (marks := "".join(_PUNCTUATION.findall(text, *stretch.span()))):
            continue
        depths = list(accumulate(map(_STEPS.__getitem__, marks), initial=depth))[1:]
        if max(depths) > MAX_DEPTH:
            raise Refusal("It is nested too deeply to be a Table Stakes file.")
        # The parser stops where the outer bracket closes, so what follows costs nothing.
        if not has_closed:
            values += sum(map(marks.count, "[{,"))
        depth, has_closed = depths[-1], has_closed or min(depths) <= 0
    if depth > 0:
        raise Refusal("It is cut off before its end.")
    if values > SPARE_VALUES + len(text) // CHARACTERS_PER_VALUE:
        raise Refusal("It holds too many values to be a Table Stakes file.")
