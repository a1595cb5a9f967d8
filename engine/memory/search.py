"""Finding words in every night of the journal."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from ..core.folding import folded, has_every_word
from ..core.journal import Journal, Pack
from ..formats.packs import damaged, text_of
from ..session import Session


class Line(NamedTuple):
    """An entry, as a search shows it. Only a note has a `kind`."""

    number: int
    at: int
    text: str
    kind: str


@lru_cache(maxsize=512)
def words_in(pack: Pack) -> bytes:
    """Each word once, folded. Only a pack that has every word of a query needs its lines read."""
    try:
        sentences = " ".join(
            {event["text"] for entry in json.loads(text_of(pack)) for event in entry["events"]}
        )
    except (LookupError, TypeError, ValueError) as error:
        raise damaged(pack) from error
    return folded(" ".join(set(sentences.split()))).encode(errors="replace")


def matches(session: Session, query: str, packs: Iterable[Pack]) -> Iterator[Line]:
    """Newest first: on the open pages, and then in these packs. A note is found by its latest words."""
    marks = session.campaign.memory.notes
    outdated = {mark.id for mark in marks if mark.edited or mark.deleted}
    note_of = {mark.edited: mark.id for mark in marks if mark.edited and not mark.deleted}
    for line in chain(_on_pages(session.journal, query), _in_packs(packs, query)):
        if line.kind == "note_edited":
            if line.number in note_of:
                yield line._replace(number=note_of[line.number])
        elif not line.kind or line.number not in outdated:
            yield line


def _on_pages(journal: Journal, query: str) -> Iterator[Line]:
    for entry in journal.newest_first():
        if not entry.undone:
            events = [(one.is_sum, one.kind, one.text) for one in entry.events]
            yield from (
                one for one in _lines(entry.number, entry.at, events) if has_every_word(one.text, query)
            )


def _in_packs(packs: Iterable[Pack], query: str) -> Iterator[Line]:
    words = folded(query).split()
    wanted = [word.encode(errors="replace") for word in words]
    for pack in packs:
        if all(word in words_in(pack) for word in wanted):
            lines = _lines_in(pack)
            for word in words:
                lines = [pair for pair in lines if word in pair[0]]
            yield from (line for _, line in lines)


@lru_cache(maxsize=48)
def _lines_in(pack: Pack) -> list[tuple[str, Line]]:
    """Newest first, each after its folded text. Building the entries would be too slow for a key."""
    try:
        lines = [
            line
            for entry in reversed(json.loads(text_of(pack)))
            if not entry.get("undone")
            for line in _lines(
                int(entry["number"]),
                int(entry["at"]),
                [(bool(one.get("is_sum")), one["kind"], one["text"]) for one in entry["events"]],
            )
        ]
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise damaged(pack) from error
    return [(folded(line.text), line) for line in lines]


def _lines(number: int, at: int, events: list[tuple[bool, str, str]]) -> list[Line]:
    """Each event is its `is_sum`, its kind and its text. A note is a line of its own."""
    texts: dict[str, list[str]] = {}
    for _, kind, text in sorted(events, key=itemgetter(0)):
        if kind != "recap_edited":
            texts.setdefault(kind if kind in ("noted", "note_edited") else "", []).append(text)
    return [Line(number, at, " ".join(some), kind) for kind, some in texts.items()]
