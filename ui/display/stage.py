"""Where things happen on the display: the dice, the choice, the stakes, and what has just been done."""

import zlib
from collections.abc import Sequence

from engine.display.views import CheckView, ChoiceView, DieView, RollView, VerdictView
from engine.seats.view import PlayerView
from ui.checks.results import stake_cards, verdict_line
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.dice import d6, d20, percent


def stage(player: PlayerView) -> Markup:
    """One thing has the stage at a time, so that it can be read from across a room."""
    roll, check = player.table.roll, player.check
    # A choice that hangs in the air says whose it is.
    waiting = not (roll and roll.choice) and player.table.waiting and h("p.aim", player.table.waiting.text)
    if roll:
        now = join(check is not None and h("h2", check.title), _roll(roll))
    elif text := player.campaign.read_aloud:
        now = h(f"p.aloud.{'long' if len(text) > 700 else 'short' if len(text) < 300 else ''}", text)
    elif check:
        now = _check(check)
    else:
        return h("div.stage", waiting, _lately(player.recent))
    return h("div.stage", h("section.landing", now, waiting))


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
    return h(f"div.{tone}", h("h2", die.name), landed, h("p", die.sum_text))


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


def _check(check: CheckView) -> Markup:
    if check.stakes is None:
        return join(h("h2", check.title), _verdicts(check.settled))
    roles = [
        h(f"li.as-{kind}", h("small", title), " ", h("b", who), " ", h("span", what), " ", h("strong", adds))
        for title, who, what, adds, kind in check.line_up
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
