"""Coaching a first scene check: the stakes, a raise, the roles, the roll and the telling."""

from engine.checks.casting import open_roles
from engine.checks.grades import RESULTS, Result, grade_name
from engine.checks.roles import taking_part
from engine.checks.state import Act, SceneCheck
from ui.checks.act import ActPage
from ui.checks.raises import RaisePage
from ui.kit.markup import Markup, join
from ui.kit.pages import Page, View
from ui.reference.check_terms import (
    ATTRIBUTE,
    CONFIRM,
    EXPLODE,
    FATE,
    GRADE,
    RAISE,
    ROLE,
    SKILL,
    STAKES,
    WAGER,
)
from ui.reference.guide import Tip, coaching_line, control
from ui.reference.terms import term

_TELLING: dict[Result, str] = {
    "clean": "Tell how each hero's part made it work.",
    "cost": "Give them what they came for, and then show the price.",
    "poor": "Tell what goes wrong, and ask what they do now.",
}


def coach_check(view: View, page: Page) -> Markup:
    checks = view.campaign.checks
    if isinstance(page, RaisePage):
        return coaching_line(
            Tip("Sweeten it", join("Name a further prize, and tap ", control("Offer a raise"), "."))
        )
    if isinstance(page, ActPage) and checks.scene and not checks.solo:
        return coaching_line(_in_the_scene(view, checks.scene))
    if not isinstance(page, ActPage | type(view.game.table())):
        return coaching_line(None)
    if checks.in_mid_scene or checks.solo:
        return coaching_line(
            Tip("A check is waiting", join("Tap ", control("Continue"), " to go back to it."))
        )
    text = join(
        "Stakes, a raise, roles and one roll. ", control("Check"), " starts another, in one act or three."
    )
    return coaching_line(Tip("That is the game", text, is_last=True))


def _in_the_scene(view: View, scene: SceneCheck) -> Tip:
    act = scene.act
    if scene.is_finished:
        telling = _TELLING[act.attempt.judged(scene.number, act.clean_at).result]
        return Tip("Now narrate it", f"{telling} That is a whole scene check.", is_last=True)
    if act.attempt.is_rolled:
        return _verdict(view, act, scene.number)
    if act.attempt.throws:
        why = term(EXPLODE, "A 6 explodes") if act.attempt.exploded else term(CONFIRM, "A 1 is confirmed")
        return Tip("Not done yet", join(why, ", so tap the next die's face, or ", control("Roll"), "."))
    party = taking_part(view.campaign.cast.party(), scene)
    return _before_the_roll(
        act, may_raise=scene.allows_raise, is_open=bool(party.members and open_roles(party, scene))
    )


def _before_the_roll(act: Act, *, may_raise: bool, is_open: bool) -> Tip:
    if act.raised and act.raised.state == "offered":
        kind = term(RAISE if act.raised.kind == "raise" else WAGER)
        text = join("A ", kind, " trades −2 on the roll for a further prize. Is it worth it? ")
        return Tip("Tempt them", join(text, control("Accept"), " or ", control("Decline"), "."))
    if may_raise and not act.raised:
        text = join("You are the GM. Read the three ", term(STAKES), " aloud. Then tap ")
        return Tip(
            "One roll for everyone",
            join(text, control("Raise or wager"), "."),
        )
    if is_open:
        text = join(
            *("One hero rolls, one adds an ", term(ATTRIBUTE), " and one a ", term(SKILL), ". Tap a "),
            *(term(ROLE), " to give it, or ", control("Suggest"), " to fill them all."),
        )
        return Tip("Everyone has a part", text)
    text = join("Each player says what their hero does in that ", term(ROLE), ". The die is not rigged: tap ")
    return Tip("The party is ready", join(text, control("Roll"), "."))


def _verdict(view: View, act: Act, number: int) -> Tip:
    verdict = act.attempt.judged(number, act.clean_at)
    has_fate = any(one.fate for one in view.campaign.cast.party().members)
    can_improve = has_fate and verdict.result != "clean" and verdict.critical != "failure"
    text = join(
        *("The ", term(GRADE), f" is {grade_name(verdict.grade)}, which picks the stake that comes true. "),
        join("Spend a ", term(FATE), " for another die, or tap ") if can_improve else "Tap ",
        *(control("Settle"), "."),
    )
    return Tip(RESULTS[verdict.result], text)
