"""Starting a scene check, now or from one prepared ahead."""

from engine.core.rows import find
from engine.scenecheck.scenes import DeletePlan, PrepareCheck, ResumeCheck, StartCheck
from engine.scenecheck.state import Plan, Stakes
from ui.actions import send, show
from ui.checks.banner import ACT, check_banner
from ui.checks.stakes import stakes_form
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, icon_button, primary, row_button
from ui.kit.widgets.fields import choices, text_field
from ui.kit.widgets.layout import binned, group, hint, rows, section, with_tools
from ui.kit.widgets.marks import badge
from ui.pages import Page, View, screen, tall_sheet

FORM = "checks.plans.plan_form"
UNNAMED = "Scene check"


@screen
def plans(view: View) -> Page:
    checks, aside = view.campaign.checks, view.campaign.checks.set_aside
    bridged = view.campaign.cast.party().bridged
    now = rows(
        row_button("One act", "One roll settles it", send(StartCheck(UNNAMED, (Stakes(),)), ACT), "dice-1"),
        row_button(
            "Three acts",
            "Each harder than the last",
            send(StartCheck(UNNAMED, (Stakes(),) * 3), ACT),
            "dice-3",
        ),
        aside is not None
        and row_button(f"Resume {aside.name}", "It was set aside", send(ResumeCheck(), ACT), "archive"),
    )
    ready = [_row(plan) for plan in checks.prepared if not plan.deleted]
    deleted = [
        (plan.name, send(DeletePlan(plan.id, deleted=False), "stay"), send(DeletePlan(plan.id), "stay"))
        for plan in checks.prepared
        if plan.deleted
    ]
    body = h(
        "div.narrow",
        check_banner(view),
        hint(
            "The whole party settles a scene together, with no turns. ",
            bridged and badge("House rule", "ruling"),
        ),
        section("Start now", now),
        section(
            "Prepared",
            rows(ready) if ready else hint("Write the stakes ahead of time, and start with one tap."),
            button("Prepare a scene", show(FORM), icon="plus"),
            binned(deleted),
        ),
    )
    return Page("Scene checks", body)


def _row(plan: Plan) -> Markup:
    detail = f"{'One act' if len(plan.stakes) == 1 else 'Three acts'} · tap to start"
    start = row_button(plan.name, detail, send(StartCheck(plan.name, plan.stakes), ACT), "play")
    return with_tools(start, icon_button("pencil", f"Edit {plan.name}", show(FORM, plan=plan.id)))


@tall_sheet
def plan_form(view: View) -> Page:
    plan = view.id("plan")
    old = find(view.campaign.checks.prepared, plan, "scene") if plan else Plan(0, "", (Stakes(),) * 3)
    count = view.number("acts", len(old.stakes))
    acts = [
        stakes_form(view, f"stakes.{at}", was)
        for at, was in enumerate((*old.stakes, Stakes(), Stakes())[:count])
    ]
    body = join(
        text_field(view, "name", "Name of the scene", old.name),
        group("Length", choices("acts", count, [(1, "One act"), (3, "Three acts")])),
        [section(f"Stakes of act {at} (optional)", fields) for at, (_, fields) in enumerate(acts, 1)],
    )
    name, stakes = view.text("name", old.name), tuple(stakes for stakes, _ in acts)
    footer = join(
        button("Start now", send(StartCheck(name, stakes), ACT)),
        primary("Save for later", send(PrepareCheck(name, stakes, plan))),
    )
    return Page(
        "Prepare a scene",
        body,
        footer,
        join(plan and icon_button("trash-2", "Delete", send(DeletePlan(plan)))),
    )
