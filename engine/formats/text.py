"""Text and JSON out of the bytes that people hand us."""

import codecs
import json
import re
from itertools import accumulate
from typing import Any

from ..core.refusal import Refusal

MAX_DEPTH = 40

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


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
    if not text.strip():
        raise Refusal("It is empty.")
    if not text.lstrip().startswith(("{", "[")):
        raise Refusal("It is not a Table Stakes file.")
    # Measured before parsing, because running out of stack is fatal in a browser.
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    depths = list(accumulate(1 if bracket in "[{" else -1 for bracket in brackets))
    if max(depths) > MAX_DEPTH:
        raise Refusal("It is nested too deeply to be a Table Stakes file.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if depths[-1] > 0:
            raise Refusal("It is cut off before its end.") from error
        raise Refusal(f"It is damaged at line {error.lineno}, column {error.colno}.") from error
    except ValueError as error:
        raise Refusal("It holds a number that is too long.") from error
