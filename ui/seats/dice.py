"""Plain dice, for the GM or a player."""

from dataclasses import dataclass
from itertools import islice

from engine.campaign import RollDice
from engine.seats.view import RECENT_LINES
from ui.kit.intents import send
from ui.kit.markup import h, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import chip, primary
from ui.kit.widgets.inputs import text_field, toggle
from ui.kit.widgets.layout import group, hint, rows, section

from .views import SeatView

USUAL = ("d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100")


@tall_sheet("dice", keeps="picks")
@dataclass(frozen=True)
class DicePage(Page):
    dice: str = ""
    secret: bool = False

    def draw(self, view: View) -> Content:
        if isinstance(view, SeatView):
            hero, lines, shown = view.hero, view.player.dice, hint("The whole table sees what you roll.")
        else:
            entries = islice(view.session.journal.newest_first(), RECENT_LINES)
            events = (event for entry in entries if not entry.undone for event in entry.events)
            hero, lines = None, tuple(one.text for one in events if one.kind == "dice_rolled")
            shown = rows(toggle(self.field(lambda f: f.secret), "In secret", "Only your own journal has it."))
        chips = [chip(one, send(RollDice(one, hero, self.secret), "stay"), on=None) for one in USUAL]
        body = join(
            group("Tap to roll", chips, style="chips.tag-chips.plain-dice"),
            text_field(view, self.field(lambda f: f.dice), "Other dice", "3d6 or d20+3"),
            shown,
            bool(lines)
            and section("Just rolled", h("ol.seat-lately.rolled", [h("li", one) for one in lines])),
        )
        roll = send(RollDice(self.dice.strip(), hero, self.secret), "stay")
        return Content("Plain dice", body, primary("Roll", roll, icon="dices"))
