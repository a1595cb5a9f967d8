"""Putting a condition on someone."""

from dataclasses import dataclass

from engine.scenery.condition import MAX_MODIFIER, MAX_ROUNDS, Lasting
from engine.scenery.conditions import SetCondition
from ui.kit.actions import Intent
from ui.kit.intents import send
from ui.kit.markup import join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import chip, primary
from ui.kit.widgets.inputs import choices, stepper, text_field
from ui.kit.widgets.layout import group

USUAL = ("burning", "prone", "hidden", "stunned", "poisoned", "frightened", "grabbed", "blinded")
LASTING: dict[Lasting, str] = {
    "until_removed": "Until removed",
    "scene": "The scene",
    "rounds": "Some rounds",
}
MOST_OFFERED = 12


@tall_sheet("doubledown.condition")
@dataclass(frozen=True)
class ConditionPage(Page):
    on: tuple[int, ...]
    name: str = ""
    lasts: Lasting = "until_removed"
    rounds: int = 2
    modifier: int = 0

    def draw(self, view: View) -> Content:
        table = view.campaign.scenery

        def setting(name: str) -> Intent:
            return send(SetCondition(self.on, name, self.lasts, self.rounds, self.modifier), "sheets")

        words = list(dict.fromkeys((*table.recent_conditions, *USUAL)))[:MOST_OFFERED]
        body = join(
            group("It lasts", choices(self.field(lambda f: f.lasts), LASTING.items())),
            stepper(
                self.field(lambda f: f.modifier),
                "Modifier",
                -MAX_MODIFIER,
                MAX_MODIFIER,
                "To all their rolls. At 0 it is a reminder.",
            ),
            self.lasts == "rounds"
            and stepper(
                self.field(lambda f: f.rounds),
                "Rounds",
                1,
                MAX_ROUNDS,
                "A round ends once everyone has acted.",
            ),
            group("Tap one", [chip(word, setting(word), on=None) for word in words]),
            text_field(view, self.field(lambda f: f.name), "Or type your own"),
        )
        return Content(
            f"A condition on {table.named(self.on)}", body, primary("Set it", setting(self.name.strip()))
        )
