"""One hero's success check, check against a target, or opposed check."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.checks.d6 import Edge
from engine.checks.grades import TARGETS
from engine.checks.odds import solo_odds
from engine.checks.party import Trait
from engine.checks.roles import BONUS, story_tags_of
from engine.checks.solo import RollCheck, SettleCheck
from engine.checks.state import MAX_TARGET, SoloKind
from engine.core.refusal import Refusal
from engine.core.sums import total_of
from engine.core.words import signed
from ui.checks.results import odds_row
from ui.kit.fields import Field, whole_number
from ui.kit.intents import send, set_to
from ui.kit.markup import Markup, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.asking import ask_button
from ui.kit.widgets.buttons import chip, primary
from ui.kit.widgets.inputs import choices, number_field
from ui.kit.widgets.layout import group
from ui.reference.check_terms import ATTRIBUTE
from ui.reference.rules import rules_button
from ui.reference.terms import term_button

from .throw import dice_pad, judged, landed, next_die, sum_to_roll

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
        target = TARGETS["Average"] if self.kind == "success" else whole_number(self.target)
        usual = RollCheck(self.who, party.member(self.who).best_attribute, self.kind, target, edge=self.edge)
        return usual.picking(party, self.attribute, self.skill, self.tag)

    def draw(self, view: View) -> Content:
        hero, target = view.campaign.cast.party().member(self.who), self.field(lambda f: f.target)
        fields = self.field(lambda f: f.attribute), self.field(lambda f: f.skill), self.field(lambda f: f.tag)
        view.campaign.checks.require_no_solo()
        picks, odds = check_picks(view, command := self.command(view), *fields, can_override=True)
        footer = dice_pad(odds, command, ask_button(view, command))
        label = "Target" if self.kind == "target" else "The opponent's total"
        body = join(
            group("Kind", choices(self.field(lambda f: f.kind), KINDS.items())),
            self.kind == "target"
            and group("How hard", choices(target, [(str(n), name, str(n)) for name, n in TARGETS.items()])),
            self.kind != "success" and number_field(view, target, label, -20, MAX_TARGET),
            picks,
            group("Two dice", choices(self.field(lambda f: f.edge), EDGES.items())),
        )
        tools = join(term_button(ATTRIBUTE), rules_button("checks"))
        return Content(f"{hero.name} makes a check", body, footer, tools)


def check_picks(
    view: View, command: RollCheck, *fields: Field[int | None], can_override: bool
) -> tuple[Markup, Markup]:
    """Chips for the `fields` attribute, skill and tag, and then the sum with its odds."""
    party, starts = view.campaign.cast.party(), (command.attribute, command.skill or 0, command.tag or 0)
    attribute, skill, tag = (field._replace(value=start) for field, start in zip(fields, starts, strict=True))
    helping = story_tags_of(party, hero := party.member(command.hero))

    def traits(field: Field[int | None], among: Iterable[Trait], adds: int) -> Iterator[Markup]:
        for one in among:
            on, detail = one.id == field.value, "spent" if one.spent else signed(adds)
            intent = set_to(field, 0 if on else one.id) if can_override or not one.spent else None
            yield chip(one.name, intent, on=on, detail=detail, faded=one.spent and can_override)

    scores = [(at, name, signed(hero.adds(at))) for at, name in enumerate(party.attributes)]
    tags = [*traits(tag, helping, BONUS), *traits(tag, hero.weaknesses, -BONUS)]
    picks = join(
        group("Attribute", choices(attribute, scores)),
        bool(hero.skills) and group("Skill", traits(skill, hero.skills, BONUS)),
        bool(tags) and group("One tag", tags),
    )
    parts = command.parts(party)
    chances = view.campaign.show_odds and solo_odds(
        command.kind, total_of(parts), command.target, edge=command.edge
    )
    odds = chances and odds_row(chances, has_a_cost=command.kind == "success")
    return picks, join(sum_to_roll(parts), odds or None)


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
        body = join(judged(view, view.campaign.cast.party(), self.field(lambda f: f.real)))
        settle = primary("Settle it", send(SettleCheck(), "sheets"), icon="check", key="s")
        return Content(title, body, settle, rules_button("checks"))
