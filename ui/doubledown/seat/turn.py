"""Whether a player may take a turn now."""

from engine.doubledown.table.turns import why_not_act
from ui.seats.views import SeatView


def why_not_go(view: SeatView) -> str | None:
    """A roll in which an enemy has the choice is not on a seat's table, and is only seen."""
    table = view.campaign.table
    if not table.scene:
        return "No action scene is running."
    return "A roll is waiting." if view.seen.table.roll or table.falls else why_not_act(table, view.hero)
