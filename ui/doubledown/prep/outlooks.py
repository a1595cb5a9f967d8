"""A short forecast for each prepared fight that is on screen, worked out between taps."""

from engine.doubledown.prep.encounter import Fight, Foe
from engine.doubledown.prep.forecast import unknown_stats, verdict
from engine.doubledown.table.hero import Hero
from engine.doubledown.table.state import StatNames, Switch, Table
from ui.kit.background import Work
from ui.kit.markup import EMPTY, Markup, h
from ui.kit.pages import View
from ui.kit.widgets.buttons import icon
from ui.kit.widgets.dice import percent

from .simulation import simulation

# For each policy. It is enough for a word and a rough figure, and the Forecast page has the rest.
FIGHTS = 200


def outlook_line(view: View, fight: Fight) -> Markup:
    table = view.campaign.table
    if not fight.foes or not any(hero.is_standing for hero in table.heroes):
        return EMPTY
    if unknown := unknown_stats(table):
        return _line(f"No forecast until {unknown[0].label} is known", "")
    work = view.awaited(_outlook, fight.foes, table.heroes, table.switches, table.stat_names)
    return work or _line("Forecasting…", "")


def _outlook(
    foes: tuple[Foe, ...], heroes: tuple[Hero, ...], switches: tuple[Switch, ...], stats: StatNames
) -> Work[Markup]:
    enemies = [(foe.block, foe.block.health) for foe in foes for _ in range(foe.count)]
    # Seeded, so that a figure changes only when the fight or the party does.
    table = Table(heroes=heroes, switches=switches, stat_names=stats)
    for so_far in simulation(table, enemies, FIGHTS, seed=0):  # noqa: B007
        yield None
    chance = max(one.chance for one in so_far)
    tone = "good" if chance >= 0.8 else "gold" if chance >= 0.55 else "bad"
    return _line(f"{verdict(chance)} · {percent(chance)}", tone)


def _line(text: str, tone: str) -> Markup:
    return h(f"span.status.outlook.{tone}", icon("chart-no-axes-column"), text)
