"""The one question of permission: may this seat send this command?"""

from ..campaign import Campaign, RollDice
from ..checks.acts import OfferRaise, WeighIn
from ..checks.casting import SayLine
from ..checks.claims import TakeRole
from ..checks.party import Member
from ..checks.solo import RollCheck
from ..checks.state import Checks
from ..checks.throwing import SpendFate, ThrowDie, UseStance
from ..core.play import Command
from ..core.refusal import Refusal
from ..plugin import NEWCOMER, GameCommand
from ..request import Askable, Request
from ..showing import SetFace
from .requests import AnswerRequest, EndRequest, ProposeRoll, to_answer
from .seat import Seat


def may_send(campaign: Campaign, seat: Seat, command: Command) -> bool:
    """The GM may send anything, and a player only what is their hero's to choose. The rules come after."""
    if seat.is_gm:
        return True
    if seat.watches or seat.hero not in (NEWCOMER, *campaign.rules.heroes(campaign.game)):
        return False
    if _request_for(campaign, seat, command):
        return True
    if isinstance(command, ProposeRoll):
        return command.hero == seat.hero
    if isinstance(command, RollDice):
        return command == RollDice(command.dice, seat.hero)
    if isinstance(command, SetFace):
        return command.hero == seat.hero != NEWCOMER
    if isinstance(command, EndRequest):
        return any(
            one.id == command.request and one.hero == seat.hero and one.is_own for one in campaign.requests
        )
    if isinstance(command, GameCommand):
        return command.game == campaign.game.kind and command.chooser(campaign.game) == seat.hero
    own = (one for one in campaign.cast.party().members if one.id == seat.hero)
    return any(_is_part_of_a_check(campaign.checks, hero, command) for hero in own)


def admitted(campaign: Campaign, seat: Seat, command: Command) -> Command:
    """The command to run for this seat. What the GM has asked for becomes an answer to that request."""
    if may_send(campaign, seat, command):
        if isinstance(command, Askable) and (request := _request_for(campaign, seat, command)):
            return AnswerRequest(request.id, command.text)
        return command
    if seat.hero in (None, NEWCOMER, *campaign.rules.heroes(campaign.game)):
        raise Refusal("That is not yours to choose. Ask the GM.")
    raise Refusal("Your hero is not in play. Ask the GM.")


def _request_for(campaign: Campaign, seat: Seat, answer: Command) -> Request | None:
    return to_answer(tuple(one for one in campaign.requests if type(one.command) is type(answer)), seat.hero)


def _is_part_of_a_check(checks: Checks, hero: Member, command: Command) -> bool:
    """Stakes, targets, raises and verdicts are the GM's."""
    match command:
        case TakeRole() | SayLine() | WeighIn() | SpendFate():
            return command.hero == hero.id
        case OfferRaise():
            return command.kind == "wager"
        case UseStance():
            return any(stance.id == command.stance for stance in hero.stances)
        case RollCheck():
            return (command.hero, command.kind, command.edge) == (hero.id, "success", "none")
        case ThrowDie():
            return checks.thrower == hero.id
    return False
