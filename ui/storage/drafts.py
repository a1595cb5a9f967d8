"""Forms that are half filled in. Every tab shares them, so each write starts from what is stored."""

import json
from contextlib import suppress

from engine.core.refusal import Refusal
from engine.formats.text import read_json
from ui.platform.device import Storage
from ui.storage.keys import store

MOST_DRAFTS = 30
LONGEST_DRAFT = 30_000
MOST_CHARACTERS = 90_000


class Drafts:
    """JSON texts by key, the newest last. The oldest give way."""

    def __init__(self, storage: Storage, name: str) -> None:
        self._storage, self._name = storage, name
        self._read: tuple[str | None, dict[str, str]] = (None, {})

    def get(self, key: str) -> str | None:
        return self._all().get(key)

    def put(self, key: str, draft: str | None) -> bool:
        """With None, drop it. Return whether it is now stored as asked."""
        fits = draft is None or len(draft) <= LONGEST_DRAFT
        kept = {other: text for other, text in self._all().items() if other != key}
        if draft and fits:
            kept[key] = draft
        elif len(kept) == len(self._all()):
            return fits
        while len(kept) > MOST_DRAFTS or sum(map(len, kept.values())) > MOST_CHARACTERS:
            del kept[next(iter(kept))]
        text = json.dumps(kept, ensure_ascii=False)
        if not store(self._storage, self._name, text):
            return False
        self._read = (text, kept)
        return fits

    def _all(self) -> dict[str, str]:
        if (text := self._storage.get(self._name)) != self._read[0]:
            self._read = (text, {})
            with suppress(Refusal):
                if isinstance(data := read_json(text or ""), dict):
                    self._read = (text, {key: one for key, one in data.items() if isinstance(one, str)})
        return self._read[1]
