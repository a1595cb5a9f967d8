"""Every prepared scene that has enemies, each a tap from the table."""

from dataclasses import dataclass

from engine.adventures.adventure import LOOSE, Adventure, Scene
from engine.adventures.editing import DeleteScene
from engine.doubledown.prep.encounter import fight_in
from engine.staging import BringIn, PlayScene
from ui.doubledown.prep.forecast import ForecastPage
from ui.doubledown.prep.setup import EncounterPage
from ui.kit.intents import send, show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, screen
from ui.kit.widgets.buttons import icon_button, primary, row_button
from ui.kit.widgets.layout import binned, empty, hint, rows, section, with_tools


@screen("doubledown.encounters")
@dataclass(frozen=True)
class EncountersPage(Page):
    def draw(self, view: View) -> Content:
        prep, is_fighting = view.campaign.prep, view.campaign.table.scene is not None
        ready = [
            section(adventure.name, rows(lines))
            for adventure in prep.kept
            if (
                lines := [
                    _row(adventure, one, is_fighting=is_fighting)
                    for one in adventure.outline
                    if "action" in one.ways
                ]
            )
        ]
        deleted = [
            (one.name, send(DeleteScene(one.id, deleted=False), "stay"), send(DeleteScene(one.id), "stay"))
            for adventure in prep.kept
            for one in adventure.scenes
            if one.deleted and one.setup
        ]
        prepare = primary("Prepare an encounter", show(EncounterPage()), icon="plus")
        if ready:
            what = "bring it in as reinforcements" if is_fighting else "start the fight"
            listing = join(hint(f"Tap one to {what}."), ready, prepare)
        else:
            advice = "Pick the enemies now, and start the fight with one tap."
            listing = empty("swords", "Nothing prepared", advice, prepare)
        return Content("Encounters", h("div.narrow", listing, binned(deleted)))


def _row(adventure: Adventure, scene: Scene, *, is_fighting: bool) -> Markup:
    way_in = BringIn if is_fighting or adventure.id == LOOSE else PlayScene
    return with_tools(
        row_button(
            scene.name, fight_in(scene.setup).summary, send(way_in(scene.id, "action"), "table"), "play"
        ),
        icon_button("chart-no-axes-column", f"Forecast {scene.name}", show(ForecastPage(scene.id))),
        icon_button("pencil", f"Edit {scene.name}", show(EncounterPage(scene.id))),
    )
