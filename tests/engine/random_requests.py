"""Random play's requests and plain dice."""

from dataclasses import replace

from engine.campaign import RollDice
from engine.core.refusal import Refusal
from engine.doubledown.heroes.rest import Rest
from engine.request import Askable
from engine.seats.requests import AllowRoll, AnswerRequest, AskFor, EndRequest, ProposeRoll

from .random_values import SECRET


def request_move(player, campaign, usual):
    """`usual` is the move that would have been made, which is asked for instead if it can be."""
    heroes = list(campaign.rules.heroes(campaign.game))
    hero, request = player.one(*heroes or [1]), player.one(*campaign.requests or [None])
    try:
        rolls = [campaign.rules.plain_roll(campaign.game, one, 11).text for one in (hero, *heroes[:2])]
    except Refusal:
        return usual
    if request and player.chance(0.7):
        if player.chance(0.2):
            return EndRequest(request.id)
        if request.state == "proposed":
            return AllowRoll(request.id, player.one(*campaign.rules.difficulties.values()))
        return AnswerRequest(request.id, request.command.masked().text)
    if isinstance(usual, Askable):
        return AskFor(((replace(usual, who=(hero,)) if isinstance(usual, Rest) else usual).text,))
    return player.one(
        AskFor(tuple(rolls[: player.number(1, 3)])),
        ProposeRoll(hero, rolls[0], player.one("", SECRET)),
        RollDice(player.one("2d6", "d20+3", "d0"), hero),
        RollDice("d%", secret=True, key=SECRET),
    )
