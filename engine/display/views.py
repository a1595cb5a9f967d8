"""What a display draws, and a seat too. Each game fills these in."""

from fractions import Fraction
from typing import Literal, NamedTuple

from ..checks.odds import Chances
from ..checks.state import Said, Stakes
from ..scenery.clock import Clock


class TagView(NamedTuple):
    name: str
    level: int
    spent: bool
    kind: Literal["tag", "skill", "story", "weakness", "stance"] = "tag"


class CardView(NamedTuple):
    """`track` is stress or health, as (now, most). `marks` are its conditions."""

    name: str
    is_enemy: bool = False
    state: str = ""
    is_idle: bool = False
    detail: str = ""
    track: tuple[int, int] | None = None
    tags: tuple[TagView, ...] = ()
    marks: tuple[str, ...] = ()
    marker: str = ""
    is_down: bool = False
    place: str = ""


class SideView(NamedTuple):
    name: str
    cards: tuple[CardView, ...]
    to_act: bool = False


class DieView(NamedTuple):
    """An enemy's `faces` are left out with its numbers, since they would give its bonus away."""

    name: str
    total: int
    sum_text: str
    faces: tuple[int, ...] = ()
    sides: int = 20
    is_enemy: bool = False
    whose: str = ""


class VerdictView(NamedTuple):
    name: str
    outcome: str
    detail: str
    tone: Literal["good", "gold", "bad"]


class ChoiceView(NamedTuple):
    """Stand or double down, while it hangs in the air. `chance` is that of climbing, if odds are shown."""

    who: str
    standing: str
    needs: int
    chance: Fraction | None


class RollView(NamedTuple):
    """`cheer` is the hero whose double down has just paid."""

    dice: tuple[DieView, ...]
    verdicts: tuple[VerdictView, ...]
    aim: str = ""
    choice: ChoiceView | None = None
    cheer: str = ""


class Waiting(NamedTuple):
    """Who the table is waiting for, as a sentence. `hero` is None if it is the GM, or several players."""

    text: str
    hero: int | None = None


class TableView(NamedTuple):
    """A game's own part of the view."""

    sides: tuple[SideView, ...]
    roll: RollView | None = None
    tension: int | None = None
    clocks: tuple[Clock, ...] = ()
    waiting: Waiting | None = None
    places: tuple[str, ...] = ()
    round: int = 0


class Moment(NamedTuple):
    """Something that stops the table for a breath. `name` is whose face goes with it."""

    text: str
    tone: Literal["good", "gold", "bad"]
    name: str = ""


class RoleView(NamedTuple):
    title: str
    who: str
    what: str
    adds: str
    kind: str
    line: str = ""


class CheckView(NamedTuple):
    """Only the act in play has its stakes shown; later acts are still the GM's secret.

    The `line_up` and its `odds` are there until the die is rolled, and the `raised_odds` while a raise is on
    offer. `lines` are each settled act's, in the players' words.
    """

    title: str
    stakes: Stakes | None
    offer: str
    settled: tuple[VerdictView, ...]
    line_up: tuple[RoleView, ...] = ()
    odds: Chances | None = None
    needs: str = ""
    raised_odds: Chances | None = None
    voices: str = ""
    lines: tuple[tuple[Said, ...], ...] = ()
