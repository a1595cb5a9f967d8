"""Encounters prepared ahead, which start in one tap."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.rows import find
from engine.doubledown.enemy import Encounter
from engine.doubledown.library import DeleteEncounter, PrepareEncounter, StartEncounter
from engine.doubledown.shared import share_encounter
from ui.campaigns.links import share_button
from ui.doubledown.enemies.forecast import ForecastPage
from ui.doubledown.enemies.picker import Picker, picker_fields, roll_call
from ui.kit.intents import send, show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, screen, tall_sheet
from ui.kit.widgets.buttons import icon_button, primary, row_button
from ui.kit.widgets.inputs import text_field
from ui.kit.widgets.layout import binned, empty, hint, rows, with_tools


@screen("doubledown.encounters")
@dataclass(frozen=True)
class EncountersPage(Page):
    def draw(self, view: View) -> Content:
        table = view.campaign.table
        ready = [_row(one) for one in table.encounters if not one.deleted]
        deleted = [
            (
                one.name,
                send(DeleteEncounter(one.id, deleted=False), "stay"),
                send(DeleteEncounter(one.id), "stay"),
            )
            for one in table.encounters
            if one.deleted
        ]
        prepare = primary("Prepare an encounter", show(EncounterPage()), icon="plus")
        if ready:
            what = "bring it in as reinforcements" if table.scene else "start the fight"
            listing = join(hint(f"Tap one to {what}."), rows(ready), prepare)
        else:
            listing = empty(
                "swords",
                "Nothing prepared",
                "Pick the enemies now, and start the fight with one tap.",
                prepare,
            )
        return Content("Encounters", h("div.narrow", listing, binned(deleted)))


def _row(one: Encounter) -> Markup:
    return with_tools(
        row_button(one.name, roll_call(one.groups), send(StartEncounter(one.id), "table"), "play"),
        icon_button("chart-no-axes-column", f"Forecast {one.name}", show(ForecastPage(one.id))),
        icon_button("pencil", f"Edit {one.name}", show(EncounterPage(one.id))),
    )


@tall_sheet("doubledown.encounter")
@dataclass(frozen=True)
class EncounterPage(Page):
    encounter: int | None = None
    name: str = ""
    picker: Picker = Picker()

    def _old(self, view: View) -> Encounter:
        prepared = view.campaign.table.encounters
        return find(prepared, self.encounter, "encounter") if self.encounter else Encounter(0, "", ())

    def prefilled(self, view: View) -> Self:
        old = self._old(view)
        return replace(self, name=old.name, picker=Picker.of(old.groups))

    def draw(self, view: View) -> Content:
        name, groups = self.name.strip(), self.picker.groups(view.campaign.table, self._old(view).groups)
        body = join(
            text_field(view, self.field(lambda f: f.name), "Name of the encounter"),
            picker_fields(view, self.field(lambda f: f.picker)),
        )
        tools = self.encounter and join(
            share_button(share_encounter(name, groups)),
            icon_button("trash-2", "Delete", send(DeleteEncounter(self.encounter))),
        )
        save = primary("Save", send(PrepareEncounter(name, groups, self.encounter)))
        return Content(
            "Encounter", body, h("div.throw", hint(roll_call(groups) or "No enemies yet."), save), join(tools)
        )
