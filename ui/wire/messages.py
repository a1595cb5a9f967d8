"""What a seat says. docs/live-play.md has the whole protocol."""

from dataclasses import dataclass
from typing import Annotated, TypeVar

from engine.core.limits import Between, Text
from engine.core.refusal import Refusal
from engine.formats.codec import decode
from engine.formats.text import read_json

LONGEST_MESSAGE = 32_000
MOST_TABS = 8

T = TypeVar("T")
Number = Annotated[int, Between(0, 2**53)]


@dataclass(frozen=True)
class Tap:
    """The `n`th from its tab, on a `control` of the screen `rev`. A pad adds a `face`, a box `text`."""

    n: Number
    rev: Number
    control: Annotated[str, Text(64, required=True)]
    face: Annotated[int, Between(1, 20)] | None = None
    text: str | None = None


@dataclass(frozen=True)
class Hello:
    """`ping` rises with each message from a tab, and `rev` is the screen that it has. A hidden tab rests."""

    tab: Annotated[str, Text(24, required=True)]
    ping: Number
    rev: Number
    tap: Tap | None = None
    resting: bool = False


def read_hello(text: str) -> Hello | None:
    try:
        return decode(Hello, read_json(text)) if len(text) <= LONGEST_MESSAGE else None
    except Refusal:
        return None


def latest_tabs(by_tab: dict[str, T], tab: str, value: T) -> dict[str, T]:
    """With this tab's value as the newest. The oldest tabs are forgotten."""
    others = [(other, old) for other, old in by_tab.items() if other != tab]
    return dict([*others[1 - MOST_TABS :], (tab, value)])
