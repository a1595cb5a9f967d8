"""Editable lists on a form: tags, skills, stances."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from ui.kit.actions import Intent
from ui.kit.controls import control
from ui.kit.fields import Field
from ui.kit.intents import remove_row, set_to
from ui.kit.markup import Child, Markup, h, join
from ui.kit.pages import View
from ui.kit.widgets.buttons import button, icon_button
from ui.kit.widgets.inputs import error, steps, text_box
from ui.kit.widgets.marks import diamonds


class Named(Protocol):
    @property
    def name(self) -> str: ...


Row = TypeVar("Row", bound=Named)


def filled(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """Less any left blank at the end."""
    while rows and not rows[-1].name.strip():
        rows = rows[:-1]
    return rows


def add_button(view: View, rows: Field[tuple[Row, ...]], blank: Row, label: str) -> Markup:
    return join(button(label, set_to(rows, (*rows.value, blank)), "quiet", icon="plus"), error(view, rows))


def row_line(
    view: View,
    rows: Field[tuple[Row, ...]],
    at: int,
    label: str,
    *controls: Child,
    placeholder: str | None = None,
) -> Markup:
    name, label = rows.part(lambda each: each[at].name), f"{label} {at + 1}"
    remove = icon_button("x", f"Remove {label}", remove_row(rows, at))
    return join(
        h("div.entry", text_box(view, name, label, placeholder or label), controls, remove), error(view, name)
    )


def level_steps(level: Field[int], label: str) -> Markup:
    shown = h("output", diamonds(level.value))
    return steps(f"level for {label}", level.value, 1, 5, lambda value: set_to(level, value), shown)


def draggable(rows: Iterable[Markup], label: str, moved: Intent) -> Markup:
    """When one row is dropped on another, `moved` gets a `face` for `drag_of` to read."""
    items = [h("div", row, draggable="true", data_row=at) for at, row in enumerate(rows)]
    return h("div.rows", items, h("i", hidden=True), control=control("pad", label, moved))


def drag_of(face: int) -> tuple[int, int]:
    """The positions of the row that was dragged, and of the one that it was dropped on."""
    return divmod(face - 1, 10_000)
