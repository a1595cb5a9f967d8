"""Closed nights of the journal, packed to about a tenth of their size.

A pack keeps its sentences apart from the rest of its entries, so they are a text index that costs no room.
"""

import base64
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import Any

from ..core.journal import Entry, Journal, JournalPage, Pack, is_a_new_night
from ..core.refusal import Refusal
from . import migrations
from .codec import decode, encode, newest_within, to_data
from .text import read_json

# What a pack holds at most, unless one entry alone is longer.
PACK_CHARACTERS = 240_000
MAX_UNPACKED_BYTES = 20_000_000
# Control characters, which no text may hold.
NEXT_ROW, _NEXT_EVENT = "\x1e", "\x1f"
_DAMAGE = (Refusal, AttributeError, LookupError, TypeError, ValueError, zlib.error)


def with_closed_nights_packed(journal: Journal) -> Journal:
    """Everything before the last night."""
    entries = [entry for page in journal.pages for entry in page.entries]
    starts = [later.number for earlier, later in pairwise(entries) if is_a_new_night(earlier.at, later.at)]
    return _packed_before(journal, starts[-1]) if starts else journal


def within_bounds(journal: Journal) -> Journal:
    """A night that goes on and on has its older half packed."""
    if len(newest_within(journal.pages, PACK_CHARACTERS)) == len(journal.pages):
        return journal
    return _packed_before(journal, newest_within(journal.pages, PACK_CHARACTERS // 2)[0].number)


def _packed_before(journal: Journal, number: int) -> Journal:
    runs: list[list[Entry]] = []
    for entry in (entry for page in journal.pages for entry in page.entries if entry.number < number):
        if not runs or is_a_new_night(runs[-1][-1].at, entry.at):
            runs.append([])
        runs[-1].append(entry)
    # Pages that are left whole stay the same pages, so that they are not stored again.
    pages = tuple(
        page
        if page.number >= number
        else JournalPage(tuple(one for one in page.entries if one.number >= number))
        for page in journal.pages
        if page.entries[-1].number >= number
    )
    return Journal(pages, (*journal.packs, *map(_pack, runs)), number - 1)


def _pack(entries: Sequence[Entry]) -> Pack:
    halves = (zlib.compress(half.encode(), 9) for half in _halved(to_data(tuple(entries))))
    data = " ".join(base64.b64encode(half).decode() for half in halves)
    first, last = entries[0], entries[-1]
    return Pack(first.number, last.number, first.at, last.at, migrations.VERSION, data)


def _halved(entries: Any) -> tuple[str, str]:
    """Their sentences, and the JSON of the rest. Each has a row for each entry."""
    words = [_NEXT_EVENT.join([event.pop("text") for event in entry["events"]]) for entry in entries]
    return NEXT_ROW.join(words), NEXT_ROW.join(map(encode, entries))


def _inflated(half: str) -> bytes:
    unzip = zlib.decompressobj()
    raw = unzip.decompress(base64.b64decode(half, validate=True), MAX_UNPACKED_BYTES)
    if len(raw) == MAX_UNPACKED_BYTES:
        raise Refusal(f"A night of its journal unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB.")
    if not unzip.eof:
        raise ValueError("It is cut off.")
    return raw


def _half(pack: Pack, which: int) -> str:
    text = _inflated(pack.data.split(" ")[which]).decode()
    # Before version 3, a pack was one list of whole entries.
    return text if pack.version >= 3 else _halved(read_json(text))[which]


@lru_cache(maxsize=512)
def is_whole(pack: Pack) -> bool:
    """By zlib's checksums, which is far quicker than reading it. One past the size limit is refused."""
    with suppress(ValueError, zlib.error):
        return sum(bool(_inflated(half)) for half in pack.data.split(" ")) == (2 if pack.version >= 3 else 1)
    return False


def words_of(pack: Pack) -> str:
    """Its sentences alone, in a row for each entry."""
    with suppress(*_DAMAGE):
        return _half(pack, 0)
    return ""


def entries_in(pack: Pack, rows: Iterable[int] | None = None) -> Iterator[Entry]:
    """Those in these rows, or all, brought up to date. Damage ends them, so that other nights still read."""
    with suppress(*_DAMAGE):
        words, rests = _half(pack, 0).split(NEXT_ROW), _half(pack, -1).split(NEXT_ROW)
        for row in range(len(words)) if rows is None else rows:
            stored = read_json(rests[row])
            for event, text in zip(stored["events"], words[row].split(_NEXT_EVENT), strict=True):
                event["text"] = text
            yield decode(Entry, migrations.entries([stored], pack.version)[0])


@lru_cache(maxsize=6)
def unpacked(pack: Pack) -> tuple[Entry, ...]:
    """Nothing, if it is damaged."""
    entries = tuple(entries_in(pack))
    numbers = [entry.number for entry in entries]
    is_sound = numbers == sorted(set(numbers)) and numbers[:1] + numbers[-1:] == [pack.first, pack.last]
    return entries if is_sound else ()


def between(journal: Journal, first: int = 0, last: int = 10**9) -> Iterator[Entry]:
    """Oldest first. Only the packs that hold some of them are opened."""
    for pack in journal.packs:
        if pack.last >= first and pack.first <= last:
            yield from (entry for entry in unpacked(pack) if first <= entry.number <= last)
    yield from (entry for page in journal.pages for entry in page.entries if first <= entry.number <= last)


def backwards(journal: Journal) -> Iterator[Entry]:
    yield from journal.newest_first()
    for pack in reversed(journal.packs):
        yield from reversed(unpacked(pack))


def entry_numbered(journal: Journal, number: int) -> Entry | None:
    entries = journal.newest_first() if number > journal.packed else between(journal, number, number)
    return next((entry for entry in entries if entry.number == number), None)


def struck(journal: Journal, number: int, *, undone: bool) -> Journal:
    """Strike an entry through, or restore it. Undo can reach back into the night before."""
    if number > journal.packed:
        return journal.struck(number, undone=undone)

    def mark(pack: Pack) -> Pack:
        if not (pack.first <= number <= pack.last and unpacked(pack)):
            return pack
        return _pack([replace(one, undone=undone) if one.number == number else one for one in unpacked(pack)])

    return replace(journal, packs=tuple(map(mark, journal.packs)))
