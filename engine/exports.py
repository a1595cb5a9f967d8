"""Sessions to the text of a file or a stored save, and back."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .adventures.adventure import checksum_of
from .core.journal import NIGHT_GAP_SECONDS, Entry, Journal, JournalPage, Pack
from .core.refusal import Refusal
from .formats import migrations
from .formats.codec import decode, encode
from .formats.migrations.rewriting import each
from .formats.packs import between, entry_numbered, is_whole, struck
from .formats.saves import check_file_size, unwrap, wrap
from .formats.stamps import Stamp
from .formats.text import read_json, read_text
from .session import Session


def export_sessions(sessions: Sequence[Session]) -> str:
    """The text of a file that holds these campaigns whole."""
    return wrap(encode(tuple(sessions)))


def import_sessions(raw: bytes) -> tuple[Session, ...]:
    """The campaigns in an exported file, each checked down to its last undo step."""
    check_file_size(len(raw))
    return read_sessions(read_text(raw))


def read_sessions(text: str) -> tuple[Session, ...]:
    version, found = unwrap(text)
    sessions = tuple(_session(data, version) for data in found)
    for session in sessions:
        for pack in session.journal.packs:
            # A damaged night is taken as it is, but one past the size limit is refused.
            is_whole(pack)
        _try_every_step(session)
    return sessions


def journal_entries(session: Session) -> tuple[Entry, ...]:
    """Oldest first, with those of packed nights."""
    return tuple(between(session.journal))


def split(session: Session) -> tuple[str, dict[int, str]]:
    """A session as it is stored, less its packs and long adventures: a head, and the older pages."""
    pages = session.journal.pages
    campaign = replace(session.campaign, prep=session.campaign.prep.stored[0])
    head = replace(session, campaign=campaign, journal=Journal(pages[-1:], packed=session.journal.packed))
    return export_sessions([head]), {page.number: _page_text(page) for page in pages[:-1]}


def join(
    head: str,
    pages: Mapping[int, str],
    packs: Mapping[int, str] = {},
    adventures: Mapping[int, str] | None = None,
    *,
    salvage: bool = False,
) -> Session:
    """Undo `split`. With `salvage`, a damaged part is left out rather than refused.

    The head says how much is packed. Whatever a crash in mid-packing left on either side of that is ignored.
    """
    version, found = unwrap(head)
    forgiven = [Refusal] if salvage else []
    if adventures is not None:
        with suppress(*forgiven):
            _put_back(found[0], adventures)
    session = _session(found[0], version)
    journal = session.journal
    older: list[JournalPage] = []
    for number in sorted(pages):
        written_to = older[-1].entries[-1].number if older else journal.packed
        if journal.pages and written_to < number < journal.pages[0].number:
            with suppress(*forgiven):
                page = _read_page(pages[number])
                if page.number != number or page.entries[-1].number >= journal.pages[0].number:
                    raise Refusal("A page of its journal is out of place.")
                older.append(page)
    kept = list(journal.packs)
    for first in sorted(number for number in packs if number <= journal.packed):
        pack = read_pack(packs[first]) or _unreadable(first, packs[first], kept[-1].ended if kept else 1)
        kept += [pack] if pack.last <= journal.packed else []
    journal = Journal(
        (*older, *journal.pages), tuple(sorted(kept, key=lambda pack: pack.first)), journal.packed
    )
    journal.verify()
    return _as_the_head_says(replace(session, journal=journal))


def _as_the_head_says(session: Session) -> Session:
    """An undo or a redo that was cut off has marked its entry in an older part, and changed nothing else."""
    for steps, undone in ((session.undo_steps, False), (session.redo_steps, True)):
        entry = entry_numbered(session.journal, steps[-1].entry) if steps else None
        if entry and entry.undone != undone:
            session = replace(session, journal=struck(session.journal, entry.number, undone=undone))
    return session


def _put_back(head: Any, adventures: Mapping[int, str]) -> None:
    # This comes before the migration, and version 2 had the second name.
    for prep in each(head, "campaign.prep", "campaign.stored_prep"):
        if type(checksum := prep.get("apart")) is int and checksum:
            if checksum_of(text := adventures.get(checksum, "")) != checksum:
                raise Refusal("Its adventures are missing or damaged.")
            prep |= {"adventures": read_json(text), "apart": 0}


def stamp_of(head: str | None) -> Stamp:
    """From its end, without reading the rest. It is blank for a head that is cut off, or has none."""
    if head and (at := head.rfind('"stamp":')) >= 0:
        with suppress(Refusal):
            return decode(Stamp, read_json(head[at:].removeprefix('"stamp":').removesuffix("}]}")))
    return Stamp()


def pack_text(pack: Pack) -> str:
    """As it is stored. It is not JSON, because a hundred are read at each start."""
    return f"{pack.first} {pack.last} {pack.began} {pack.ended} {pack.version} {pack.data}"


def read_pack(text: str) -> Pack | None:
    if not (found := re.match(r"([0-9]{1,9}) ([0-9]{1,9}) ([0-9]{1,10}) ([0-9]{1,10}) ([0-9]{1,3}) ", text)):
        return None
    first, last, began, ended, version = map(int, found.groups())
    return Pack(first, last, began, ended, version, text[found.end() :])


def _unreadable(first: int, text: str, after: int) -> Pack:
    """It has lost even its dates, so it stands as a damaged night just after the one before."""
    at = after + NIGHT_GAP_SECONDS
    return Pack(first, first, at, at, migrations.VERSION, text)


def _session(data: Any, version: int) -> Session:
    data = migrations.session(data, version)
    try:
        return decode(Session, data)
    except Refusal as refusal:
        raise _impossible("It holds", refusal) from refusal


def _try_every_step(session: Session) -> None:
    back = forward = session
    try:
        while back.undo_steps:
            back = replace(back.undo(), redo_steps=())
        while forward.redo_steps:
            forward = replace(forward.redo(), undo_steps=())
    except Refusal as refusal:
        raise _impossible("One of its undo steps leads to", refusal) from refusal


def _impossible(lead: str, refusal: Refusal) -> Refusal:
    where = f" (at {refusal.field})" if refusal.field else ""
    return Refusal(f"{lead} something impossible{where}: {refusal.message}")


def _page_text(page: JournalPage) -> str:
    return f'{{"version":{migrations.VERSION},{encode(page)[1:]}'


def _read_page(text: str) -> JournalPage:
    """A page says its own version, since a crash may leave it newer than its head. Before 3 none did."""
    try:
        match data := read_json(text):
            case {"entries": entries, **rest} if type(version := rest.get("version", 2)) is int:
                data = {"entries": migrations.entries(entries, version)}
        return decode(JournalPage, data)
    except Refusal as refusal:
        raise Refusal(f"A page of its journal cannot be read. {refusal.message}") from refusal
