"""One hero's success check, check against a target, or opposed check."""

from collections.abc import Iterable
from dataclasses import replace

from engine.core.refusal import Refusal
from engine.core.sums import total_of
from engine.core.words import signed
from engine.scenecheck.grades import TARGETS
from engine.scenecheck.odds import act_odds, target_odds
from engine.scenecheck.party import Trait
from engine.scenecheck.roles import BONUS, story_tags_of
from engine.scenecheck.solo import RollCheck, SettleCheck, solo_headline
from engine.scenecheck.state import MAX_TARGET, SoloKind
from ui.actions import send
from ui.checks.act import RULES
from ui.checks.stakes import TONES, ladder, result_bars
from ui.checks.throw import dice_pad, landed, next_die, second_thoughts, sum_to_roll
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import chip, primary
from ui.kit.widgets.dice import odds_bar
from ui.kit.widgets.fields import choices, number_field, pick
from ui.kit.widgets.layout import group
from ui.pages import Page, View, tall_sheet

KINDS: dict[SoloKind, str] = {"success": "Success check", "target": "Against a target", "opposed": "Opposed"}
EDGES = {"none": "Neither", "advantage": "Advantage", "disadvantage": "Disadvantage"}


@tall_sheet
def check(view: View) -> Page:
    party = view.roster.party()
    hero = party.member(view.id("who"))
    kind: SoloKind = view.get("kind", "success")
    target = view.number("target", TARGETS["Average"]) if kind != "success" else TARGETS["Average"]
    attribute = view.number("attribute", max(range(len(party.attributes)), key=hero.adds))
    command = RollCheck(
        hero.id, attribute, kind, target, view.id("skill"), view.id("tag"), view.get("edge", "none")
    )
    attributes = [(at, name, signed(hero.adds(at))) for at, name in enumerate(party.attributes)]
    named = [(number, name, str(number)) for name, number in TARGETS.items()]
    tags = [
        *_traits(view, "tag", story_tags_of(party, hero), BONUS),
        *_traits(view, "tag", hero.weaknesses, -BONUS),
    ]
    label = "Target" if kind == "target" else "The opponent's total"
    body = join(
        group("Kind", choices("kind", kind, KINDS.items())),
        kind == "target" and group("How hard", choices("target", target, named)),
        kind != "success" and number_field(view, "target", label, target, -20, MAX_TARGET),
        group("Attribute", choices("attribute", attribute, attributes)),
        bool(hero.skills) and group("Skill", _traits(view, "skill", hero.skills, BONUS)),
        bool(tags) and group("One tag", tags),
        group("Two dice", choices("edge", command.edge, EDGES.items())),
    )
    parts = command.parts(party)
    lead = join(sum_to_roll(parts), view.campaign.show_odds and _odds(command, total_of(parts)))
    footer = dice_pad(lead, lambda face: send(replace(command, die=face), "stay"))
    return Page(f"{hero.name} makes a check", body, footer, RULES)


def _traits(view: View, field: str, traits: Iterable[Trait], adds: int) -> list[Markup]:
    def one(trait: Trait) -> Markup:
        on, detail = trait.id == view.id(field), "spent" if trait.spent else signed(adds)
        return chip(
            trait.name, pick(field, None if on else trait.id), on=on, detail=detail, faded=trait.spent
        )

    return [one(trait) for trait in traits]


def _odds(check: RollCheck, modifier: int) -> Markup:
    if check.kind == "success":
        return h("div.odds-row", result_bars(act_odds(modifier, 1, edge=check.edge)))
    # A half-typed target is no number yet, and the odds of an absurd one take long to work out.
    target = min(check.target, MAX_TARGET)
    return h("div.odds-row", odds_bar("Succeeds", target_odds(modifier, target, edge=check.edge)))


@tall_sheet
def result(view: View) -> Page:
    if not (solo := view.campaign.checks.solo):
        raise Refusal("No check is waiting.")
    attempt, title = solo.attempt, f"{solo.name}'s check"
    if not attempt.is_rolled:
        return Page(title, landed(attempt), next_die(attempt), RULES)
    verdict = solo.verdict()
    fate_odds = _odds(RollCheck(solo.hero, 0, solo.kind, solo.target), attempt.total)
    body = join(
        landed(attempt),
        h(f"p.verdict.{TONES[verdict.result]}", h("b", solo_headline(solo))),
        solo.kind == "success" and ladder(1, "good", verdict.grade),
        second_thoughts(view, view.roster.party(), attempt, fate_odds),
    )
    return Page(title, body, primary("Settle it", send(SettleCheck()), icon="check", key="s"), RULES)
