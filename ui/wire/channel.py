"""One seat's screens and taps. Both are numbered, so that messages may be lost or repeated."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.core.refusal import Refusal
from engine.formats.codec import decode, encode
from engine.formats.text import read_json
from ui.platform.device import Storage

from .messages import Hello, Tap, latest_tabs

REVISIONS_IN_AN_EPOCH = 10**6
# A broker takes 256 KiB.
MOST_BYTES = 200_000
_TAPS = "taps"


class Screen(NamedTuple):
    """Each region is its markup, and a visit: when that changes, it starts afresh.

    `say` is read aloud. `call` is why it is this player's move, and a new one makes the phone vibrate.
    """

    title: str
    regions: dict[str, tuple[str, str]]
    say: str = ""
    display: bool = False
    call: str = ""
    pictures: tuple[str, ...] = ()

    @property
    def fits(self) -> bool:
        """A character is four bytes at most, so only a screen near the limit is encoded to be measured."""
        texts = [html for html, _ in self.regions.values()]
        return (
            4 * sum(map(len, texts)) < MOST_BYTES or len("".join(texts).encode(errors="replace")) < MOST_BYTES
        )


@dataclass(frozen=True)
class Count:
    """The last tap that one tab made."""

    tab: str
    n: int = 0
    refused: bool = False


@dataclass(frozen=True)
class Counts:
    tabs: tuple[Count, ...] = ()


class Channel:
    """`rev` numbers the screens. It starts from the `epoch`, so that it still rises after the GM's reload."""

    def __init__(self, send: Callable[[str], None], storage: Storage, epoch: int) -> None:
        self.rev = epoch * REVISIONS_IN_AN_EPOCH
        self._send, self._storage = send, storage
        self._screen = Screen("", {})
        self._change: dict[str, Any] = {}
        self._is_answering = False
        self._counts: dict[str, Count] = {}
        with suppress(Refusal):
            self._counts = {one.tab: one for one in decode(Counts, read_json(storage.get(_TAPS) or "")).tabs}

    def show(self, screen: Screen) -> bool:
        """Send the regions that differ from the last screen. Return whether anything does."""
        old, self._screen = self._screen, screen
        if screen == old:
            return False
        self.rev += 1
        self._change = self._whole()
        if old.regions:
            changed = {name: new for name, new in screen.regions.items() if new != old.regions.get(name)}
            self._change |= {"base": self.rev - 1, "regions": changed}
        if not self._is_answering:
            self._post(self._change)
        return True

    def answer(self, hello: Hello, take: Callable[[Tap, bool], bool], remind: Callable[[], None]) -> None:
        """A new tap goes to `take`, with whether its tab has tapped before, which says if it was applied.

        If a refused tap comes again, our answer was lost, so `remind` puts the refusal back on the screen.
        """
        tab, tap, count = hello.tab, hello.tap, self._counts.get(hello.tab, Count(hello.tab))
        # The screen that a tap leads to goes in the same message as its answer.
        self._is_answering = True
        try:
            if tap and tap.n > count.n:
                count = Count(tab, tap.n, refused=not take(tap, tab in self._counts))
                self._counts = latest_tabs(self._counts, tab, count)
                self._storage.set(_TAPS, encode(Counts(tuple(self._counts.values()))))
            elif tap and tap.n == count.n and count.refused:
                remind()
        finally:
            self._is_answering = False
        screen = {self.rev: {}, self._change.get("base"): self._change}.get(hello.rev, self._whole())
        answer = {"tab": tab, "ping": hello.ping, "ack": count.n, "refused": count.refused}
        self._post({"rev": self.rev} | screen | answer)

    def _whole(self) -> dict[str, Any]:
        return {"rev": self.rev} | self._screen._asdict()

    def _post(self, message: dict[str, Any]) -> None:
        self._send(json.dumps(message, ensure_ascii=False, separators=(",", ":")))
