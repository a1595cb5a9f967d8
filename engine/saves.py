"""The save format, which browser storage and exported files share. docs/saves.md describes it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any

from .codec import decode, encode
from .files import read_json, read_text
from .journal import Journal, Page
from .refusal import Refusal
from .session import Session

FORMAT = "table-stakes"
MAX_FILE_BYTES = 20_000_000
MAX_CAMPAIGNS_IN_FILE = 100

# MIGRATIONS[n - 1] turns the JSON of one session from version n into version n + 1.
MIGRATIONS: tuple[Callable[[Any], Any], ...] = ()


def current_version() -> int:
    return len(MIGRATIONS) + 1


def export_sessions(sessions: Sequence[Session]) -> str:
    """The text of a file that holds these campaigns whole."""
    return f'{{"format":"{FORMAT}","version":{current_version()},"sessions":{encode(tuple(sessions))}}}'


def import_sessions(raw: bytes) -> tuple[Session, ...]:
    """The campaigns in an exported file, each checked down to its last undo step."""
    check_file_size(len(raw))
    version, found = _unwrap(read_text(raw))
    sessions = tuple(_session(data, version) for data in found)
    for session in sessions:
        back = forward = session
        while back.undo_steps:
            back = replace(back.undo(), redo_steps=())
        while forward.redo_steps:
            forward = replace(forward.redo(), undo_steps=())
    return sessions


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Refusal(f"It is too big: the limit is {MAX_FILE_BYTES // 10**6} MB.")


def split(session: Session) -> tuple[str, dict[int, str]]:
    """A session as it is stored: a head that is a whole save by itself, and the older journal pages."""
    pages = session.journal.pages
    head = replace(session, journal=Journal(pages[-1:]))
    return export_sessions([head]), {page.number: encode(page) for page in pages[:-1]}


def join(head: str, pages: dict[int, str], *, salvage: bool = False) -> Session:
    """Undo `split`. With `salvage`, a damaged journal page is left out rather than refused."""
    version, found = _unwrap(head)
    session = _session(found[0], version)
    older: list[Page] = []
    for number in sorted(pages):
        if number <= session.journal.dropped:
            with suppress(*([Refusal] if salvage else [])):
                older.append(_page(pages[number], found[0], version))
    return replace(session, journal=Journal((*older, *session.journal.pages)))


def _unwrap(text: str) -> tuple[int, list[Any]]:
    data = read_json(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Refusal("It is not a Table Stakes file.")
    version, sessions = data.get("version"), data.get("sessions")
    if type(version) is not int or version < 1:
        raise Refusal("It has no version number.")
    if version > current_version():
        raise Refusal("It is from a newer version of Table Stakes. Update the app to open it.")
    if not isinstance(sessions, list) or not sessions:
        raise Refusal("It holds no campaign.")
    if len(sessions) > MAX_CAMPAIGNS_IN_FILE:
        raise Refusal(f"It holds more than {MAX_CAMPAIGNS_IN_FILE} campaigns.")
    return version, sessions


def _migrated(data: Any, version: int) -> Any:
    for migrate in MIGRATIONS[version - 1 :]:
        data = migrate(data)
    return data


def _session(data: Any, version: int) -> Session:
    try:
        session = decode(Session, _migrated(data, version))
        session.campaign.verify()
    except Refusal as refusal:
        where = f" (at {refusal.field})" if refusal.field else ""
        raise Refusal(f"It holds something impossible{where}: {refusal.message}") from refusal
    numbers = [entry.number for entry in session.journal.newest_first()]
    if any(newer <= older for newer, older in pairwise(numbers)):
        raise Refusal("Its journal is out of order.")
    return session


def _page(text: str, head: dict[str, Any], version: int) -> Page:
    """A page has no version of its own, so it is migrated inside the head that it was stored with."""
    try:
        data = _migrated(head | {"journal": {"pages": [read_json(text)]}}, version)
        return decode(Page, data["journal"]["pages"][0])
    except Refusal as refusal:
        raise Refusal(f"A page of its journal cannot be read. {refusal.message}") from refusal
