"""localStorage, backed by IndexedDB.

The first is written at once, so a reload loses nothing. But Chrome may take minutes to put it on disk, and it
is small. The second has the room, and is on disk a moment after each tap.
"""

import time
from collections.abc import Callable
from contextlib import suppress

from ui.platform.device import Database, Storage, StorageFull

LONGEST_LOCAL = 30_000
# When either was last written to. Each loses only its latest writes, so the later of the two has them all.
_CLOCK = "table-stakes:clock"
_COPY, _SPILLED = "copy:", "spilled:"


class NoDatabase:
    def works(self) -> bool:
        return False

    def get(self, key: str) -> str | None:
        return None

    def set(self, key: str, value: str) -> None:
        raise StorageFull

    def remove(self, key: str) -> None:
        pass

    def names(self) -> list[str]:
        return []

    def settled(self, done: Callable[[bool], None]) -> None:
        done(False)


class Mirror:
    """A text is kept in both or, if it is long or there is no room, spills into the database alone."""

    def __init__(self, local: Storage, database: Database | None = None) -> None:
        self.local, self.database = local, NoDatabase() if database is None else database

    def get(self, key: str) -> str | None:
        text = self.local.get(key)
        return self.database.get(_SPILLED + key) if text is None else text

    def set(self, key: str, value: str) -> None:
        if len(value) > LONGEST_LOCAL and self.spill(key, value):
            return
        try:
            self.local.set(key, value)
        except StorageFull:
            if self.spill(key, value):
                return
            raise
        self._copy(key, value)
        self.database.remove(_SPILLED + key)
        self._tick()

    def remove(self, key: str) -> None:
        self.database.remove(_SPILLED + key)
        if self.local.get(key) is not None:
            self.local.remove(key)
            self._copy(key, None)
            self._tick()

    def names(self) -> list[str]:
        spilled = [key.removeprefix(_SPILLED) for key in self.database.names() if key.startswith(_SPILLED)]
        return list(dict.fromkeys([*self.local.names(), *spilled]))

    def spill(self, key: str, value: str) -> bool:
        """Keep it in the database alone. Return whether there is one."""
        if works := self.database.works():
            self.remove(key)
            self.database.set(_SPILLED + key, value)
        return works

    def recover(self, kinds: tuple[str, ...]) -> None:
        """At a start, bring the keys that begin so up to date in whichever is behind."""
        here, there = _read_clock(self.local), _read_clock(self.database)
        if not self.database.works() or here == there != 0:
            return
        copied = [key.removeprefix(_COPY) for key in self.database.names() if key.startswith(_COPY)]
        for key in {key for key in (*self.local.names(), *copied) if key.startswith(kinds)}:
            ours, theirs = self.local.get(key), self.database.get(_COPY + key)
            if ours == theirs:
                continue
            if here >= there:
                self._copy(key, ours)
            elif theirs is None:
                self.local.remove(key)
            else:
                self.set(key, theirs)
        self._tick()

    def _copy(self, key: str, value: str | None) -> None:
        with suppress(StorageFull):
            self.database.remove(_COPY + key) if value is None else self.database.set(_COPY + key, value)

    def _tick(self) -> None:
        # A browser that has never had a database needs no clock.
        if (last := _read_clock(self.local)) or self.database.works():
            now = str(max(last + 1, time.time_ns() // 10**6))
            for storage in (self.local, self.database):
                with suppress(StorageFull):
                    storage.set(_CLOCK, now)


def _read_clock(storage: Storage) -> int:
    text = storage.get(_CLOCK) or ""
    return int(text[:18]) if text.isdecimal() else 0
