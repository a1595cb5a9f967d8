"""The way back from the table to a check that is under way."""

from engine.scenecheck.acts import act_name
from ui.actions import show
from ui.kit.markup import EMPTY, Markup
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.layout import banner
from ui.pages import View

ACT = "checks.act.act"


def check_banner(view: View) -> Markup:
    checks = view.campaign.checks
    if checks.solo:
        text = f"{checks.solo.name}'s check is waiting."
        return banner("turn", text, primary("Continue", show("checks.solo.result")))
    if not (scene := checks.scene):
        return EMPTY
    if scene.is_finished:
        return banner("turn", f"{scene.name} is settled.", primary("See the recap", show(ACT)))
    return banner("turn", f"{scene.name} is in {act_name(scene)}.", primary("Continue", show(ACT)))
