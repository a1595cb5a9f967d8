"""Controls for a form's fields."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ui.kit.actions import Intent
from ui.kit.controls import Control
from ui.kit.fields import Field, whole_number
from ui.kit.intents import set_to
from ui.kit.markup import EMPTY, Child, Markup, h, join
from ui.kit.pages import View
from ui.kit.widgets.buttons import button, chip, icon_button, switch

T = TypeVar("T")


def error(view: View, field: Field[Any]) -> Markup:
    fault = view.fault_in(field.path)
    return h("p.error", fault, id="field-error", role="alert") if fault else EMPTY


def _input(view: View, field: Field[str], tag: str, *children: Child, **attributes: Any) -> Markup:
    invalid = {"aria_invalid": "true", "aria_describedby": "field-error"} if view.fault_in(field.path) else {}
    box = Control("field", field.path, field.path)
    return h(
        tag, *children, id=f"field-{field.path}", control=box, autocomplete="off", **invalid, **attributes
    )


def _labelled(view: View, field: Field[str], label: str, box: Markup) -> Markup:
    return h("div.field", h("label", label, for_=f"field-{field.path}"), box, error(view, field))


def text_box(view: View, field: Field[str], label: str, placeholder: str | None = None) -> Markup:
    """A line of text whose label is not shown."""
    return _input(view, field, "input", value=field.value, aria_label=label, placeholder=placeholder)


def search_box(view: View, field: Field[str], placeholder: str) -> Markup:
    return _input(
        view, field, "input", type="search", value=field.value, aria_label="Search", placeholder=placeholder
    )


def text_field(view: View, field: Field[str], label: str, placeholder: str | None = None) -> Markup:
    return _labelled(
        view, field, label, _input(view, field, "input", value=field.value, placeholder=placeholder)
    )


def text_area(
    view: View,
    field: Field[str],
    label: str,
    placeholder: str | None = None,
    lines: int = 3,
    *,
    markdown: bool = False,
) -> Markup:
    """Formatted text that is pasted into a `markdown` box arrives as Markdown."""
    options = {"rows": lines, "placeholder": placeholder, "data_markdown": markdown}
    # The parser drops a textarea's first newline, so it is given one to drop.
    box = _input(view, field, "textarea", "\n", field.value, **options)
    return _labelled(view, field, label, box)


def steps(
    label: str, value: int, low: int, high: int, to: Callable[[int], Intent], shown: Child = None
) -> Markup:
    """A number between − and +. It counts both halves of a double tap."""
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


def stepper(field: Field[int], label: str, low: int, high: int, detail: Child = None) -> Markup:
    return line(label, steps(label, field.value, low, high, lambda value: set_to(field, value)), detail)


def number_steps(view: View, field: Field[str], label: str, low: int, high: int) -> Markup:
    """A stepper that can also be typed in, so its field is text."""
    box = _input(view, field, "input", value=field.value, inputmode="numeric", aria_label=label)
    return steps(label, whole_number(field.value), low, high, lambda value: set_to(field, str(value)), box)


def number_field(
    view: View, field: Field[str], label: str, low: int, high: int, detail: Child = None
) -> Markup:
    return join(line(label, number_steps(view, field, label, low, high), detail), error(view, field))


def choices(field: Field[T], options: Iterable[tuple[T, str] | tuple[T, str, str]]) -> list[Markup]:
    """One of several, each given as its value, its label and perhaps a detail."""
    return [
        chip(option[1], set_to(field, option[0]), on=option[0] == field.value, detail="".join(option[2:]))
        for option in options
    ]


def toggled(chosen: tuple[T, ...], value: T) -> tuple[T, ...]:
    return tuple(other for other in chosen if other != value) if value in chosen else (*chosen, value)


def several(field: Field[tuple[int, ...]], options: Iterable[tuple[int, str]]) -> list[Markup]:
    chosen = field.value
    return [
        chip(label, set_to(field, toggled(chosen, value)), on=value in chosen) for value, label in options
    ]


def toggle(field: Field[bool], title: str, detail: str = "") -> Markup:
    return switch(title, detail, set_to(field, not field.value), on=field.value)


def disclosure(field: Field[bool], label: str) -> Markup:
    picture = "chevron-up" if field.value else "chevron-down"
    return button(label, set_to(field, not field.value), "quiet", icon=picture, pressed=field.value)
