"""Encounters prepared ahead, which start in one tap."""

from engine.core.rows import find
from engine.doubledown.enemy import Encounter
from engine.doubledown.library import DeleteEncounter, PrepareEncounter, StartEncounter
from ui.actions import send, show
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import icon_button, primary, row_button
from ui.kit.widgets.fields import text_field
from ui.kit.widgets.layout import binned, empty, hint, rows, with_tools
from ui.pages import Page, View, screen, tall_sheet
from ui.prep.picker import pick_enemies, roll_call

FORM = "prep.encounters.encounter_form"


@screen
def encounters(view: View) -> Page:
    table = view.table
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
    prepare = primary("Prepare an encounter", show(FORM), icon="plus")
    if ready:
        what = "bring it in as reinforcements" if table.scene else "start the fight"
        listing = join(hint(f"Tap one to {what}."), rows(ready), prepare)
    else:
        listing = empty(
            "swords", "Nothing prepared", "Pick the enemies now, and start the fight with one tap.", prepare
        )
    return Page("Encounters", h("div.narrow", listing, binned(deleted)))


def _row(one: Encounter) -> Markup:
    return with_tools(
        row_button(one.name, roll_call(one.groups), send(StartEncounter(one.id), "table"), "play"),
        icon_button(
            "chart-no-axes-column", f"Forecast {one.name}", show("prep.forecast.forecast", against=one.id)
        ),
        icon_button("pencil", f"Edit {one.name}", show(FORM, encounter=one.id)),
    )


@tall_sheet
def encounter_form(view: View) -> Page:
    which = view.id("encounter")
    old = find(view.table.encounters, which, "encounter") if which else Encounter(0, "", ())
    groups, picker = pick_enemies(view, old.groups)
    body = join(text_field(view, "name", "Name of the encounter", old.name), picker)
    tools = which and join(
        icon_button("qr-code", "Share", show("campaigns.links.share", encounter=which)),
        icon_button("trash-2", "Delete", send(DeleteEncounter(which))),
    )
    save = primary("Save", send(PrepareEncounter(view.text("name", old.name), groups, which)))
    return Page(
        "Encounter", body, h("div.throw", hint(roll_call(groups) or "No enemies yet."), save), join(tools)
    )
