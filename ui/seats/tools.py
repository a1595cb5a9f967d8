"""What live play adds to the GM's own pages. A table with no seats gets nothing."""

from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup
from ui.kit.pages import Page, View
from ui.kit.widgets.buttons import button

from .hosting import GmView
from .invite import InvitePage


def seat_tool(view: View, page: Page) -> Markup:
    """On the table, who is here."""
    if not isinstance(view, GmView) or not (invited := len(view.seats.seating.invitations)):
        return EMPTY
    if view.seats.seating.is_away or type(page) is not type(view.game.table()):
        return EMPTY
    here, is_connected = len(view.seats.live.here), view.seats.live.is_connected
    state, icon = (f"{here} of {invited} here", "users") if is_connected else ("not connected", "wifi-off")
    return button(str(here), show(InvitePage()), "round.seats", icon=icon, name=f"Seats: {state}")
