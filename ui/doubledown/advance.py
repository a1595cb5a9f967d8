"""Buying, upgrading, downgrading and refunding tags."""

from engine.doubledown.experience import BuyTag, LevelTag, level_cost
from engine.doubledown.hero import Hero, Tag, tag_value
from ui.actions import send
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import icon_button, primary
from ui.kit.widgets.fields import choices, line, stepper, steps, text_field
from ui.kit.widgets.layout import group, hint, section
from ui.kit.widgets.marks import diamonds
from ui.pages import Page, View, tall_sheet


@tall_sheet
def advance(view: View) -> Page:
    table = view.table
    holder = table.holder(view.id("who"))
    payers = [holder] if isinstance(holder, Hero) else [table.hero(owner) for owner in holder.owners]
    payer, level = table.hero(view.id("payer", payers[0].id)), view.number("level", 1)
    body = join(
        h(
            "p.verdict.good",
            h("b", f"{payer.experience} experience"),
            " ",
            h("span", f"{payer.name} has earned {payer.earned} in all"),
        ),
        len(payers) > 1
        and group("Who pays", choices("payer", payer.id, [(one.id, one.name) for one in payers])),
        section(
            "A new tag",
            text_field(view, "name", "Tag"),
            stepper(view, "level", "Level", 1, 1, 5, "A tag is worth its level squared"),
        ),
        section("Tags", [_tag(tag, payer) for tag in holder.tags] or hint("None yet.")),
    )
    buy = send(BuyTag(holder.id, view.text("name"), level, payer.id), "stay", {"name": "", "level": 1})
    return Page(f"{holder.name}'s tags", body, primary(f"Buy for {tag_value(level)}", buy, icon="sparkles"))


def _tag(tag: Tag, payer: Hero) -> Markup:
    shown = h("output", diamonds(tag.level))
    control = steps(
        tag.label, tag.level, 1, 5, lambda level: send(LevelTag(tag.id, level, payer.id), "stay"), shown
    )
    refund = icon_button("trash-2", f"Refund {tag.label}", send(LevelTag(tag.id, 0, payer.id), "stay"))
    up = f"up costs {level_cost(tag, tag.level + 1)} · " if tag.level < 5 else ""
    return line(tag.title, h("div.entry", control, refund), f"{up}worth {tag_value(tag.level)}")
