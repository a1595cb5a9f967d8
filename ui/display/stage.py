"""Where things happen on the display: the dice, the choice, the stakes, and what has just been done."""

import zlib
from collections.abc import Sequence

from engine.display.views import CheckView, ChoiceView, DieView, RollView, VerdictView
from engine.seats.view import PlayerView
from ui.checks.results import stake_cards
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.dice import d6, d20, percent


def stage(seen: PlayerView) -> Markup:
    """One thing has the stage at a time, so that it can be read from across a room."""
    roll, check = seen.table.roll, seen.check
    if roll:
        now = join(check is not None and h("h2", check.title), _roll(roll))
    elif seen.campaign.read_aloud:
        length = (
            "long"
            if len(seen.campaign.read_aloud) > 700
            else "short"
            if len(seen.campaign.read_aloud) < 300
            else ""
        )
        now = h(f"p.aloud.{length}", seen.campaign.read_aloud)
    elif check:
        now = _check(check)
    else:
        return h("div.stage", _lately(seen.recent))
    return h("div.stage", h("section.landing", now))


def _lately(lines: Sequence[str]) -> Markup:
    # Each has an id of its own, so that a new one is a new element, and lands.
    items = [h("li", line, id=f"lately-{at}-{zlib.crc32(line.encode())}") for at, line in enumerate(lines)]
    return h("ol.recent", items, aria_label="Lately")


def _roll(roll: RollView) -> Markup:
    return join(
        h("div.totals", [_die(at, die) for at, die in enumerate(roll.dice)]),
        roll.aim and h("p.aim", roll.aim),
        _choice(roll.choice) if roll.choice else _verdicts(roll.verdicts, hits=len(roll.dice)),
    )


def _die(at: int, die: DieView) -> Markup:
    tone = "enemy" if die.is_enemy else "hero"
    faces = [d6(face) if die.sides == 6 else d20(face, tone) for face in die.faces[-8:]]
    landed = h("div.faces", faces, h("b.total", die.total), id=f"die-{at}-{die.total}")
    return h(f"div.{tone}", h("h2", die.name), landed, h("p", die.written))


def _choice(choice: ChoiceView) -> Markup:
    chance = "" if choice.chance is None else f" · {percent(choice.chance)}"
    return h(
        "div.hanging",
        h("h2", f"{choice.who} chooses"),
        h("p.way.stands", h("b", "Stand"), " ", h("span", choice.standing)),
        h("p.way.doubles", h("b", "Double down"), " ", h("span", f"needs {choice.needs}{chance}")),
    )


def _verdicts(verdicts: Sequence[VerdictView], hits: int = 0) -> Markup:
    lines = [
        h(
            f"p.verdict.{one.tone}",
            one.name and h("small", f"{one.name}: "),
            h("b", one.outcome),
            " ",
            h("span", one.detail),
        )
        for one in verdicts
    ]
    return h("div.hit", lines, id=f"hit-{hits}") if lines else EMPTY


def _check(check: CheckView) -> Markup:
    if check.stakes is None:
        return join(h("h2", check.title), _verdicts(check.settled))
    roles = [
        h(
            f"li.as-{one.kind}",
            h("small", one.title),
            " ",
            h("b", one.who),
            " ",
            h("span", one.what),
            " ",
            h("strong", one.adds),
        )
        for one in check.line_up
    ]
    earlier = [h(f"span.{one.tone}", f"{one.name}: {one.outcome}") for one in check.settled]
    return join(
        h("h2", check.title),
        stake_cards(check.stakes, check.odds),
        check.offer and h("p.verdict.gold", h("b", check.offer)),
        bool(roles) and h("ol.line-up", roles, aria_label="The line-up"),
        check.needs and h("p.aim", check.needs),
        bool(earlier) and h("p.earlier", earlier),
    )
