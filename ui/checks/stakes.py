"""An act's stakes and their odds, a raise or wager, and the ladder."""

from engine.core.words import signed
from engine.scenecheck.acts import AnswerRaise, OfferRaise, SetStakes
from engine.scenecheck.grades import RESULTS, ROWS, Grade, Result, Row, result_of, row_span
from engine.scenecheck.odds import Chances, act_odds
from engine.scenecheck.roles import RAISE
from engine.scenecheck.state import SceneCheck, Stakes
from ui.actions import send
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.dice import odds_bar, percent
from ui.kit.widgets.fields import choices, error, text_box, text_field
from ui.kit.widgets.layout import buttons, fold, group, hint, section
from ui.kit.widgets.marks import badge, meter
from ui.pages import Page, View, sheet

TONES: dict[Result, str] = {"clean": "good", "cost": "gold", "poor": "bad"}
SHORT: dict[Result, str] = {"clean": "Clean", "cost": "At a cost", "poor": "Poor"}


def stake_cards(stakes: Stakes, odds: Chances | None = None, came_true: Result | None = None) -> Markup:
    def card(result: Result) -> Markup:
        chance = None if odds is None else odds.get(result, 0)
        return h(
            f"div.stake.{result}.{'dim' if came_true not in (None, result) else ''}",
            h("h3", RESULTS[result], " ", result == came_true and badge("Came true", "turn")),
            chance is not None and h("b", percent(chance)),
            h("p", getattr(stakes, result) or "As the GM tells it."),
            chance is not None and meter(round(float(chance), 3)),
        )

    return h("div.stakes", map(card, RESULTS))


def result_bars(odds: Chances) -> list[Markup]:
    return [odds_bar(name, odds.get(result, 0), TONES[result]) for result, name in SHORT.items()]


def ladder(act: int, clean_at: Row, reached: Grade | None = None) -> Markup:
    rungs = [
        h(
            f"li.{result_of(row, clean_at)}",
            h("b", row_span(row, act)),
            " ",
            h("span", row.title()),
            " ",
            h("small", SHORT[result_of(row, clean_at)]),
            aria_current="true" if row == reached else None,
        )
        for row in ROWS
    ]
    return h("ol.ladder", rungs, aria_label="Grades")


def raise_panel(view: View, scene: SceneCheck, modifier: int) -> Markup:
    """`modifier` is the line-up's, before any raise."""
    offer, cost = scene.act.raised, signed(RAISE.value)
    if offer and offer.state == "accepted":
        text = f"The {offer.kind} is on, for {cost} to the roll. {offer.prize}"
        return h(
            "p.verdict.gold", h("b", text), " ", h("span", "Its prize is won unless the result is poor.")
        )
    if offer and offer.state == "offered":
        who = "The GM offers a raise" if offer.kind == "raise" else "The party proposes a wager"
        return h(
            "section.offer",
            h("h2", who),
            h("p", f"A further prize, for {cost} to this roll."),
            text_field(view, "prize", "The prize (alter it here)", offer.prize),
            view.campaign.show_odds and _with_and_without(scene, modifier, offer.kind),
        )
    prize = view.text("prize")
    offers = buttons(
        button("Offer a raise", send(OfferRaise("raise", prize), "stay", {"prize": None})),
        button("Propose a wager", send(OfferRaise("wager", prize), "stay", {"prize": None})),
    )
    if not scene.allows_raise:
        return fold("No raise or wager in act 1 of three", hint("Unless the GM overrides the rule."), offers)
    return section(
        "Raise or wager",
        offer is not None and hint(f"The last {offer.kind} was declined."),
        text_box(view, "prize", "The prize", placeholder=f"A further prize, for {cost} to the roll"),
        error(view, "prize"),
        offers,
    )


def _with_and_without(scene: SceneCheck, modifier: int, kind: str) -> Markup:
    ways = (("Without it", modifier), (f"With the {kind}", modifier + RAISE.value))
    return h(
        "div.choice",
        [
            h("section", h("h3", title), result_bars(act_odds(total, scene.number, scene.act.clean_at)))
            for title, total in ways
        ],
    )


def answers(view: View, scene: SceneCheck) -> Markup:
    offer = scene.act.raised
    assert offer
    accept = AnswerRaise(accept=True, prize=view.text("prize", offer.prize))
    return join(
        button("Decline", send(AnswerRaise(accept=False), "stay", {"prize": None}), "stand"),
        button(f"Accept the {offer.kind}", send(accept, "stay", {"prize": None}), "gamble"),
    )


def stakes_form(view: View, path: str, old: Stakes) -> tuple[Stakes, Markup]:
    stakes = Stakes(**{key: view.text(f"{path}.{key}", getattr(old, key)) for key in RESULTS})
    return stakes, join(text_field(view, f"{path}.{key}", RESULTS[key], getattr(old, key)) for key in RESULTS)


@sheet
def edit(view: View) -> Page:
    scene = view.campaign.checks.running()
    stakes, fields = stakes_form(view, "stakes", scene.act.stakes)
    clean_at: Row = view.get("clean_at", scene.act.clean_at)
    options = [(row, row.title(), row_span(row, scene.number)) for row in ROWS]
    body = join(
        hint("Everyone sees all three before the roll. Saying them aloud is enough."),
        fields,
        group("A clean success needs", choices("clean_at", clean_at, options)),
    )
    return Page("The stakes", body, primary("Set the stakes", send(SetStakes(stakes, clean_at))))
