"""Names of enemies, people and scenes, suggested as they are typed."""

import re

from engine.adventures.adventure import Adventure
from engine.core.folding import folded
from ui.host import Host
from ui.kit.actions import action
from ui.kit.markup import Markup, h
from ui.kit.pages import View
from ui.kit.widgets.buttons import button

MOST = 4
# After a link's brackets, after a count, or from a capital.
_LINK = re.compile(r"\[\[([^\[\]|\n]*)\Z")
_WORDS = re.compile(r"(?:\d ?[x×] ?|(?<!\w)(?=[^\W\d_a-z]))(?=([^\n]{2,40})\Z)")


def suggestions(view: View, adventure: Adventure) -> Markup:
    before = view.device.before_caret()
    link = _LINK.search(before)
    starts = [link[1]] if link else _WORDS.findall(before)
    found: dict[str, str] = {}
    for name in _names(view, adventure, is_link=bool(link)) if starts else ():
        typed = next((one for one in starts if folded(name).startswith(folded(one))), None)
        if typed is not None and (link or typed != name) and len(found) < MOST:
            found[name] = typed
    chips = [
        button(name, _complete(typed, name + "]]" * bool(link)), "chip", key=None if at else "Tab")
        for at, (name, typed) in enumerate(found.items())
    ]
    advice = (
        "Tab takes the first."
        if chips
        else "Start a line with > to read it aloud. [[ links to anyone or any scene."
    )
    return h("div.suggestions", chips, h("small", advice), role="status")


def _names(view: View, adventure: Adventure, *, is_link: bool) -> list[str]:
    scenes = [one.name for one in adventure.outline] if is_link else []
    return [*(one.name for one in adventure.people), *scenes, *view.game.enemy_names(view.campaign)]


@action(Host)
def _complete(host: Host, typed: str, whole: str) -> None:
    host.device.complete(typed, whole)
