"""Finding words in every night of the journal."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ..core.folding import folded, has_every_word
from ..core.journal import Entry, Pack
from ..formats.packs import NEXT_ROW, entries_in, words_of
from ..session import Session

_NOTES = ("noted", "note_edited")


class Line(NamedTuple):
    """An entry, as a search shows it. Only a note has a `kind`."""

    number: int
    at: int
    text: str
    kind: str


@lru_cache(maxsize=512)
def index_of(pack: Pack) -> bytes:
    return folded(words_of(pack)).encode()


def matches(session: Session, query: str, packs: Iterable[Pack]) -> Iterator[Line]:
    """Newest first: on the open pages, and then in these packs. A note is found by its latest words."""
    marks = [mark for mark in session.campaign.memory.notes if mark.id > session.journal.dropped]
    outdated = {mark.id for mark in marks if mark.edited or mark.deleted}
    note_of = {mark.edited: mark.id for mark in marks if mark.edited and not mark.deleted}
    entries = chain(session.journal.newest_first(), _in_packs(packs, query))
    for line in (one for entry in entries for one in _lines(entry) if has_every_word(one.text, query)):
        if line.kind == "note_edited":
            if line.number in note_of:
                yield line._replace(number=note_of[line.number])
        elif not line.kind or line.number not in outdated:
            yield line


def _in_packs(packs: Iterable[Pack], query: str) -> Iterator[Entry]:
    """Those that may match."""
    words = [word.encode(errors="replace") for word in folded(query).split()]
    for pack in packs:
        index = index_of(pack)
        rows = list(enumerate(index.split(NEXT_ROW.encode()))) if all(word in index for word in words) else []
        for word in words:
            rows = [pair for pair in rows if word in pair[1]]
        if rows:
            yield from entries_in(pack, (at for at, _ in reversed(rows)))


def _lines(entry: Entry) -> list[Line]:
    """A note is a line of its own."""
    texts: dict[str, list[str]] = {}
    for event in () if entry.undone else entry.story:
        if event.kind != "recap_edited":
            texts.setdefault(event.kind if event.kind in _NOTES else "", []).append(event.text)
    return [Line(entry.number, entry.at, " ".join(some), kind) for kind, some in texts.items()]
