"""Ways of setting things on a page."""

from collections.abc import Iterable, Sequence
from typing import Literal

from ui.kit.actions import Intent
from ui.kit.markup import EMPTY, Child, Markup, h
from ui.kit.pages import View
from ui.kit.widgets.buttons import icon, icon_button, row_button


def group(label: str, *children: Child, style: str = "chips", legend: Child = None) -> Markup:
    # Not a fieldset, whose legend WebKit makes room for twice.
    shown = h("p.legend", legend or label, aria_hidden="true")
    return h("div.group", shown, h(f"div.{style}", children), role="group", aria_label=label)


def section(title: str, *children: Child, tool: Child = None) -> Markup:
    heading = h("h2.label", title)
    return h("section.section", h("div.section-head", heading, tool) if tool else heading, children)


def buttons(*children: Child) -> Markup:
    return h("div.buttons", children)


def rows(*children: Child) -> Markup:
    return h("div.rows", children)


def hint(*text: Child) -> Markup:
    return h("p.hint", text)


def caution(text: str) -> Markup:
    return h("p.caution", icon("triangle-alert"), h("span", text))


def banner(tone: str, text: Child, *actions: Child) -> Markup:
    return h(f"div.banner.{tone}", h("p", text, role="alert" if tone == "danger" else None), buttons(actions))


def empty(picture: str, title: str, text: str, *actions: Child) -> Markup:
    return h("div.empty", icon(picture), h("h2", title), h("p", text), buttons(actions))


def fold(summary: Child, *children: Child, opened: bool = False) -> Markup:
    return h("details", h("summary", summary), h("div.folded", children), open=opened)


def with_tools(row: Markup, *tools: Markup) -> Markup:
    return h("div.with-tools", row, tools)


def binned(things: Sequence[tuple[str, Intent, Intent]], title: str = "Deleted") -> Markup:
    """Deleted things, folded away. Each is its name, how to restore it, and how to erase it."""
    lines = [
        with_tools(
            row_button(name, "Tap to restore", restore, "undo-2"),
            icon_button("trash-2", f"Erase {name}", erase),
        )
        for name, restore, erase in things
    ]
    return fold(f"{title} ({len(lines)})", rows(lines)) if lines else EMPTY


def grid(head: Sequence[str], body: Iterable[Sequence[Child]]) -> Markup:
    lines = [h("tr", h("th", first, scope="row"), [h("td", cell) for cell in rest]) for first, *rest in body]
    return h("table", h("thead", h("tr", [h("th", name, scope="col") for name in head])), h("tbody", lines))


def prompt(text: str, action: Markup) -> Markup:
    """For the dock: what the table is waiting for, and the way to it."""
    return h("div.prompt", h("p.clamp", text), action)


def qr_code(view: View, link: str, style: str = "") -> Markup:
    return h(
        f"div.qr.{style}", Markup(view.device.qr_code(link)), role="img", aria_label="QR code of the link"
    )


def takes_drops(button: Markup, what: Literal["files", "pictures"] = "files") -> Markup:
    """Files that are dropped or pasted press this button, and stand in for whatever its picker would ask."""
    return h("div.drop", button, data_drop=what)
