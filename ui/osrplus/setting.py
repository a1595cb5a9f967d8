"""Writing a scene's places and clocks."""

from dataclasses import astuple, dataclass, replace
from typing import Self

from engine.adventures.editing import WriteScene
from engine.osrplus.setting import Setting, setting_in
from ui.kit.intents import send
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.lists import filled
from ui.scenery.planning import ClockRow, PlaceRow, planned, scenery_fields


@tall_sheet("osrplus.setting")
@dataclass(frozen=True)
class SettingPage(Page):
    scene: int
    places: tuple[PlaceRow, ...] = ()
    clocks: tuple[ClockRow, ...] = ()

    def prefilled(self, view: View) -> Self:
        old = setting_in(view.campaign.prep.scene(self.scene)[1].setup)
        clocks = tuple(ClockRow(*astuple(one)) for one in old.clocks)
        return replace(self, places=tuple(map(PlaceRow, old.places)), clocks=clocks)

    def draw(self, view: View) -> Content:
        _, scene = view.campaign.prep.scene(self.scene)
        setting = Setting(tuple(one.name.strip() for one in filled(self.places)), planned(self.clocks))
        body = scenery_fields(view, self.field(lambda f: f.places), self.field(lambda f: f.clocks))
        return Content(
            scene.name, body, primary("Save", send(WriteScene(scene.name, setup=setting, scene=scene.id)))
        )
