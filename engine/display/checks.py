"""A scene check, or a hero's own check, as it is watched."""

from collections.abc import Container, Iterator
from typing import Literal

from ..checks.acts import act_name, headline, prize_line
from ..checks.casting import ROLES, chances, filling, line_up_of, open_roles
from ..checks.grades import Result, row_span
from ..checks.party import Party
from ..checks.roles import LineUp, parts_of, taking_part
from ..checks.solo import aim, solo_headline
from ..checks.state import RAISE_COST, Act, Checks, Raise
from ..core.sums import total_of
from ..core.words import listed, signed
from .views import CheckView, DieView, RoleView, RollView, VerdictView, Waiting

TONES: dict[Result, Literal["good", "gold", "bad"]] = {"clean": "good", "cost": "gold", "poor": "bad"}


def throw_view(checks: Checks) -> RollView | None:
    if not (checks.solo or checks.in_mid_scene) or not (attempt := checks.attempt()).throws:
        return None
    whose = solo.name if (solo := checks.solo) else checks.running().act.leader or "The party"
    name = f"{whose}: {aim(solo)}" if solo else whose
    faces = tuple(face for throw in attempt.throws for face in throw.faces)
    die = DieView(name, attempt.total, attempt.sum_text, faces, sides=6, whose=whose)
    return RollView((die,), (verdict_now(checks),)) if attempt.is_rolled else RollView((die,), (), "Roll on…")


def waiting_in(checks: Checks, party: Party) -> Waiting | None:
    if not (checks.solo or checks.in_mid_scene):
        return None
    if checks.attempt().is_rolled:
        return Waiting("Waiting for the GM's verdict.")
    if checks.attempt().throws:
        name = next((one.name for one in party.members if one.id == checks.thrower), "the GM")
        return Waiting(f"Waiting for {name} to roll a die.", checks.thrower)
    if (offer := checks.running().act.raised) and offer.state == "offered":
        if offer.kind == "raise":
            return Waiting("Waiting for the party to answer the raise.")
        return Waiting("Waiting for the GM to answer the wager.")
    return None


def check_view(checks: Checks, party: Party, *, odds: bool) -> CheckView | None:
    if not (scene := checks.scene):
        return None
    acts = enumerate(scene.acts, 1)
    settled = tuple(
        verdict_on(act, n, "" if scene.is_single else f"Act {n}") for n, act in acts if act.settled
    )
    if scene.is_finished:
        return CheckView(scene.name, None, "", settled, lines=tuple(act.lines for act in scene.acts))
    act, party = scene.act, taking_part(party, scene)
    view = CheckView(f"{scene.name}: {act_name(scene)}", act.stakes, _offer(act), settled)
    if act.attempt.throws or not party.members:
        return view
    line_up = line_up_of(party, scene, act.casting)
    modifier = total_of((*parts_of(party, line_up), *act.attempt.stances, *act.raise_parts))
    waiting, is_offered = open_roles(party, scene), bool(act.raised and act.raised.state == "offered")
    sum_ = f"d6 {signed(modifier)}" + " if the open roles are filled well" * bool(waiting)
    return view._replace(
        line_up=tuple(_roles(party, line_up, act, waiting)),
        odds=chances(party, scene, act.casting) if odds else None,
        needs=f"{sum_}, and a clean success needs {row_span(act.clean_at, scene.number)}",
        raised_odds=chances(party, scene, act.casting, extra=RAISE_COST) if odds and is_offered else None,
        voices=voices_on(act.raised) if act.raised and is_offered else "",
    )


def voices_on(offer: Raise) -> str:
    sides = (
        (word, [one.name for one in offer.voices if one.agrees == (word == "For")])
        for word in ("For", "Against")
    )
    return " ".join(f"{word}: {listed(names)}." for word, names in sides if names)


def verdict_now(checks: Checks) -> VerdictView:
    if solo := checks.solo:
        return VerdictView("", solo_headline(solo), "", TONES[solo.verdict().result])
    return verdict_on(checks.running().act, checks.running().number)


def verdict_on(act: Act, number: int, name: str = "") -> VerdictView:
    verdict = act.attempt.judged(number, act.clean_at)
    told = " ".join(filter(None, (getattr(act.stakes, verdict.result), prize_line(act, verdict))))
    return VerdictView(name, headline(verdict), told, TONES[verdict.result])


def _offer(act: Act) -> str:
    if not (offer := act.raised) or offer.state == "declined":
        return ""
    line = f"{offer.kind.title()} {offer.state}, for {signed(RAISE_COST)} to the roll"
    return f"{line}: {offer.prize}" if offer.prize else line


def _roles(party: Party, line_up: LineUp, act: Act, waiting: Container[str]) -> Iterator[RoleView]:
    lines = {one.hero: one.text for one in act.lines}
    for role, title in ROLES.items():
        one = filling(party, line_up, role)
        attribute = party.attributes[line_up.attribute] * (role == "attribute_hero")
        if role in waiting:
            yield RoleView(title, "", attribute, "", "open")
        elif one.hero:
            line = "" if role == "weakness" else lines.pop(one.fixed.ids[0], "")
            yield RoleView(title, one.hero, one.trait.name if one.trait else attribute, one.adds, role, line)
    yield from (
        RoleView("Stance", "", part.label, signed(part.value), "stance") for part in act.attempt.stances
    )
