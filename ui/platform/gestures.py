"""What a click or a key means. These are handed the browser's events, and hold no state of the game."""

from math import dist
from typing import Any, NamedTuple

DOUBLE_TAP_MS = 300
# More than a finger strays between two halves, and less than lies between the middles of two buttons.
DOUBLE_TAP_PIXELS = 30

_CONTROLS = "[data-face], [data-do], summary, a[href]"
_TEXT_BOXES = "input[data-field]:not([inputmode], [type=search]), textarea"


class Tap(NamedTuple):
    """A button's intent and, on a pad, the die's face. A tap beside the sheet has no intent."""

    intent: str | None
    face: int | None = None


class _Half(NamedTuple):
    at: float
    point: tuple[float, float]
    is_quick: bool


class Clicks:
    """Only a stepper, marked `data-quick`, takes both halves of a double tap. Anywhere else the second half
    would spend twice, or land on whatever the first half opened.
    """

    def __init__(self) -> None:
        self._first: _Half | None = None

    def pressed(self, event: Any) -> None:
        """A box takes focus before the click, and a second half must not raise the keyboard."""
        if self._first_half_of(event):
            event.preventDefault()

    def tap_of(self, event: Any) -> Tap | None:
        target = event.target
        control = target if target.id == "dialog" else target.closest(_CONTROLS)
        # A click that no pointer made, but a key or a shortcut, is never half of anything.
        if event.detail:
            is_quick = bool(control and control.closest("[data-quick]"))
            first = self._first_half_of(event)
            if first and not (first.is_quick and is_quick):
                self._first = first._replace(at=event.timeStamp)
                # Folds, links and labels are worked by the browser.
                event.preventDefault()
                return None
            self._first = _Half(event.timeStamp, _point(event), is_quick) if control else None
        return _meaning(control) if control else None

    def _first_half_of(self, event: Any) -> _Half | None:
        """iOS gives every click a `detail` of 1. Elsewhere it can tell of a slower double click."""
        first = self._first
        if first and (event.timeStamp - first.at < DOUBLE_TAP_MS or event.detail > 1):
            return first if dist(first.point, _point(event)) < DOUBLE_TAP_PIXELS else None
        return None


def _point(event: Any) -> tuple[float, float]:
    return event.clientX, event.clientY


def _meaning(control: Any) -> Tap | None:
    if face := control.getAttribute("data-face"):
        return Tap(control.parentNode.dataset.pad, int(face))
    if intent := control.getAttribute("data-do"):
        return Tap(intent)
    return Tap(None) if control.id == "dialog" else None


def key_pressed(event: Any, document: Any) -> None:
    """A shortcut presses the button that declares it, on the sheet if one is open."""
    key, target = getattr(event, "key", ""), event.target
    if not key or event.isComposing:
        return
    dialog = document.getElementById("dialog")
    front = dialog if dialog.open else document
    if key == "Enter" and target.tagName == "INPUT":
        event.preventDefault()
        _move_on(target, front)
    elif (shortcut := _shortcut(event, key)) and (
        button := front.querySelector(f'[aria-keyshortcuts="{shortcut}"]')
    ):
        event.preventDefault()
        button.click()


def _shortcut(event: Any, key: str) -> str:
    if key == "Escape":
        return key
    if event.target.tagName in ("INPUT", "TEXTAREA") or event.altKey:
        return ""
    if event.ctrlKey or event.metaKey:
        return ("y" if event.shiftKey else "u") if key.lower() == "z" else ""
    return key.lower() if len(key) == 1 and key.isalpha() and not event.repeat else ""


def _move_on(box: Any, front: Any) -> None:
    """Enter goes to the next box, and only from the last one presses the sheet's main button."""
    later = [
        other
        for other in front.querySelectorAll(_TEXT_BOXES)
        if box.compareDocumentPosition(other) == box.DOCUMENT_POSITION_FOLLOWING
    ]
    main = front.querySelector(".sheet-foot .primary")
    if later:
        later[0].focus()
    elif main and box.matches(_TEXT_BOXES) and not front.querySelector("[type=search]"):
        main.click()
    else:
        box.blur()
