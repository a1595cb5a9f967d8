"""The part of the page that an on-screen keyboard leaves in view, for static/css/keyboard.css."""

from typing import Any

# Less than any keyboard, and more than a toolbar that slides away.
_LEAST_KEYBOARD = 40


def fit_above_keyboard(view: Any, document: Any) -> None:
    """`view` is the visual viewport. Where the browser shrinks the page itself, there is nothing to do."""
    root = document.documentElement
    # Zooming in shrinks the view too, but then the sheet must stay where it is.
    is_covered = view.scale < 1.01 and root.clientHeight - view.height > _LEAST_KEYBOARD
    root.toggleAttribute("data-keyboard", is_covered)
    if is_covered:
        root.style.setProperty("--visible-top", f"{view.offsetTop}px")
        root.style.setProperty("--visible-height", f"{view.height}px")


def reveal_box(document: Any) -> None:
    """A sheet that has just shrunk may have hidden the box that is being typed in."""
    if box := document.querySelector("html[data-keyboard] #sheet :is(input, textarea):focus"):
        box.scrollIntoView(block="nearest")
