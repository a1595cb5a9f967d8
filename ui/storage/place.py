"""Where the GM is: the open campaign, and the pages above it with their fields.

Each tab keeps its own. The last one written is shared too, for a tab that is new.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from engine.core.refusal import Refusal
from engine.formats.codec import encode
from engine.formats.text import read_json
from ui.platform.device import Storage
from ui.storage.keys import PLACE, store

from . import release_1


class Place(NamedTuple):
    """`pages` and `drafts` are as they were stored, and unchecked. Only release 1 kept drafts here."""

    campaign: str | None = None
    pages: Sequence[Any] = ()
    drafts: Sequence[Any] = ()


def place_text(campaign: str | None, pages: Iterable[str]) -> str:
    return f'{{"campaign":{encode(campaign)},"pages":[{",".join(pages)}]}}'


def keep(storage: Storage, tab_storage: Storage, campaign: str | None, pages: Iterable[str]) -> None:
    text = place_text(campaign, pages)
    store(tab_storage, PLACE, text)
    if not store(storage, PLACE, text):
        # A stale one would reopen pages that were closed.
        storage.remove(PLACE)


def recall(storage: Storage, tab_storage: Storage) -> Place:
    shared = _read(storage)
    # Release 1 wrote a list, and kept nothing for each tab.
    match shared if isinstance(shared, list) else _read(tab_storage) or shared:
        case {"campaign": str() | None as campaign, "pages": list(pages)}:
            return Place(campaign, pages)
        case [str() | None as campaign, list(frames), dict(drafts)]:
            return Place(campaign, release_1.pages(frames), release_1.drafts(drafts))
    return Place()


def _read(storage: Storage) -> Any:
    with suppress(Refusal):
        return read_json(storage.get(PLACE) or "")
