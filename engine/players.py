"""The one filter between a campaign and the players' eyes."""

from itertools import islice

from .core.journal import Journal
from .scenecheck.acts import act_name, outcome
from .scenecheck.solo import aim, solo_headline
from .scenecheck.state import Checks
from .seats.seen import PlayerView, SeenCheck, SeenDie, SeenRoll
from .session import Session

RECENT_LINES = 6


def player_view(session: Session) -> PlayerView:
    campaign, numbers = session.campaign, session.campaign.show_enemy_numbers
    table = campaign.rules.seen(campaign.game, numbers=numbers)
    return PlayerView(
        campaign.name,
        table._replace(roll=table.roll or _roll(campaign.checks)),
        _check(campaign.checks),
        _recent(session.journal, numbers),
        campaign.read_aloud,
    )


def _roll(checks: Checks) -> SeenRoll | None:
    if not (checks.solo or checks.in_mid_scene) or not (attempt := checks.attempt()).throws:
        return None
    if checks.solo:
        name, line = f"{checks.solo.name}: {aim(checks.solo)}", solo_headline(checks.solo)
    else:
        name, line = "The party", outcome(checks.running().act, checks.running().number)
    die = SeenDie(name, attempt.total, attempt.written)
    return SeenRoll((die,), (line if attempt.is_rolled else "Roll on…",))


def _check(checks: Checks) -> SeenCheck | None:
    if not (scene := checks.scene):
        return None
    settled = tuple(f"Act {n}: {outcome(act, n)}" for n, act in enumerate(scene.acts, 1) if act.settled)
    if scene.is_finished:
        return SeenCheck(scene.name, None, "", settled)
    offer = scene.act.raised
    line = f"{offer.kind.title()} {offer.state}{': ' if offer.prize else ''}{offer.prize}" if offer else ""
    return SeenCheck(f"{scene.name}: {act_name(scene)}", scene.act.stakes, line, settled)


def _recent(journal: Journal, numbers: bool) -> tuple[str, ...]:
    lines = (
        " ".join(
            event.text if numbers else event.masked or event.text for event in entry.story if not event.secret
        )
        for entry in journal.newest_first()
        if not entry.undone
    )
    return tuple(islice(filter(None, lines), RECENT_LINES))
