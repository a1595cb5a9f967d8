"""Inputs. A field is named by its path in the command, which is how a refusal finds it."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from ui.actions import Intent, fill
from ui.kit.markup import EMPTY, Child, Markup, h, join
from ui.kit.widgets.buttons import button, chip, icon_button, switch
from ui.pages import View


def error(view: View, name: str) -> Markup:
    if view.refusal and view.refusal.field == name:
        return h("p.error", view.refusal.message, id="field-error", role="alert")
    return EMPTY


def _input(view: View, name: str, tag: str, *children: Child, **attributes: Any) -> Markup:
    invalid = {"aria_invalid": "true", "aria_describedby": "field-error"} if error(view, name) else {}
    return h(tag, children, id=f"field-{name}", data_field=name, autocomplete="off", **invalid, **attributes)


def text_box(view: View, name: str, label: str, default: str = "", placeholder: str | None = None) -> Markup:
    """A line of text whose label is not shown."""
    return _input(
        view, name, "input", value=view.typed(name, default), aria_label=label, placeholder=placeholder
    )


def search_box(view: View, placeholder: str) -> Markup:
    value = view.typed("query", "")
    return _input(
        view, "query", "input", type="search", value=value, aria_label="Search", placeholder=placeholder
    )


def text_field(
    view: View, name: str, label: str, default: str = "", placeholder: str | None = None
) -> Markup:
    box = _input(view, name, "input", value=view.typed(name, default), placeholder=placeholder)
    return h("div.field", h("label", label, for_=f"field-{name}"), box, error(view, name))


def text_area(
    view: View, name: str, label: str, default: str = "", placeholder: str | None = None, lines: int = 3
) -> Markup:
    # The parser drops a textarea's first newline, so it is given one to drop.
    box = _input(view, name, "textarea", "\n", view.typed(name, default), rows=lines, placeholder=placeholder)
    return h("div.field", h("label", label, for_=f"field-{name}"), box, error(view, name))


def steps(
    label: str, value: int, low: int, high: int, to: Callable[[int], Intent], shown: Child = None
) -> Markup:
    """A number between − and +."""
    less = to(min(value - 1, high)) if value > low else None
    more = to(max(value + 1, low)) if value < high else None
    return h(
        "div.stepper",
        icon_button("minus", f"Less {label}", less),
        shown or h("output", str(value).replace("-", "−"), aria_label=label),
        icon_button("plus", f"More {label}", more),
        data_quick=True,
    )


def line(label: str, control: Child, detail: Child = None) -> Markup:
    return h("div.line", h("span", h("b", label), " ", detail and h("small", detail)), control)


def stepper(
    view: View, name: str, label: str, default: int, low: int, high: int, detail: Child = None
) -> Markup:
    control = steps(label, view.number(name, default), low, high, lambda value: pick(name, value))
    return line(label, control, detail)


def number_field(
    view: View, name: str, label: str, default: int, low: int, high: int, detail: Child = None
) -> Markup:
    """A stepper that can also be typed in."""
    box = _input(view, name, "input", value=view.typed(name, default), inputmode="numeric", aria_label=label)
    control = steps(label, view.number(name, default), low, high, lambda value: pick(name, value), box)
    return join(line(label, control, detail), error(view, name))


@lru_cache(maxsize=1024, typed=True)
def pick(name: str, value: str | int | None) -> Intent:
    return fill({name: value})


def choices(name: str, chosen: object, options: Iterable[tuple[Any, ...]]) -> list[Markup]:
    """One of several, each given as (value, label) or (value, label, detail)."""
    return [
        chip(label, pick(name, value), on=value == chosen, detail="".join(rest))
        for value, label, *rest in options
    ]


def several(name: str, chosen: tuple[int, ...], options: Iterable[tuple[int, str]]) -> list[Markup]:
    def toggled(value: int) -> list[int]:
        return [other for other in chosen if other != value] if value in chosen else [*chosen, value]

    return [chip(label, fill({name: toggled(value)}), on=value in chosen) for value, label in options]


def toggle(view: View, name: str, title: str, detail: str = "", *, default: bool = False) -> Markup:
    on = view.flag(name, default)
    return switch(title, detail, pick(name, not on), on=on)


def disclosure(view: View, name: str, label: str) -> Markup:
    on = view.flag(name)
    return button(label, pick(name, not on), "quiet", icon="chevron-up" if on else "chevron-down", pressed=on)
