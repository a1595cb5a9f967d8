"""What a reader could not use, pointed out in its preview."""

from collections.abc import Sequence

from engine.core.words import counted, listed
from engine.formats.pasted import Line
from ui.kit.markup import EMPTY, Markup, h
from ui.kit.widgets.layout import fold, hint

MOST_LINES = 200
MOST_NOTES = 5


def unused_lines(title: str, lines: Sequence[Line]) -> Markup:
    if not lines:
        return EMPTY
    items = [h("li", h("small", f"Line {at}"), " ", h("span", text[:200])) for at, text in lines[:MOST_LINES]]
    return fold(f"{title}: {counted(len(lines), 'line')}", h("ul.strays", items), opened=len(lines) <= 5)


def unread_notes(notes: Sequence[str]) -> Markup:
    """Text that may have been meant as a number or a tag."""
    quoted = [f"“{note[:80]}{'…' * bool(note[80:])}”" for note in notes[:MOST_NOTES]]
    more = [f"{len(notes) - MOST_NOTES} more"] * (len(notes) > MOST_NOTES)
    return hint(h("b", "Kept only as a note: "), listed([*quoted, *more])) if notes else EMPTY
