"""Closed nights of the journal, packed to about a tenth of their size."""

import base64
import binascii
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from ..core.journal import Entry, Journal, Pack, Page, is_a_new_night
from ..core.refusal import Refusal
from .codec import encode, newest_within, reader
from .saves import current_version, migrated
from .text import read_json

# What a pack holds at most, unless one entry alone is longer.
PACK_CHARACTERS = 240_000
MAX_UNPACKED_BYTES = 20_000_000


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
        page if page.number >= number else Page(tuple(one for one in page.entries if one.number >= number))
        for page in journal.pages
        if page.entries[-1].number >= number
    )
    return Journal(pages, (*journal.packs, *map(_pack, runs)), number - 1)


def _pack(entries: Sequence[Entry]) -> Pack:
    data = base64.b64encode(zlib.compress(encode(tuple(entries)).encode(), 9)).decode()
    return Pack(entries[0].number, entries[-1].number, entries[0].at, entries[-1].at, current_version(), data)


def text_of(pack: Pack) -> str:
    """The JSON of its entries, unchecked."""
    unzip = zlib.decompressobj()
    try:
        text = unzip.decompress(base64.b64decode(pack.data, validate=True), MAX_UNPACKED_BYTES).decode()
    except (binascii.Error, ValueError, zlib.error) as error:
        raise damaged(pack) from error
    if not unzip.eof:
        raise damaged(pack)
    return text


@lru_cache(maxsize=6)
def unpacked(pack: Pack) -> tuple[Entry, ...]:
    entries = entries_from(read_json(text_of(pack)), pack.version)
    numbers = [entry.number for entry in entries]
    if not numbers or numbers != sorted(set(numbers)) or (numbers[0], numbers[-1]) != (pack.first, pack.last):
        raise damaged(pack)
    return entries


def entries_from(stored: object, version: int) -> tuple[Entry, ...]:
    data = migrated({"journal": {"pages": [{"entries": stored}]}}, max(1, version))
    entries: tuple[Entry, ...] = reader(tuple[Entry, ...])(data["journal"]["pages"][0]["entries"], "")
    return entries


def damaged(pack: Pack) -> Refusal:
    return Refusal(f"Entries {pack.first} to {pack.last} of the journal are damaged.")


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
        if not pack.first <= number <= pack.last:
            return pack
        return _pack([replace(one, undone=undone) if one.number == number else one for one in unpacked(pack)])

    return replace(journal, packs=tuple(map(mark, journal.packs)))
