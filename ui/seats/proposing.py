"""What a seat's roll sheets share in any game: proposing a roll to the GM, and waiting one's turn."""

from engine.request import Askable
from engine.seats.requests import ProposeRoll
from ui.kit.fields import Field
from ui.kit.intents import send
from ui.kit.markup import EMPTY, Markup, h
from ui.kit.pages import Content
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.inputs import text_field
from ui.kit.widgets.layout import buttons, hint
from ui.reference.rules import rules_button

from .views import SeatView


def proposal(view: SeatView, trying: Field[str], picks: Markup, roll: Askable, total: Markup) -> Content:
    body = h("div.roll", text_field(view, trying, "What are you trying?", "Or just say it aloud"), picks)
    ask = send(ProposeRoll(view.hero, roll.text, trying.value.strip()))
    footer = h("div.throw", total, buttons(primary("Ask the GM how hard", ask, icon="message-circle")))
    return Content("Roll", body, footer, rules_button())


def in_turn(view: SeatView) -> Markup:
    if view.player.table.roll:
        return hint("Another roll is in the air. Choose now, and yours follows in turn.")
    if view.asked and view.asked.must_wait(view.campaign):
        return hint("Choose now, and it is rolled when its turn comes.")
    return EMPTY
