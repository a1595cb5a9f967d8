"""What a player's seat is drawn from: a campaign that is built afresh from only what players may know."""

from typing import NamedTuple

from .campaign import Campaign
from .core.play import Command
from .players import player_view
from .seats.asking import Askable
from .seats.checks import shown_checks
from .seats.seen import PlayerView
from .session import Session


class SeatsView(NamedTuple):
    """`session` has no journal and no undo. The rules run on it, so a seat's odds and sums are true."""

    session: Session
    seen: PlayerView


def view_for_seats(session: Session) -> SeatsView:
    """Players keep nothing from each other, so one view serves every seat."""
    campaign = session.campaign
    shown = Campaign(
        name=campaign.name,
        game=campaign.rules.shown(campaign.game, numbers=campaign.show_enemy_numbers),
        checks=shown_checks(campaign.checks),
        show_odds=campaign.show_odds,
        show_enemy_numbers=campaign.show_enemy_numbers,
    )
    return SeatsView(Session(shown), player_view(session))


def shown_request(asked: Command | None) -> Command | None:
    return asked.masked() if isinstance(asked, Askable) else None
