"""Swaps a screen's intents for tokens, so that a seat can answer only with a control that it was sent.

A token stands for a button by what it says, not by what it does. So a Roll that is tapped just after a tag,
before the new screen has arrived, rolls with that tag, as it would on the GM's own phone.
"""

import re
import zlib
from html import unescape
from typing import NamedTuple

# Our markup escapes every quote and angle bracket in users' text, so none of it can match.
_CONTROL = re.compile(
    r' data-(do|pad|field)="([^"]*)"(?=([^>]*)>(?:((?:[^<]|<(?!/?button))*)</button>)?)',
)
_STATE = re.compile(r' aria-(?:pressed|checked|invalid|describedby)="[^"]*"')


class Control(NamedTuple):
    """`kind` is "do" for a button, "pad" for a die's faces, or "field" for a box."""

    kind: str
    escaped: str

    @property
    def meaning(self) -> str:
        """Its intent, or its field's path."""
        return unescape(self.escaped)


def tokenised(html: str, page: str, controls: dict[str, Control]) -> str:
    """`page` tells this page's controls from those of any other. They are added to `controls`."""

    def swap(found: re.Match[str]) -> str:
        kind, meaning, rest, label = found.groups()
        name = {"do": f"{_STATE.sub('', rest)}{label}", "pad": "", "field": meaning}[kind]
        number = zlib.crc32(f"{page} {kind} {name}".encode(errors="replace"))
        while (token := f"{number:x}") in controls:
            number += 1
        controls[token] = Control(kind, meaning)
        return f' data-{kind}="{token}"'

    return _CONTROL.sub(swap, html)
