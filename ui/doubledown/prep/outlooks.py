"""A short forecast for each prepared fight that is on screen, worked out between taps."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from engine.doubledown.prep.encounter import Fight, Foe
from engine.doubledown.prep.forecast import Forecast, verdict
from ui.kit.markup import EMPTY, Markup, h
from ui.kit.pages import View
from ui.kit.widgets.buttons import icon
from ui.kit.widgets.dice import percent
from ui.platform.device import Device

from .simulation import Simulation

# For each policy. It is enough for a word and a rough figure, and the Forecast page has the rest.
FIGHTS = 200


@dataclass
class _Outlooks:
    """`known` holds for one `party`. One fight is worked out at a time, and the redraw asks for the next."""

    party: object = None
    known: dict[tuple[Foe, ...], Markup] = field(default_factory=dict)
    is_busy: bool = False


_by_device: WeakKeyDictionary[Device, _Outlooks] = WeakKeyDictionary()


def outlook_line(view: View, fight: Fight) -> Markup:
    table = view.campaign.table
    if not fight.foes or not any(hero.is_standing for hero in table.heroes):
        return EMPTY
    outlooks = _by_device.setdefault(view.device, _Outlooks())
    if outlooks.party != (table.heroes, table.switches):
        outlooks.party, outlooks.known = (table.heroes, table.switches), {}
    known = outlooks.known
    if line := known.get(fight.foes):
        return line

    def report(_: int, results: Sequence[Forecast]) -> None:
        if results:
            chance = max(one.chance for one in results)
            tone = "good" if chance >= 0.8 else "gold" if chance >= 0.55 else "bad"
            known[fight.foes], outlooks.is_busy = _line(f"{verdict(chance)} · {percent(chance)}", tone), False
            view.refresh(lambda: None)

    if not outlooks.is_busy:
        enemies = [(foe.block, foe.block.health) for foe in fight.foes for _ in range(foe.count)]
        # Seeded, so that a figure changes only when the fight or the party does.
        Simulation(view.device, table, enemies, lambda _: True, report, fights=FIGHTS, seed=0).start()
        outlooks.is_busy = True
    return _line("Forecasting…", "")


def _line(text: str, tone: str) -> Markup:
    return h(f"span.status.outlook.{tone}", icon("chart-no-axes-column"), text)
