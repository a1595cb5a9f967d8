"""The one filter between a campaign and the players' eyes."""

from itertools import islice

from .core.journal import Entry, Journal
from .seats.checks_seen import seen_check, seen_throw
from .seats.seen import PlayerView
from .session import Session

RECENT_LINES = 6


def player_view(session: Session) -> PlayerView:
    campaign, numbers = session.campaign, session.campaign.show_enemy_numbers
    table = campaign.rules.seen(campaign.game, numbers=numbers)
    if table.roll and table.roll.choice and not campaign.show_odds:
        table = table._replace(roll=table.roll._replace(choice=table.roll.choice._replace(chance=None)))
    return PlayerView(
        campaign.name,
        table._replace(roll=table.roll or seen_throw(campaign.checks)),
        seen_check(campaign.checks, campaign.cast.party(), odds=campaign.show_odds),
        _recent(session.journal, numbers),
        campaign.read_aloud,
    )


def _recent(journal: Journal, numbers: bool) -> tuple[str, ...]:
    """The story alone: the display has shown each sum as it was rolled."""

    def told(entry: Entry) -> str:
        seen = [event for event in entry.events if not event.secret]
        story = [event for event in seen if not event.is_sum] or seen
        return " ".join(event.text if numbers else event.masked or event.text for event in story)

    return tuple(
        islice(
            filter(None, (told(entry) for entry in journal.newest_first() if not entry.undone)), RECENT_LINES
        )
    )
