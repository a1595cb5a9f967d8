"""Markup built from function calls, escaped and isolated unless it was built here."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

from engine.core.direction import isolated

__all__ = ["EMPTY", "LONGEST_REMEMBERED", "Child", "Markup", "h", "join"]

Child = str | int | Iterable["Child"] | None
EMPTY = Markup()

# Each key typed into a long text makes a new one, so remembering those would fill the memory.
LONGEST_REMEMBERED = 600

_VOID = frozenset({"input", "br"})
_READ = frozenset({"aria-label", "title", "placeholder", "alt"})


def h(selector: str, /, *children: Child, **attributes: str | float | None) -> Markup:
    """`h("p.hint", "Hello", aria_live="polite")`. Anything that is None or False is left out."""
    opening, closing = _tags(selector)
    for name, value in attributes.items():
        if value is not None and value is not False:
            is_long = isinstance(value, str) and len(value) > LONGEST_REMEMBERED
            opening += (_attribute.__wrapped__ if is_long else _attribute)(name, value)
    if closing == "</textarea>":
        # What is being edited stays exactly as it was typed.
        children = tuple(map(escape, children))
    return Markup(f"{opening}>{_flatten(children)}{closing}")


def join(*children: Child) -> Markup:
    return Markup(_flatten(children))


def _flatten(children: Iterable[Child]) -> str:
    pieces = []
    for child in children:
        if isinstance(child, str):
            if type(child) is not Markup:
                child = (_escaped if len(child) <= LONGEST_REMEMBERED else _escaped.__wrapped__)(child)
            pieces.append(child)
        elif isinstance(child, int):
            pieces.append("" if isinstance(child, bool) else str(child))
        elif child is not None:
            pieces.append(_flatten(child))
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
