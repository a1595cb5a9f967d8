"""Writing adventures, scenes and people, and putting them in order."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from ..core.facts import Met
from ..core.limits import Id, Name
from ..core.names import unused_name
from ..core.play import Command, Play
from ..core.refusal import Refusal
from ..core.rows import put, without
from ..core.words import counted
from .adventure import (
    LOOSE,
    About,
    Adventure,
    AnySetup,
    Person,
    PlannedActs,
    Prep,
    Prose,
    Scene,
    Setup,
    strangers,
)


class PrepCommand(Command, ABC):
    @abstractmethod
    def run(self, prep: Prep, play: Play) -> Prep: ...


@dataclass(frozen=True)
class AddAdventure(PrepCommand):
    """Keep a whole adventure. If its name is taken it is numbered, so nothing is replaced."""

    adventure: Adventure

    def run(self, prep: Prep, play: Play) -> Prep:
        given = self.adventure.as_written()
        new = replace(
            given,
            id=play.new_id(),
            name=unused_name(given.name, (one.name for one in prep.kept)),
            scenes=tuple(replace(scene, id=play.new_id()) for scene in given.scenes),
            people=tuple(replace(person, id=play.new_id()) for person in given.people),
        )
        play.note("prepared", f"The adventure {new.name} is added, with {counted(len(new.scenes), 'scene')}.")
        return prep.with_(new)


@dataclass(frozen=True)
class WriteAdventure(PrepCommand):
    """Begin an adventure or, with an id, rewrite its name and its own notes.

    `scenes` are added at its end, and `people` are as for a scene.
    """

    name: Name
    notes: Prose = ""
    adventure: Id | None = None
    scenes: tuple[Scene, ...] = ()
    people: tuple[Person, ...] = ()

    def run(self, prep: Prep, play: Play) -> Prep:
        is_new = self.adventure is None
        old = (
            Adventure(play.new_id(), self.name) if self.adventure is None else prep.adventure(self.adventure)
        )
        play.note("prepared", f"The adventure {self.name} is {'begun' if is_new else 'edited'}.")
        scenes = (*old.scenes, *(replace(one, id=play.new_id()) for one in self.scenes))
        new = replace(old, name=self.name, notes=self.notes, scenes=scenes)
        return prep.with_(_with_people(new, self.people, play))


@dataclass(frozen=True)
class DeleteAdventure(PrepCommand):
    """Bin an adventure, or restore it. Deleting it from the bin erases it."""

    adventure: Id
    deleted: bool = True

    def run(self, prep: Prep, play: Play) -> Prep:
        old = prep.adventure(self.adventure)
        play.note("prepared", f"The adventure {old.name} is {_fate(old.deleted, self.deleted)}.")
        if old.deleted and self.deleted:
            return replace(prep, adventures=without(prep.adventures, old.id))
        return prep.with_(replace(old, deleted=self.deleted))


@dataclass(frozen=True)
class WriteScene(PrepCommand):
    """Add a scene to an `adventure` or, with an id, rewrite one. A part that is None stays as it is.

    `people` are those whom its notes name. Any that the adventure lacks are added to it.
    """

    name: Name
    notes: Prose | None = None
    acts: PlannedActs | None = None
    setup: AnySetup | None = None
    scene: Id | None = None
    adventure: Id = LOOSE
    people: tuple[Person, ...] = ()

    def run(self, prep: Prep, play: Play) -> Prep:
        if self.scene is None:
            home, old = _out_of_the_bin(prep, self.adventure), Scene(play.new_id(), self.name)
        else:
            home, old = prep.scene(self.scene)
        new = replace(
            old,
            name=self.name,
            notes=old.notes if self.notes is None else self.notes,
            acts=old.acts if self.acts is None else self.acts,
            setup=_rewritten(old.setup, self.setup),
        )
        play.note("prepared", f"The scene {self.name} is {'prepared' if self.scene is None else 'edited'}.")
        return prep.with_scene(_with_people(home, self.people, play), new)


@dataclass(frozen=True)
class CopyScene(PrepCommand):
    """The copy comes straight after it, and is still to play."""

    scene: Id

    def run(self, prep: Prep, play: Play) -> Prep:
        home, old = prep.scene(self.scene)
        name = unused_name(old.name, (scene.name for scene in home.scenes))
        copy = replace(old, id=play.new_id(), name=name, played=False, deleted=False)
        play.note("prepared", f"The scene {old.name} is copied as {name}.")
        at = home.scenes.index(old) + 1
        return prep.with_(replace(home, scenes=(*home.scenes[:at], copy, *home.scenes[at:])))


@dataclass(frozen=True)
class MoveScene(PrepCommand):
    """Put a scene in an adventure, its own or another: just `before` a scene, or else at the end."""

    scene: Id
    adventure: Id
    before: Id | None = None

    def run(self, prep: Prep, play: Play) -> Prep:
        home, scene = prep.scene(self.scene)
        prep = prep.with_(replace(home, scenes=without(home.scenes, scene.id)))
        goal = _out_of_the_bin(prep, self.adventure)
        ids = [*(one.id for one in goal.scenes), None]
        if self.before not in ids:
            raise Refusal("That scene is not here.")
        at = ids.index(self.before)
        where = f"before {goal.scenes[at].name}" if self.before else f"to the end of {goal.name}"
        play.note("prepared", f"The scene {scene.name} is moved {where}.")
        return prep.with_(replace(goal, scenes=(*goal.scenes[:at], scene, *goal.scenes[at:])))


@dataclass(frozen=True)
class DeleteScene(PrepCommand):
    """Bin a scene, or restore it. Deleting it from the bin erases it."""

    scene: Id
    deleted: bool = True

    def run(self, prep: Prep, play: Play) -> Prep:
        home, old = prep.scene(self.scene)
        play.note("prepared", f"The scene {old.name} is {_fate(old.deleted, self.deleted)}.")
        if old.deleted and self.deleted:
            return prep.with_(replace(home, scenes=without(home.scenes, old.id)))
        return prep.with_scene(home, replace(old, deleted=self.deleted))


@dataclass(frozen=True)
class MarkScene(PrepCommand):
    """Correct whether a scene has been played."""

    scene: Id
    played: bool

    def run(self, prep: Prep, play: Play) -> Prep:
        home, old = prep.scene(self.scene)
        play.note("corrected", f"{old.name} is marked {'played' if self.played else 'still to play'}.")
        return prep.with_scene(home, replace(old, played=self.played))


@dataclass(frozen=True)
class WritePerson(PrepCommand):
    """Add someone to an `adventure` or, with an id, rewrite them. `stats` of None stay as they are."""

    name: Name
    about: About = ""
    stats: AnySetup | None = None
    person: Id | None = None
    adventure: Id = LOOSE
    is_met: bool = False

    def run(self, prep: Prep, play: Play) -> Prep:
        if self.person is None:
            home, old = _out_of_the_bin(prep, self.adventure), Person(play.new_id(), self.name)
        else:
            home, old = prep.person(self.person)
        stats = _rewritten(old.stats, self.stats)
        new = Person(old.id, self.name, self.about, stats and stats.called(self.name))
        play.note("prepared", f"{self.name} is {'added to the people' if self.person is None else 'edited'}.")
        if self.is_met:
            meet(self.name, play)
        return prep.with_(replace(home, people=put(home.people, new)))


def meet(name: str, play: Play) -> None:
    play.announce("met", f"The heroes meet {name}.")
    play.remember(Met(name))


@dataclass(frozen=True)
class RemovePerson(PrepCommand):
    person: Id

    def run(self, prep: Prep, play: Play) -> Prep:
        home, old = prep.person(self.person)
        play.note("prepared", f"{old.name} is taken off the list of people.")
        return prep.with_(replace(home, people=without(home.people, old.id)))


def ticked(notes: str, number: int) -> str:
    """With the box on this numbered line ticked, or else cleared."""
    lines = notes.split("\n")
    box = re.search(r"\[([ xX/-])\](?=\s)", lines[number - 1]) if 0 < number <= len(lines) else None
    if not box:
        raise Refusal("That box is no longer in the notes.")
    lines[number - 1] = (
        box.string[: box.start(1)] + ("x" if box[1] == " " else " ") + box.string[box.end(1) :]
    )
    return "\n".join(lines)


def is_cut(text: str, before: Prep, after: Prep) -> bool:
    """Whether this text, which the players see, came from notes that no longer give it to them."""
    old, new = ({one for adventure in prep.kept for one in adventure.all_notes} for prep in (before, after))
    if not (text and old - new):
        return False
    try:
        from .notes.aloud import read_aloud, showable
    except ModuleNotFoundError:
        # With no parser to ask, it is safer down.
        return True
    for offered in (read_aloud, showable):
        if any(text in offered(notes) for notes in old - new):
            return not any(text in offered(notes) for notes in new - old)
    return False


def _out_of_the_bin(prep: Prep, adventure: int) -> Adventure:
    """Something that is added must not land where the GM cannot see it."""
    return replace(prep.adventure(adventure), deleted=False)


def _with_people(adventure: Adventure, people: tuple[Person, ...], play: Play) -> Adventure:
    new = (replace(one, id=play.new_id()) for one in strangers(people, adventure.people))
    return replace(adventure, people=(*adventure.people, *new))


def _rewritten(old: Setup | None, new: Setup | None) -> Setup | None:
    return old if new is None else new if new.summary else None


def _fate(was_deleted: bool, deleted: bool) -> str:
    return "restored" if not deleted else "erased" if was_deleted else "deleted"
