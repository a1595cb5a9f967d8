"""The button that hands a roll to its player."""

from engine.request import Askable
from engine.seats.requests import AskFor
from ui.kit.intents import send
from ui.kit.markup import EMPTY, Markup
from ui.kit.pages import View
from ui.kit.widgets.buttons import button


def ask_button(view: View, command: Askable) -> Markup:
    """Nothing, unless that hero has a seat."""
    if command.asked_of not in view.seated_heroes:
        return EMPTY
    name = f"Ask {view.campaign.rules.heroes(view.campaign.game)[command.asked_of]} to roll"
    return button(
        "Ask", send(AskFor((command.text,)), "sheets"), "primary.ask", icon="message-circle", name=name
    )
