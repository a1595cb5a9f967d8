"""The d6 on screen, for an act or a hero's own check: its faces, the next die, fate points and stances."""

from engine.checks.acts import RollAct
from engine.checks.odds import act_odds, solo_odds
from engine.checks.party import Party, Stance
from engine.checks.solo import RollCheck
from engine.checks.state import Attempt, Checks
from engine.checks.throwing import SpendFate, ThrowDie, UseStance, in_the_roll, why_useless
from engine.core.sums import Part, terms, total_of
from engine.core.words import signed
from engine.display.checks import verdict_now
from ui.checks.results import ladder, odds_row, verdict_line
from ui.kit.fields import Field
from ui.kit.intents import Then, send, send_face
from ui.kit.markup import EMPTY, Child, Markup, h, join
from ui.kit.pages import View
from ui.kit.widgets.buttons import button, chip, primary
from ui.kit.widgets.dice import d6, pad
from ui.kit.widgets.inputs import toggle
from ui.kit.widgets.layout import buttons, group, hint, section
from ui.reference.check_terms import FATE, STANCE
from ui.reference.terms import term, term_button


def sum_to_roll(parts: tuple[Part, ...]) -> Markup:
    return h("p.sum", h("small", f"d6{terms(parts)}"), " ", h("strong", signed(total_of(parts))))


def landed(attempt: Attempt) -> Markup:
    faces = [
        d6(face, "fate" if at else "") for at, throw in enumerate(attempt.throws) for face in throw.faces
    ]
    total = attempt.is_rolled and h("strong", attempt.total)
    return h("div.thrown", h("div.faces", faces), total, h("p", attempt.sum_text if total else ""))


def effect_of(stance: Stance) -> str:
    return {"nothing": "story only", "modifier": signed(stance.modifier), "reroll": "reroll"}[stance.effect]


def dice_pad(
    lead: Child, roll: RollAct | RollCheck | ThrowDie, ask: Markup = EMPTY, then: Then = "stay"
) -> Markup:
    real = pad(6, "Real die", send_face(roll, lambda command: command.die, then))
    rolling = primary("Roll", send(roll, then), icon="dices", key="r")
    return h("div.throw", lead, join(real, buttons(ask, rolling)) if ask else h("div.d6-row", real, rolling))


def next_die(attempt: Attempt) -> Markup:
    throw = attempt.unfinished
    assert throw
    asks = {
        "die": "Roll a d6.",
        "pair": f"Now the second die, for {throw.edge}.",
        "confirmation": f"A 1! Confirm it: die {len(throw.kept)} of 2. Two more 1s are a critical failure.",
        "explosion": "A 6 explodes! Roll again, and add.",
    }
    return dice_pad(h("p.sum", h("b", asks[throw.waits_for])), ThrowDie())


def judged(view: View, party: Party, real_die: Field[bool | None]) -> tuple[Markup, Markup]:
    """A roll that has landed, with its verdict and what can still change it; and then its ladder."""
    checks, attempt = view.campaign.checks, view.campaign.checks.attempt()
    if solo := checks.solo:
        odds = odds_row(solo_odds(solo.kind, attempt.total, solo.target), has_a_cost=solo.kind == "success")
        grades = ladder(1, "good", solo.verdict().grade) if solo.kind == "success" else EMPTY
    else:
        number, clean_at = checks.running().number, checks.running().act.clean_at
        odds = odds_row(act_odds(attempt.total, number, clean_at))
        grades = ladder(number, clean_at, attempt.judged(number, clean_at).grade)
    thoughts = _second_thoughts(view, party, real_die, odds)
    return join(landed(attempt), verdict_line(verdict_now(checks)), thoughts), grades


def _second_thoughts(view: View, party: Party, real_die: Field[bool | None], fate_odds: Child) -> Markup:
    """What can still change a roll before the verdict. A roll begun with real dice goes on with them."""
    checks = view.campaign.checks
    real = real_die.holding(checks.attempt().real_dice)
    payers = [
        button(f"{one.name} ({one.fate})", send(SpendFate(one.id, real.value), "stay"), icon="sparkles")
        for one in party.members
        if one.fate
    ]
    usable = stances(checks, party, real=real.value)
    if not payers and not usable:
        return EMPTY
    if checks.attempt().is_critical_failure:
        fate = hint("A fate point cannot undo a critical failure.")
    else:
        odds = view.campaign.show_odds and h("div.fate-odds", hint("With one more die:"), fate_odds)
        fate = group("Spend a fate point for one more d6", payers, odds) if payers else EMPTY
    switch = toggle(real, "Roll these with a real die")
    return section("Before the verdict", fate, usable, switch, tool=term_button(FATE if payers else STANCE))


def stances(checks: Checks, party: Party, *, real: bool) -> Markup:
    chips = [
        chip(
            stance.name,
            send(UseStance(stance.id, real), "stay"),
            on=None,
            detail=f"{one.name} · {'used' if stance.spent else effect_of(stance)}",
            faded=stance.spent,
        )
        for one in in_the_roll(checks, party).members
        for stance in one.stances
        if not why_useless(stance, checks.attempt())
    ]
    once = hint("A ", term(STANCE), " works once between rests.")
    return join(group("Use a stance", chips), once) if chips else EMPTY
