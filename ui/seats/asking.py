"""Handing a roll to a seat, and knowing when that request is over."""

import zlib
from contextlib import suppress
from dataclasses import replace
from random import Random

from engine.campaign import Campaign
from engine.core.play import Command
from engine.core.refusal import Refusal
from engine.formats import migrations
from engine.formats.codec import encode
from engine.formats.commands import read_command
from engine.formats.text import read_json
from engine.seats.asking import Askable
from engine.session import Session

from .room import Chair


def occasion_of(command: Command | None, campaign: Campaign) -> str:
    """Empty if this cannot be asked for now."""
    occasion = command.occasion(campaign.game, campaign.checks) if isinstance(command, Askable) else None
    return "" if occasion is None else f"{zlib.crc32(encode(occasion).encode(errors='replace')):x}"


def asking(chair: Chair, command: Command, session: Session) -> Chair:
    """It is tried first, so that a rule that forbids it is the GM's to hear of, and not the player's."""
    chance = Random(0)
    try:
        session.apply(command, lambda sides: chance.randint(1, sides))
    except Refusal as refusal:
        way_out = " To override that, roll it here." if refusal.overridable else ""
        raise Refusal(refusal.message + way_out, refusal.field) from None
    text = f'{{"{type(command).__name__}":{encode(command)}}}'
    return replace(chair, asked=text, occasion=occasion_of(command, session.campaign))


def asked_of(chair: Chair) -> Command | None:
    with suppress(Refusal):
        return read_command(migrations.command(read_json(chair.asked))) if chair.asked else None
    return None


def lapsed(chair: Chair, campaign: Campaign) -> Chair:
    is_over = chair.asked and occasion_of(asked_of(chair), campaign) != chair.occasion
    return replace(chair, asked="") if is_over else chair
