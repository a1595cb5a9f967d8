"""Markup built from function calls, escaped and isolated unless it was built here."""

from collections.abc import Iterable
from functools import lru_cache

import markupsafe
from markupsafe import escape

from engine.core.direction import isolated
from ui.kit.controls import Control

__all__ = ["EMPTY", "LONGEST_REMEMBERED", "Child", "Markup", "h", "join"]


class Markup(markupsafe.Markup):
    """HTML, and the controls that are in it. Only `h` and `join` carry those along."""

    controls: tuple[Control, ...] = ()


Child = str | int | Iterable["Child"] | None
EMPTY = Markup()

# Each key typed into a long text makes a new one, so remembering those would fill the memory.
LONGEST_REMEMBERED = 600

_VOID = frozenset({"input", "br", "img"})
_READ = frozenset({"aria-label", "title", "placeholder", "alt"})


def h(
    selector: str, /, *children: Child, control: Control | None = None, **attributes: str | float | None
) -> Markup:
    """`h("p.hint", "Hello", aria_live="polite")`. Anything that is None or False is left out."""
    opening, closing = _tags(selector)
    for name, value in attributes.items():
        if value is not None and value is not False:
            is_long = isinstance(value, str) and len(value) > LONGEST_REMEMBERED
            opening += (_attribute.__wrapped__ if is_long else _attribute)(name, value)
    controls = []
    if control:
        opening += _attribute(f"data_{control.kind}", control.key)
        controls.append(control)
    if closing == "</textarea>":
        # What is being edited stays exactly as it was typed.
        children = tuple(Markup(escape(child)) for child in children)
    return _markup(f"{opening}>{_flatten(children, controls)}{closing}", controls)


def join(*children: Child) -> Markup:
    controls: list[Control] = []
    return _markup(_flatten(children, controls), controls)


def _markup(html: str, controls: list[Control]) -> Markup:
    # MarkupSafe's own constructor is slow Python, and has nothing to do for a plain string.
    markup = str.__new__(Markup, html)
    if controls:
        markup.controls = tuple(controls)
    return markup


def _flatten(children: Iterable[Child], controls: list[Control]) -> str:
    """The children's controls are added to `controls`."""
    pieces = []
    for child in children:
        if isinstance(child, str):
            if type(child) is Markup:
                controls += child.controls
            else:
                child = (_escaped if len(child) <= LONGEST_REMEMBERED else _escaped.__wrapped__)(child)
            pieces.append(child)
        elif isinstance(child, int):
            pieces.append("" if isinstance(child, bool) else str(child))
        elif child is not None:
            pieces.append(_flatten(child, controls))
    return "".join(pieces)


@lru_cache(maxsize=1024)
def _escaped(text: str) -> str:
    return str(escape(isolated(text)))


@lru_cache(maxsize=1024, typed=True)
def _attribute(name: str, value: str | float) -> str:
    name = name.rstrip("_").replace("_", "-")
    text = isolated(str(value)) if name in _READ else str(value)
    return f" {name}" if value is True else f' {name}="{escape(text)}"'


@lru_cache(maxsize=512)
def _tags(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    names = escape(" ".join(filter(None, classes)))
    return f'<{tag} class="{names}"' if names else f"<{tag}", "" if tag in _VOID else f"</{tag}>"
