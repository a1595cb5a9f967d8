"""A raise or a wager: offering one, and answering it."""

from dataclasses import dataclass

from engine.checks.acts import AnswerRaise, OfferRaise
from engine.checks.odds import act_odds
from engine.checks.state import RAISE_COST, Act, Raise, SceneCheck
from engine.core.words import signed
from engine.display.checks import voices_on
from ui.checks.results import both_ways
from ui.kit.fields import Field
from ui.kit.intents import send
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.inputs import text_field
from ui.kit.widgets.layout import hint
from ui.reference.check_terms import RAISE, WAGER
from ui.reference.terms import term


def raise_line(act: Act) -> Markup:
    if not (offer := act.raised) or not act.is_raised:
        return EMPTY
    return h(
        "p.raised", h("b", f"The {offer.kind} is on, for {signed(RAISE_COST)} to the roll."), " ", offer.prize
    )


def offer_panel(view: View, scene: SceneCheck, prize: Field[str], modifier: int) -> Markup:
    """`modifier` is the line-up's, before any raise."""
    offer = scene.act.raised
    assert offer
    odds = [act_odds(modifier + cost, scene.number, scene.act.clean_at) for cost in (0, RAISE_COST)]
    return h(
        "section.offer",
        h(
            "h2",
            ("The GM offers a ", term(RAISE))
            if offer.kind == "raise"
            else ("The party proposes a ", term(WAGER)),
        ),
        h(
            "p",
            f"A further prize, for {signed(RAISE_COST)} to this roll. It is won unless the result is poor.",
        ),
        text_field(view, prize, "The prize (alter it here)"),
        view.campaign.show_odds and both_ways(*odds),
        bool(offer.voices) and h("p", h("b", voices_on(offer))),
    )


@sheet("checks.raise")
@dataclass(frozen=True)
class RaisePage(Page):
    prize: str | None = None

    def occasion(self, view: View) -> object:
        scene = view.campaign.checks.running()
        return scene.id, scene.number

    def draw(self, view: View) -> Content:
        scene = view.campaign.checks.running()
        prize, last = self.field(lambda f: f.prize).holding(scene.act.cue.prize), scene.act.raised
        body = join(
            h(
                "p",
                "The GM offers a ",
                term(RAISE),
                ", or the party proposes a ",
                term(WAGER),
                f": a further prize, for {signed(RAISE_COST)} to the roll.",
            ),
            not scene.allows_raise
            and hint("No raise or wager in act 1 of three, unless the GM overrides the rule."),
            last is not None and hint(f"The last {last.kind} was {last.state}."),
            text_field(view, prize, "The prize"),
        )
        footer = join(
            button("Propose a wager", send(OfferRaise("wager", prize.value.strip()))),
            primary("Offer a raise", send(OfferRaise("raise", prize.value.strip()))),
        )
        return Content("Raise or wager", body, footer)


def answers(offer: Raise, prize: str) -> Markup:
    return join(
        button("Decline", send(AnswerRaise(accept=False), "stay"), "stand"),
        button(
            f"Accept the {offer.kind}", send(AnswerRaise(accept=True, prize=prize.strip()), "stay"), "gamble"
        ),
    )
