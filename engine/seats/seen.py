"""What players see. Displays are drawn from these alone, so what is not copied here cannot reach one."""

from fractions import Fraction
from typing import Literal, NamedTuple

from ..checks.odds import Chances
from ..checks.state import Stakes


class SeenTag(NamedTuple):
    name: str
    level: int
    spent: bool
    kind: Literal["tag", "skill", "story", "weakness", "stance"] = "tag"


class SeenCard(NamedTuple):
    """`track` is stress or health, as (now, most). `marks` are its place and its conditions."""

    name: str
    is_enemy: bool = False
    state: str = ""
    is_idle: bool = False
    detail: str = ""
    track: tuple[int, int] | None = None
    tags: tuple[SeenTag, ...] = ()
    marks: tuple[str, ...] = ()
    marker: str = ""
    is_down: bool = False


class SeenSide(NamedTuple):
    name: str
    cards: tuple[SeenCard, ...]
    to_act: bool = False


class SeenClock(NamedTuple):
    name: str
    filled: int
    size: int
    is_threat: bool


class SeenDie(NamedTuple):
    """An enemy's `faces` are left out with its numbers, since they would give its bonus away."""

    name: str
    total: int
    written: str
    faces: tuple[int, ...] = ()
    sides: int = 20
    is_enemy: bool = False


class SeenVerdict(NamedTuple):
    name: str
    outcome: str
    detail: str
    tone: Literal["good", "gold", "bad"]


class SeenChoice(NamedTuple):
    """Stand or double down, while it hangs in the air. `chance` is that of climbing, if odds are shown."""

    who: str
    standing: str
    needs: int
    chance: Fraction | None


class SeenRoll(NamedTuple):
    dice: tuple[SeenDie, ...]
    verdicts: tuple[SeenVerdict, ...]
    aim: str = ""
    choice: SeenChoice | None = None


class SeenTable(NamedTuple):
    """A game's own part of the view."""

    sides: tuple[SeenSide, ...]
    roll: SeenRoll | None = None
    tension: int | None = None
    clocks: tuple[SeenClock, ...] = ()


class SeenRole(NamedTuple):
    title: str
    who: str
    what: str
    adds: str
    kind: str


class SeenCheck(NamedTuple):
    """Only the act in play has its stakes shown; later acts are still the GM's secret.

    The `line_up` and its `odds` are there until the die is rolled.
    """

    title: str
    stakes: Stakes | None
    offer: str
    settled: tuple[SeenVerdict, ...]
    line_up: tuple[SeenRole, ...] = ()
    odds: Chances | None = None
    needs: str = ""


class PlayerView(NamedTuple):
    name: str
    table: SeenTable
    check: SeenCheck | None
    recent: tuple[str, ...]
    read_aloud: str = ""
