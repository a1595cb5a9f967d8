"""A hero who lives on paper: a stat or a tag's name is asked for on the roll that first uses it."""

from dataclasses import replace

from engine.core.sums import Unknown, unknown_in
from engine.doubledown.heroes.stats import GiveStat
from engine.doubledown.rolling.picks import HeroPick, Pick, parts_of
from engine.doubledown.seat.commands import NameTag
from ui.kit.intents import send
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import View
from ui.kit.widgets.buttons import button
from ui.kit.widgets.inputs import error, text_box
from ui.kit.widgets.layout import group
from ui.kit.widgets.marks import diamonds

from .form import RollForm


def ask_level(unknown: Unknown) -> Markup:
    levels = [
        button(diamonds(level), send(GiveStat(unknown.who, unknown.stat, level), "stay"), "gamble")
        for level in range(1, 6)
    ]
    return h("div.throw", group(f"What is {unknown.label} on the sheet?", levels, style="buttons"))


def level_wanted(view: View, *picks: Pick) -> Markup:
    """In place of the dice, if any of these has a stat that is unknown."""
    table = view.campaign.table
    for pick in (one for one in picks if isinstance(one, HeroPick)):
        if unknown := unknown_in(parts_of(table, pick)):
            return ask_level(
                replace(unknown, label=f"{table.holder(unknown.who).name}'s {table.stats[unknown.stat]}")
            )
    return EMPTY


def tag_naming(view: View, form: RollForm, *picks: Pick) -> Markup:
    tags = (view.campaign.table.tag(one.tag)[1] for one in picks if isinstance(one, HeroPick) and one.tag)
    if not (tag := next((one for one in tags if not one.name), None)):
        return EMPTY
    name = form.field(lambda f: f.name)
    naming = send(NameTag(tag.id, form.name.strip()), "stay", (form, replace(form, name="")))
    box = text_box(view, name, "Name of this tag", f"Name this {diamonds(tag.level)} tag (optional)")
    return join(
        h("div.entry", box, button("Name it", naming if form.name.strip() else None)), error(view, name)
    )
