"""The whole journal as Markdown."""

import re
from collections.abc import Callable
from datetime import UTC, datetime

from ..formats.packs import between
from ..session import Session
from .nights import nights_of
from .notes import as_it_reads

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def journal_markdown(session: Session, *, utc_offset: Callable[[int], int] = lambda _: 0) -> str:
    """Every night of it. `utc_offset` gives the seconds to add to a Unix time, to make it local."""

    def local(at: int) -> datetime:
        return datetime.fromtimestamp(at + utc_offset(at), UTC)

    lines = [f"# {_plain(session.campaign.name)}"]
    for night in nights_of(session):
        began = local(night.began)
        date = f", {began.day} {MONTHS[began.month - 1]} {began.year}" if night.began else ""
        lines += ["", f"## {_plain(night.title)}{date}", ""]
        for entry in between(session.journal, night.first, night.last):
            if text := _plain(" ".join(event.text for event in as_it_reads(session, entry))):
                time = f"{local(entry.at):%H:%M} " if entry.at else ""
                lines.append(f"- {time}{f'~~{text}~~ (undone)' if entry.undone else text}")
    return "\n".join(lines) + "\n"


def _plain(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#~|&])", r"\\\1", " ".join(text.split()))
