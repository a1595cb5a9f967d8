"""What takes the stage: the dice, a picture, words to read, or a check with its stakes."""

from collections.abc import Sequence

from engine.display.views import CheckView, ChoiceView, DieView, RoleView, RollView, VerdictView
from engine.pictures.gallery import Look
from engine.pictures.paging import pages_of
from engine.seats.view import PlayerView
from ui.checks.results import both_ways, lines_told, stake_cards, verdict_line
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.dice import d6, d20, percent
from ui.kit.widgets.faces import cheer, face

from .boards import framed


def stage(player: PlayerView) -> Markup:
    """Nothing that is left on show ever hides a roll or a check's stakes."""
    roll, check, gallery = player.table.roll, player.check, player.campaign.gallery
    # A choice that hangs in the air says whose it is.
    waiting = not (roll and roll.choice) and player.table.waiting and h("p.aim", player.table.waiting.text)
    if roll:
        return h(
            "section.landing.fits", check is not None and h("h2", check.title), _roll(player, roll), waiting
        )
    shown = framed(gallery.picture(gallery.shown)) if gallery.shown else _aloud(player)
    now = check is not None and h("section.landing.fits", _check(player, check), waiting)
    return h("div.shows.fits", shown, now) if shown or now else EMPTY


def _aloud(player: PlayerView) -> Markup:
    if not (pages := pages_of(player.campaign.read_aloud)):
        return EMPTY
    at = min(player.campaign.gallery.page, len(pages) - 1)
    return h(
        "section.landing.fits",
        h("p.aloud", pages[at]),
        len(pages) > 1 and h("p.earlier", f"Page {at + 1} of {len(pages)}"),
    )


def _roll(player: PlayerView, roll: RollView) -> Markup:
    return join(
        h(
            f"div.totals.{'paid' * bool(roll.cheer)}",
            [_die(player, at, die) for at, die in enumerate(roll.dice)],
        ),
        roll.aim and h("p.aim", roll.aim),
        roll.cheer and h("h2.pays", f"{roll.cheer}'s gamble pays!"),
        _choice(roll.choice) if roll.choice else _verdicts(roll.verdicts, hits=len(roll.dice)),
        cheer(roll.cheer),
    )


def _die(player: PlayerView, at: int, die: DieView) -> Markup:
    tone = "enemy" if die.is_enemy else "hero"
    faces = [d6(one, "explodes" * (one == 6)) if die.sides == 6 else d20(one, tone) for one in die.faces[-8:]]
    landed = h("div.faces", faces, h("b.total", die.total), id=f"die-{at}-{die.total}")
    portrait = face(player.campaign.look(die.whose or die.name))
    return h(f"div.{tone}", portrait, h("h2", die.name), landed, h("p", die.sum_text))


def _choice(choice: ChoiceView) -> Markup:
    chance = "" if choice.chance is None else f" · {percent(choice.chance)}"
    return h(
        "div.hanging",
        h("h2", f"{choice.who} chooses"),
        h("p.way.stands", h("b", "Stand"), " ", h("span", choice.standing)),
        h("p.way.doubles", h("b", "Double down"), " ", h("span", f"needs {choice.needs}{chance}")),
    )


def _verdicts(verdicts: Sequence[VerdictView], hits: int = 0) -> Markup:
    return h("div.hit", map(verdict_line, verdicts), id=f"hit-{hits}") if verdicts else EMPTY


def _check(player: PlayerView, check: CheckView) -> Markup:
    if check.stakes is None:
        acts = zip(check.settled, check.lines, strict=True)
        return join(
            h("h2", check.title),
            h("div.hit", [h("div.told-act", lines_told(lines), verdict_line(one)) for one, lines in acts]),
        )
    earlier = [h(f"span.{one.tone}", f"{one.name}: {one.outcome}") for one in check.settled]
    is_on_offer = check.odds and check.raised_odds
    return join(
        h("h2", check.title),
        stake_cards(check.stakes, None if is_on_offer else check.odds),
        check.offer and h("p.verdict.gold", h("b", check.offer), " ", h("span", check.voices)),
        both_ways(check.odds, check.raised_odds)
        if check.odds and check.raised_odds
        else bool(check.line_up)
        and h("ol.line-up", [_role(player, one) for one in check.line_up], aria_label="The line-up"),
        check.needs and not is_on_offer and h("p.aim", check.needs),
        bool(earlier) and h("p.earlier", earlier),
    )


def _role(player: PlayerView, role: RoleView) -> Markup:
    look = player.campaign.look(role.who) if role.who else Look("?")
    parts = (
        h("small", role.title),
        h("b", role.who or "Open" * (role.kind == "open")),
        h("span", role.what),
        h("strong", role.adds),
    )
    return h(
        f"li.as-{role.kind}",
        role.kind != "stance" and face(look),
        [(one, " ") for one in parts],
        role.line and h("q", role.line),
    )
