"""What recaps and heroes' records need of an event, so that nothing is read back out of its sentence."""

from dataclasses import dataclass
from typing import Literal

from .limits import Id, Line, Notes, Tally


@dataclass(frozen=True)
class ChapterBegan:
    """A scene of an adventure, which may hold a fight or a check."""

    name: Line
    kind: Literal["chapter"] = "chapter"


@dataclass(frozen=True)
class SceneBegan:
    name: Notes
    kind: Literal["scene"] = "scene"


@dataclass(frozen=True)
class Ended:
    """How a fight, or one act of a check, came out."""

    how: Notes
    kind: Literal["ending"] = "ending"


@dataclass(frozen=True)
class HeroFell:
    name: Line
    died: bool = False
    kind: Literal["hero_fell"] = "hero_fell"


@dataclass(frozen=True)
class EnemyFell:
    name: Line
    kind: Literal["enemy_fell"] = "enemy_fell"


@dataclass(frozen=True)
class Rolled:
    hero: Id
    succeeded: bool
    kind: Literal["roll"] = "roll"


@dataclass(frozen=True)
class Gambled:
    hero: Id
    name: Line
    percent: Tally
    won: bool
    outcome: Line
    kind: Literal["gamble"] = "gamble"


@dataclass(frozen=True)
class TagGained:
    holder: Line
    tag: Line
    level: Tally
    kind: Literal["tag"] = "tag"


@dataclass(frozen=True)
class Earned:
    heroes: tuple[Id, ...]
    experience: Tally
    kind: Literal["experience"] = "experience"


@dataclass(frozen=True)
class Complicated:
    text: Line
    kind: Literal["complication"] = "complication"


@dataclass(frozen=True)
class Met:
    name: Line
    kind: Literal["met"] = "met"


Fact = (ChapterBegan | SceneBegan | Ended | Met | Complicated) | (
    HeroFell | EnemyFell | Rolled | Gambled | TagGained | Earned
)
