"""The device that a seat's pages are given: a little memory of its own, and nothing of the GM's."""

import json
from contextlib import suppress
from typing import cast

from engine.core.refusal import Refusal
from engine.formats.text import read_json
from ui.platform.device import Device, StorageFull

MOST_CHARACTERS = 40_000


class Pocket:
    """It holds a seat's open pages, drafts and count of taps, and is stored as one text."""

    def __init__(self, stored: str | None) -> None:
        self._items: dict[str, str] = {}
        self.storage = self.tab_storage = self
        with suppress(Refusal):
            if isinstance(data := read_json(stored or "{}"), dict):
                self._items = {key: one for key, one in data.items() if isinstance(one, str)}

    @property
    def device(self) -> Device:
        """A page that asks it for more than storage is at fault, and fails."""
        return cast(Device, self)

    @property
    def text(self) -> str:
        return json.dumps(self._items, ensure_ascii=False)

    def get(self, key: str) -> str | None:
        return self._items.get(key)

    def set(self, key: str, value: str) -> None:
        # A player's drafts must not crowd the GM's campaign out of storage.
        if len(value) > MOST_CHARACTERS // 4:
            self.remove(key)
            raise StorageFull
        self._items[key] = value

    def remove(self, key: str) -> None:
        self._items.pop(key, None)

    def names(self) -> list[str]:
        return list(self._items)
