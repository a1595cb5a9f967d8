"""Dice faces, the pad for real dice, and odds."""

from fractions import Fraction
from functools import cache, lru_cache

from ui.kit.actions import Intent
from ui.kit.controls import control
from ui.kit.markup import Child, Markup, h, join
from ui.kit.widgets.buttons import icon
from ui.kit.widgets.marks import meter


def d20(face: int, style: str = "") -> Markup:
    natural = {1: "natural-1", 20: "natural-20"}.get(face, "")
    return h(f"span.d20.{style}.{natural}", icon("hexagon"), h("b", face))


@lru_cache(maxsize=32)
def d6(face: int, style: str = "") -> Markup:
    return h(f"span.d6.face-{face}.{style}", [h("i")] * face, role="img", aria_label=f"Die showing {face}")


def pad(sides: int, label: str, intent: Intent, spare: Child = None) -> Markup:
    """A key for each face of a real die. A d20's has room for one `spare` button."""
    keys = control("pad", label, intent)
    return h(f"div.pad.pad-{sides}", _faces(sides), spare, role="group", aria_label=label, control=keys)


@cache
def _faces(sides: int) -> Markup:
    if sides == 6:
        return join(h("button", d6(n), type="button", data_face=n, aria_label=n) for n in range(1, 7))
    return join(h("button", face, type="button", data_face=face) for face in range(1, sides + 1))


def percent(chance: Fraction | float) -> str:
    """Never rounds a gamble to a certainty."""
    share = float(chance)
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{int(share * 100 + 0.5)}%"


def odds_bar(label: str, chance: Fraction | float, tone: str = "good", detail: str = "") -> Markup:
    return _odds_bar(label, percent(chance), round(float(chance), 3), tone, detail)


@lru_cache(maxsize=256)
def _odds_bar(label: str, shown: str, share: float, tone: str, detail: str) -> Markup:
    name = h("span", label, " ", detail and h("small", detail))
    return h(f"div.odds.{tone}", name, " ", h("b", shown), meter(share))
