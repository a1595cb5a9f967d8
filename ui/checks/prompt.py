"""The way back from the table to a check that is under way."""

from engine.checks.acts import act_name
from engine.checks.state import Checks
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.layout import prompt

from .act import ActPage
from .solo import SoloResultPage


def check_prompt(checks: Checks) -> Markup:
    if checks.solo:
        return prompt(f"{checks.solo.name}'s check is waiting.", primary("Continue", show(SoloResultPage())))
    if not (scene := checks.scene):
        return EMPTY
    if scene.is_finished:
        return prompt(f"{scene.name} is settled.", primary("See the recap", show(ActPage())))
    return prompt(f"{scene.name} is in {act_name(scene)}.", primary("Continue", show(ActPage())))
