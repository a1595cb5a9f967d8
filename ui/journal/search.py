"""One search over everything in a campaign."""

from collections.abc import Callable
from functools import lru_cache
from itertools import islice

from engine.core.folding import folded, has_every_word
from engine.core.journal import Pack
from engine.core.limits import MAX_NOTES
from engine.journal.search import Line, best_part, excerpt, index_of, matches
from engine.session import Session
from ui.kit.background import Work
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Finding, Page, View
from ui.kit.widgets.buttons import row_button
from ui.kit.widgets.layout import empty, hint, rows, section
from ui.platform.dates import day

from .notes import EditNotePage, ThreadPage
from .reading import Reader
from .recap import RecapPage

MOST_OF_A_KIND = 8
MOST_LINES = 20
PAUSE_SECONDS = 0.12

_reader = Reader(index_of)


class Results:
    """They follow a pause in the typing, so that each letter shows at once."""

    def __init__(self, journal_at: Callable[..., Page]) -> None:
        self._journal_at = journal_at
        self._session: Session | None = None
        self._query = ""
        self._shown = EMPTY

    def below(self, box: Markup, view: View, query: str) -> Markup:
        # Asked for even with no query, so that the older nights are read while it is typed.
        ready = _reader.ready(view)
        is_typing = query not in ("", self._query) and view.session is self._session
        is_behind = is_typing and not view.awaited(_pause, self._query, query, after=PAUSE_SECONDS)
        if not is_behind:
            self._session, self._query = view.session, query
            self._shown = _found(view, query, ready, self._journal_at)
        return h(
            "div.narrow", box, self._shown, data_seek=folded(self._query), aria_busy=str(is_behind).lower()
        )


def _pause(*_: str) -> Work[bool]:
    yield None
    return True


def _found(view: View, query: str, ready: list[Pack], journal_at: Callable[..., Page]) -> Markup:
    session = view.session
    if not query.strip():
        return EMPTY
    by_kind: dict[str, list[Finding]] = {}
    threads = [
        Finding("Open threads", one.text, "", ThreadPage(one.id)) for one in view.campaign.memory.threads
    ]
    for one in (*threads, *view.game.findings(view.campaign)):
        if has_every_word(f"{one.title} {one.detail} {one.notes}", query):
            by_kind.setdefault(one.kind, []).append(one)
    lines = list(islice(matches(session, query, ready), MOST_LINES + 1))
    for line in lines[:MOST_LINES]:
        kind, page = _place_of(view, line, query, journal_at)
        finding = Finding(kind, day(view.device, line.at), line.text, page)
        by_kind.setdefault(kind, []).append(finding)
    sections = [
        section(
            kind,
            rows([_row(one.title, *_at_its_match(one, query)) for one in some[:most]]),
            len(some) > most and hint(f"And {len(some) - most} more. Add a word."),
        )
        for kind, some in by_kind.items()
        for most in [MOST_LINES if kind in ("Notes", "Recaps", "Journal") else MOST_OF_A_KIND]
    ]
    if len(lines) > MOST_LINES:
        return join(sections, hint("Those are the newest lines. Add a word to find older ones."))
    if len(ready) < len(session.journal.packs):
        return join(sections, hint("Looking through older nights…"))
    return join(sections) or empty("search", "Nothing found", "Try fewer words.")


# Most rows outlast a key.
@lru_cache(maxsize=256)
def _row(title: str, detail: str, page: Page) -> Markup:
    return row_button(title, detail, show(page))


def _at_its_match(one: Finding, query: str) -> tuple[str, Page]:
    """An excerpt, and the page that shows it. Only the paragraph that matches is parsed."""
    paragraphs = one.notes.split("\n\n")
    parts = (line for part in paragraphs for line in (part.splitlines() if len(part) > MAX_NOTES else [part]))
    words = "" if one.notes and has_every_word(one.title, query) else query
    best = best_part((*parts, one.detail), words)
    if best == one.detail or not one.reaching:
        return excerpt(one.detail, words), one.page
    from engine.adventures.notes.text import plain_text

    return excerpt(plain_text(best), words), one.reaching(one.notes.find(best) + len(best))


def _place_of(view: View, line: Line, query: str, journal_at: Callable[..., Page]) -> tuple[str, Page]:
    if line.kind == "recap_edited":
        mark = next(
            one for one in view.campaign.memory.nights if line.number in (one.recap, one.players_recap)
        )
        return "Recaps", RecapPage(mark.id, for_players=line.number != mark.recap)
    if line.kind:
        return "Notes", EditNotePage(line.number)
    return "Journal", journal_at(line.number, sums=not has_every_word(line.story, query))
