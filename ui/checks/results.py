"""An act's three results and their odds, and the ladder of grades."""

from collections.abc import Iterable

from engine.checks.grades import RESULTS, ROWS, Grade, Result, Row, result_of, row_span
from engine.checks.odds import Chances
from engine.checks.state import Said, Stakes
from engine.display.checks import TONES
from engine.display.views import VerdictView
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.dice import odds_bar, percent
from ui.kit.widgets.marks import badge, meter

SHORT: dict[Result, str] = {"clean": "Clean", "cost": "At a cost", "poor": "Poor"}


def stake_cards(stakes: Stakes, odds: Chances | None = None, came_true: Result | None = None) -> Markup:
    def card(result: Result) -> Markup:
        chance = None if odds is None else odds.get(result, 0)
        return h(
            f"div.stake.{result}.{'dim' if came_true not in (None, result) else ''}",
            h("h3", RESULTS[result], " ", result == came_true and badge("Came true", "turn")),
            chance is not None and h("b", percent(chance)),
            h("p", getattr(stakes, result) or "As the GM tells it."),
            chance is not None and meter(round(float(chance), 3)),
        )

    return h("div.stakes", map(card, RESULTS))


def verdict_line(one: VerdictView) -> Markup:
    name = one.name and h("small", f"{one.name}: ")
    return h(f"p.verdict.{one.tone}", name, h("b", one.outcome), " ", one.detail and h("span", one.detail))


def lines_told(lines: Iterable[Said]) -> Markup:
    return join(h("p.told", h("b", one.name), " ", h("q", one.text)) for one in lines)


def both_ways(without: Chances, raised: Chances) -> Markup:
    ways = (("Without it", without), ("With it", raised))
    return h("div.choice", [h("section", h("h3", title), result_bars(odds)) for title, odds in ways])


def result_bars(odds: Chances) -> list[Markup]:
    return [odds_bar(name, odds.get(result, 0), TONES[result]) for result, name in SHORT.items()]


def odds_row(odds: Chances, *, has_a_cost: bool = True) -> Markup:
    return h("div.odds-row", result_bars(odds) if has_a_cost else odds_bar("Succeeds", odds["clean"]))


def ladder(act: int, clean_at: Row, reached: Grade | None = None) -> Markup:
    rungs = [
        h(
            f"li.{result_of(row, clean_at)}",
            h("b", row_span(row, act)),
            " ",
            h("span", row.title()),
            " ",
            h("small", SHORT[result_of(row, clean_at)]),
            aria_current="true" if row == reached else None,
        )
        for row in ROWS
    ]
    return h("ol.ladder", rungs, aria_label="Grades")
