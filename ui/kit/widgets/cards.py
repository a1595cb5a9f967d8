"""What the cards of both games share."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar, TypeVarTuple

from ui.kit.actions import Intent
from ui.kit.markup import Child, Markup, h, join
from ui.kit.widgets.buttons import button
from ui.kit.widgets.marks import badge

Shown = TypeVarTuple("Shown")
Drawn = TypeVar("Drawn")
MOST_KEPT = 600
_UNKNOWN = h("span.unknown", "?", role="img", aria_label="unknown")


def side_head(name: str, *, to_act: bool = False, part: str | None = None) -> Markup:
    style = "div.side-head.to-act" if to_act else "div.side-head"
    return h(style, h("h2", name), to_act and badge("To act", "turn"), id=part)


def card_head(name: Child, vitals: Child, opens: Intent, actions: Child) -> Markup:
    face = join(h("span.name", name), " ", h("span.vitals", vitals))
    return h("div.card-head", button(face, opens, "face"), actions)


def stat_grid(names: Sequence[str], levels: Sequence[int | str | None], mark: str = "◆") -> Markup:
    return h(
        "dl.stats",
        [
            h("div", h("dt", name), h("dd", _UNKNOWN if level is None else f"{level}{mark}"))
            for name, level in zip(names, levels, strict=False)
        ],
    )


class Remembered(Generic[*Shown, Drawn]):
    """Keeps each card's last markup. State is immutable and shared, so comparing is all but free."""

    def __init__(self, draw: Callable[[*Shown], Drawn]) -> None:
        self._draw = draw
        self._last: dict[int, tuple[tuple[*Shown], Drawn]] = {}

    def __call__(self, card: int, *shown: *Shown) -> Drawn:
        last = self._last.get(card)
        if not last or last[0] != shown:
            if len(self._last) > MOST_KEPT:
                self._last.clear()
            last = self._last[card] = (shown, self._draw(*shown))
        return last[1]
