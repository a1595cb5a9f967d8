"""Buying, upgrading, downgrading and refunding tags."""

from dataclasses import dataclass, replace

from engine.core.refusal import Refusal
from engine.doubledown.heroes.experience import BuyTag, LevelTag, level_cost
from engine.doubledown.table.hero import Hero, Tag, tag_value
from ui.kit.intents import send, set_to
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.inputs import choices, line, stepper, steps, text_field
from ui.kit.widgets.layout import group, hint, section
from ui.kit.widgets.marks import diamonds
from ui.seats.views import SeatView


@tall_sheet("doubledown.advance")
@dataclass(frozen=True)
class AdvancePage(Page):
    who: int
    payer: int | None = None
    name: str = ""
    level: int = 1
    refunding: int | None = None

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        holder = table.holder(self.who)
        if not (payers := table.payers(holder)):
            raise Refusal(f"{holder.name} has no owner in play to pay for its tags.")
        payer = next((one for one in payers if one.id == self.payer), payers[0])
        paying = self.field(lambda f: f.payer)._replace(value=payer.id)
        body = join(
            h(
                "p.verdict.good",
                h("b", f"{payer.experience} experience"),
                " ",
                h("span", f"{payer.name} has earned {payer.earned} in all"),
            ),
            len(payers) > 1 and group("Who pays", choices(paying, [(one.id, one.name) for one in payers])),
            section(
                "A new tag",
                text_field(view, self.field(lambda f: f.name), "Tag"),
                stepper(self.field(lambda f: f.level), "Level", 1, 5, "A tag is worth its level squared"),
            ),
            section("Tags", [self._tag(view, tag, payer) for tag in holder.tags] or hint("None yet.")),
        )
        buy = send(
            BuyTag(holder.id, self.name.strip(), self.level, payer.id),
            "stay",
            (self, replace(self, name="", level=1)),
        )
        return Content(
            f"{holder.name}'s tags", body, primary(f"Buy for {tag_value(self.level)}", buy, icon="sparkles")
        )

    def _tag(self, view: View, tag: Tag, payer: Hero) -> Markup:
        field, worth = self.field(lambda f: f.refunding), -level_cost(tag, 0)
        refund = send(LevelTag(tag.id, 0, payer.id), "stay", (self, replace(self, refunding=None)))
        if tag.id == self.refunding:
            answers = h(
                "div.entry", button(f"Refund for {worth}", refund), button("Keep it", set_to(field, None))
            )
            return line(tag.title, answers, "The tag will be gone")
        shown = h("output", diamonds(tag.level))
        control = steps(
            tag.label, tag.level, 1, 5, lambda level: send(LevelTag(tag.id, level, payer.id), "stay"), shown
        )
        # A player has no Undo, so is asked first.
        bin_ = icon_button(
            "trash-2", f"Refund {tag.label}", set_to(field, tag.id) if isinstance(view, SeatView) else refund
        )
        up = f"up costs {level_cost(tag, tag.level + 1)} · " if tag.level < 5 else ""
        return line(tag.title, h("div.entry", control, bin_), f"{up}worth {worth}")
