"""The journal as Markdown: the GM's, with its secrets marked, or the players'."""

import re
from collections.abc import Callable
from datetime import UTC, datetime

from ..core.direction import isolated
from ..core.journal import Entry
from ..formats.packs import between
from ..session import Session
from .nights import nights_of
from .notes import as_it_reads

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def journal_markdown(
    session: Session, *, for_players: bool = False, utc_offset: Callable[[int], int] = lambda _: 0
) -> str:
    """Every night of it. `utc_offset` gives the seconds to add to a Unix time, to make it local."""

    def local(at: int) -> datetime:
        return datetime.fromtimestamp(at + utc_offset(at), UTC)

    lines = [f"# {_plain(session.campaign.name)}"]
    for night in nights_of(session):
        began, title = local(night.began), (night._replace(name="") if for_players else night).title
        date = f", {began.day} {MONTHS[began.month - 1]} {began.year}" if night.began else ""
        lines += ["", f"## {_plain(title)}{date}", ""]
        for entry in between(session.journal, night.first, night.last):
            if text := _told(session, entry, for_players=for_players):
                lines.append(f"- {local(entry.at):%H:%M} {text}" if entry.at else f"- {text}")
    return "\n".join(lines) + "\n"


def _told(session: Session, entry: Entry, *, for_players: bool) -> str:
    """What the players know of it and then, for the GM, what they do not."""
    events, masks = as_it_reads(session, entry), not session.campaign.show_enemy_numbers
    known = _plain(" ".join((masks and one.masked) or one.text for one in events if not one.secret))
    if for_players:
        return "" if entry.undone else known
    secrets = _plain(" ".join(one.text for one in events if one.secret or (masks and one.masked)))
    text = f"{known} **Secret:** {secrets}".strip() if secrets else known
    return f"~~{text}~~ (undone)" if text and entry.undone else text


def _plain(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#~|&])", r"\\\1", isolated(" ".join(text.split())))
