"""The one question of permission: may this seat send this command?"""

from typing import Any, cast

from ..campaign import Campaign
from ..checks.claims import TakeRole
from ..checks.party import Member
from ..checks.solo import RollCheck
from ..checks.state import Checks
from ..checks.throwing import SpendFate, ThrowDie, UseStance
from ..core.play import Command
from ..core.refusal import Refusal
from ..plugin import NEWCOMER, GameCommand
from .asking import Askable
from .seat import Seat


def may_send(campaign: Campaign, seat: Seat, command: Command) -> bool:
    """The GM may send anything, and a player only what is their hero's to choose. The rules come after."""
    if seat.is_gm:
        return True
    if seat.watches or seat.hero not in (NEWCOMER, *campaign.rules.heroes(campaign.game)):
        return False
    if _request_for(seat, command):
        return True
    if isinstance(command, GameCommand):
        return command.game == campaign.game.kind and command.chooser(campaign.game) == seat.hero
    own = (one for one in campaign.cast.party().members if one.id == seat.hero)
    return any(_is_part_of_a_check(campaign.checks, hero, command) for hero in own)


def admitted(campaign: Campaign, seat: Seat, command: Command) -> Command:
    """The command to run for this seat. An answer to the GM becomes the roll that was asked for."""
    if may_send(campaign, seat, command):
        asked: Any = _request_for(seat, command)
        return cast(Command, asked.answered(command)) if asked else command
    if seat.hero in (None, NEWCOMER, *campaign.rules.heroes(campaign.game)):
        raise Refusal("That is not yours to choose. Ask the GM.")
    raise Refusal("Your hero is not in play. Ask the GM.")


def _request_for(seat: Seat, answer: Command) -> Askable | None:
    asked = seat.asked
    if isinstance(asked, Askable) and type(answer) is type(asked) and asked.roller == seat.hero:
        return asked
    return None


def _is_part_of_a_check(checks: Checks, hero: Member, command: Command) -> bool:
    """Stakes, targets, raises and verdicts are the GM's."""
    match command:
        case TakeRole() | SpendFate():
            return command.hero == hero.id
        case UseStance():
            return any(stance.id == command.stance for stance in hero.stances)
        case RollCheck():
            return (command.hero, command.kind, command.edge) == (hero.id, "success", "none")
        case ThrowDie() if (checks.solo or checks.in_mid_scene) and checks.attempt().unfinished:
            # The first die is the roller's. A fate die may be anyone's, since anyone can pay for it.
            roller = checks.solo.hero if checks.solo else checks.running().act.leader_id
            return roller == hero.id or checks.attempt().throws[0].is_complete
    return False
