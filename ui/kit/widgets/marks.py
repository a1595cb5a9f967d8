"""The game's own marks: levels, pips, tags and badges."""

from collections.abc import Iterable
from functools import lru_cache

from ui.kit.markup import EMPTY, Markup, h

MOST_PIPS = 12


def diamonds(level: int | None) -> str:
    return "?" if level is None else f"{level}◆"


@lru_cache(maxsize=256)
def pips(label: str, filled: int, most: int, style: str) -> Markup:
    """A long track becomes a bar. The number is always beside it."""
    if most > MOST_PIPS:
        track = [meter(filled / most)]
    else:
        track = [h("i.on" if at < filled else "i") for at in range(most)]
    number = h("b", f"{filled}/{most}")
    return h(f"span.pips.{style}", track, number, role="img", aria_label=f"{label} {filled} of {most}")


@lru_cache(maxsize=256)
def meter(share: float) -> Markup:
    # An SVG, because the content security policy allows no inline style.
    return h("svg.meter", h("rect", width=f"{share:.1%}", height="100%"), aria_hidden="true")


def badge(text: str, style: str = "") -> Markup:
    return h(f"span.badge.{style}", text) if text else EMPTY


@lru_cache(maxsize=1024)
def tag(name: str, level: int = 0, state: str = "", style: str = "") -> Markup:
    """A tag with a `state` is unavailable, and says why."""
    note = state and h("em", f" {state}")
    return h(
        f"li.tag.{style}.{'spent' if state else ''}",
        h("span", name),
        level > 0 and h("b", f" {diamonds(level)}"),
        note,
    )


def tags(items: Iterable[Markup]) -> Markup:
    items = list(items)
    return h("ul.tags", items) if items else EMPTY


@lru_cache(maxsize=128)
def segments(filled: int, size: int) -> Markup:
    track = [h("i.on" if at < filled else "i") for at in range(size)]
    return h("span.segments", track, h("b", f"{filled}/{size}"), role="img", aria_label=f"{filled} of {size}")


def marker(colour: str | None) -> Markup:
    """It has a letter, so that colour is not all there is to go by."""
    if not colour:
        return EMPTY
    letter = "K" if colour == "black" else colour[0].upper()
    return h(f"span.marker.{colour}-marker", letter, role="img", aria_label=f"{colour} marker")
