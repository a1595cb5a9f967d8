"""Taking one copy's prep, and what its players wrote or bought, into the other's play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from ..adventures.adventure import LOOSE, Adventure, Person, Scene
from ..adventures.editing import AddAdventure
from ..adventures.revising import ReviseAdventure, as_written, in_place_of, unticked
from ..campaign import Campaign, CampaignCommand, run
from ..core.names import unused_name
from ..core.namesakes import namesake
from ..core.play import Command, Play
from ..core.refusal import Refusal
from ..formats.commands import command_data, read_command
from ..formats.stamps import Stamp
from ..session import Session
from ..settling import no_dice
from .comparing import Since

Row = TypeVar("Row", Scene, Person)


@dataclass(frozen=True)
class TakePrep(CampaignCommand):
    """Several `commands` as one step. One that no longer fits is left out, and the journal says why."""

    commands: tuple[dict, ...]  # type: ignore[type-arg]

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        play.note("prepared", "The other copy's prep is taken in.")
        for command in map(read_command, self.commands):
            said = len(play.events)
            try:
                campaign = run(campaign, command, play)
            except Refusal as refusal:
                del play.events[said:]
                play.note("lapsed", f"Not taken in: {refusal.message}")
        return campaign


def merged(play: Since, prep: Since, at: int) -> Session:
    """Where both wrote the same scene, person or enemy, both are kept."""
    session = play.session
    if commands := [*_adventures(play, prep), *_library(play, prep), *_purchases(play, prep)]:
        session = session.apply(TakePrep(tuple(map(command_data, commands))), no_dice, at=at)
    return replace(session, writings=session.writings.joined(prep.session.writings), stamp=Stamp())


def _adventures(play: Since, prep: Since) -> Iterator[Command]:
    ours, here, there = play.session.campaign.prep, play.revised, prep.revised
    for theirs in prep.session.campaign.prep.adventures:
        is_new = there.get(str(theirs.id), False)
        if theirs.id == LOOSE:
            old: Adventure | None = ours.adventure(LOOSE)
        else:
            same = (one for one in ours.adventures if one.id == theirs.id)
            old = namesake(theirs.name, ours.kept) if is_new else next(same, None)
        if not old:
            is_written = any(str(one) in there for one in (theirs.id, *(s.id for s in theirs.scenes)))
            yield from [AddAdventure(theirs)] * (is_written and not theirs.deleted)
            continue
        # All of an adventure that is new was written since.
        rows = [*(one.id for one in old.scenes), *(one.id for one in old.people)]
        mine = here | ({str(one): True for one in rows} if here.get(str(old.id)) else {})
        new = replace(
            old,
            scenes=_rows(old.scenes, theirs.scenes, mine, there, is_new),
            people=_rows(old.people, theirs.people, mine, there, is_new),
        )
        if str(theirs.id) in there and str(old.id) not in here:
            new = replace(new, name=theirs.name, notes=theirs.notes, deleted=theirs.deleted)
        elif str(theirs.id) in there and unticked(theirs.notes) not in unticked(old.notes):
            new = replace(new, notes=f"{old.notes}\n\n{theirs.notes}".strip())
        if new != old:
            yield ReviseAdventure(new)


def _rows(
    ours: Sequence[Row], theirs: Sequence[Row], here: dict[str, bool], there: dict[str, bool], are_new: bool
) -> tuple[Row, ...]:
    rows, before = list(ours), None
    for one in theirs:
        is_new = are_new or there.get(str(one.id), False)
        # Ids that were given out since the two parted mean different things in each.
        old = namesake(one.name, ours) if is_new else next((row for row in ours if row.id == one.id), None)
        if (is_new or str(one.id) in there) and not (old and as_written(old) == as_written(one)):
            if old and old in rows and str(old.id) not in here:
                rows[rows.index(old)] = old = _in_place(old, one)
            elif not getattr(one, "deleted", False):
                after = next(
                    (at + 1 for at, row in enumerate(rows) if row is (old or before)),
                    len(rows) if before else 0,
                )
                old = replace(one, id=0, name=unused_name(one.name, (row.name for row in rows)))
                rows.insert(after, old)
        before = old or before
    return tuple(rows)


def _in_place(old: Any, new: Any) -> Any:
    return in_place_of(old, new) if isinstance(old, Scene) else replace(new, id=old.id)


def _library(play: Since, prep: Since) -> Iterator[Command]:
    ours, theirs, here, there = play.session.campaign, prep.session.campaign, play.revised, prep.revised
    for entry in theirs.rules.library(theirs.game):
        if (subject := f"library:{entry.name}") in there and entry not in ours.rules.library(ours.game):
            yield ours.rules.taking_in(ours.game, entry, replaces=subject not in here)


def _purchases(play: Since, prep: Since) -> Iterator[Command]:
    """At the usual prices, from the sheet as it was when the two parted."""
    rules, theirs = play.session.campaign.rules, prep.session
    while theirs.undoable and prep.entries and theirs.undoable.number >= prep.entries[0].number:
        theirs = theirs.undo()
    for hero in prep.buyers & rules.heroes(theirs.campaign.game).keys():
        was, now = (rules.sheet_alone(one.campaign.game, hero) for one in (theirs, prep.session))
        if change := was and now and rules.change_between(was, now, hero):
            yield change
