"""Finding words in every night of the journal."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from ..core.folding import folded, has_every_word
from ..core.journal import Entry, Pack
from ..formats.packs import damaged, entry_numbered, text_of, unpacked
from ..session import Session
from .notes import as_it_reads, note_in


@lru_cache(maxsize=512)
def words_in(pack: Pack) -> bytes:
    """Each word once, folded. Only a pack that has every word of a query needs to be unpacked."""
    try:
        sentences = " ".join(
            {event["text"] for entry in json.loads(text_of(pack)) for event in entry["events"]}
        )
    except (LookupError, TypeError, ValueError) as error:
        raise damaged(pack) from error
    return folded(" ".join(set(sentences.split()))).encode(errors="replace")


def matches(session: Session, query: str, packs: Iterable[Pack]) -> Iterator[tuple[Entry, str]]:
    """Entries with their text, newest first: on the open pages, and then in these packs."""
    edited = set(_edited(session))
    wanted = [word.encode(errors="replace") for word in folded(query).split()]
    likely = (pack for pack in packs if all(word in words_in(pack) for word in wanted))
    for entry in chain(
        session.journal.newest_first(), (one for pack in likely for one in reversed(unpacked(pack)))
    ):
        text = " ".join(event.text for event in as_it_reads(session, entry))
        if not entry.undone and entry.number not in edited and has_every_word(text, query):
            yield entry, text


def edited_matches(session: Session, query: str) -> Iterator[tuple[Entry, str]]:
    """An edited note's words are in another entry, and perhaps in another pack."""
    for number in _edited(session):
        if (entry := entry_numbered(session.journal, number)) and has_every_word(
            text := note_in(session, entry), query
        ):
            yield entry, text


def _edited(session: Session) -> list[int]:
    return [mark.id for mark in session.campaign.memory.notes if mark.edited]
