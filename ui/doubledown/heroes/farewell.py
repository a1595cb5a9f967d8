"""How a hero leaves."""

from dataclasses import dataclass

from engine.doubledown.heroes.editing import SetHeroStatus
from ui.doubledown.heroes.new_hero import NewHeroPage
from ui.kit.intents import send
from ui.kit.markup import join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, row_button
from ui.kit.widgets.inputs import text_field
from ui.kit.widgets.layout import hint, rows, section


@sheet("doubledown.farewell")
@dataclass(frozen=True)
class FarewellPage(Page):
    who: int
    last_deed: str = ""

    def draw(self, view: View) -> Content:
        hero = view.campaign.table.hero(self.who)
        dies = SetHeroStatus(hero.id, "dead", self.last_deed.strip())
        body = join(
            hint("The sheet is kept under Party, where the hero can be restored or replaced."),
            rows(
                row_button(
                    "Retire",
                    "Leaves the story alive",
                    send(SetHeroStatus(hero.id, "retired"), "sheets"),
                    "tent",
                ),
                row_button(
                    "Delete",
                    "Was added by mistake",
                    send(SetHeroStatus(hero.id, "deleted"), "sheets"),
                    "trash-2",
                ),
            ),
            section(
                "Death",
                hint("Only by the player's choice. The hero achieves one last deed, with no roll."),
                text_field(view, self.field(lambda f: f.last_deed), "The last deed (optional)"),
                button(f"{hero.name} dies", send(dies, NewHeroPage(hero.id)), icon="skull"),
            ),
        )
        return Content(f"{hero.name} leaves", body)
