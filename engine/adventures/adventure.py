"""An adventure, its scenes and its people."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from ..checks.state import Cue, Stakes
from ..core.folding import has_every_word
from ..core.limits import MAX_NOTES, Between, Count, Id, Name, Text
from ..core.refusal import Refusal
from ..core.rows import find, put
from ..formats.codec import Kinds, encode

MAX_CHARACTERS = 1_000_000
MAX_SCENES = 1000
MAX_PEOPLE = 1000
MAX_ADVENTURES = 50
MOST_IN_A_SAVE = 20_000

# The adventure that holds whatever was prepared outside any other. It is always there to add to.
LOOSE = 0
LOOSE_NAME = "Loose scenes"

Prose = Annotated[str, Text(MAX_CHARACTERS, multiline=True)]
About = Annotated[str, Text(MAX_NOTES)]
Way = Literal["action", "check", "talk"]


class Setup(ABC):
    """A game's own part of a scene or a person: a frozen dataclass, whose `kind` names the game."""

    by_kind: ClassVar[dict[str, type["Setup"]]] = {}
    has_turns: ClassVar[bool] = True
    kind: str

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        Setup.by_kind[cls.kind] = cls

    @property
    @abstractmethod
    def summary(self) -> str:
        """One line of what it holds, or nothing if it is empty."""

    @property
    @abstractmethod
    def has_enemies(self) -> bool: ...

    @property
    @abstractmethod
    def is_a_race(self) -> bool:
        """Whether it calls for turns even with no enemies."""

    @property
    def place_names(self) -> tuple[str, ...]:
        return ()

    @abstractmethod
    def called(self, name: str) -> Self:
        """As the stats of the person with this name."""


AnySetup = Annotated[Setup, Kinds(lambda: Setup.by_kind)]


@dataclass(frozen=True)
class PlannedAct:
    """One act of a scene check, as it is written ahead."""

    stakes: Stakes = Stakes()
    cue: Cue = Cue()


PlannedActs = Annotated[tuple[PlannedAct, ...], Count(3, "acts")]


@dataclass(frozen=True)
class Scene:
    """Its notes are Markdown.

    Here, as in a person and an adventure, `wording` is the Markdown that it was read from, less its notes.
    It is kept only if ours would drop a word, such as a link's target.
    """

    id: Id
    name: Name
    notes: Prose = ""
    acts: PlannedActs = ()
    setup: AnySetup | None = None
    played: bool = False
    deleted: bool = False
    wording: Prose = field(default="", compare=False)

    @property
    def ways(self) -> tuple[Way, ...]:
        """How it can be played, the likeliest first."""
        if self.setup and self.setup.has_enemies:
            return ("action", "check") if self.acts else ("action",)
        quiet: Way = "check" if self.acts else "talk"
        if not self.setup or not self.setup.has_turns:
            return (quiet,)
        return ("action", quiet) if self.setup.is_a_race and not self.acts else (quiet, "action")

    def verify(self) -> None:
        if len(self.acts) == 2:
            raise Refusal("A scene check has one act or three.")


@dataclass(frozen=True)
class Person:
    """Someone to meet. `stats` is what they bring to a fight."""

    id: Id
    name: Name
    about: About = ""
    stats: AnySetup | None = None
    wording: Prose = field(default="", compare=False)


@dataclass(frozen=True)
class Adventure:
    """`people_heading` is the GM's own word for them."""

    id: Id
    name: Name
    notes: Prose = ""
    scenes: Annotated[tuple[Scene, ...], Count(MAX_SCENES, "scenes in an adventure")] = ()
    people: Annotated[tuple[Person, ...], Count(MAX_PEOPLE, "people in an adventure")] = ()
    people_heading: Name = "People"
    deleted: bool = False
    wording: Prose = field(default="", compare=False)

    @cached_property
    def outline(self) -> tuple[Scene, ...]:
        return tuple(scene for scene in self.scenes if not scene.deleted)

    @property
    def all_notes(self) -> list[str]:
        return [self.notes, *(scene.notes for scene in self.outline)]

    def next_after(self, current: int | None) -> Scene | None:
        """The first that is still to play, looking on from this scene and then from the top."""
        start = next((at + 1 for at, scene in enumerate(self.outline) if scene.id == current), 0)
        ahead = (*self.outline[start:], *self.outline[:start])
        return next((scene for scene in ahead if not scene.played and scene.id != current), None)

    def people_matching(self, query: str) -> list[Person]:
        return [one for one in self.people if has_every_word(f"{one.name} {one.about}", query)]

    def as_written(self) -> Self:
        """With no trace of a campaign: no ids, no progress and no bin."""
        scenes = tuple(replace(scene, id=0, played=False) for scene in self.outline)
        people = tuple(replace(person, id=0) for person in self.people)
        return replace(self, id=0, scenes=scenes, people=people, deleted=False)


@dataclass(frozen=True)
class Prep:
    """`current` is the scene that was started last, and `brought` the ids of what it put on the table.

    In a stored save, `apart` may stand in for long adventures: it is the checksum of their text.
    """

    adventures: Annotated[tuple[Adventure, ...], Count(MAX_ADVENTURES, "adventures")] = ()
    current: Id | None = None
    brought: tuple[Id, ...] = ()
    has_had_turns: bool = False
    apart: Annotated[int, Between(0, 2**32)] = 0

    @cached_property
    def stored(self) -> tuple[Self, str]:
        """What a save holds, and the text that is kept apart so that a tap need not write it."""
        text = encode(self.adventures)
        if len(text) <= MOST_IN_A_SAVE:
            return replace(self, apart=0), ""
        return replace(self, adventures=(), apart=checksum_of(text)), text

    @cached_property
    def ids(self) -> list[int]:
        own = [one.id for one in self.adventures if one.id != LOOSE]
        return [*own, *self._homes_of_scenes, *(p.id for one in self.adventures for p in one.people)]

    @cached_property
    def games(self) -> set[str]:
        """The kinds of those that its setups belong to."""
        setups = (
            setup
            for one in self.adventures
            for setup in (*(scene.setup for scene in one.scenes), *(person.stats for person in one.people))
        )
        return {setup.kind for setup in setups if setup}

    @cached_property
    def _homes_of_scenes(self) -> dict[int, tuple[Adventure, Scene]]:
        return {scene.id: (one, scene) for one in self.adventures for scene in one.scenes}

    @property
    def kept(self) -> list[Adventure]:
        return [one for one in self.adventures if not one.deleted]

    @property
    def current_scene(self) -> tuple[Adventure, Scene] | None:
        found = self._homes_of_scenes.get(self.current or 0)
        return found if found and not (found[0].deleted or found[1].deleted) else None

    def adventure(self, wanted: int) -> Adventure:
        if wanted == LOOSE and all(one.id != LOOSE for one in self.adventures):
            return Adventure(LOOSE, LOOSE_NAME)
        return find(self.adventures, wanted, "adventure")

    def scene(self, wanted: int | None) -> tuple[Adventure, Scene]:
        if wanted is None or wanted not in self._homes_of_scenes:
            raise Refusal("That scene is not here.")
        return self._homes_of_scenes[wanted]

    def person(self, wanted: int | None) -> tuple[Adventure, Person]:
        for adventure in self.adventures:
            if any(person.id == wanted for person in adventure.people):
                return adventure, find(adventure.people, wanted, "person")
        raise Refusal("That person is not here.")

    def with_(self, adventure: Adventure) -> Self:
        return replace(self, adventures=put(self.adventures, adventure))

    def with_scene(self, adventure: Adventure, scene: Scene) -> Self:
        return self.with_(replace(adventure, scenes=put(adventure.scenes, scene)))

    def verify(self) -> None:
        is_unique = len({one.id for one in self.adventures}) == len(self.adventures)
        if not is_unique or len(self._homes_of_scenes) < sum(len(one.scenes) for one in self.adventures):
            raise Refusal("Two adventures or two scenes share an id.")


def strangers(people: Iterable[Person], known: Iterable[Person]) -> list[Person]:
    """Those whose names are not among the known, each once."""
    names = {one.name.casefold(): one for one in known}
    return [one for one in people if names.setdefault(one.name.casefold(), one) is one]


def checksum_of(text: str) -> int:
    """Never 0, which means that nothing is kept apart."""
    return zlib.crc32(text.encode(errors="replace")) + 1
