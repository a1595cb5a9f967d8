"""Writing an act's stakes."""

from engine.scenecheck.grades import Row
from engine.scenecheck.state import Stakes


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
        return Content("The stakes", body, primary("Set the stakes", send(SetStakes(self.stakes.stakes, self.clean_at))))
