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
from ..pictures.gallery import Image, Pin
from ..session import Session
from ..settling import no_dice
from ..showing import AddPictures, PinPlace, SetFace
from .comparing import Since

Row = TypeVar("Row", Scene, Person)


@dataclass(frozen=True)
class PictureOf:
    names: tuple[str, ...]
    image: Image
    pins: tuple[Pin, ...]


@dataclass(frozen=True)
class TakePrep(CampaignCommand):
    """Several `commands` as one step. One that no longer fits is left out, and the journal says why."""

    commands: tuple[dict, ...]  # type: ignore[type-arg]
    pictures: tuple[PictureOf, ...] = ()

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        play.note("prepared", "The other copy's prep is taken in.")
        for command in map(read_command, self.commands):
            said = len(play.events)
            try:
                campaign = run(campaign, command, play)
            except Refusal as refusal:
                del play.events[said:]
                play.note("lapsed", f"Not taken in: {refusal.message}")
        # Their owners may have only just been given ids.
        owners = {names: owner for owner, names in _owners(campaign).items()}
        for one in (one for one in self.pictures if one.names in owners):
            campaign = run(campaign, AddPictures(owner := owners[one.names], (one.image,)), play)
            picture = next(each for each in campaign.gallery.of(owner) if each.image == one.image)
            for pin in (pin for pin in one.pins if pin not in picture.pins):
                campaign = run(campaign, PinPlace(picture.id, pin), play)
        return campaign


def _owners(campaign: Campaign) -> dict[int, tuple[str, ...]]:
    """Whatever can own a picture, by the names that lead to it."""
    kept = campaign.prep.kept
    owners: dict[int, tuple[str, ...]] = {one.id: (one.name,) for one in kept}
    owners |= {row.id: (one.name, row.name) for one in kept for row in one.people}
    return owners | {row.id: (one.name, row.name) for one in kept for row in one.outline}


def _pictures(play: Since, prep: Since) -> Iterator[PictureOf]:
    owners, revised = _owners(prep.session.campaign), prep.revised
    for one in prep.session.campaign.gallery.pictures:
        if str(one.id) in revised and one.owner in owners:
            yield PictureOf(owners[one.owner], one.image, one.pins)


def _faces(play: Since, prep: Since) -> Iterator[Command]:
    for one in prep.session.campaign.gallery.faces:
        if f"face:{one.whose}" in prep.revised.keys() - play.revised.keys():
            hero = int(one.whose[1:]) if one.whose.startswith("#") else 0
            yield SetFace(one.whose, hero, one.emblem, one.portrait)


def merged(play: Since, prep: Since, at: int) -> Session:
    """Where both wrote the same scene, person or enemy, both are kept."""
    session = play.session
    commands = [one for kind in (_adventures, _library, _faces, _purchases) for one in kind(play, prep)]
    if (taking := TakePrep(tuple(map(command_data, commands)), tuple(_pictures(play, prep)))) != TakePrep(()):
        session = session.apply(taking, no_dice, at=at)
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
