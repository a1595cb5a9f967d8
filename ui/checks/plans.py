"""Starting a scene check: now, from one prepared ahead, or from one that was set aside."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.rows import find
from engine.scenecheck.acts import act_name
from engine.scenecheck.scenes import CloseCheck, DeletePlan, DropCheck, PrepareCheck, ResumeCheck, StartCheck
from engine.scenecheck.state import Checks, Plan, SceneCheck, Stakes
from ui.checks.prompt import check_prompt
from ui.checks.stakes import StakesForm, stakes_fields
from ui.kit.fields import rows_of
from ui.kit.intents import send, show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, screen, tall_sheet
from ui.kit.widgets.buttons import button, icon_button, primary, row_button
from ui.kit.widgets.inputs import choices, text_field
from ui.kit.widgets.layout import banner, binned, group, hint, rows, section, with_tools
from ui.kit.widgets.marks import badge

from .act import ActPage

UNNAMED = "Scene check"


@screen("checks.plans")
@dataclass(frozen=True)
class PlansPage(Page):
    def draw(self, view: View) -> Content:
        checks = view.campaign.checks
        now = rows(
            row_button(
                "One act", "One roll settles it", send(StartCheck(UNNAMED, (Stakes(),)), ActPage()), "dice-1"
            ),
            row_button(
                "Three acts",
                "Each harder than the last",
                send(StartCheck(UNNAMED, (Stakes(),) * 3), ActPage()),
                "dice-3",
            ),
        )
        ready = [_row(plan) for plan in checks.prepared if not plan.deleted]
        deleted = [
            (plan.name, send(DeletePlan(plan.id, deleted=False), "stay"), send(DeletePlan(plan.id), "stay"))
            for plan in checks.prepared
            if plan.deleted
        ]
        is_bridged = view.campaign.cast.party().bridged
        body = h(
            "div.narrow",
            _under_way(checks),
            hint(
                "The whole party settles a scene together, with no turns. ",
                is_bridged and badge("House rule", "ruling"),
            ),
            section("Start now", now),
            bool(checks.aside) and section("Set aside", rows(map(_aside_row, reversed(checks.aside)))),
            section(
                "Prepared",
                rows(ready) if ready else hint("Write the stakes ahead of time, and start with one tap."),
                button("Prepare a scene", show(PlanPage()), icon="plus"),
                binned(deleted),
            ),
        )
        return Content("Scene checks", body, prompt=EMPTY if checks.in_mid_scene else check_prompt(checks))


def _under_way(checks: Checks) -> Markup:
    """Starting another is refused until one of these is done, so both are at hand wherever one can start."""
    if not checks.in_mid_scene:
        return EMPTY
    scene = checks.running()
    aside = button("Set it aside", send(CloseCheck(), "stay"))
    return banner(
        "turn", f"{scene.name} is in {act_name(scene)}.", aside, primary("Continue", show(ActPage()))
    )


def _aside_row(scene: SceneCheck) -> Markup:
    resume = row_button(
        f"Resume {scene.name}", f"In {act_name(scene)}", send(ResumeCheck(scene.id), ActPage()), "archive"
    )
    return with_tools(resume, icon_button("trash-2", f"Drop {scene.name}", send(DropCheck(scene.id), "stay")))


def _row(plan: Plan) -> Markup:
    detail = f"{'One act' if len(plan.stakes) == 1 else 'Three acts'} · tap to start"
    start = row_button(plan.name, detail, send(StartCheck(plan.name, plan.stakes), ActPage()), "play")
    return with_tools(start, icon_button("pencil", f"Edit {plan.name}", show(PlanPage(plan.id))))


@tall_sheet("checks.plan")
@dataclass(frozen=True)
class PlanPage(Page):
    """It holds three acts' stakes even for one act, so that changing the length loses none."""

    plan: int | None = None
    name: str = ""
    acts: int = 3
    stakes: tuple[StakesForm, ...] = (StakesForm(),) * 3

    def prefilled(self, view: View) -> Self:
        if self.plan is None:
            return self
        old = find(view.campaign.checks.prepared, self.plan, "scene")
        stakes = (*map(StakesForm.of, old.stakes), *self.stakes)[:3]
        return replace(self, name=old.name, acts=len(old.stakes), stakes=stakes)

    def draw(self, view: View) -> Content:
        acts = rows_of(self.field(lambda f: f.stakes))[: self.acts]
        body = join(
            _under_way(view.campaign.checks),
            text_field(view, self.field(lambda f: f.name), "Name of the scene"),
            group("Length", choices(self.field(lambda f: f.acts), [(1, "One act"), (3, "Three acts")])),
            [
                section(f"Stakes of act {at} (optional)", stakes_fields(view, act))
                for at, act in enumerate(acts, 1)
            ],
        )
        name, stakes = self.name.strip(), tuple(act.value.stakes for act in acts)
        footer = join(
            button("Start now", send(StartCheck(name, stakes, plan=self.plan), ActPage())),
            primary("Save for later", send(PrepareCheck(name, stakes, self.plan))),
        )
        delete = icon_button("trash-2", "Delete", send(DeletePlan(self.plan))) if self.plan else EMPTY
        return Content("Prepare a scene", body, footer, delete)
