"""What a click or a key means. These are handed the browser's events, and hold no state of the game."""

from typing import Any, NamedTuple

_TEXT_BOXES = "input[data-field]:not([inputmode], [type=search]), textarea"


class Tap(NamedTuple):
    """A button's intent and, on a pad, the die's face. A tap beside the sheet has no intent."""

    intent: str | None
    face: int | None = None


class Clicks:
    """Only a stepper, marked `data-quick`, takes both halves of a double tap. Anywhere else the second half
    would spend twice, or land on whatever the first half opened.
    """

    def __init__(self) -> None:
        self._last_was_quick = False

    def tap_of(self, event: Any) -> Tap | None:
        target, is_quick = event.target, False
        if key := target.closest("[data-face]"):
            tap = Tap(key.parentNode.dataset.pad, int(key.dataset.face))
        elif button := target.closest("[data-do]"):
            tap, is_quick = Tap(button.dataset.do), bool(button.closest("[data-quick]"))
        elif target.id == "dialog":
            tap = Tap(None)
        else:
            return None
        if event.detail > 1 and not (is_quick and self._last_was_quick):
            return None
        self._last_was_quick = is_quick
        return tap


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
