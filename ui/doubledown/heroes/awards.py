"""Giving experience and tags."""

from dataclasses import dataclass

from engine.doubledown.heroes.experience import GiveExperience, GiveTag
from engine.doubledown.table.hero import tag_value
from ui.kit.intents import send
from ui.kit.markup import join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.inputs import error, several, stepper, text_field
from ui.kit.widgets.layout import group, hint


@sheet("doubledown.experience")
@dataclass(frozen=True)
class ExperiencePage(Page):
    amount: int = 1

    def draw(self, view: View) -> Content:
        body = stepper(self.field(lambda f: f.amount), "For every hero", 1, 99, "The night goes on.")
        give = primary(f"Give {self.amount} experience", send(GiveExperience(self.amount)), icon="sparkles")
        return Content("Give experience", body, give)


@sheet("doubledown.gift")
@dataclass(frozen=True)
class GiftPage(Page):
    heroes: tuple[int, ...] = ()
    name: str = ""
    level: int = 1

    def draw(self, view: View) -> Content:
        if not (party := view.campaign.table.party):
            return Content("Give a tag", hint("Add a hero first."))
        heroes = self.field(lambda f: f.heroes)
        body = join(
            group("To one hero or several", several(heroes, [(one.id, one.name) for one in party])),
            error(view, heroes),
            text_field(view, self.field(lambda f: f.name), "Tag"),
            stepper(
                self.field(lambda f: f.level),
                "Level",
                1,
                5,
                f"The other heroes gain {tag_value(self.level)} experience",
            ),
        )
        given = tuple(one.id for one in party if one.id in self.heroes)
        return Content(
            "Give a tag",
            body,
            primary("Give it", send(GiveTag(given, self.name.strip(), self.level)), icon="gift"),
        )
