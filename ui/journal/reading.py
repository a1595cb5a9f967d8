"""Going through a long campaign's packs a few at a time, so that taps and keys get through."""

from collections.abc import Callable
from contextlib import suppress
from time import perf_counter

from engine.core.journal import Pack
from engine.core.refusal import Refusal
from ui.kit.pages import View

SLICE_SECONDS = 0.012


class Reader:
    """`read` does the slow work for one pack, and remembers it."""

    def __init__(self, read: Callable[[Pack], object]) -> None:
        self._read = read
        self._done: set[Pack] = set()
        self._waiting: list[Pack] = []

    def ready(self, view: View) -> list[Pack]:
        """Those read so far, newest first. The rest follow, and the page is drawn again when they have."""
        packs, is_running = view.session.journal.packs, bool(self._waiting)
        self._waiting = [pack for pack in packs if pack not in self._done]
        if self._waiting and not is_running:
            view.device.later(lambda: self._slice(view))
        return [pack for pack in reversed(packs) if pack in self._done]

    def _slice(self, view: View) -> None:
        deadline = perf_counter() + SLICE_SECONDS
        while self._waiting and perf_counter() < deadline:
            self._done.add(pack := self._waiting.pop())
            # A damaged one is reported when the page asks for it.
            with suppress(Refusal):
                self._read(pack)
        if self._waiting:
            view.device.later(lambda: self._slice(view))
        else:
            view.refresh(lambda: None)
