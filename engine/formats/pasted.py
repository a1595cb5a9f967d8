"""What every reader of pasted text starts with: its limits, its lines, and one spelling for each sign."""

import re
import unicodedata
from typing import NamedTuple

from ..core.refusal import Refusal

MAX_LINES = 20_000
MAX_LINE_LENGTH = 5_000
LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}

_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_SIGNS = {
    **LIGATURES,
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\xad\u200b\u200e\u200f\u2060\ufeff"), ""),
    **dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)], ""),
    **dict.fromkeys(map(ord, "✦♦⬥⬧❖🔶🔷🔸🔹"), "◆"),
    **dict.fromkeys(map(ord, "✧♢⬦"), "◇"),
    **dict.fromkeys(map(ord, "−‐‑"), "-"),
    **dict(zip(map(ord, "、【】"), ",[]", strict=True)),
}


class Line(NamedTuple):
    number: int
    text: str


def refusal_at(line: int, cause: str) -> Refusal:
    return Refusal(f"Line {line}: {cause}")


def lines_of(text: str, most: int) -> list[Line]:
    """As they were written. `most` is the reader's limit, in characters."""
    if len(text) > most:
        raise Refusal(f"This is {len(text):,} characters long; the most is {most:,}.")
    # Old Windows programs end a file with Ctrl-Z.
    found = _LINE_END.split(text.lstrip("\ufeff").rstrip("\x1a\r\n "))
    if len(found) > MAX_LINES:
        raise Refusal(f"This is {len(found):,} lines long; the most is {MAX_LINES:,}.")
    for number, line in enumerate(found, 1):
        if len(line) > MAX_LINE_LENGTH:
            raise refusal_at(number, f"it is {len(line):,} characters long; the most is {MAX_LINE_LENGTH:,}.")
        if _CONTROL.search(line):
            raise refusal_at(number, "it holds a character that cannot be shown.")
    return [Line(*line) for line in enumerate(found, 1)]


def normalised(text: str) -> str:
    """One line with single spaces, ASCII for full-width signs and ligatures, and ◆ for every diamond."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_SIGNS)).replace("◆\ufe0f", "◆").split())
