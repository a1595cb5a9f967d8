"""What players see. Displays are drawn from these alone, so what is not copied here cannot reach one."""

from typing import NamedTuple

from ..scenecheck.state import Stakes


class SeenTag(NamedTuple):
    name: str
    level: int
    spent: bool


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
    name: str
    total: int
    written: str


class SeenRoll(NamedTuple):
    dice: tuple[SeenDie, ...]
    lines: tuple[str, ...]


class SeenTable(NamedTuple):
    """A game's own part of the view."""

    sides: tuple[SeenSide, ...]
    roll: SeenRoll | None = None
    tension: int | None = None
    clocks: tuple[SeenClock, ...] = ()


class SeenCheck(NamedTuple):
    """Only the act in play has its stakes shown; later acts are still the GM's secret."""

    title: str
    stakes: Stakes | None
    offer: str
    settled: tuple[str, ...]


class PlayerView(NamedTuple):
    name: str
    table: SeenTable
    check: SeenCheck | None
    recent: tuple[str, ...]
    read_aloud: str = ""
