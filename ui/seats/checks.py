"""A scene check at a seat: taking a role, the hero's own check, and the dice."""

from dataclasses import dataclass, replace

from engine.checks.acts import RollAct, outcome
from engine.checks.casting import Option, options
from engine.checks.claims import HeroRole, TakeRole, is_held_by, taken_roles
from engine.checks.odds import act_odds, solo_odds
from engine.checks.party import Party, Trait
from engine.checks.roles import BONUS, parts_of, story_tags_of, taking_part
from engine.checks.solo import RollCheck, solo_headline
from engine.checks.state import Attempt, Casting
from engine.checks.throwing import ThrowDie
from engine.core.refusal import Refusal
from engine.core.sums import total_of
from engine.core.words import signed
from engine.display.views import CheckView
from engine.seats.permission import may_send
from ui.checks.results import TONES, ladder, result_bars, stake_cards
from ui.checks.throw import dice_pad, landed, next_die, second_thoughts, stances, sum_to_roll
from ui.kit.fields import Field
from ui.kit.intents import send, set_to
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import chip
from ui.kit.widgets.dice import odds_bar
from ui.kit.widgets.inputs import choices
from ui.kit.widgets.layout import fold, group, hint, section
from ui.kit.widgets.marks import diamonds
from ui.reference.rules import rules_button

from .views import SeatPage, SeatView, seated


def check_decision(view: SeatView) -> Page | None:
    checks = view.campaign.checks
    if checks.solo:
        return SeatThrowPage() if checks.solo.hero == view.hero else None
    if isinstance(view.asked, RollCheck):
        return SeatCheckPage()
    if not checks.in_mid_scene:
        return None
    party = taking_part(view.campaign.cast.party(), scene := checks.running())
    if all(member.id != view.hero for member in party.members):
        return None
    return SeatThrowPage() if scene.act.attempt.throws else SeatActPage(isinstance(view.asked, RollAct))


def _alone(party: Party, hero: int) -> Party:
    """So that only this hero's fate points and stances are offered."""
    return party._replace(members=tuple(member for member in party.members if member.id == hero))


@tall_sheet("seat.act", keeps="nothing")
@dataclass(frozen=True)
class SeatActPage(SeatPage):
    """`leads` only makes it a new decision, which comes to the front again, when the GM asks for the roll."""

    leads: bool = False

    def occasion(self, view: View) -> object:
        scene = view.campaign.checks.scene
        return scene and (scene.id, scene.number)

    def at_seat(self, view: SeatView) -> Content:
        checks = view.campaign.checks
        checks.require_no_solo()
        scene = checks.running()
        if (act := scene.act).attempt.throws:
            raise Refusal("This act has been rolled.")
        party, seen = taking_part(view.campaign.cast.party(), scene), view.seen.check
        assert seen
        footer = hint(seen.needs, ".")
        if isinstance(asked := view.asked, RollAct):
            parts = (*parts_of(party, asked.line_up), *act.attempt.stances, *act.raise_parts)
            footer = dice_pad(sum_to_roll(parts), asked)
        body = join(
            stake_cards(act.stakes, seen.odds),
            seen.offer and h("p.verdict.gold", h("b", seen.offer)),
            not isinstance(asked, RollAct) and _roles(view.hero, party, act.casting),
            _line_up(seen),
            stances(checks, _alone(party, view.hero), real=False),
        )
        return Content(seen.title, body, footer, rules_button("checks"))


def _line_up(check: CheckView) -> Markup:
    lines = [
        h(
            "li",
            h("span", h("small", one.title), " ", h("b", ": ".join(filter(None, (one.who, one.what))))),
            " ",
            h("strong", one.adds),
        )
        for one in check.line_up
    ]
    return section("The line-up, as it stands", h("ul.seat-roles", lines))


def _roles(hero: int, party: Party, casting: Casting) -> Markup:
    held = taken_roles(party, casting)

    def offer(role: HeroRole, option: Option, label: str, detail: str = "") -> Markup:
        on, trait = held.get(role) == option, option.trait.id if option.trait else None
        intent = send(TakeRole(hero, None if on else role, trait), "stay")
        is_free = role not in held or is_held_by(held[role], hero)
        return chip(label, intent if is_free else None, on=on, detail=detail)

    def own(role: HeroRole) -> list[Option]:
        return [one for one in options(party, role, 0) if is_held_by(one, hero)]

    def traits(title: str, role: HeroRole) -> Markup:
        chips = [
            offer(role, one, trait.name, diamonds(party.levels[trait.id]) if trait.id in party.levels else "")
            for one in own(role)
            if (trait := one.trait) and not trait.spent and trait.id not in party.spares
        ]
        label = f"{title}, {signed(BONUS)}"
        # Where every tag can serve as either, two open lists of them would bury the rest.
        return (
            EMPTY
            if not chips
            else fold(label, h("div.chips", chips))
            if party.bridged
            else group(label, chips)
        )

    return join(
        group(
            "Take a role",
            [offer("leader", one, "Lead and roll") for one in own("leader")],
            [offer("attribute_hero", one, "Add the attribute") for one in own("attribute_hero")],
        ),
        traits("Add a skill", "skill"),
        traits("Add a story tag", "story_tag"),
    )


@tall_sheet("seat.check", keeps="picks")
@dataclass(frozen=True)
class SeatCheckPage(SeatPage):
    """A success check, or whichever check the GM has asked for. An id of 0 is none at all."""

    attribute: int | None = None
    skill: int | None = None
    tag: int | None = None

    def occasion(self, view: View) -> object:
        return view.campaign.checks.solos, seated(view).asked

    def at_seat(self, view: SeatView) -> Content:
        view.campaign.checks.require_no_solo()
        party = view.campaign.cast.party()
        hero = party.member(view.hero)
        usual = RollCheck(hero.id, max(range(len(party.attributes)), key=hero.adds))
        asked = view.asked if isinstance(view.asked, RollCheck) else usual
        attribute = self.field(lambda f: f.attribute).holding(asked.attribute)
        skill = self.field(lambda f: f.skill).holding(asked.skill or 0)
        tag, helping = self.field(lambda f: f.tag).holding(asked.tag or 0), story_tags_of(party, hero)
        command = replace(
            asked,
            attribute=attribute.value,
            skill=next((one.id for one in hero.skills if one.id == skill.value), None),
            tag=next((one.id for one in (*helping, *hero.weaknesses) if one.id == tag.value), None),
        )
        scores = [(at, name, signed(hero.adds(at))) for at, name in enumerate(party.attributes)]
        tags = [*_traits(tag, helping, BONUS), *_traits(tag, hero.weaknesses, -BONUS)]
        body = join(
            command.edge != "none" and hint(f"You roll with {command.edge}."),
            group("Attribute", choices(attribute, scores)),
            bool(hero.skills) and group("Skill", _traits(skill, hero.skills, BONUS)),
            bool(tags) and group("One tag", tags),
        )
        parts = command.parts(party)
        odds = view.campaign.show_odds and _solo_odds(command, total_of(parts))
        title = "A success check" if command.kind == "success" else f"A check against {command.target}"
        return Content(title, body, dice_pad(join(sum_to_roll(parts), odds), command), rules_button("checks"))


def _traits(field: Field[int], traits: tuple[Trait, ...], adds: int) -> list[Markup]:
    return [
        chip(
            one.name,
            None if one.spent else set_to(field, 0 if one.id == field.value else one.id),
            on=one.id == field.value,
            detail="spent" if one.spent else signed(adds),
        )
        for one in traits
    ]


def _solo_odds(check: RollCheck, modifier: int) -> Markup:
    chances = solo_odds(check.kind, modifier, check.target, edge=check.edge)
    bars = result_bars(chances) if check.kind == "success" else odds_bar("Succeeds", chances["clean"])
    return h("div.odds-row", bars)


@tall_sheet("seat.throw", keeps="nothing")
@dataclass(frozen=True)
class SeatThrowPage(SeatPage):
    """From the first die to the GM's verdict, in an act or in anyone's own check."""

    real: bool | None = None

    def occasion(self, view: View) -> object:
        checks = view.campaign.checks
        return checks.solos, checks.scene and (checks.scene.id, checks.scene.number)

    def at_seat(self, view: SeatView) -> Content:
        checks, party = view.campaign.checks, view.campaign.cast.party()
        if not (attempt := checks.attempt()).throws:
            raise Refusal("Nothing has been rolled.")
        title = f"{checks.solo.name}'s check" if checks.solo else checks.running().name
        if not attempt.is_rolled:
            is_mine = may_send(view.campaign, view.seen.seat, ThrowDie())
            footer = next_die(attempt) if is_mine else hint("The roll goes on…")
            return Content(title, landed(attempt), footer, rules_button("checks"))
        verdict, fate_odds, grades = _judged(view, attempt)
        thoughts = second_thoughts(view, _alone(party, view.hero), self.field(lambda f: f.real), fate_odds)
        body = join(landed(attempt), verdict, thoughts, grades)
        return Content(title, body, hint("The GM gives the verdict."), rules_button("checks"))


def _judged(view: SeatView, attempt: Attempt) -> tuple[Markup, Markup, Markup]:
    """How it stands, the odds with one more die, and the ladder."""
    if solo := view.campaign.checks.solo:
        verdict, line = solo.verdict(), solo_headline(solo)
        odds = _solo_odds(RollCheck(solo.hero, 0, solo.kind, solo.target), attempt.total)
        grades = ladder(1, "good", verdict.grade) if solo.kind == "success" else EMPTY
    else:
        scene = view.campaign.checks.running()
        number, clean_at = scene.number, scene.act.clean_at
        verdict, line = attempt.judged(number, clean_at), outcome(scene.act, number)
        odds = h("div.odds-row", result_bars(act_odds(attempt.total, number, clean_at)))
        grades = ladder(number, clean_at, verdict.grade)
    return h(f"p.verdict.{TONES[verdict.result]}", h("b", line)), odds, grades
