"""Browser storage as a dictionary, for the tests and the benchmark."""

from ui.platform.device import StorageFull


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
