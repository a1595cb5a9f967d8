"""The one check between a player's seat and the campaign."""

from typing import Any, cast

from .campaign import Campaign, require_allowed
from .core.play import Command
from .core.refusal import Refusal
from .seats.asking import Askable
from .seats.checks import may_send
from .seats.seat import NEWCOMER, Seat


def admitted(campaign: Campaign, command: Command, sender: Seat) -> Command:
    """The command to run for this sender. An answer to the GM becomes the roll that was asked for."""
    if sender.is_gm:
        return command
    if sender.hero not in (None, NEWCOMER, *campaign.rules.heroes(campaign.game)):
        raise Refusal("Your hero is not in play. Ask the GM.")
    asked = sender.asked
    if isinstance(asked, Askable) and type(command) is type(asked) and asked.roller == sender.hero:
        return asked.answered(cast(Any, command))
    for member in campaign.cast.party().members:
        if member.id == sender.hero and may_send(campaign.checks, member, command):
            return command
    require_allowed(campaign, command, sender)
    return command
