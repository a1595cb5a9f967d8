"""The bottom of the window: the page's main buttons or the last step, and the table's tools."""

from functools import lru_cache

from engine.corrections.history import undone_work
from engine.journal.notes import as_it_reads, awaits_a_line
from engine.session import Session
from ui.checks.plans import PlansPage
from ui.journal.journal import JournalPage
from ui.journal.notes import ClosingPage
from ui.journal.recap import recap_prompt
from ui.kit.intents import redo, show, undo
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, View
from ui.kit.widgets.buttons import button
from ui.kit.widgets.layout import prompt
from ui.pictures.on_show import backdrop_tool, on_show
from ui.seats.letting_in import door_prompt
from ui.seats.requests import AskPage, requests_in_the_dock

from .menu import AddPage, MenuPage


def dock(view: View, content: Content, message: Markup) -> Markup:
    """A message takes the last step's line, so that it covers nothing."""
    footer = content.footer and h("div.actions", content.footer)
    if not (session := view.open_session):
        return join(message, footer)
    seats = requests_in_the_dock(view) or door_prompt(view)
    asking = content.prompt or (not seats and (recap_prompt(view) or _undone_prompt(session)))
    line = join(message, footer) or asking or _last_step(session)
    tools = _tools(
        bool(session.undo_steps),
        bool(session.redo_steps),
        view.game.dock_tool(view.campaign),
        bool(view.seated_heroes),
    )
    return join(seats, on_show(session.campaign), line, tools)


def _undone_prompt(session: Session) -> Markup:
    """Before a new step drops more than the GM may mean it to."""
    if not (lost := undone_work(session)):
        return EMPTY
    return prompt(
        f"A new step drops {lost} for good. To put right one roll alone, Redo and use the journal.", EMPTY
    )


def _last_step(session: Session) -> Markup:
    """The step that Undo would take back, or else the last thing that still stands."""
    entry = session.undoable or next((one for one in session.journal.newest_first() if not one.undone), None)
    text = (
        " ".join(event.text for event in as_it_reads(session, entry))[:300]
        if entry
        else "The journal is empty."
    )
    label = join(h("span.sr-only", "Journal: "), h("span.clamp", text))
    latest = button(label, show(JournalPage()), "latest", icon="scroll-text", key="j")
    if entry and awaits_a_line(session, entry):
        return h(
            "div.prompt", latest, button("What happened?", show(ClosingPage(entry.number)), icon="pencil")
        )
    return h("div.prompt", latest, tool) if (tool := backdrop_tool(session.campaign)) else latest


@lru_cache(maxsize=32)
def _tools(can_undo: bool, can_redo: bool, own: Markup, can_ask: bool) -> Markup:
    return h(
        "nav.tools",
        button("Undo", undo() if can_undo else None, "tool", icon="undo-2", key="u", quick=True),
        button("Redo", redo() if can_redo else None, "tool", icon="redo-2", key="y", quick=True),
        own or button("Check", show(PlansPage()), "tool", icon="dices", key="c"),
        can_ask and button("Ask", show(AskPage()), "tool", icon="message-circle"),
        button("Add", show(AddPage()), "tool", icon="plus", key="a"),
        button("Menu", show(MenuPage()), "tool", icon="menu", key="m"),
        aria_label="Table tools",
    )
