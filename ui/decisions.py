"""What the table is in the middle of."""

from typing import NamedTuple

from engine.campaign import Campaign
from engine.doubledown.table import Table


class Decision(NamedTuple):
    """The sheet that asks what the table must answer next, and what it is about."""

    route: str
    about: object


def decision_in(campaign: Campaign) -> Decision | None:
    game, solo = campaign.game, campaign.checks.solo
    if isinstance(game, Table) and game.roll:
        return Decision("doubledown.choice.choice", game.roll)
    if isinstance(game, Table) and game.falls:
        return Decision("doubledown.choice.death_roll", game.falls)
    return Decision("checks.solo.result", solo.hero) if solo else None


def is_in_a_scene(campaign: Campaign) -> bool:
    return campaign.checks.in_mid_scene or (isinstance(campaign.game, Table) and bool(campaign.game.scene))
