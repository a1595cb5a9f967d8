"""One search over everything in a campaign."""

from collections.abc import Callable
from itertools import islice

from engine.core.folding import folded, has_every_word
from engine.memory.notes import note_in
from engine.memory.search import edited_matches, matches, words_in
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, join
from ui.kit.pages import Finding, Page, View
from ui.kit.widgets.buttons import row_button
from ui.kit.widgets.layout import empty, hint, rows, section
from ui.platform.dates import day

from .notes import EditNotePage, ThreadPage
from .reading import Reader

MOST_OF_A_KIND = 8
MOST_LINES = 20

_reader = Reader(words_in)


def found(view: View, query: str, journal_at: Callable[[int], Page]) -> Markup:
    # Asked for even with no query, so that the older nights are read while it is typed.
    session, ready = view.session, _reader.ready(view)
    if not query.strip():
        return EMPTY
    by_kind: dict[str, list[Markup]] = {}
    threads = [
        Finding("Open threads", one.text, "", ThreadPage(one.id)) for one in view.campaign.memory.threads
    ]
    for one in (*threads, *view.game.findings(view.campaign)):
        if has_every_word(f"{one.title} {one.detail}", query):
            by_kind.setdefault(one.kind, []).append(
                row_button(one.title, _excerpt(one.detail, query), show(one.page))
            )
    lines = [*edited_matches(session, query), *islice(matches(session, query, ready), MOST_LINES + 1)]
    for entry, text in lines[:MOST_LINES]:
        is_note = bool(note_in(session, entry))
        page = EditNotePage(entry.number) if is_note else journal_at(entry.number)
        row = row_button(day(view.device, entry.at), _excerpt(text, query), show(page))
        by_kind.setdefault("Notes" if is_note else "Journal", []).append(row)
    sections = [
        section(
            kind, rows(some[:most]), len(some) > most and hint(f"And {len(some) - most} more. Add a word.")
        )
        for kind, some in by_kind.items()
        for most in [MOST_LINES if kind in ("Notes", "Journal") else MOST_OF_A_KIND]
    ]
    if len(lines) > MOST_LINES:
        return join(sections, hint("Those are the newest lines. Add a word to find older ones."))
    if len(ready) < len(session.journal.packs):
        return join(sections, hint("Looking through older nights…"))
    return join(sections) or empty("search", "Nothing found", "Try fewer words.")


def _excerpt(text: str, query: str, before: int = 60, length: int = 200) -> str:
    first_word = next(iter(folded(query).split()), "")
    start = max(0, folded(text).find(first_word) - before)
    return "…" * (start > 0) + text[start : start + length] + "…" * (start + length < len(text))
