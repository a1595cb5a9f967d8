"""The sheet behind an OSR+ hero's card."""

from dataclasses import dataclass

from engine.osrplus.hero import ATTRIBUTES, MAX_SCORE, ScoreName
from engine.osrplus.heroes import SetAdventurerStatus, SetScore
from engine.osrplus.sharing import share_adventurer
from ui.campaigns.links import share_button
from ui.checks.solo import SoloPage
from ui.kit.intents import send, show, swap
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.inputs import line, steps
from ui.kit.widgets.layout import buttons, section
from ui.kit.widgets.marks import tag, tags
from ui.osrplus.cards import attribute_grid, spendable, whereabouts
from ui.osrplus.counters import counter_lines
from ui.osrplus.forms import EditAdventurerPage
from ui.pictures.faces import face_button
from ui.scenery.conditions import conditions


@sheet("osrplus.hero")
@dataclass(frozen=True)
class AdventurerPage(Page):
    who: int

    def draw(self, view: View) -> Content:
        one = view.campaign.roster.hero(self.who)

        def nudge(label: str, score: ScoreName, value: int, detail: str = "") -> Markup:
            control = steps(
                label.lower(), value, 0, MAX_SCORE, lambda to: send(SetScore(one.id, score, to), "stay")
            )
            return line(label, control, detail)

        body = join(
            counter_lines(one),
            nudge("Wounds", "wounds", one.wounds, "−1 each to this hero's rolls"),
            nudge("Fate points", "fate", one.fate, "The GM grants them by hand"),
            conditions(view.campaign.roster, (one.id,)),
            one.status == "active" and whereabouts(view.campaign.roster, one.id),
            attribute_grid(one),
            bool(one.skills) and section("Skills", tags(tag(skill.name) for skill in one.skills)),
            spendable("Story tags", one.story_tags),
            spendable("Weakness tags", one.weaknesses),
            spendable("Stances", one.stances),
            [
                nudge(f"Damage to {name}", name, damage)
                for name, damage in zip(ATTRIBUTES, one.damage, strict=True)
            ],
            one.notes and h("p.notes", one.notes),
            buttons(
                button("Retire", send(SetAdventurerStatus(one.id, "retired")), "quiet", icon="tent"),
                button("Delete", send(SetAdventurerStatus(one.id, "deleted")), "quiet", icon="trash-2"),
            ),
        )
        tools = join(
            face_button(view, one.name, one.id),
            share_button(share_adventurer(one)),
            icon_button("pencil", "Edit", show(EditAdventurerPage(one.id))),
        )
        return Content(one.name, body, primary("Make a check", swap(SoloPage(one.id)), icon="dices"), tools)
