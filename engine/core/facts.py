"""What recaps and heroes' records need of an event, so that nothing is read back out of its sentence."""

from dataclasses import dataclass
from typing import Literal

from .limits import Id, Line, Notes, Tally

# In place of an id, for the action scene: there is only one at a time.
FIGHT = 0


@dataclass(frozen=True)
class ChapterBegan:
    """A scene of an adventure, which may hold a fight or a check."""

    name: Line
    kind: Literal["chapter"] = "chapter"


@dataclass(frozen=True)
class SceneBegan:
    """The action scene, or the check with this id."""

    name: Notes = ""
    scene: Id = FIGHT
    resumed: bool = False
    is_name_secret: bool = False
    kind: Literal["scene"] = "scene"


@dataclass(frozen=True)
class SceneNamed:
    name: Line
    scene: Id
    kind: Literal["scene_named"] = "scene_named"


@dataclass(frozen=True)
class Ended:
    """How a fight, or one act of a check, came out."""

    how: Notes
    scene: Id = FIGHT
    kind: Literal["ending"] = "ending"


@dataclass(frozen=True)
class HeroFell:
    name: Line
    died: bool = False
    kind: Literal["hero_fell"] = "hero_fell"


@dataclass(frozen=True)
class HeroMoved:
    """Out of the party, or back into it."""

    name: Line
    returned: bool
    kind: Literal["hero_moved"] = "hero_moved"


@dataclass(frozen=True)
class EnemyEntered:
    name: Line
    as_ally: bool = False
    kind: Literal["enemy_entered"] = "enemy_entered"


@dataclass(frozen=True)
class EnemyFell:
    name: Line
    subject: Id = 0
    kind: Literal["enemy_fell"] = "enemy_fell"


@dataclass(frozen=True)
class ClockFilled:
    name: Line
    subject: Id
    kind: Literal["clock_filled"] = "clock_filled"


@dataclass(frozen=True)
class TakenBack:
    """The enemy with this id is standing again, the clock is not full after all, or the tag is refunded."""

    subject: Id
    kind: Literal["taken_back"] = "taken_back"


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
    kind: Literal["gamble"] = "gamble"


@dataclass(frozen=True)
class TagGained:
    holder: Line
    tag: Line
    level: Tally
    subject: Id = 0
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


@dataclass(frozen=True)
class Retold:
    """Its event, with others like it in the same entry, stands in place of those of an earlier `entry`."""

    entry: Id
    kind: Literal["retold"] = "retold"


@dataclass(frozen=True)
class Revised:
    """Something prepared was written, for when two copies of the campaign are brought together."""

    subject: Line
    is_new: bool = False
    kind: Literal["revised"] = "revised"


@dataclass(frozen=True)
class DiceFell:
    """`key` tells which dice in the notes these were."""

    key: Line
    total: int
    kind: Literal["dice"] = "dice"


Fact = (ChapterBegan | SceneBegan | SceneNamed | Ended | Met | Complicated | ClockFilled | TakenBack) | (
    HeroFell
    | HeroMoved
    | EnemyEntered
    | EnemyFell
    | Rolled
    | Gambled
    | TagGained
    | Earned
    | Retold
    | Revised
    | DiceFell
)
