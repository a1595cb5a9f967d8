"""The save format, which browser storage and exported files share. docs/saves.md describes it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .core.journal import Journal, Page
from .core.refusal import Refusal
from .formats.codec import decode, encode
from .formats.text import read_json, read_text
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
        _try_every_step(session)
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
    journal = session.journal
    for number in sorted(pages, reverse=True):
        if number <= journal.dropped:
            with suppress(*([Refusal] if salvage else [])):
                page = _page(pages[number], found[0], version)
                if page.number != number or page.entries[-1].number > journal.dropped:
                    raise Refusal("A page of its journal is out of place.")
                journal = Journal((page, *journal.pages))
    return replace(session, journal=journal)


def _unwrap(text: str) -> tuple[int, list[Any]]:
    if text.lstrip()[:1] not in "{[" and f'"{FORMAT}"' in text:
        raise Refusal("It has other text before the campaign. Delete everything outside the outer { and }.")
    data = read_json(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Refusal("It is not a Table Stakes file.")
    version, sessions = data.get("version"), data.get("sessions")
    if version is None:
        raise Refusal("It has no version number.")
    if type(version) is not int or version < 1:
        raise Refusal("Its version number must be a plain whole number from 1, with no quotes or point.")
    if version > current_version():
        raise Refusal("It is from a newer version of Table Stakes. Update the app to open it.")
    if not isinstance(sessions, list) or not sessions:
        raise Refusal("It holds no campaign.")
    if len(sessions) > MAX_CAMPAIGNS_IN_FILE:
        raise Refusal(f"It holds more than {MAX_CAMPAIGNS_IN_FILE} campaigns.")
    return version, sessions


def _migrated(data: Any, version: int) -> Any:
    # A migration runs before the checks, so it meets whatever damage there is.
    try:
        for migrate in MIGRATIONS[version - 1 :]:
            data = migrate(data)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Refusal("It is from an older version, and too damaged to bring up to date.") from error
    return data


def _session(data: Any, version: int) -> Session:
    data = _migrated(data, version)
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
        data = _migrated(head | {"journal": {"pages": [read_json(text)]}}, version)
        return decode(Page, data["journal"]["pages"][0])
    except Refusal as refusal:
        raise Refusal(f"A page of its journal cannot be read. {refusal.message}") from refusal
