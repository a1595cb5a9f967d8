"""Writing an act's stakes."""

from dataclasses import dataclass, replace
from typing import Self

from engine.checks.acts import SetStakes
from engine.checks.grades import RESULTS, ROWS, Row, row_span
from engine.checks.state import Stakes
from ui.kit.fields import Field
from ui.kit.intents import send
from ui.kit.markup import Markup, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.inputs import choices, text_field
from ui.kit.widgets.layout import group, hint


@dataclass(frozen=True)
class StakesForm:
    clean: str = ""
    cost: str = ""
    poor: str = ""

    @classmethod
    def of(cls, stakes: Stakes) -> Self:
        return cls(stakes.clean, stakes.cost, stakes.poor)

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.clean.strip(), self.cost.strip(), self.poor.strip())


def stakes_fields(view: View, form: Field[StakesForm]) -> Markup:
    return join(
        text_field(view, form.part(lambda s: s.clean), RESULTS["clean"]),
        text_field(view, form.part(lambda s: s.cost), RESULTS["cost"]),
        text_field(view, form.part(lambda s: s.poor), RESULTS["poor"]),
    )


@sheet("checks.stakes")
@dataclass(frozen=True)
class StakesPage(Page):
    stakes: StakesForm = StakesForm()
    clean_at: Row = "good"

    def occasion(self, view: View) -> object:
        scene = view.campaign.checks.running()
        return scene.id, scene.number

    def prefilled(self, view: View) -> Self:
        act = view.campaign.checks.running().act
        return replace(self, stakes=StakesForm.of(act.stakes), clean_at=act.clean_at)

    def draw(self, view: View) -> Content:
        number = view.campaign.checks.running().number
        options = [(row, row.title(), row_span(row, number)) for row in ROWS]
        body = join(
            hint("Everyone sees all three before the roll. Saying them aloud is enough."),
            stakes_fields(view, self.field(lambda f: f.stakes)),
            group("A clean success needs", choices(self.field(lambda f: f.clean_at), options)),
        )
        return Content(
            "The stakes", body, primary("Set the stakes", send(SetStakes(self.stakes.stakes, self.clean_at)))
        )
