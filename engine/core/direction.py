"""Keeps a name that is written from right to left from rearranging the sentence around it.

The app's own words all run from left to right, so any others are a user's. They are found when a sentence
is shown, which leaves what is stored as it was typed, and serves an old journal as well as a new one.
"""

import re

# Hebrew, Arabic and their neighbours, and the invisible right-to-left mark.
_LETTER = "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
# An override runs on past the name that holds it, and nothing says where that name ends.
_CONTROL = "[\u202a-\u202e\u2066-\u2069]"
_NAME = f"{_LETTER}(?:[ '’\"\\-\u200c\u200d0-9]*{_LETTER})*"
_STRETCH = f"{_LETTER}(?:(?:[^\\w\n·×→]|[0-9])*{_LETTER})*([^\\w\n]*$)?"
_ANY = re.compile(f"{_LETTER}|{_CONTROL}")


def isolated(text: str) -> str:
    """For reading, and never for a box to type in or a file to read back."""
    if text.isascii() or not _ANY.search(text):
        return text
    return re.sub(_STRETCH, _stretch, re.sub(_CONTROL, "", text), flags=re.MULTILINE)


def _stretch(found: re.Match[str]) -> str:
    """In mid-line, a comma or a full stop parts two names. At the end, where notes go, it is the user's."""
    ending = found[1]
    if ending is None:
        return re.sub(_NAME, lambda name: _apart(name[0]), found[0])
    is_whole_line = found.start() == 0 or found.string[found.start() - 1] == "\n"
    ours = "" if is_whole_line else ending
    return _apart(found[0].removesuffix(ours)) + ours


def _apart(text: str) -> str:
    return f"\u2067{text}\u2069"
