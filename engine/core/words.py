"""Small pieces of the sentences that the journal and the screens share."""

import re
from collections import Counter
from collections.abc import Iterable

_SPARE_STOP = re.compile(r"(?:(?<=[!?…。])|(?<=[^.]\.)|(?<=\.\.\.)|(?<=[.!?][\"”]))\.(?!\S)")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(names: Iterable[str]) -> str:
    *rest, last = list(names) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def tallied(names: Iterable[str], most: int | None = None) -> str:
    """'Rat × 2 and Ogre'. Past `most` different names, the rest are 'others'."""
    each = [name if count == 1 else f"{name} × {count}" for name, count in Counter(names).items()]
    return listed([*each[:most], "others"] if most and each[most:] else each)


def stopped_once(text: str) -> str:
    """Without our full stop where a user's words, such as 'After that heron!', end with their own."""
    return _SPARE_STOP.sub("", text)


def sentences(*parts: str) -> str:
    """Each part with one stop after it. Empty ones are left out."""
    return stopped_once(" ".join(f"{part.strip()}." for part in parts if part.strip()))
