"""How full localStorage is. No browser says what it allows, so that is found by trying."""

from bisect import bisect_left
from typing import NamedTuple

from ui.platform.device import Storage, StorageFull
from ui.storage.keys import CAPACITY, PROBE

# In characters: what browsers give a whole origin at the least, and more than any gives.
LEAST, MOST = 2_500_000, 2**24
NEARLY_FULL = 0.8
_STEP = 512


class Space(NamedTuple):
    """In characters."""

    used: int
    capacity: int

    @property
    def share(self) -> float:
        return min(1, self.used / self.capacity) if self.capacity else 1

    @property
    def excess(self) -> int:
        """What would have to go for it not to be nearly full."""
        return self.used - int(self.capacity * NEARLY_FULL)


class Gauge:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._used: int | None = None
        self._measured: Space | None = None

    def recount(self) -> None:
        """After anything large has come or gone."""
        self._used = None

    def is_nearly_full(self) -> bool:
        """Quick enough for every tap: the capacity is measured once, and only when it could matter."""
        if self._used is None:
            self._used = self._count()
        if self._used <= LEAST * NEARLY_FULL:
            return False
        known = self._storage.get(CAPACITY) or ""
        capacity = int(known[:9]) if known.isdecimal() else (self._measured or self.measure()).capacity
        return Space(self._used, capacity).excess > 0

    def measure(self) -> Space:
        self._used = used = self._count()
        if not self._measured or self._measured.used != used:
            sizes = range(_STEP, MOST, _STEP)
            capacity = used + _STEP * bisect_left(sizes, True, key=lambda size: not self._fits(size))
            self._put(CAPACITY, str(capacity))
            self._measured = Space(self._count(), capacity)
        return self._measured

    def _count(self) -> int:
        return sum(len(key) + len(self._storage.get(key) or "") for key in self._storage.names())

    def _fits(self, size: int) -> bool:
        fits = self._put(PROBE, "x" * size)
        self._storage.remove(PROBE)
        return fits

    def _put(self, key: str, text: str) -> bool:
        try:
            self._storage.set(key, text)
        except StorageFull:
            return False
        return True
