"""The optional death roll."""

from dataclasses import dataclass

from engine.core.refusal import Refusal
from engine.doubledown.fight.harm import DIES_ON, HOLDS_ON, DeathRoll
from engine.doubledown.rolling.odds import death_roll_odds
from engine.doubledown.table.hero import OUT
from ui.kit.intents import send, send_face
from ui.kit.markup import h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.dice import odds_bar, pad
from ui.kit.widgets.layout import buttons


@sheet("doubledown.death_roll")
@dataclass(frozen=True)
class DeathRollPage(Page):
    def draw(self, view: View) -> Content:
        table = view.campaign.table
        if not table.falls:
            raise Refusal("Nobody is about to go OUT.")
        name, (dies, holds) = table.hero(table.falls[0].hero).name, death_roll_odds()
        rule = f"On a {DIES_ON}, {name} dies. On a {HOLDS_ON}, {name} holds on at {OUT - 1} stress."
        body = join(
            h("p", f"You may call for a bare d20. {rule} Otherwise: OUT."),
            view.campaign.show_odds
            and h("div.odds-row", odds_bar("Dies", dies, "grave"), odds_bar("Holds on", holds)),
        )
        footer = h(
            "div.throw",
            pad(20, "Real die for the death roll", send_face(DeathRoll(), lambda c: c.die)),
            buttons(
                button("Just OUT", send(DeathRoll(called=False))),
                primary("Death roll", send(DeathRoll()), icon="d20", key="r"),
            ),
        )
        return Content(f"{name} would go OUT", body, footer)
