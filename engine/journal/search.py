"""Finding words in every night of the journal."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ..core.folding import folded, has_every_word
from ..core.journal import Entry, Pack
from ..formats.codec import encode
from ..formats.packs import damaged, entries_from, text_of
from ..session import Session

# How an entry and an event's text begin in a pack. Inside a string, a quotation mark is escaped.
_OPENING = '{"number":'
_TEXT = re.compile(r'"text":"((?:[^"\\]++|\\.)*+)')
_NOTES = ("noted", "note_edited")


class Line(NamedTuple):
    """An entry, as a search shows it. Only a note has a `kind`."""

    number: int
    at: int
    text: str
    kind: str


@lru_cache(maxsize=512)
def index_of(pack: Pack) -> bytes:
    """A row for each entry: its texts, folded, as JSON spells them. Parsing a pack is too slow for a key."""
    rows = [" ".join(_TEXT.findall(entry)) for entry in _split(pack)]
    return folded("\n".join(rows)).encode(errors="replace")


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
    words = [encode(word)[1:-1].encode(errors="replace") for word in folded(query).split()]
    for pack in packs:
        if not all(word in index_of(pack) for word in words):
            continue
        rows = list(enumerate(index_of(pack).split(b"\n")))
        for word in words:
            rows = [pair for pair in rows if word in pair[1]]
        entries = _split(pack) if rows else []
        for at, _ in reversed(rows):
            try:
                data, _ = json.JSONDecoder().raw_decode(_OPENING + entries[at])
            except (IndexError, RecursionError, ValueError) as error:
                raise damaged(pack) from error
            yield from entries_from([data], pack.version)


def _split(pack: Pack) -> list[str]:
    return text_of(pack).split(_OPENING)[1:]


def _lines(entry: Entry) -> list[Line]:
    """A note is a line of its own."""
    texts: dict[str, list[str]] = {}
    for event in () if entry.undone else entry.story:
        if event.kind != "recap_edited":
            texts.setdefault(event.kind if event.kind in _NOTES else "", []).append(event.text)
    return [Line(entry.number, entry.at, " ".join(some), kind) for kind, some in texts.items()]
