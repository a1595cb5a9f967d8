"""Text and JSON out of the bytes that people hand us."""

import codecs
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

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_VISIBLE = re.compile(r"\S")
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
# A stretch never ends inside a string, and holds few enough marks to list.
_STRETCH = re.compile(rf'(?:{_STRING}|[^"]{{1,16}}+){{1,500}}+', re.DOTALL)
_PUNCTUATION = re.compile(rf"{_STRING}|([\[\]{{}},]++)", re.DOTALL)
_STEPS = {"[": 1, "{": 1, ",": 0, "]": -1, "}": -1}


def read_text(raw: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, with or without a mark, or else Windows-1252."""
    for encoding in _likely_encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\x00" not in text:
            return text.lstrip("\ufeff")
    raise Refusal("This is not a text file, or it was cut off in the middle of a character.")


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return (encoding,)
    even, odd = raw[:400:2].count(0), raw[1:400:2].count(0)
    if even + odd > min(len(raw), 400) // 8:
        return ("utf-16-le", "utf-32-le") if raw[0] else ("utf-16-be", "utf-32-be")
    return ("utf-8",) if raw.startswith(codecs.BOM_UTF8) else ("utf-8", "cp1252")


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
