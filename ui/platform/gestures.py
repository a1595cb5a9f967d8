"""What a click or a key means. static/js/double-taps.js has already dropped a double tap's second half."""

from typing import Any

_TEXT_BOXES = "input[data-field]:not([inputmode], [type=search]), textarea"


def tap_of(target: Any, event: Any) -> tuple[str, int | None] | None:
    """The key of the control that was clicked and, on a pad, the die's face. A map's face is the spot."""
    if spot := target.closest("[data-spot]"):
        box = spot.getBoundingClientRect()
        x, y = (event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height
        return spot.dataset.pad, round(100 * min(max(x, 0), 1)) * 1000 + round(100 * min(max(y, 0), 1))
    if not (control := target.closest("[data-face], [data-do]")):
        return None
    if face := control.getAttribute("data-face"):
        return control.parentNode.dataset.pad, int(face)
    return control.getAttribute("data-do"), None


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
    if key == "Tab" and event.target.tagName == "TEXTAREA" and not event.shiftKey:
        return key
    if key == "s" and (event.ctrlKey or event.metaKey):
        return "Control+S"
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
