"""Steering an action scene, and ending it."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.rows import find
from engine.core.words import listed
from engine.doubledown.enemies.editing import RemoveEnemies
from engine.doubledown.fight.acting import GiveTurn
from engine.doubledown.fight.scenes import EndScene, SideFate, Survivors, survivors
from engine.doubledown.fight.sides import NameSide, RemoveSide
from engine.doubledown.table.enemy import Enemy
from engine.doubledown.table.groups import grouped
from engine.doubledown.table.opponents import foes, party_side
from engine.doubledown.table.scene import Side
from engine.doubledown.table.state import Table
from ui.doubledown.prep.forecast import ForecastPage
from ui.kit.intents import send, set_to, show, swap
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, chip, primary, row_button
from ui.kit.widgets.inputs import text_field, toggle
from ui.kit.widgets.layout import buttons, group, hint, rows
from ui.scenery.clocks import ClockPage
from ui.scenery.places import PlacePage

FATES: dict[Survivors, tuple[str, str, str]] = {
    "stay": ("They stay", "On the table as they are, for another scene", "users"),
    "flee": ("They flee or are spared", "Taken off the table", "footprints"),
    "fall": ("They are defeated", "Down to 0 health", "skull"),
}
FOES_FATES: dict[Survivors, str] = {"stay": "Stay", "flee": "Flee or are spared", "fall": "Defeated"}
ALLIES_FATES: dict[Survivors, str] = {"stay": "Stay as allies", "flee": "Leave", "fall": "Defeated"}


def end_button(table: Table) -> Markup:
    """It asks only if there is something to ask."""
    ends = show(EndScenePage()) if foes(table) else send(EndScene(clears_defeated=True), "sheets")
    return primary("End the scene", ends)


@sheet("doubledown.scene")
@dataclass(frozen=True)
class ScenePage(Page):
    def draw(self, view: View) -> Content:
        table = view.campaign.table
        scene = table.running_scene()
        turn = [
            chip(side.name, send(GiveTurn(side.id), "stay"), on=side.id == scene.to_act)
            for side in scene.sides
        ]
        sides = [button(side.name, show(SidePage(side.id)), icon="pencil") for side in scene.sides]
        places = [button(place.name, show(PlacePage(place.id)), icon="pencil") for place in scene.places]
        defeated = tuple(enemy.id for enemy in table.enemies if not enemy.health)
        body = join(
            group("Whose turn it is", turn),
            group("Sides", sides, button("Add a side", show(SidePage()), "quiet", icon="plus")),
            group("Places", places, button("Add a place", show(PlacePage()), "quiet", icon="plus")),
            buttons(
                button("Add a clock", swap(ClockPage()), icon="timer"),
                bool(defeated)
                and button(f"Clear away the defeated ({len(defeated)})", send(RemoveEnemies(defeated))),
            ),
            hint("To move someone between sides or places, or out of the scene, tap their card."),
        )
        forecast = button("Forecast", swap(ForecastPage()), icon="chart-no-axes-column")
        return Content("Action scene", body, join(forecast, end_button(table)))


@sheet("doubledown.end_scene", keeps="nothing")
@dataclass(frozen=True)
class EndScenePage(Page):
    """With one side left, its fate ends the scene. With more, each is given its own."""

    clears_defeated: bool = True
    fates: tuple[SideFate, ...] = ()

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        left, clears = (
            survivors(table),
            toggle(self.field(lambda f: f.clears_defeated), "Clear away the defeated"),
        )
        if len(left) == 1 and foes(table):
            fates = [
                row_button(title, detail, send(EndScene(fate, self.clears_defeated), "sheets"), picture)
                for fate, (title, detail, picture) in FATES.items()
            ]
            question = h("p", f"Still standing: {_names(table, left[0][1])}. What becomes of them?")
            return Content("End the scene", join(question, rows(fates), clears))
        end = EndScene("stay", self.clears_defeated, self.fates)
        body = join(
            h("p", "What becomes of those still standing?"),
            [self._fate(table, side, enemies, end.fate_of(table, side)) for side, enemies in left],
            clears,
        )
        return Content("End the scene", body, primary("End the scene", send(end, "sheets")))

    def _fate(self, table: Table, side: Side, enemies: list[Enemy], now: Survivors) -> Markup:
        is_ours = side is party_side(table, table.running_scene())
        field, others = self.field(lambda f: f.fates), [one for one in self.fates if one.side != side.id]
        chips = [
            chip(label, set_to(field, (*others, SideFate(side.id, fate))), on=fate == now)
            for fate, label in (ALLIES_FATES if is_ours else FOES_FATES).items()
        ]
        return group(f"{'With the heroes' if is_ours else side.name}: {_names(table, enemies)}", chips)


def _names(table: Table, enemies: list[Enemy]) -> str:
    return listed(table.named([one.id for one in copies]) for copies in grouped(enemies))


@sheet("doubledown.side")
@dataclass(frozen=True)
class SidePage(Page):
    side: int | None = None
    name: str = ""

    def prefilled(self, view: View) -> Self:
        sides = view.campaign.table.running_scene().sides
        return replace(self, name=find(sides, self.side, "side").name) if self.side else self

    def draw(self, view: View) -> Content:
        sides = view.campaign.table.running_scene().sides
        body = text_field(view, self.field(lambda f: f.name), "Name")
        if self.side and len(sides) > 2:
            homes = [*((one.id, one.name) for one in sides if one.id != self.side), (None, "Nobody")]
            removals = [button(name, send(RemoveSide(self.side, to))) for to, name in homes]
            body = join(body, group("Or remove it, and its members join", removals))
        save = primary("Save", send(NameSide(self.name.strip(), self.side)))
        return Content("Rename the side" if self.side else "New side", body, save)
