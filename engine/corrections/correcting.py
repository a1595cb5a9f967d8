"""Correcting a settled roll, or taking it back, as a new step. See docs/journal.md.

The roll is settled afresh where it was made, and each later step is carried over to the result.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

from ..campaign import Campaign, run
from ..core.facts import Retold
from ..core.journal import Entry
from ..core.limits import Between, Count, Id
from ..core.play import Event, Play
from ..core.refusal import Refusal
from ..core.words import listed
from ..formats.patches import diff, patched
from ..session import Session, SessionCommand
from ..settling import Die, Settling, no_dice
from .carrying import carried
from .history import Past, can_be_corrected, command_of, newest_first


@dataclass(frozen=True)
class NewFace:
    """`die` is its place among the roll's dice."""

    die: Annotated[int, Between(0, 999)]
    face: Annotated[int, Between(1, 20)]


NewFaces = Annotated[tuple[NewFace, ...], Count(200, "changes to a roll")]


@dataclass(frozen=True)
class CorrectRoll(SessionCommand):
    """Give the roll that was settled in `entry` other faces, in place of any earlier correction."""

    is_kept = True
    entry: Id
    faces: NewFaces = ()
    taken_back: bool = False

    def run(self, session: Session, play: Play) -> Campaign:
        old = standing_correction(session, self.entry)
        was, now = settled_roll(session, old), settled_roll(session, self)
        if (was.dice, old.taken_back) == (now.dice, self.taken_back):
            raise Refusal("That is how the roll stands already.")
        new = correction(session, self)
        dice = listed(f"{die.face} ({die.label})" for die in now.dice if die.face)
        if self.taken_back:
            play.announce("corrected", f"{now.name} is taken back.")
        else:
            # An enemy's die beside its total would give away its bonus.
            play.announce(
                "corrected", f"{now.name} is corrected: {dice}.", masked=f"{now.name} is corrected."
            )
        play.remember(Retold(self.entry))
        play.events += new.events
        play.next_id = new.campaign.next_id
        game = new.campaign.rules.in_order(new.campaign.game, play)
        return replace(new.campaign, game=game, next_id=play.next_id)


class SettledRoll(NamedTuple):
    name: str
    sides: int
    dice: list[Die]


@dataclass
class Correction:
    """`resting` has each later step that rests on the roll, and how. `told` has the events of
    each roll that was settled otherwise, and `events` those of them that are news.
    """

    campaign: Campaign
    told: dict[int, list[Event]] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    resting: list[tuple[Entry, str]] = field(default_factory=list)


def standing_correction(session: Session, entry: int) -> CorrectRoll:
    """The last that was made of this roll, or else one that changes nothing."""
    return _corrections(session).get(entry, CorrectRoll(entry))


def settled_roll(session: Session, wanted: CorrectRoll) -> SettledRoll:
    is_in_reach = can_be_corrected(session, wanted.entry)
    for past in newest_first(session) if is_in_reach else ():
        if past.entry.number == wanted.entry and isinstance(kind := past.command, Settling):
            return SettledRoll(
                kind.roll_name(past.before), kind.sides, kind.dice(_showing(kind, past.before, wanted))
            )
    raise Refusal("Only a roll of tonight's that Undo can reach can be corrected.")


def correction(session: Session, wanted: CorrectRoll) -> Correction:
    """Rolls that were corrected before are settled afresh too, so that no change counts twice."""
    standing, free = _corrections(session), session.campaign.next_id
    steps = _since(session, wanted.entry)
    new = _played(steps, standing | {wanted.entry: wanted}, free)
    old = _played(steps, standing, free) if standing else Correction(session.campaign)
    for past in steps:
        # A roll that is back as it first was has to be told so too.
        first = [_retold(one, past.entry) for one in past.entry.events]
        was, now = (one.told.get(past.entry.number, first) for one in (old, new))
        if past.entry.number == wanted.entry or was != now:
            new.events += now
    new.resting = [one for one in new.resting if one not in old.resting]
    return new


def _corrections(session: Session) -> dict[int, CorrectRoll]:
    return {one.entry: one for one in map(command_of, session.undo_steps) if isinstance(one, CorrectRoll)}


def _since(session: Session, first: int) -> list[Past]:
    """Oldest first, from the earliest roll that has to be settled afresh."""
    steps: list[Past] = []
    for past in newest_first(session):
        if isinstance(past.command, CorrectRoll):
            first = min(first, past.command.entry)
        else:
            steps.insert(0, past)
        if past.entry.number == first:
            return steps
    raise Refusal("An earlier correction is now beyond Undo's reach, so this roll cannot be corrected.")


def _played(steps: Sequence[Past], fixes: Mapping[int, CorrectRoll], free: int) -> Correction:
    """Whatever is new takes its id from `free` on."""
    new = Correction(replace(steps[0].before, next_id=free))
    for past in steps:
        fix = fixes.get(past.entry.number)
        try:
            reasons = _carry(new, past, fix)
        except Refusal as refusal:
            if fix:
                raise
            raise Refusal(f"A later step rests on that roll: {past.entry.story[0].text}") from refusal
        if reasons and not fix:
            new.resting.append((past.entry, " ".join(reasons)))
    return new


def _carry(new: Correction, past: Past, fix: CorrectRoll | None) -> list[str]:
    """Carry one step over. Return how it rests on the correction."""
    before, ours = past.before, new.campaign
    reasons: list[str] = []
    if isinstance(settling := past.command, Settling):
        before, said = _settled(past.before, settling, past)
        reasons += settling.doubts(past.before, ours)
        if fix and fix.taken_back:
            ours, new.told[past.entry.number] = settling.called_off(ours), []
        else:
            ours = _showing(settling, ours, fix) if fix else ours
            settled, events = _settled(ours, settling.refitted(past.before, ours), past)
            if settled.next_id != before.next_id:
                settled, events = _settled(ours, settling.refitted(past.before, ours), past, ours.next_id)
            ours = replace(settled, next_id=max(settled.next_id, ours.next_id))
            if fix or _facts(events) != _facts(said):
                new.told[past.entry.number] = [
                    _retold(one, past.entry) for one in events if one.kind != "overridden"
                ]
            if _facts(events) != _facts(said):
                reasons += [one.text for one in events if one not in said and not one.is_sum]
    clashes: list[object] = []
    merged = replace(carried(before, past.after, ours, clashes), next_id=ours.next_id)
    new.campaign = patched(past.after, diff(past.after, merged))
    return (
        [*reasons, "It changed the same thing, and stands as it was."] if clashes and not reasons else reasons
    )


def _settled(
    campaign: Campaign, command: Settling, past: Past, free: int = 0
) -> tuple[Campaign, list[Event]]:
    """The rounds and refreshes that followed are left to be carried over as they happened."""
    play = Play(no_dice, free or past.before.next_id, override=True, entry=past.entry.number)
    return run(campaign, command, play, in_order=False), play.events


def _showing(kind: Settling, campaign: Campaign, fix: CorrectRoll) -> Campaign:
    for one in fix.faces:
        campaign = kind.showing(campaign, one.die, one.face)
    return campaign


def _facts(events: Sequence[Event]) -> list[object]:
    return [fact for event in events for fact in event.facts]


def _retold(event: Event, entry: Entry) -> Event:
    return replace(event, facts=(Retold(entry.number), *event.facts))
