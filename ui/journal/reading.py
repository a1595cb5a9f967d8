"""Going through a long campaign's packs in the background."""

from collections.abc import Callable
from contextlib import suppress

from engine.core.journal import Pack
from engine.core.refusal import Refusal
from ui.kit.background import Work
from ui.kit.pages import View


class Reader:
    """`read` does the slow work for one pack, and remembers it."""

    def __init__(self, read: Callable[[Pack], object]) -> None:
        self._read = read
        self._done: set[Pack] = set()

    def ready(self, view: View) -> list[Pack]:
        """Those read so far, newest first. The page is drawn again when the rest have been."""
        packs = view.session.journal.packs
        if not self._done.issuperset(packs):
            view.awaited(self._read_all, packs)
        return [pack for pack in reversed(packs) if pack in self._done]

    def _read_all(self, packs: tuple[Pack, ...]) -> Work[bool]:
        for pack in reversed(packs):
            if pack not in self._done:
                self._done.add(pack)
                # A damaged one is reported when the page asks for it.
                with suppress(Refusal):
                    self._read(pack)
                yield None
        return True
