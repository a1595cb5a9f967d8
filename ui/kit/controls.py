"""Buttons, pads and boxes, as data. The HTML has only their keys, and the window looks up what they mean."""

from typing import Literal, NamedTuple
from zlib import crc32


class Control(NamedTuple):
    """`kind` is "do" for a button, "pad" for a die's faces, or "field" for a box.

    `meaning` is its intent, or its field's path.
    """

    kind: Literal["do", "pad", "field"]
    key: str
    meaning: str


def control(kind: Literal["do", "pad"], label: str, intent: str) -> Control:
    """Its key is made of what it says and what it does, so it is the same in every drawing that has it."""
    said, done = crc32(label.encode(errors="replace")), crc32(intent.encode(errors="replace"))
    return Control(kind, f"{said:x}:{done:x}", intent)


def label_of(key: str) -> str:
    """The part of a key that lasts while a form is filled in, and changes what its buttons would do."""
    return key.partition(":")[0]
