"""Sessions to the text of a file or a stored save, and back."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .core.journal import Journal, Page
from .core.refusal import Refusal
from .formats.codec import decode, encode
from .formats.saves import check_file_size, migrated, unwrap, wrap
from .formats.text import read_json, read_text
from .session import Session


def export_sessions(sessions: Sequence[Session]) -> str:
    """The text of a file that holds these campaigns whole."""
    return wrap(encode(tuple(sessions)))


def import_sessions(raw: bytes) -> tuple[Session, ...]:
    """The campaigns in an exported file, each checked down to its last undo step."""
    check_file_size(len(raw))
    version, found = unwrap(read_text(raw))
    sessions = tuple(_session(data, version) for data in found)
    for session in sessions:
        _try_every_step(session)
    return sessions


def split(session: Session) -> tuple[str, dict[int, str]]:
    """A session as it is stored: a head that is a whole save by itself, and the older journal pages."""
    pages = session.journal.pages
    head = replace(session, journal=Journal(pages[-1:]))
    return export_sessions([head]), {page.number: encode(page) for page in pages[:-1]}


def join(head: str, pages: dict[int, str], *, salvage: bool = False) -> Session:
    """Undo `split`. With `salvage`, a damaged journal page is left out rather than refused."""
    version, found = unwrap(head)
    session = _session(found[0], version)
    journal = session.journal
    for number in sorted(pages, reverse=True):
        if number <= journal.dropped:
            with suppress(*([Refusal] if salvage else [])):
                page = _page(pages[number], found[0], version)
                if page.number != number or page.entries[-1].number > journal.dropped:
                    raise Refusal("A page of its journal is out of place.")
                journal = Journal((page, *journal.pages))
    return replace(session, journal=journal)


def _session(data: Any, version: int) -> Session:
    data = migrated(data, version)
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


def _page(text: str, head: dict[str, Any], version: int) -> Page:
    """A page has no version of its own, so it is migrated inside the head that it was stored with."""
    try:
        data = migrated(head | {"journal": {"pages": [read_json(text)]}}, version)
        return decode(Page, data["journal"]["pages"][0])
    except Refusal as refusal:
        raise Refusal(f"A page of its journal cannot be read. {refusal.message}") from refusal
