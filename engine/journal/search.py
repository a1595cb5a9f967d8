"""Finding words in every night of the journal."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from ..core.folding import folded, has_every_word
from ..core.journal import Entry, Pack
from ..core.play import Event
from ..formats.packs import NEXT_ROW, entries_in, words_of
from ..session import Session

_OWN_WORDS = ("noted", "note_edited", "recap_edited")


class Line(NamedTuple):
    """An entry, as a search shows it. Only a note or a recap has a `kind`. `story` has no arithmetic."""

    number: int
    at: int
    text: str
    kind: str
    story: str


@lru_cache(maxsize=512)
def index_of(pack: Pack) -> bytes:
    return folded(words_of(pack)).encode()


def matches(session: Session, query: str, packs: Iterable[Pack]) -> Iterator[Line]:
    """Newest first: on the open pages, and then in these packs. The GM's words are found as they now read."""
    marks = [mark for mark in session.campaign.memory.notes if mark.id > session.journal.dropped]
    outdated = {mark.id for mark in marks if mark.edited or mark.deleted}
    note_of = {mark.edited: mark.id for mark in marks if mark.edited and not mark.deleted}
    recaps = {entry for mark in session.campaign.memory.nights for entry in (mark.recap, mark.players_recap)}
    entries = chain(session.journal.newest_first(), _in_packs(packs, query))
    for line in (one for entry in entries for one in _lines(entry) if has_every_word(one.text, query)):
        if line.kind == "note_edited":
            if line.number in note_of:
                yield line._replace(number=note_of[line.number])
        elif line.kind == "recap_edited":
            if line.number in recaps:
                yield line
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
    """The GM's own words are a line of their own."""
    by_kind: dict[str, list[Event]] = {}
    for event in () if entry.undone else entry.story:
        by_kind.setdefault(event.kind if event.kind in _OWN_WORDS else "", []).append(event)
    return [
        Line(
            entry.number,
            entry.at,
            " ".join(e.text for e in some),
            kind,
            " ".join(e.text for e in some if not e.is_sum),
        )
        for kind, some in by_kind.items()
    ]


def best_part(parts: Iterable[str], query: str) -> str:
    """The first of those that hold the most of its words."""
    words = folded(query).split()
    return max(
        filter(str.strip, parts), key=lambda part: sum(map(folded(part).__contains__, words)), default=""
    )


def excerpt(text: str, query: str, before: int = 60, length: int = 200) -> str:
    """Of its best line, from a little before the match, and cut between words."""
    line = " ".join(best_part(text.splitlines(), query).split())
    found = [at for word in folded(query).split() if (at := folded(line).find(word)) >= 0]
    # Folding changes the length of some letters, such as ß.
    match = bisect_left(range(len(line)), min(found, default=0), key=lambda end: len(folded(line[:end])))
    start = max(0, match - before)
    start = start and (line.find(" ", start, match) + 1 or start)
    if (end := start + length) < len(line):
        space = line.rfind(" ", end - before, end)
        return "…" * (start > 0) + line[start : end if space < 0 else space] + "…"
    return "…" * (start > 0) + line[start:]
