"""An adventure, brought up to date in place by a revised copy of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..core.facts import Revised
from ..core.namesakes import paired
from ..core.play import Play
from ..core.words import listed
from .adventure import Adventure, Person, Prep, Scene
from .editing import PrepCommand

_TICKED = re.compile(r"\[[xX]\]( .*)")
_CLEAR = re.compile(r"\[ \]( .*)")


@dataclass(frozen=True)
class ReviseAdventure(PrepCommand):
    """Keep this in place of the adventure with its id. A scene or person whose id is 0 is new."""

    adventure: Adventure

    def run(self, prep: Prep, play: Play) -> Prep:
        given = self.adventure
        old = prep.adventure(given.id)
        new = replace(
            given,
            scenes=tuple(one if one.id else replace(one, id=play.new_id()) for one in given.scenes),
            people=tuple(one if one.id else replace(one, id=play.new_id()) for one in given.people),
        )
        play.note(
            "prepared", " ".join([f"The adventure {new.name} is updated.", *differences(old, given)[:20]])
        )
        return prep.with_(new)


def revised(old: Adventure, new: Adventure, running: int | None) -> Adventure:
    """Scenes keep their progress. Those that are gone go to the bin, but for the one that is running.

    People who are not in the new copy stay, since they may have been met at the table.
    """
    matches = paired(new.outline, old.outline)
    left = [one for one in old.outline if one not in matches]
    scenes = []
    for scene, match in zip(new.outline, matches, strict=True):
        if not match and (match := next((one for one in left if _is_renamed(one, scene)), None)):
            left.remove(match)
        scenes.append(in_place_of(match, scene) if match else replace(scene, id=0))
    scenes += [replace(one, deleted=one.id != running) for one in left]
    known = paired(new.people, old.people)
    people = [replace(one, id=match.id if match else 0) for one, match in zip(new.people, known, strict=True)]
    return replace(
        new,
        id=old.id,
        notes=_with_ticks(new.notes, old.notes),
        scenes=(*scenes, *(one for one in old.scenes if one.deleted)),
        people=(*people, *(one for one in old.people if one not in known)),
    )


def in_place_of(old: Scene, new: Scene) -> Scene:
    return replace(new, id=old.id, played=old.played, notes=_with_ticks(new.notes, old.notes))


def _is_renamed(old: Scene, new: Scene) -> bool:
    return bool(old.notes or old.setup or old.acts) and replace(in_place_of(old, new), name=old.name) == old


def _with_ticks(notes: str, old: str) -> str:
    """A box that was ticked at the table stays ticked."""
    ticked = set(_TICKED.findall(old))
    return _CLEAR.sub(lambda box: f"[x]{box[1]}" if box[1] in ticked else box[0], notes) if ticked else notes


def differences(old: Adventure, new: Adventure) -> list[str]:
    """Of one that is `revised`, as sentences."""
    was, people = {one.id: one for one in old.outline}, {one.id: one for one in old.people}
    kept = [one.id for one in new.outline if one.id in was]
    lines = [
        *(f"New scene: {one.name}." for one in new.outline if one.id not in was),
        *(line for one in new.outline if one.id in was for line in _of_a_scene(was[one.id], one)),
        *(f"{one.name} goes under Deleted." for one in was.values() if one.id not in kept),
        *(f"New person: {one.name}." for one in new.people if one.id not in people),
        *(f"{one.name} has changed." for one in new.people if people.get(one.id, one) != one),
    ]
    lines += ["The scenes are in a new order."] * (kept != [one for one in was if one in kept])
    return lines + ["Its own notes have changed."] * (old.notes != new.notes)


def _of_a_scene(old: Scene, new: Scene) -> Iterator[str]:
    if old.name != new.name:
        yield f"{old.name} is now called {new.name}."
    parts = {"notes": (old.notes, new.notes), "acts": (old.acts, new.acts)}
    if changed := listed(name for name, (was, now) in parts.items() if was != now):
        yield f"{new.name}: its {changed} have changed."
    if old.setup != new.setup:
        was, now = (one.setup.summary if one.setup else "nothing" for one in (old, new))
        yield f"{new.name}: {f'{was} → {now}' if was != now else 'what it puts on the table has changed'}."


def revisions(old: Prep, new: Prep) -> Iterator[Revised]:
    """What a step wrote. Playing a scene is not writing it."""
    before = {one.id: one for one in old.adventures}
    for adventure in new.adventures:
        if not (was := before.get(adventure.id)):
            yield Revised(str(adventure.id), is_new=True)
        elif was is not adventure:
            if _own_part(was) != _own_part(adventure):
                yield Revised(str(adventure.id))
            yield from _rows((*was.scenes, *was.people), (*adventure.scenes, *adventure.people))


def _own_part(adventure: Adventure) -> object:
    return adventure.name, unticked(adventure.notes), adventure.deleted


def _rows(old: Sequence[Scene | Person], new: Sequence[Scene | Person]) -> Iterator[Revised]:
    before = {one.id: one for one in old}
    for one in new:
        if (was := before.get(one.id)) is not one and (not was or as_written(was) != as_written(one)):
            yield Revised(str(one.id), is_new=not was)


def as_written(thing: Scene | Person) -> object:
    if isinstance(thing, Person):
        return replace(thing, id=0)
    return replace(thing, id=0, played=False, notes=unticked(thing.notes))


def unticked(notes: str) -> str:
    return _TICKED.sub(r"[ ]\1", notes)
