"""A scene check, act by act, laid out for the whole table to read."""

from dataclasses import dataclass, replace
from typing import Self

from engine.checks.acts import RollAct, SettleAct, demand
from engine.checks.casting import CastAct, line_up_of, open_roles
from engine.checks.grades import RESULTS
from engine.checks.odds import act_odds
from engine.checks.party import Party
from engine.checks.roles import objections, parts_of, taking_part
from engine.checks.scenes import CloseCheck, NameCheck, SitOut
from engine.checks.state import Act, Casting, SceneCheck
from engine.core.refusal import Refusal
from engine.core.sums import total_of, unknown_in
from engine.core.words import listed
from engine.display.checks import verdict_on
from engine.scenery.clock import Clock
from engine.scenery.state import Scenery
from ui.checks.raises import RaisePage, answers, offer_panel, raise_line
from ui.checks.results import SHORT, ladder, lines_told, stake_cards, verdict_line
from ui.checks.roles import roles_editor
from ui.checks.stakes import StakesPage
from ui.kit.intents import send, show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, screen, sheet
from ui.kit.widgets.asking import ask_button
from ui.kit.widgets.buttons import button, chip, icon_button, primary
from ui.kit.widgets.inputs import text_field
from ui.kit.widgets.layout import buttons, caution, fold, group, hint, section
from ui.kit.widgets.marks import badge
from ui.reference.check_terms import STAKES
from ui.reference.rules import rules_button
from ui.reference.terms import term
from ui.scenery.clocks import clock_strip

from .solo import SoloResultPage
from .throw import dice_pad, judged, landed, next_die, stances, sum_to_roll

BRIDGE = "A stat is the attribute. A ready tag is the skill or story tag; any result but poor exhausts it."


@screen("checks.act", keeps="picks")
@dataclass(frozen=True)
class ActPage(Page):
    """Earlier releases stored `casting` and `open_role` here. The first stands until the act has its own."""

    casting: Casting | None = None
    open_role: str = ""
    prize: str | None = None
    real: bool | None = None

    def occasion(self, view: View) -> object:
        scene = view.campaign.checks.scene
        return scene and (scene.id, scene.number)

    def draw(self, view: View) -> Content:
        checks = view.campaign.checks
        if not (scene := checks.scene):
            raise Refusal("No scene check is under way.")
        party = taking_part(view.campaign.cast.party(), scene)
        if scene.is_finished:
            body, footer = _recap(scene), primary("Close the scene", send(CloseCheck(), "table"), key="s")
        elif checks.solo:
            body, footer = (
                hint(f"{checks.solo.name}'s check is waiting."),
                primary("Continue", show(SoloResultPage())),
            )
        elif scene.act.attempt.throws:
            body, footer = self._after_the_roll(view, party, scene)
        elif party.members:
            body, footer = self._before_the_roll(view, party, scene)
        else:
            body, footer = join(caution("Nobody is left to take part."), _who_is_in(view, scene)), EMPTY
        # Each new die brings the top of the page, where the dice and the verdict are, back into view.
        phase = (
            scene.number,
            scene.act.settled,
            scene.act.attempt.throws,
            scene.act.raised and scene.act.raised.state,
        )
        tools = join(
            view.game.notes_tool(view.campaign),
            icon_button("pencil", "Name this scene check", show(NameCheckPage())),
            rules_button("checks"),
        )
        return Content(
            scene.name,
            h("div.act", _progress(scene), body, bool(_clocks(view)) and clock_strip(0, _clocks(view))),
            footer,
            tools,
            phase=phase,
        )

    def _before_the_roll(self, view: View, party: Party, scene: SceneCheck) -> tuple[Markup, Markup]:
        if self.casting and scene.act.casting == Casting():
            scene = scene.with_act(replace(scene.act, casting=replace(self.casting, suggests=True)))
        now, cue = scene.act, scene.act.cue
        line_up, waiting = line_up_of(party, scene, now.casting), open_roles(party, scene)
        plain = (*parts_of(party, line_up), *now.attempt.stances)
        parts = (*plain, *now.raise_parts)
        unknown = unknown_in(parts)
        has_odds = view.campaign.show_odds and not unknown
        odds = act_odds(total_of(parts), scene.number, now.clean_at) if has_odds else None
        offer = now.raised if now.raised and now.raised.state == "offered" else None
        stakes = join(
            cue.situation and h("p.situation", cue.situation),
            cue.attribute
            and cue.attribute_among(party.attributes) is None
            and hint(f"Your notes call for {cue.attribute}."),
            h("h2.sr-only", "The stakes"),
            stake_cards(now.stakes, odds),
            raise_line(now),
        )
        if offer and not unknown:
            prize = self.field(lambda f: f.prize).holding(offer.prize)
            return join(
                h("div", offer_panel(view, scene, prize, total_of(plain))), h("div", stakes)
            ), answers(offer, prize.value)
        cast = h(
            "div",
            roles_editor(view, party, scene, line_up),
            buttons(
                not now.is_raised and button("Raise or wager", show(RaisePage()), icon="flame"),
                button("Stakes", show(StakesPage()), icon="pencil", name="Edit the stakes"),
            ),
            lines_told(now.lines),
            party.bridged and hint(badge("House rule", "ruling"), " ", BRIDGE),
            stances(view.campaign.checks, party, real=False),
            hint("Spells, abilities and deed dice add nothing: they are only part of the story."),
            fold("The ladder", ladder(scene.number, now.clean_at)),
            _who_is_in(view, scene),
        )
        body = join(h("div", stakes), cast)
        if waiting:
            suggest = primary(
                "Suggest",
                send(CastAct(replace(now.casting, suggests=True)), "stay"),
                icon="sparkles",
                key="r",
            )
            advice = (
                "Ask who does what, or let the app fill the open roles."
                + " The odds are for its choice." * bool(odds)
            )
            return body, h("div.prompt.casting", hint(advice), suggest)
        if unknown:
            return body, view.game.ask_level(unknown)
        lead = join(map(caution, objections(party, line_up, single=scene.is_single)[:1]), sum_to_roll(parts))
        roll = RollAct(line_up)
        return body, dice_pad(lead, roll, ask_button(view, roll))

    def _after_the_roll(self, view: View, party: Party, scene: SceneCheck) -> tuple[Markup, Markup]:
        now, attempt = scene.act, scene.act.attempt
        if not attempt.is_rolled:
            stakes = section(_stakes_title(), stake_cards(now.stakes))
            return join(h("div", landed(attempt), stakes), ladder(scene.number, now.clean_at)), next_die(
                attempt
            )
        top, grades = judged(view, party, self.field(lambda f: f.real))
        result = attempt.judged(scene.number, now.clean_at).result
        stakes, moves = (
            stake_cards(now.stakes, None, result),
            [f"{one.name} by {one.moved_by(result)}" for one in _clocks(view) if one.moved_by(result)],
        )
        body = join(
            h("div", top, bool(moves) and hint(f"Settling this fills {listed(moves)}.")),
            h("div", lines_told(now.lines), grades, section(_stakes_title(), stakes)),
        )
        label = "Settle the scene" if scene.is_single else f"Settle act {scene.number}"
        return body, primary(label, send(SettleAct(), "stay"), icon="check", key="s")


def _clocks(view: View) -> tuple[Clock, ...]:
    game = view.campaign.game
    return game.clocks if isinstance(game, Scenery) else ()


def _stakes_title() -> Markup:
    return join("The ", term(STAKES))


def _progress(scene: SceneCheck) -> Markup:
    def step(number: int, one: Act) -> Markup:
        result = one.attempt.judged(number, one.clean_at).result if one.settled else None
        current = "step" if number == scene.number and not result else None
        name = "A single act" if scene.is_single else f"Act {number}"
        return h(f"li.{result or ''}", name, result and h("small", f" {SHORT[result]}"), aria_current=current)

    return h("ol.acts", [step(number, one) for number, one in enumerate(scene.acts, 1)], aria_label="Acts")


def _recap(scene: SceneCheck) -> Markup:
    def told(number: int, one: Act) -> Markup:
        result = RESULTS[one.attempt.judged(number, one.clean_at).result]
        title = result if scene.is_single else f"Act {number}: {result}"
        roll = hint(demand(one, number), " The roll: ", one.attempt.sum_text, ".")
        return section(title, lines_told(one.lines), verdict_line(verdict_on(one, number)), roll)

    closing = hint("Each act settles its own stakes. This recap is kept in the journal.")
    return h("div.recap", h("h2", "Recap"), [told(at, one) for at, one in enumerate(scene.acts, 1)], closing)


def _who_is_in(view: View, scene: SceneCheck) -> Markup:
    chips = [
        chip(
            one.name, send(SitOut(one.id, one.id not in scene.absent), "stay"), on=one.id not in scene.absent
        )
        for one in view.campaign.cast.party().members
    ]
    aside = button("Set this scene aside", send(CloseCheck(), "table"), icon="archive")
    return fold("Who is in the scene", group("Taking part", chips), aside)


@sheet("checks.name")
@dataclass(frozen=True)
class NameCheckPage(Page):
    name: str = ""

    def occasion(self, view: View) -> object:
        return view.campaign.checks.scene and view.campaign.checks.scene.id

    def prefilled(self, view: View) -> Self:
        scene = view.campaign.checks.scene
        return replace(self, name=scene.name if scene else "")

    def draw(self, view: View) -> Content:
        body = text_field(view, self.field(lambda f: f.name), "Name of the scene")
        return Content("Name this scene check", body, primary("Save", send(NameCheck(self.name.strip()))))
