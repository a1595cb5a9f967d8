"""The text of a GM's notes, before it is parsed: its limits, its line ends and its embedded pictures."""

import re

from ..core.refusal import Refusal
from ..formats.text import check_size
from .adventure import MAX_CHARACTERS

MAX_LINES = 40_000
# Most of a large file is pictures, which do not count as text.
MAX_FILE_BYTES = 30_000_000

_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\x0b\x0c\u2028]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_EMBEDDED = re.compile(r"data:[\w.+-]{1,40}+/[\w.+-]{1,40}+;base64,[A-Za-z0-9+/=]*+")


def check_file_size(size: int) -> None:
    check_size(size, MAX_FILE_BYTES)


def cleaned(text: str) -> tuple[str, int]:
    """With the number of pictures whose data was left out."""
    text, pictures = _EMBEDDED.subn("data:,", text)
    if len(text) > MAX_CHARACTERS:
        raise Refusal(f"This is {len(text):,} characters long; the most is {MAX_CHARACTERS:,}.")
    # Old Windows programs end a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text).lstrip("\ufeff").rstrip("\x1a\n")
    if (count := text.count("\n") + 1) > MAX_LINES:
        raise Refusal(f"This is {count:,} lines long; the most is {MAX_LINES:,}.")
    if control := _CONTROL.search(text):
        number = text.count("\n", 0, control.start()) + 1
        raise Refusal(f"Line {number}: it holds a character that cannot be shown.")
    return text, pictures


def embedded_pictures(text: str) -> dict[str, str]:
    """By their labels, in Base64, as Google Docs writes them."""
    found = re.findall(
        r"(?m)^\[([^\]\n]{1,80})\]: <?data:image/[\w.+-]{1,40};base64,([A-Za-z0-9+/=]++)", text
    )
    return {label.lower(): data for label, data in found}
