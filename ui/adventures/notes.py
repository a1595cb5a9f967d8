"""Notes on a page, with a button on each passage that is read aloud."""

import sys
from importlib import import_module

from engine.core.limits import MAX_NOTES
from engine.staging import ReadAloud
from ui.kit.background import Work
from ui.kit.fields import Field
from ui.kit.intents import send, set_to
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import View
from ui.kit.widgets.buttons import button
from ui.kit.widgets.layout import banner, hint

# Parsing more than this at once would hold up a tap.
AT_A_TIME = 12_000
_RENDERING = "ui.adventures.rendering"


def notes_markup(notes: str, showing: str | None = None, shown: Field[int] | None = None) -> Markup:
    """`showing` is what the players see now, or None for no buttons. With `shown`, long notes are cut."""
    if not notes:
        return EMPTY
    from .rendering import passages

    start = _start_of(notes, shown.value) if shown else notes
    more = shown is not None and start != notes and button("Show more", set_to(shown, 2 * shown.value))
    pieces = [
        h("div.spoken", one.markup, _show_button(one.aloud, showing)) if one.aloud else one.markup
        for one in passages(start)
    ]
    return h("div.prose", pieces, more)


def notes_beside(view: View, notes: str) -> Markup:
    """The table is the first thing drawn at a start, so there the parser is loaded just afterwards."""
    start = _start_of(notes, AT_A_TIME)
    if notes and _RENDERING not in sys.modules:
        view.awaited(_load_parser, after=0.5)
        return h("p.notes", start)
    cut = start != notes and hint("Open the notes for the rest.")
    return join(notes_markup(start, view.campaign.read_aloud), cut)


def _load_parser() -> Work[None]:
    yield lambda: import_module(_RENDERING)


def still_showing(view: View, notes: str) -> Markup:
    """A way to take down text whose own button is not among these notes."""
    if not (text := view.campaign.read_aloud):
        return EMPTY
    from .rendering import passages

    if any(one.aloud == text for one in passages(_start_of(notes, AT_A_TIME))):
        return EMPTY
    return banner(
        "info", f"The players see “{text[:60]}…”", button("Take it down", send(ReadAloud(), "stay"))
    )


def _start_of(notes: str, most: int) -> str:
    return notes if len(notes) <= most else notes[: max(notes.rfind("\n\n", 0, most), most // 2)]


def _show_button(text: str, showing: str | None) -> Markup:
    if showing is None:
        return EMPTY
    if len(text) > MAX_NOTES:
        return hint(f"The display takes {MAX_NOTES:,} characters. Split this quotation to show it.")
    if text == showing:
        return button("Take it down", send(ReadAloud(), "stay"), "chip", icon="eye-off", pressed=True)
    return button("Show the players", send(ReadAloud(text), "stay"), "chip", icon="monitor", pressed=False)
