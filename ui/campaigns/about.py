"""The keyboard shortcuts, and the credits."""

from dataclasses import dataclass

from ui.kit.markup import h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.layout import grid, hint

SHORTCUTS = {
    "U or Ctrl+Z": "Undo",
    "Y or Ctrl+Shift+Z": "Redo",
    "R": "Roll",
    "S": "Stand, apply, or settle an act",
    "D": "Double down",
    "T": "Tension",
    "C": "Scene checks (OSR+)",
    "A": "Add",
    "N": "The notes of the scene that is being played",
    "J": "Journal",
    "P": "Player view",
    "M": "Menu",
    "Enter": "The next text box or, from the last, the main button",
    "Esc": "Close the sheet, or go back",
}
CREDITS = (
    "Double Down is a free game published at doubledown.help under CC BY-NC 4.0. "
    "The app follows its edition of 15 April 2026.",
    "OSR+ is published at osrplus.com, all rights reserved. The app uses none of its text or art.",
    "Table Stakes is unofficial, and is not endorsed by the makers of either game.",
    "It runs on PyScript, Pyodide and Python, with MarkupSafe, markdown-it-py, idiomorph, Workbox, uqr, "
    "Lucide's icons, and the Fraunces and Figtree typefaces.",
    "The emblems are by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0.",
    "Nothing that you enter leaves this device unless you export it, share it, seat your players or pair "
    "another device.",
)


@sheet("shortcuts")
@dataclass(frozen=True)
class ShortcutsPage(Page):
    def draw(self, view: View) -> Content:
        keys = grid(("Key", "Does"), [(h("kbd", key), does) for key, does in SHORTCUTS.items()])
        return Content(
            "Keyboard shortcuts", join(keys, hint("Tab reaches every button; Enter or Space presses it."))
        )


@sheet("about")
@dataclass(frozen=True)
class AboutPage(Page):
    def draw(self, view: View) -> Content:
        licences = h(
            "a", "Licences of the bundled libraries", href="licenses.txt", target="_blank", rel="noopener"
        )
        return Content("About Table Stakes", join([h("p", line) for line in CREDITS], licences))
