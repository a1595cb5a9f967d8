"""Editable lists on a form: tags, skills, stances."""

from typing import Protocol, TypeVar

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
