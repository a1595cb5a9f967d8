"""The tension pool."""

from dataclasses import dataclass

from engine.doubledown.rolling.spending import costs
from engine.doubledown.rolling.tension import SetTension, SpendTension
from ui.doubledown.rolling.spend import SpendForm, Spending
from ui.doubledown.terms import BANE, TENSION
from ui.kit.intents import send
from ui.kit.markup import h
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.inputs import line, steps
from ui.kit.widgets.layout import hint
from ui.reference.terms import term, term_button


@sheet("doubledown.tension")
@dataclass(frozen=True)
class TensionPage(Page):
    spend: SpendForm = SpendForm()

    def draw(self, view: View) -> Content:
        pool, spending = view.campaign.table.tension, Spending(view, self.field(lambda f: f.spend), None)
        nudge = steps("tension", pool, 0, 9999, lambda value: send(SetTension(value), "stay"))
        body = (
            spending.editor()
            if pool
            else hint("Build tension with ", term(BANE, "banes"), ". At any time, turn it back into banes.")
        )
        cost = costs(spending.spends)[1]
        label = f"Spend {cost} tension" if cost else "Spend tension"
        pooled = line("In the pool", nudge, "Everyone sees it, and it lasts between game nights.")
        return Content(
            "Tension",
            body,
            h("div.throw", pooled, primary(label, send(SpendTension(spending.spends)) if cost else None)),
            term_button(TENSION),
        )
