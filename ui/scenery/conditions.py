"""Putting a condition on someone."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.scenery.condition import MAX_MODIFIER, MAX_ROUNDS, Condition, Lasting
from engine.scenery.conditions import EndCondition, SetCondition
from engine.scenery.state import Scenery
from ui.kit.actions import Intent
from ui.kit.intents import send, show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, chip, primary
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

        modified = "all their rolls" if table.has_rounds else "the attribute that they add"
        words = list(dict.fromkeys((*table.recent_conditions, *USUAL)))[:MOST_OFFERED]
        body = join(
            group(
                "It lasts",
                choices(self.field(lambda f: f.lasts), list(LASTING.items())[: 2 + table.has_rounds]),
            ),
            stepper(
                self.field(lambda f: f.modifier),
                "Modifier",
                -MAX_MODIFIER,
                MAX_MODIFIER,
                f"To {modified}. At 0 it is a reminder.",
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


def conditions(table: Scenery, who: Sequence[int]) -> Markup:
    """One chip takes a condition off all of a group who have it."""
    alike: dict[str, list[Condition]] = {}
    for one in table.conditions:
        if one.on in who:
            alike.setdefault(one.label, []).append(one)

    def ending(label: str, held: list[Condition]) -> Markup:
        if len(held) < len(who):
            label += f" on {len(held) if held[1:] else table.named([held[0].on])}"
        end = send(EndCondition(tuple(one.id for one in held)), "stay")
        return button(label, end, "chip.condition", icon="x", name=f"Remove {label}")

    now = [ending(label, held) for label, held in alike.items()]
    return h("div.chips", now, button("Condition", show(ConditionPage(tuple(who))), "chip", icon="plus"))
