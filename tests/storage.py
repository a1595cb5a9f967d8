"""Browser storage as a dictionary, for the tests and the benchmark."""

from ui.platform.device import StorageFull
from ui.platform.mirror import Mirror


class MemoryStorage(dict[str, str]):
    room = 2_500_000

    def set(self, key: str, value: str) -> None:
        if sum(len(text) for name, text in self.items() if name != key) + len(value) > self.room:
            raise StorageFull
        self[key] = value

    def remove(self, key: str) -> None:
        self.pop(key, None)

    def names(self) -> list[str]:
        return list(self)


class MemoryDatabase(MemoryStorage):
    """With `fails`, nothing that it is given reaches the disk."""

    room = 10**9
    fails = False

    def __init__(self, *items):
        super().__init__(*items)
        self.waiting = []

    def works(self):
        return not self.fails

    def settled(self, done):
        self.waiting.append(lambda: done(self.works()))


def two_copies(local=(), database=()):
    """A browser that has IndexedDB. A plain `MemoryStorage` is one that has none."""
    return Mirror(MemoryStorage(local), MemoryDatabase(database))


class Watched(MemoryStorage):
    """It notes each key that is touched, and can die after so many writes."""

    touched = ()
    writes_left = 10**9

    def get(self, key):
        self.touched += (key,)
        return super().get(key)

    def set(self, key, value):
        self._write(key)
        super().set(key, value)

    def remove(self, key):
        self._write(key)
        super().remove(key)

    def _write(self, key):
        self.touched += (key,)
        if not self.writes_left:
            raise SystemExit
        self.writes_left -= 1
