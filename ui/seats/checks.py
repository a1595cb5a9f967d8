"""A scene check at a seat: taking a role, the hero's own check, and the dice."""

from dataclasses import dataclass, replace

from engine.checks.acts import OfferRaise, RollAct, WeighIn
from engine.checks.casting import Option, SayLine, options
from engine.checks.claims import HeroRole, TakeRole, is_held_by, taken_roles
from engine.checks.party import Party
from engine.checks.roles import BONUS, parts_of, taking_part
from engine.checks.solo import RollCheck
from engine.checks.state import RAISE_COST, Raise, SceneCheck
from engine.core.refusal import Refusal
from engine.core.words import signed
from engine.display.views import CheckView
from ui.checks.results import both_ways, stake_cards
from ui.checks.roles import worth
from ui.checks.solo import check_picks
from ui.checks.throw import dice_pad, judged, landed, next_die, stances, sum_to_roll
from ui.kit.intents import send
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, chip
from ui.kit.widgets.inputs import text_box, text_field
from ui.kit.widgets.layout import fold, group, hint, section
from ui.kit.widgets.marks import diamonds
from ui.reference.rules import rules_button

from .proposing import in_turn, proposal
from .views import SeatPage, SeatView, seated


def own_throw(view: SeatView) -> Page | None:
    checks = view.campaign.checks
    is_own = view.hero == checks.thrower or (checks.solo and checks.solo.hero == view.hero)
    return SeatThrowPage() if is_own else None


def check_answer(view: SeatView) -> Page | None:
    if isinstance(view.asked, RollCheck):
        return SeatCheckPage(answers=True)
    return (
        SeatActPage(leads=True) if isinstance(view.asked, RollAct) and not view.campaign.checks.solo else None
    )


def check_decision(view: SeatView) -> Page | None:
    checks = view.campaign.checks
    if checks.solo:
        return None
    if not checks.in_mid_scene:
        return None
    party = taking_part(view.campaign.cast.party(), scene := checks.running())
    if all(member.id != view.hero for member in party.members):
        return None
    is_on_offer = bool(scene.act.raised and scene.act.raised.state == "offered")
    return SeatThrowPage() if scene.act.attempt.throws else SeatActPage(is_on_offer=is_on_offer)


def _alone(party: Party, hero: int) -> Party:
    """So that only this hero's fate points and stances are offered."""
    return party._replace(members=tuple(member for member in party.members if member.id == hero))


@tall_sheet("seat.act", keeps="nothing")
@dataclass(frozen=True)
class SeatActPage(SeatPage):
    """`leads` and `is_on_offer` only make it a new decision, which comes to the front again."""

    leads: bool = False
    is_on_offer: bool = False
    line: str | None = None
    prize: str = ""

    def occasion(self, view: View) -> object:
        scene = view.campaign.checks.scene
        return scene and (scene.id, scene.number)

    def at_seat(self, view: SeatView) -> Content:
        checks = view.campaign.checks
        checks.require_no_solo()
        scene = checks.running()
        if (act := scene.act).attempt.throws:
            raise Refusal("This act has been rolled.")
        party, check = taking_part(view.campaign.cast.party(), scene), view.player.check
        assert check
        waiting, asked = view.player.table.waiting, view.asked
        footer = hint(check.needs, ". ", waiting.text if waiting else "The GM calls for the roll.")
        if isinstance(asked, RollAct) and not asked.must_wait(view.campaign):
            parts = (*parts_of(party, asked.line_up), *act.attempt.stances, *act.raise_parts)
            footer = dice_pad(sum_to_roll(parts), asked)
        offer = act.raised if act.raised and act.raised.state == "offered" else None
        if offer:
            footer = h("div.throw", hint(waiting.text if waiting else ""), _answers(view.hero, offer))
        line = self.field(lambda f: f.line).holding(
            next((one.text for one in act.lines if one.hero == view.hero), "")
        )
        prize = self.field(lambda f: f.prize)
        wager = fold(
            "Propose a wager",
            text_field(view, prize, f"A further prize, for {signed(RAISE_COST)} to the roll"),
            button("Put it to the GM", send(OfferRaise("wager", self.prize.strip()), "stay")),
        )
        body = join(
            check.offer and h("p.verdict.gold", h("b", check.offer), " ", h("span", check.voices)),
            check.odds and check.raised_odds and both_ways(check.odds, check.raised_odds),
            stake_cards(act.stakes, None if offer else check.odds),
            not isinstance(asked, RollAct) and _roles(view, party, scene),
            h(
                "div.line",
                text_box(view, line, "What do you do?", "What do you do?"),
                button(
                    "Say it",
                    send(SayLine(view.hero, line.value), "stay", (self, replace(self, line=None)))
                    if self.line is not None
                    else None,
                ),
            ),
            scene.allows_raise and not (offer or act.is_raised) and wager,
            _line_up(check),
            stances(checks, _alone(party, view.hero), real=False),
        )
        return Content(check.title, body, footer, rules_button("checks"))


def _answers(hero: int, offer: Raise) -> Markup:
    own = next((one.agrees for one in offer.voices if one.hero == hero), None)
    ways = (("Against", False), (f"For the {offer.kind}", True))
    chips = [chip(label, send(WeighIn(hero, agrees), "stay"), on=own is agrees) for label, agrees in ways]
    return group("Tell the GM, who decides", chips, style="buttons")


def _line_up(check: CheckView) -> Markup:
    lines = [
        h(
            "li",
            h(
                "span",
                h("small", one.title),
                " ",
                h("b", ": ".join(filter(None, (one.who or "Open" * (one.kind == "open"), one.what)))),
                " ",
                one.line and h("q", one.line),
            ),
            " ",
            h("strong", one.adds),
        )
        for one in check.line_up
    ]
    return section("The line-up, as it stands", h("ul.seat-roles", lines))


def _roles(view: SeatView, party: Party, scene: SceneCheck) -> Markup:
    hero, held = view.hero, taken_roles(party, scene.act.casting)

    def offer(role: HeroRole, option: Option, label: str, detail: str = "") -> Markup:
        on, trait = held.get(role) == option, option.trait.id if option.trait else None
        intent = send(TakeRole(hero, None if on else role, trait), "stay")
        is_free = role not in held or is_held_by(held[role], hero)
        return chip(label, intent if is_free else None, on=on, detail=detail)

    def own(role: HeroRole) -> list[Option]:
        return [one for one in options(party, role, 0) if is_held_by(one, hero)]

    def traits(title: str, role: HeroRole) -> Markup:
        chips = [
            offer(
                role,
                one,
                trait.name,
                diamonds(party.levels[trait.id])
                if trait.id in party.levels
                else worth(view, party, scene, one)
                if role == "story_tag"
                else "",
            )
            for one in own(role)
            if (trait := one.trait) and not trait.spent and trait.id not in party.spares
        ]
        label = f"{title}, {signed(BONUS)}"
        # Where every tag can serve as either, two open lists of them would bury the rest.
        if not chips:
            return EMPTY
        return fold(label, h("div.chips", chips)) if party.bridged else group(label, chips)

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
    """A success check, unless it `answers` the GM's request or `proposes` a roll to the GM."""

    attribute: int | None = None
    skill: int | None = None
    tag: int | None = None
    answers: bool = False
    proposes: bool = False
    trying: str = ""

    def occasion(self, view: View) -> object:
        request = seated(view).request if self.answers else None
        return request.id if request else (view.campaign.checks.solos, None)

    def at_seat(self, view: SeatView) -> Content:
        party = view.campaign.cast.party()
        hero = party.member(view.hero)
        asked = view.asked if isinstance(view.asked, RollCheck) and not self.proposes else None
        if self.answers and not asked:
            raise Refusal("The GM has not asked for a check.")
        if not asked and not self.proposes:
            view.campaign.checks.require_no_solo()
        usual = asked or RollCheck(hero.id, hero.best_attribute)
        fields = self.field(lambda f: f.attribute), self.field(lambda f: f.skill), self.field(lambda f: f.tag)
        command = usual.picking(party, self.attribute, self.skill, self.tag)
        picks, odds = check_picks(view, command, *fields, can_override=False)
        if self.proposes:
            return proposal(
                view, self.field(lambda f: f.trying), picks, command, sum_to_roll(command.parts(party))
            )
        footer = dice_pad(join(in_turn(view), odds), command, then="close")
        body = join(usual.edge != "none" and hint(f"You roll with {usual.edge}."), picks)
        title = "A success check" if usual.kind == "success" else f"A check against {usual.target}"
        return Content(title, body, footer, rules_button("checks"))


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
        waiting = hint(view.player.table.waiting and view.player.table.waiting.text)
        if not attempt.is_rolled:
            footer = next_die(attempt) if checks.thrower == view.hero else waiting
            return Content(title, landed(attempt), footer, rules_button("checks"))
        real = self.field(lambda f: f.real)
        if self.real is None and checks.roller != view.hero:
            real = real._replace(value=False)
        body = join(judged(view, _alone(party, view.hero), real))
        return Content(title, body, waiting, rules_button("checks"))
