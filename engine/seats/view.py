"""The one filter between a campaign and the players, for seats and the display alike."""

from dataclasses import replace
from itertools import islice
from typing import NamedTuple, Protocol

from ..campaign import Campaign
from ..checks.state import UNNAMED, Act, Checks, Cue
from ..core.facts import ClockFilled, EnemyFell, HeroFell
from ..core.journal import Entry, Journal
from ..core.words import listed
from ..display.checks import check_view, throw_view, waiting_in
from ..display.views import CheckView, Moment, TableView, Waiting
from ..pictures.gallery import Handout, face_key
from ..request import Request
from .seat import DISPLAY, Seat

RECENT_LINES = 6


class InPlay(Protocol):
    """A `Session`, which cannot be named here because it asks this package for permission."""

    @property
    def campaign(self) -> Campaign: ...

    @property
    def journal(self) -> Journal: ...


class PlayerView(NamedTuple):
    """`campaign` is built afresh from what players may know, and `table` and `check` are read off it.

    The rules run on it, so a seat's odds and sums are true. `dice` are those of the `recent` lines that tell
    of plain dice, and `requests` are this seat's own.
    """

    campaign: Campaign
    table: TableView
    check: CheckView | None
    recent: tuple[str, ...]
    dice: tuple[str, ...]
    moment: Moment | None = None
    seat: Seat = DISPLAY
    requests: tuple[Request, ...] = ()
    handouts: tuple[Handout, ...] = ()

    @property
    def pictures(self) -> list[str]:
        """The files that this seat may be sent, with what is on show first."""
        return replace(self.campaign.gallery, handouts=self.handouts).files


# Every seat asks after each tap, and most of the answer is the same for all.
_latest: list[tuple[InPlay, PlayerView]] = []


def player_view(session: InPlay, seat: Seat = DISPLAY) -> PlayerView:
    if not _latest or _latest[0][0] is not session:
        _latest[:] = [(session, _for_everyone(session.campaign, session.journal))]
    own = (one for one in session.campaign.requests if one.hero == seat.hero and one.state != "done")
    requests = tuple(replace(one, text=one.command.masked().text) for one in own)
    handouts = tuple(
        one for one in session.campaign.gallery.handouts if seat.hero and one.hero in (None, seat.hero)
    )
    return _latest[0][1]._replace(seat=seat, requests=requests, handouts=handouts)


def _for_everyone(whole: Campaign, journal: Journal) -> PlayerView:
    numbers, odds = whole.show_enemy_numbers, whole.show_odds
    campaign = Campaign(
        name=whole.name,
        game=whole.rules.for_players(whole.game, numbers=numbers),
        checks=_checks(whole.checks),
        show_odds=odds,
        show_enemy_numbers=numbers,
        read_aloud=whole.read_aloud,
    )
    table = campaign.rules.table_view(campaign.game)
    faces = {face_key(card.name) for side in table.sides for card in side.cards}
    faces |= {face_key("", hero) for hero in campaign.rules.heroes(campaign.game)}
    gallery = whole.gallery.for_players(faces, {one.casefold() for one in table.places})
    campaign = replace(campaign, gallery=gallery)
    roll = table.roll or throw_view(campaign.checks)
    if roll and roll.choice and not odds:
        roll = roll._replace(choice=roll.choice._replace(chance=None))
    party = campaign.cast.party()
    check = check_view(campaign.checks, party, odds=odds)
    waiting = table.waiting or waiting_in(campaign.checks, party) or _waiting(whole)
    recent = _recent(journal, numbers)
    dice = tuple(line for entry, line in recent if entry.events[0].kind == "dice_rolled")
    lines = tuple(line for _, line in recent)
    return PlayerView(
        campaign,
        table._replace(roll=roll, waiting=waiting),
        check,
        lines,
        dice,
        _moment(whole, recent[0][0]) if recent else None,
    )


def _moment(campaign: Campaign, entry: Entry) -> Moment | None:
    for fact in (fact for event in entry.events if not event.secret for fact in event.facts):
        match fact:
            case HeroFell(name, died):
                return Moment(f"{name} {'dies' if died else 'is OUT'}", "bad", name)
            case EnemyFell(name, enemy) if campaign.rules.is_a_boss(campaign.game, enemy):
                return Moment(f"{name} falls!", "good", name)
            case ClockFilled(name):
                return Moment(f"{name}: the clock is full", "gold")
    return None


def _waiting(campaign: Campaign) -> Waiting | None:
    names = campaign.rules.heroes(campaign.game)

    def whose(state: str) -> str:
        return listed(dict.fromkeys(names[one.hero] for one in campaign.requests if one.state == state))

    if asked := whose("asked"):
        return Waiting(f"Waiting for {asked} to choose.")
    return Waiting(f"Waiting for the GM to answer {whose('proposed')}.") if whose("proposed") else None


def _checks(checks: Checks) -> Checks:
    """The GM's cues and later acts are blank, and nothing that is set aside is there."""
    if scene := checks.scene:
        so_far = (replace(act, cue=Cue()) for act in scene.acts[: scene.number])
        later = (Act(),) * (len(scene.acts) - scene.number)
        scene = replace(scene, name=scene.public_name or UNNAMED, acts=(*so_far, *later))
    return Checks(scene=scene, solo=checks.solo, solos=checks.solos)


def _recent(journal: Journal, numbers: bool) -> tuple[tuple[Entry, str], ...]:
    """The story alone: the display has shown each sum as it was rolled."""

    def line(entry: Entry) -> str:
        public = [event for event in entry.events if not event.secret]
        story = [event for event in public if not event.is_sum] or public
        return " ".join(event.text if numbers else event.masked or event.text for event in story)

    lines = ((entry, line(entry)) for entry in journal.newest_first() if not entry.undone)
    return tuple(islice((one for one in lines if one[1]), RECENT_LINES))
