"""Adding a place, or renaming one."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.rows import find
from engine.scenery.places import NamePlace, RemovePlace
from ui.kit.intents import send, set_to
from ui.kit.markup import join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import chip, icon_button, primary
from ui.kit.widgets.inputs import text_field, toggled
from ui.kit.widgets.layout import group


@sheet("doubledown.place")
@dataclass(frozen=True)
class PlacePage(Page):
    place: int | None = None
    name: str = ""
    sides: tuple[int, ...] = ()

    def prefilled(self, view: View) -> Self:
        places = view.campaign.scenery.places()
        return replace(self, name=find(places, self.place, "place").name) if self.place else self

    def draw(self, view: View) -> Content:
        sides, chosen = view.campaign.scenery.sides(), self.field(lambda f: f.sides)
        chips = [
            chip(name, set_to(chosen, toggled(self.sides, side)), on=side in self.sides)
            for side, (name, members) in sides.items()
            if members
        ]
        movers = tuple(one for side, (_, members) in sides.items() if side in self.sides for one in members)
        body = join(
            text_field(view, self.field(lambda f: f.name), "Name", "The causeway"),
            group("Put a whole side there", chips),
        )
        save = primary("Save", send(NamePlace(self.name.strip(), self.place, movers)))
        if not self.place:
            return Content("New place", body, save)
        return Content(
            "Rename the place", body, save, icon_button("trash-2", "Remove", send(RemovePlace(self.place)))
        )
