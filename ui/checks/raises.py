"""A raise or a wager: offering one, and answering it."""

from engine.checks.acts import AnswerRaise, OfferRaise
from engine.checks.odds import act_odds
from engine.checks.state import RAISE_COST, Raise, SceneCheck
from engine.core.words import signed
from ui.checks.results import result_bars
from ui.kit.fields import Field
from ui.kit.intents import send
from ui.kit.markup import Markup, h, join
from ui.kit.pages import View
from ui.kit.widgets.buttons import button
from ui.kit.widgets.inputs import error, text_box, text_field
from ui.kit.widgets.layout import buttons, fold, hint, section
from ui.reference.check_terms import RAISE, WAGER
from ui.reference.terms import term


def raise_panel(view: View, scene: SceneCheck, prize: Field[str], modifier: int) -> Markup:
    """`modifier` is the line-up's, before any raise."""
    offer, cost = scene.act.raised, signed(RAISE_COST)
    if offer and offer.state == "accepted":
        text = f"The {offer.kind} is on, for {cost} to the roll. {offer.prize}"
        return h(
            "p.verdict.gold", h("b", text), " ", h("span", "Its prize is won unless the result is poor.")
        )
    if offer and offer.state == "offered":
        return h(
            "section.offer",
            h(
                "h2",
                ("The GM offers a ", term(RAISE))
                if offer.kind == "raise"
                else ("The party proposes a ", term(WAGER)),
            ),
            h("p", f"A further prize, for {cost} to this roll."),
            text_field(view, prize, "The prize (alter it here)"),
            view.campaign.show_odds and _with_and_without(scene, modifier, offer.kind),
        )
    offers = buttons(
        button("Offer a raise", send(OfferRaise("raise", prize.value.strip()), "stay")),
        button("Propose a wager", send(OfferRaise("wager", prize.value.strip()), "stay")),
    )
    if not scene.allows_raise:
        return fold("No raise or wager in act 1 of three", hint("Unless the GM overrides the rule."), offers)
    return section(
        join(term(RAISE, "Raise"), " or ", term(WAGER)),
        offer is not None and hint(f"The last {offer.kind} was declined."),
        text_box(view, prize, "The prize", f"A further prize, for {cost} to the roll"),
        error(view, prize),
        offers,
    )


def _with_and_without(scene: SceneCheck, modifier: int, kind: str) -> Markup:
    ways = (("Without it", modifier), (f"With the {kind}", modifier + RAISE_COST))
    return h(
        "div.choice",
        [
            h("section", h("h3", title), result_bars(act_odds(total, scene.number, scene.act.clean_at)))
            for title, total in ways
        ],
    )


def answers(offer: Raise, prize: str) -> Markup:
    return join(
        button("Decline", send(AnswerRaise(accept=False), "stay"), "stand"),
        button(
            f"Accept the {offer.kind}", send(AnswerRaise(accept=True, prize=prize.strip()), "stay"), "gamble"
        ),
    )
