"""Buttons and icons. Most are the same from one tap to the next, so they are remembered."""

from functools import lru_cache

from ui.kit.actions import Intent
from ui.kit.controls import control
from ui.kit.markup import LONGEST_REMEMBERED, Markup, h


@lru_cache(maxsize=128)
def icon(name: str) -> Markup:
    """From the sprite that the build puts in the page; static/icons/sprite.txt lists the names."""
    return h("svg.icon", h("use", href=f"#i-{name}"), aria_hidden="true")


def button(
    label: str,
    intent: Intent | None,
    style: str = "",
    *,
    icon: str = "",
    name: str | None = None,
    key: str | None = None,
    pressed: bool | None = None,
    quick: bool = False,
) -> Markup:
    """With no intent it is disabled, but keeps its place and its focus. `name` is for screen readers.

    A `quick` one counts both halves of a double tap.
    """
    draw = _button if len(label) + len(intent or "") <= 2 * LONGEST_REMEMBERED else _button.__wrapped__
    return draw(label, intent, style, icon, name, key, pressed, quick)


@lru_cache(maxsize=1024, typed=True)
def _button(
    label: str,
    intent: str | None,
    style: str,
    picture: str,
    name: str | None,
    key: str | None,
    pressed: bool | None,
    quick: bool,
) -> Markup:
    return h(
        f"button.{style or 'plain'}",
        picture and icon(picture),
        label,
        type="button",
        control=control("do", name or label, intent) if intent else None,
        aria_disabled=None if intent else "true",
        aria_label=name,
        aria_keyshortcuts=key,
        data_quick=quick,
        aria_pressed=None if pressed is None else str(pressed).lower(),
    )


def icon_button(icon: str, name: str, intent: Intent | None, *, key: str | None = None) -> Markup:
    return button("", intent, "round", icon=icon, name=name, key=key)


def primary(label: str, intent: Intent | None, *, icon: str = "", key: str | None = None) -> Markup:
    """The main action of a page. Enter in a text field presses it."""
    return button(label, intent, "primary", icon=icon, key=key)


def chip(
    label: str, intent: Intent | None, *, on: bool | None, detail: str = "", faded: bool = False
) -> Markup:
    """`on` is None for a chip that acts rather than selects."""
    return button(_chip_text(label, detail), intent, "chip.faded" if faded else "chip", pressed=on)


@lru_cache(maxsize=512, typed=True)
def _chip_text(label: str, detail: str) -> Markup:
    return h("span", label, detail and " ", detail and h("small", detail))


def two_lines(label: str, detail: str) -> Markup:
    return h("span.two-lines", label, " ", h("small", detail))


def row_button(title: str, detail: str, intent: Intent | None, icon: str = "") -> Markup:
    return button(h("span", h("b", title), " ", detail and h("small", detail)), intent, "row", icon=icon)


def switch(title: str, detail: str, intent: Intent, *, on: bool) -> Markup:
    label = h("span", h("b", title), " ", detail and h("small", detail))
    return h(
        "button.switch",
        label,
        h("i.knob"),
        type="button",
        role="switch",
        aria_checked=str(on).lower(),
        control=control("do", title, intent),
    )
