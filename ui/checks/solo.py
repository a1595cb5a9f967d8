"""One hero's success check, check against a target, or opposed check."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.checks.d6 import Edge
from engine.checks.grades import TARGETS
from engine.checks.odds import solo_odds
from engine.checks.party import Trait
from engine.checks.roles import BONUS, story_tags_of
from engine.checks.solo import RollCheck, SettleCheck, solo_headline
from engine.checks.state import MAX_TARGET, SoloKind
from engine.core.refusal import Refusal
from engine.core.sums import total_of
from engine.core.words import signed
from ui.checks.results import TONES, ladder, result_bars
from ui.kit.fields import Field, whole_number
from ui.kit.intents import send, set_to
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import chip, primary
from ui.kit.widgets.dice import odds_bar
from ui.kit.widgets.inputs import choices, number_field
from ui.kit.widgets.layout import group
from ui.reference.check_terms import ATTRIBUTE
from ui.reference.rules import rules_button
from ui.reference.terms import term_button

from .throw import dice_pad, landed, next_die, second_thoughts, sum_to_roll

KINDS: dict[SoloKind, str] = {"success": "Success check", "target": "Against a target", "opposed": "Opposed"}
EDGES: dict[Edge, str] = {"none": "Neither", "advantage": "Advantage", "disadvantage": "Disadvantage"}


@tall_sheet("checks.solo", keeps="picks")
@dataclass(frozen=True)
class SoloPage(Page):
    who: int
    kind: SoloKind = "success"
    target: str = str(TARGETS["Average"])
    attribute: int | None = None
    skill: int | None = None
    tag: int | None = None
    edge: Edge = "none"

    def occasion(self, view: View) -> object:
        return view.campaign.checks.solos

    def command(self, view: View) -> RollCheck:
        party = view.campaign.cast.party()
        hero = party.member(self.who)
        best, helping = max(range(len(party.attributes)), key=hero.adds), story_tags_of(party, hero)
        return RollCheck(
            hero.id,
            best if self.attribute is None else self.attribute,
            self.kind,
            TARGETS["Average"] if self.kind == "success" else whole_number(self.target),
            next((one.id for one in hero.skills if one.id == self.skill), None),
            next((one.id for one in (*helping, *hero.weaknesses) if one.id == self.tag), None),
            self.edge,
        )

    def draw(self, view: View) -> Content:
        view.campaign.checks.require_no_solo()
        party = view.campaign.cast.party()
        hero, target = party.member(self.who), self.field(lambda f: f.target)
        command = self.command(view)
        attribute = self.field(lambda f: f.attribute).holding(command.attribute)
        helping, skill, tag = (
            story_tags_of(party, hero),
            self.field(lambda f: f.skill),
            self.field(lambda f: f.tag),
        )
        tags = [*_traits(tag, helping, BONUS), *_traits(tag, hero.weaknesses, -BONUS)]
        label = "Target" if self.kind == "target" else "The opponent's total"
        body = join(
            group("Kind", choices(self.field(lambda f: f.kind), KINDS.items())),
            self.kind == "target"
            and group("How hard", choices(target, [(str(n), name, str(n)) for name, n in TARGETS.items()])),
            self.kind != "success" and number_field(view, target, label, -20, MAX_TARGET),
            group(
                "Attribute",
                choices(
                    attribute, [(at, name, signed(hero.adds(at))) for at, name in enumerate(party.attributes)]
                ),
            ),
            bool(hero.skills) and group("Skill", _traits(skill, hero.skills, BONUS)),
            bool(tags) and group("One tag", tags),
            group("Two dice", choices(self.field(lambda f: f.edge), EDGES.items())),
        )
        parts = command.parts(party)
        odds = view.campaign.show_odds and _odds(self.kind, total_of(parts), command.target, self.edge)
        return Content(
            f"{hero.name} makes a check",
            body,
            dice_pad(join(sum_to_roll(parts), odds), command),
            join(term_button(ATTRIBUTE), rules_button("checks")),
        )


def _traits(field: Field[int | None], traits: Iterable[Trait], adds: int) -> list[Markup]:
    def one(trait: Trait) -> Markup:
        on, detail = trait.id == field.value, "spent" if trait.spent else signed(adds)
        return chip(
            trait.name, set_to(field, None if on else trait.id), on=on, detail=detail, faded=trait.spent
        )

    return [one(trait) for trait in traits]


def _odds(kind: SoloKind, modifier: int, target: int, edge: Edge = "none") -> Markup:
    chances = solo_odds(kind, modifier, target, edge=edge)
    return h(
        "div.odds-row", result_bars(chances) if kind == "success" else odds_bar("Succeeds", chances["clean"])
    )


@tall_sheet("checks.solo_result", keeps="nothing")
@dataclass(frozen=True)
class SoloResultPage(Page):
    real: bool | None = None

    def draw(self, view: View) -> Content:
        if not (solo := view.campaign.checks.solo):
            raise Refusal("No check is waiting.")
        attempt, title = solo.attempt, f"{solo.name}'s check"
        if not attempt.is_rolled:
            return Content(title, landed(attempt), next_die(attempt), rules_button("checks"))
        verdict, fate_odds = solo.verdict(), _odds(solo.kind, attempt.total, solo.target)
        body = join(
            landed(attempt),
            h(f"p.verdict.{TONES[verdict.result]}", h("b", solo_headline(solo))),
            second_thoughts(view, view.campaign.cast.party(), self.field(lambda f: f.real), fate_odds),
            solo.kind == "success" and ladder(1, "good", verdict.grade),
        )
        settle = primary("Settle it", send(SettleCheck(), "sheets"), icon="check", key="s")
        return Content(title, body, settle, rules_button("checks"))
