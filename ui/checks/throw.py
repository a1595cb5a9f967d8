"""The d6 on screen, for an act or a hero's own check: its faces, the next die, fate points and stances."""

from collections.abc import Callable

from engine.core.sums import Part, terms, total_of
from engine.core.words import signed
from engine.scenecheck.d6 import Throw
from engine.scenecheck.party import Party, Stance
from engine.scenecheck.state import Attempt
from engine.scenecheck.throwing import SpendFate, ThrowDie, UseStance
from ui.actions import Intent, send
from ui.kit.markup import EMPTY, Child, Markup, h, join
from ui.kit.widgets.buttons import button, chip, primary
from ui.kit.widgets.dice import d6, pad
from ui.kit.widgets.fields import toggle
from ui.kit.widgets.layout import group, hint, section
from ui.pages import View


def sum_to_roll(parts: tuple[Part, ...]) -> Markup:
    return h("p.sum", h("small", f"d6{terms(parts)}"), " ", h("strong", signed(total_of(parts))))


def dice_pad(lead: Child, roll: Callable[[int | None], Intent]) -> Markup:
    """`roll` is given a real die's face, or None for the app's dice."""
    ours = primary("Roll", roll(None), icon="dices", key="r")
    return h("div.throw", lead, h("div.d6-row", pad(6, "Real die", roll), ours))


def next_die(attempt: Attempt) -> Markup:
    throw = next(throw for throw in attempt.throws if not throw.is_complete)
    ask = h("p.sum", h("b", _why_again(throw)))
    return dice_pad(ask, lambda face: send(ThrowDie(face), "stay"))


def _why_again(throw: Throw) -> str:
    if not throw.kept:
        return f"Now the second die, for {throw.edge}." if throw.faces else "Roll a d6."
    if throw.is_confirming:
        return f"A 1! Confirm it: die {len(throw.kept)} of 2. Two more 1s are a critical failure."
    return "A 6 explodes! Roll again, and add."


def landed(attempt: Attempt) -> Markup:
    faces = [
        d6(face, "fate" if at else "") for at, throw in enumerate(attempt.throws) for face in throw.faces
    ]
    total = attempt.is_rolled and h("strong", attempt.total)
    return h("div.thrown", h("div.faces", faces), total, h("p", attempt.written if total else ""))


def second_thoughts(view: View, party: Party, attempt: Attempt, fate_odds: Child) -> Markup:
    """What can still change a roll before the verdict."""
    real = view.flag("real")
    payers = [
        button(f"{one.name} ({one.fate})", send(SpendFate(one.id, real), "stay"), icon="sparkles")
        for one in party.members
        if one.fate
    ]
    if party.bridged or not (payers or any(one.stances for one in party.members)):
        return EMPTY
    if attempt.is_critical_failure:
        fate = hint("A fate point cannot undo a critical failure.")
    else:
        odds = view.campaign.show_odds and h("div.fate-odds", hint("With one more die:"), fate_odds)
        fate = group("Spend a fate point for one more d6", payers, odds) if payers else EMPTY
    real_die = toggle(view, "real", "Roll these with a real die")
    return section("Before the verdict", fate, stances(view, party), real_die)


def stances(view: View, party: Party) -> Markup:
    chips = [
        chip(
            stance.name,
            send(UseStance(stance.id, view.flag("real")), "stay"),
            on=None,
            detail=f"{one.name} · {'used' if stance.spent else effect_of(stance)}",
            faded=stance.spent,
        )
        for one in party.members
        for stance in one.stances
    ]
    return join(bool(chips) and group("Use a stance", chips))


def effect_of(stance: Stance) -> str:
    return {"nothing": "story only", "modifier": signed(stance.modifier), "reroll": "reroll"}[stance.effect]
