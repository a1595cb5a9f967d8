"""Forms that are half filled in, as JSON texts. Every tab shares them.

A form's key starts with its campaign's id and a space.
"""

import json
from contextlib import suppress

from engine.core.refusal import Refusal
from engine.formats.text import read_json
from ui.platform.device import Storage
from ui.storage.keys import DRAFT, DRAFTS, PICKS, store

MOST_PICKS = 30


class Drafts:
    """Each stays until it is sent or discarded."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen: dict[str, int] = {}
        # Release 2 kept them all under one key.
        together = _texts(storage.get(DRAFTS))
        storage.remove(DRAFTS)
        for key, draft in together.items():
            self.put(key, draft)

    def get(self, key: str) -> str | None:
        draft = self._storage.get(_stored_as(key))
        self._seen[key] = hash(draft)
        return draft

    def starting(self, start: str) -> list[str]:
        stored = _stored_as(start)
        return [
            start + name.removeprefix(stored) for name in self._storage.names() if name.startswith(stored)
        ]

    def changed_elsewhere(self, key: str) -> bool:
        """Whether it is no longer the one that this tab last read or wrote."""
        return self._seen.get(key, hash(None)) != hash(self._storage.get(_stored_as(key)))

    def put(self, key: str, draft: str | None) -> bool:
        """With None, drop it. Return whether it is now stored as asked."""
        if draft is None:
            self._storage.remove(_stored_as(key))
        elif not store(self._storage, _stored_as(key), draft):
            return False
        self._seen[key] = hash(draft)
        return True


class Picks:
    """Those of the latest rolls, for Undo to find again. The oldest give way."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._read: tuple[str | None, dict[str, str]] = (None, {})

    def get(self, key: str) -> str | None:
        return self._all().get(key)

    def starting(self, start: str) -> list[str]:
        return [key for key in self._all() if key.startswith(start)]

    def put(self, key: str, picks: str | None) -> bool:
        """With None, drop them."""
        kept = [(other, text) for other, text in self._all().items() if other != key]
        return self._keep(dict([*kept, (key, picks)][-MOST_PICKS:] if picks else kept))

    def erase(self, campaign: str) -> None:
        self._keep({key: text for key, text in self._all().items() if not key.startswith(f"{campaign} ")})

    def _keep(self, kept: dict[str, str]) -> bool:
        if kept != self._all():
            if not store(self._storage, PICKS, text := json.dumps(kept, ensure_ascii=False)):
                return False
            self._read = (text, kept)
        return True

    def _all(self) -> dict[str, str]:
        if (text := self._storage.get(PICKS)) != self._read[0]:
            self._read = (text, _texts(text))
        return self._read[1]


def _stored_as(key: str) -> str:
    return DRAFT + key.replace(" ", ":", 1)


def _texts(text: str | None) -> dict[str, str]:
    with suppress(Refusal):
        if isinstance(data := read_json(text or "{}"), dict):
            return {key: one for key, one in data.items() if isinstance(one, str)}
    return {}
