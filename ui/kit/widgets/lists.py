"""Editable lists on a form: tags, skills, stances."""

from collections.abc import Sequence
from typing import Any

from ui.actions import Intent, fill
from ui.kit.markup import Child, Markup, h, join
from ui.kit.widgets.buttons import button, icon_button
from ui.kit.widgets.fields import error, pick, steps, text_box
from ui.kit.widgets.marks import diamonds
from ui.pages import View

Row = dict[str, Any]


class ListEditor:
    """Rows of `columns`, held in fields such as `tags.2.name` on top of the rows that it began with."""

    def __init__(self, view: View, name: str, original: Sequence[Row], blank: Row) -> None:
        self._view, self._name, self._blank = view, name, blank
        count = view.get(f"{name}.count", len(original))
        begun = [*original, *[blank] * count][:count]
        self.rows = [
            {key: view.get(self.field(at, key), row[key]) for key in blank} for at, row in enumerate(begun)
        ]

    def field(self, at: int, column: str) -> str:
        return f"{self._name}.{at}.{column}"

    def filled(self) -> list[Row]:
        """The rows with their names trimmed, less any left blank at the end."""
        rows = [row | {"name": row["name"].strip()} for row in self.rows]
        while rows and not rows[-1]["name"]:
            rows.pop()
        return rows

    def adding(self, **columns: Any) -> Intent:
        return self._rewrite(len(self.rows), [self._blank | columns])

    def add_button(self, label: str) -> Markup:
        return join(button(label, self.adding(), "quiet", icon="plus"), error(self._view, self._name))

    def line(self, at: int, label: str, *controls: Child, placeholder: str | None = None) -> Markup:
        name, label = self.field(at, "name"), f"{label} {at + 1}"
        box = text_box(self._view, name, label, self.rows[at]["name"], placeholder or label)
        remove = icon_button("x", f"Remove {label}", self._rewrite(at, self.rows[at + 1 :]))
        return join(h("div.entry", box, controls, remove), error(self._view, name))

    def levelled_line(self, at: int, label: str, placeholder: str | None = None) -> Markup:
        level, name = self.rows[at]["level"], self.field(at, "level")
        shown = h("output", diamonds(level))
        control = steps(f"level for {label} {at + 1}", level, 1, 5, lambda value: pick(name, value), shown)
        return self.line(at, label, control, placeholder=placeholder)

    def _rewrite(self, start: int, rows: list[Row]) -> Intent:
        fields = {self.field(at, key): row[key] for at, row in enumerate(rows, start) for key in row}
        return fill(fields | {f"{self._name}.count": start + len(rows)})
