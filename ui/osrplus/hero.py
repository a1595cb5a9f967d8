"""The sheet behind an OSR+ hero's card, rest, and a new game night."""

from collections.abc import Sequence

from engine.osrplus.downtime import NewNight, TakeRest
from engine.osrplus.hero import ATTRIBUTES, MAX_SCORE, ScoreName
from engine.osrplus.heroes import MarkTrait, SetAdventurerStatus, SetScore
from engine.scenecheck.party import Stance, Trait
from ui.actions import send, show, swap
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, chip, icon_button, primary
from ui.kit.widgets.fields import error, line, several, steps, toggle
from ui.kit.widgets.layout import buttons, group, hint, section
from ui.kit.widgets.marks import tag, tags
from ui.osrplus.table import FORM, attribute_grid
from ui.pages import Page, View, sheet


@sheet
def hero(view: View) -> Page:
    one = view.roster.hero(view.id("who"))

    def nudge(label: str, score: ScoreName, value: int, detail: str = "") -> Markup:
        control = steps(
            label.lower(), value, 0, MAX_SCORE, lambda to: send(SetScore(one.id, score, to), "stay")
        )
        return line(label, control, detail)

    body = join(
        nudge("Wounds", "wounds", one.wounds, "−1 each to this hero's rolls"),
        nudge("Fate points", "fate", one.fate, "The GM grants them by hand"),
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
        icon_button("qr-code", "Share", show("campaigns.links.share", hero=one.id)),
        icon_button("pencil", "Edit", show(FORM, who=one.id)),
    )
    return Page(
        one.name, body, primary("Make a check", swap("checks.solo.check", who=one.id), icon="dices"), tools
    )


def spendable(title: str, traits: Sequence[Trait | Stance]) -> Markup:
    chips = [
        chip(
            t.name,
            send(MarkTrait(t.id, not t.spent), "stay"),
            on=not t.spent,
            detail="used" * t.spent,
            faded=t.spent,
        )
        for t in traits
    ]
    return join(bool(chips) and group(f"{title}: tap to mark used or ready", chips))


@sheet
def rest(view: View) -> Page:
    party = view.roster.active
    who = view.ids("who", [one.id for one in party])
    body = join(
        hint("Any rest outside a scene check brings stances back."),
        group(
            "Who rests",
            several("who", who, [(one.id, one.name) for one in party]) or hint("Add a hero first."),
        ),
        error(view, "who"),
        toggle(view, "overnight", "A night's rest", "Also heals one wound.", default=True),
    )
    return Page(
        "Rest", body, primary("Take the rest", send(TakeRest(who, view.flag("overnight", True))), icon="tent")
    )


@sheet
def new_night(view: View) -> Page:
    body = h("p", "Every story tag and weakness tag is ready again. A used stance still needs a rest.")
    return Page("New game night", body, primary("Begin the night", send(NewNight()), icon="moon"))
