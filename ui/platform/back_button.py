"""Makes the browser's Back close the app's pages, one at a time, before it leaves."""

from collections.abc import Callable
from typing import Any


class BackButton:
    """Each open page needs a history entry, whose state is its depth.

    Chrome on Android skips entries that were pushed without a tap, so any that are owed wait for one. A page
    that is closed by a button leaves its entry for the next, since going back is asynchronous and would race
    with the next tap.
    """

    def __init__(self, history: Any) -> None:
        self._history = history
        self._pages = 0
        self._depth = self._stored_depth()
        self._may_push = False
        self._is_leaving = False
        # An entry does not stand for one particular page, so its scroll position means nothing.
        history.scrollRestoration = "manual"

    def catch(self, pages: int) -> None:
        self._pages = pages
        self._push()

    def tapped(self) -> None:
        self._may_push = True
        self._push()

    def link_followed(self) -> None:
        """The browser has made an entry of its own, which will do for the page that the link opens."""
        self._may_push = False
        self._depth = self._stored_depth() or self._depth + 1
        self._history.replaceState(self._depth, "")

    def moved(self, close_page: Callable[[], object]) -> None:
        """After Back, Forward or a move of our own, which has set the depth already."""
        was, self._depth = self._depth, self._stored_depth()
        self._may_push = False
        if self._depth < was:
            self._is_leaving = not self._pages
            for _ in range(min(was - self._depth, self._pages)):
                close_page()
            if self._depth and not self._pages:
                # In two moves if we are leaving: a move past the start of history does nothing at all.
                spare, self._depth = self._depth, 0
                self._history.go(-spare)
                return
        if self._is_leaving:
            self._is_leaving = False
            self._history.back()

    def _push(self) -> None:
        while self._may_push and self._depth < self._pages:
            self._history.pushState(self._depth + 1, "")
            self._depth += 1

    def _stored_depth(self) -> int:
        state = self._history.state
        return state if isinstance(state, int) else 0
