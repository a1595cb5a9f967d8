"""Judging a tap that was made on an earlier screen. It is stale only if what it was about has changed."""

from collections import Counter
from collections.abc import Iterable

from ui.kit.controls import Control, label_of
from ui.wire.messages import Tap


class LateTaps:
    """It keeps the screen at which the page in front, the hero and each control last changed."""

    def __init__(self) -> None:
        self._controls: dict[str, Control] = {}
        self._page: object = None
        self._rev = self._page_since = self._hero_since = 0
        self._label_since: dict[str, int] = {}

    def shown(
        self, rev: int, page: object, controls: Iterable[Control], *, table_moved: bool, hero_moved: bool
    ) -> None:
        old, self._controls = self._controls, {one.key: one for one in controls}
        if self._page is None or hero_moved:
            self._hero_since = rev
        if self._page not in (None, page):
            self._page_since, self._label_since = rev, {}
        else:
            # The player's own picks change what a button does, and their next tap means that. But among
            # buttons with one label, there is then no telling which they meant.
            twins = Counter(map(label_of, old))
            changed = map(label_of, old.keys() ^ self._controls.keys())
            self._label_since |= {one: rev for one in changed if old and (table_moved or twins[one] > 1)}
        self._rev, self._page = rev, page

    def is_stale(self, tap: Tap) -> bool:
        """Such a tap may still open a page or fill a form, but it sends no command."""
        return (
            not max(self._hero_since, self._label_since.get(label_of(tap.control), 0)) <= tap.rev <= self._rev
        )

    def control_for(self, tap: Tap) -> Control | None:
        """A Roll that is tapped just after a tag, before the new screen has arrived, rolls with that tag."""
        if tap.rev < self._page_since:
            return None
        found, label = self._controls.get(tap.control), label_of(tap.control)
        if not found and tap.rev >= self._label_since.get(label, 0):
            alike = [one for key, one in self._controls.items() if label_of(key) == label]
            found = alike[0] if len(alike) == 1 else None
        kind = "field" if tap.text is not None else "do" if tap.face is None else "pad"
        return found if found and found.kind == kind else None
