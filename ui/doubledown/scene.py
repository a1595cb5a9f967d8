"""Setting up an action scene, and steering one."""

from engine.core.rows import find
from engine.doubledown.scenes import (
    EndScene,
    GiveTurn,
    NameSide,
    NewSide,
    ResumeScene,
    StartScene,
    usual_sides,
)
from engine.doubledown.table import MAX_SIDES
from engine.doubledown.turns import scene_of
from ui.actions import fill, send, show, swap
from ui.kit.markup import h, join
from ui.kit.widgets.buttons import button, chip, primary
from ui.kit.widgets.fields import choices, error, pick, text_box, text_field
from ui.kit.widgets.layout import buttons, group, hint
from ui.pages import Page, View, sheet, tall_sheet


@tall_sheet
def start_scene(view: View) -> Page:
    table = view.table
    usual = usual_sides(table)
    count = view.number("count", len(usual))
    defaults = [*(side.name for side in usual), *(f"Side {at + 1}" for at in range(len(usual), count))]
    names = [view.text(f"sides.{at}.name", name) for at, name in enumerate(defaults)]
    side_of = {who: view.id(f"member.{who}", at) for at, side in enumerate(usual) for who in side.members}
    panels = []
    for at, name in enumerate(names):
        members = [
            chip(table.member(who).name, pick(f"member.{who}", None if side == at else at), on=side == at)
            for who, side in side_of.items()
        ]
        field = f"sides.{at}.name"
        box = text_box(view, field, f"Name of side {at + 1}", defaults[at])
        panels.append(h("div.party", box, error(view, field), group(f"Members of {name}", members)))
    first = view.number("first", 0)
    body = join(
        hint("A fight, a chase or an argument. Sides take one turn each, in this order."),
        panels,
        buttons(
            count < MAX_SIDES and button("Add a side", fill({"count": count + 1}), "quiet", icon="plus"),
            count > 2
            and button("Drop the last", fill({"count": count - 1, "first": 0}), "quiet", icon="minus"),
        ),
        group("Who starts", choices("first", first, [(at, name or "?") for at, name in enumerate(names)])),
        bool(table.last_scene)
        and button("Resume the last scene instead", send(ResumeScene()), "quiet", icon="undo-2"),
    )
    sides = tuple(
        NewSide(name, tuple(who for who in side_of if side_of[who] == at)) for at, name in enumerate(names)
    )
    return Page(
        "Action scene", body, primary("Start the scene", send(StartScene(sides, first)), icon="swords")
    )


@sheet
def scene(view: View) -> Page:
    running = scene_of(view.table)
    turn = [
        chip(side.name, send(GiveTurn(side.id), "stay"), on=side.id == running.to_act)
        for side in running.sides
    ]
    rename = [
        button(side.name, show("doubledown.scene.name_side", side=side.id), icon="pencil")
        for side in running.sides
    ]
    body = join(
        group("Whose turn it is", turn),
        group(
            "Sides", rename, button("Add a side", show("doubledown.scene.name_side"), "quiet", icon="plus")
        ),
        hint("To move someone between sides, or out of the scene, tap their card."),
    )
    forecast = button("Forecast", swap("prep.forecast.forecast"), icon="chart-no-axes-column")
    return Page("Action scene", body, join(forecast, primary("End the scene", send(EndScene()))))


@sheet
def name_side(view: View) -> Page:
    side = view.id("side")
    old = find(scene_of(view.table).sides, side, "side").name if side else ""
    command = NameSide(view.text("name", old), side)
    return Page(
        "Rename the side" if side else "New side",
        text_field(view, "name", "Name", old),
        primary("Save", send(command)),
    )
