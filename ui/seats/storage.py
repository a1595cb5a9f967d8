"""What a seat keeps on the GM's device: its open pages, its drafts and its count of taps."""

import json
from contextlib import suppress

from engine.core.refusal import Refusal
from engine.formats.text import read_json
from ui.platform.device import Storage, StorageFull
from ui.storage.keys import DRAFT, store

# A player's drafts must not crowd the GM's campaign out of storage.
LONGEST_ITEM = 10_000
MOST_IN_DRAFTS = 30_000


class SeatStorage:
    """A `Storage` that is saved whole under one `key` of the GM's, so a seat's pages can reach no other."""

    def __init__(self, outer: Storage, key: str) -> None:
        self._outer, self._key = outer, key
        self._items: dict[str, str] = {}
        with suppress(Refusal):
            if isinstance(data := read_json(outer.get(key) or ""), dict):
                self._items = {name: one for name, one in data.items() if isinstance(one, str)}

    def save(self) -> None:
        store(self._outer, self._key, json.dumps(self._items, ensure_ascii=False))

    def get(self, key: str) -> str | None:
        return self._items.get(key)

    def set(self, key: str, value: str) -> None:
        drafts = (name + one for name, one in (self._items | {key: value}).items() if name.startswith(DRAFT))
        if len(value) > LONGEST_ITEM or (key.startswith(DRAFT) and sum(map(len, drafts)) > MOST_IN_DRAFTS):
            self.remove(key)
            raise StorageFull
        self._items[key] = value

    def remove(self, key: str) -> None:
        self._items.pop(key, None)

    def names(self) -> list[str]:
        return list(self._items)
