"""A scene check, act by act, laid out for the whole table to read."""

from engine.core.refusal import Refusal
from engine.core.sums import total_of
from engine.scenecheck.acts import RollAct, SettleAct, headline, prize_line
from engine.scenecheck.grades import RESULTS
from engine.scenecheck.odds import act_odds
from engine.scenecheck.party import Party
from engine.scenecheck.roles import RAISE, objections, parts_of, taking_part
from engine.scenecheck.scenes import CloseCheck, SitOut
from engine.scenecheck.state import Act, SceneCheck
from ui.actions import send, show
from ui.checks.banner import check_banner
from ui.checks.roles import Casting
from ui.checks.stakes import SHORT, TONES, answers, ladder, raise_panel, result_bars, stake_cards
from ui.checks.throw import dice_pad, landed, next_die, second_thoughts, stances, sum_to_roll
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.buttons import button, chip, icon_button, primary
from ui.kit.widgets.layout import caution, fold, group, hint, section
from ui.kit.widgets.marks import badge
from ui.pages import Page, View, screen

RULES = icon_button("book-open", "Rules", show("reference.rules.rules", about="checks"))
BRIDGE = "A stat is the attribute. A ready tag is the skill or story tag; any result but poor exhausts it."


@screen
def act(view: View) -> Page:
    checks = view.campaign.checks
    if not (scene := checks.scene):
        raise Refusal("No scene check is under way.")
    party = taking_part(view.campaign.cast.party(), scene)
    if scene.is_finished:
        body, footer = _recap(scene), primary("Close the scene", send(CloseCheck(), "table"), key="s")
    elif checks.solo:
        body, footer = check_banner(view), EMPTY
    elif scene.act.attempt.throws:
        body, footer = _after_the_roll(view, party, scene)
    elif party.members:
        body, footer = _before_the_roll(view, party, scene)
    else:
        body, footer = join(caution("Nobody is left to take part."), _who_is_in(view, scene)), EMPTY
    now = scene.act
    phase = (scene.number, now.settled, bool(now.attempt.throws), now.raised and now.raised.state)
    return Page(scene.name, h("div.act", _progress(scene), body), footer, RULES, phase=phase)


def _progress(scene: SceneCheck) -> Markup:
    def step(number: int, one: Act) -> Markup:
        result = one.attempt.judged(number, one.clean_at).result if one.settled else None
        current = "step" if number == scene.number and not result else None
        name = "A single act" if scene.is_single else f"Act {number}"
        return h(f"li.{result or ''}", name, result and h("small", f" {SHORT[result]}"), aria_current=current)

    return h("ol.acts", [step(number, one) for number, one in enumerate(scene.acts, 1)], aria_label="Acts")


def _before_the_roll(view: View, party: Party, scene: SceneCheck) -> tuple[Markup, Markup]:
    casting, now = Casting(view, party, scene), scene.act
    line_up = casting.line_up
    plain = (*parts_of(party, line_up, raised=False), *now.attempt.stances)
    parts = (*plain, RAISE) if now.is_raised else plain
    odds = act_odds(total_of(parts), scene.number, now.clean_at) if view.campaign.show_odds else None
    is_offered = bool(now.raised and now.raised.state == "offered")
    raising = raise_panel(view, scene, total_of(plain))
    edit = button("Edit", show("checks.stakes.edit"), "quiet", icon="pencil", name="Edit the stakes")
    story = h(
        "div",
        is_offered and raising,
        section("The stakes", stake_cards(now.stakes, odds), tool=edit),
        not is_offered and raising,
    )
    cast = h(
        "div",
        party.bridged and hint(badge("House rule", "ruling"), " ", BRIDGE),
        casting.editor(),
        stances(view, party),
        hint("Spells, abilities and deed dice add nothing: they are only part of the story."),
        fold("The ladder", ladder(scene.number, now.clean_at)),
        _who_is_in(view, scene),
    )
    if is_offered:
        return join(story, cast), answers(view, scene)
    lead = join(map(caution, objections(party, line_up, single=scene.is_single)[:1]), sum_to_roll(parts))
    return join(story, cast), dice_pad(
        lead, lambda face: send(RollAct(line_up, face), "stay", {"role": "", "prize": None})
    )


def _after_the_roll(view: View, party: Party, scene: SceneCheck) -> tuple[Markup, Markup]:
    now, attempt = scene.act, scene.act.attempt
    if not attempt.is_rolled:
        body = join(
            h("div", landed(attempt), section("The stakes", stake_cards(now.stakes))),
            ladder(scene.number, now.clean_at),
        )
        return body, next_die(attempt)
    verdict = attempt.judged(scene.number, now.clean_at)
    fate_odds = h("div.odds-row", result_bars(act_odds(attempt.total, scene.number, now.clean_at)))
    body = join(
        h(
            "div",
            landed(attempt),
            _verdict(now, scene.number),
            ladder(scene.number, now.clean_at, verdict.grade),
        ),
        h(
            "div",
            second_thoughts(view, party, attempt, fate_odds),
            section("The stakes", stake_cards(now.stakes, None, verdict.result)),
        ),
    )
    label = "Settle the scene" if scene.is_single else f"Settle act {scene.number}"
    return body, primary(label, send(SettleAct(), "stay"), icon="check", key="s")


def _verdict(one: Act, number: int) -> Markup:
    verdict = one.attempt.judged(number, one.clean_at)
    lines = (getattr(one.stakes, verdict.result), prize_line(one, verdict))
    return h(
        f"p.verdict.{TONES[verdict.result]}",
        h("b", headline(verdict)),
        [join(" ", h("span", t)) for t in lines if t],
    )


def _recap(scene: SceneCheck) -> Markup:
    def told(number: int, one: Act) -> Markup:
        result = RESULTS[one.attempt.judged(number, one.clean_at).result]
        title = result if scene.is_single else f"Act {number}: {result}"
        return section(title, _verdict(one, number), hint(one.attempt.written))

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
