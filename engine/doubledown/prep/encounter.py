"""Double Down's part of a prepared scene: its enemies, places and clocks."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self

from ...adventures.adventure import Prose, Setup
from ...core.limits import Count, Name, OptionalName
from ...core.words import counted
from ...scenery.clock import PlannedClocks
from ...scenery.state import MAX_PLACES
from ..table.enemy import Copies, StatBlock

MAX_FOES = 30


@dataclass(frozen=True)
class Foe:
    """Copies of an enemy, with the stats that they will arrive with, whatever becomes of the library."""

    block: StatBlock
    count: Copies = 1
    hidden: bool = False
    place: OptionalName = ""


@dataclass(frozen=True)
class Fight(Setup):
    """`wording` is the Markdown that it was read from, kept only if ours would drop one of its words."""

    foes: Annotated[tuple[Foe, ...], Count(MAX_FOES, "kinds of enemy")] = ()
    places: Annotated[tuple[Name, ...], Count(MAX_PLACES, "places")] = ()
    clocks: PlannedClocks = ()
    wording: Prose = field(default="", compare=False)
    kind: Literal["doubledown"] = "doubledown"

    @property
    def summary(self) -> str:
        places = counted(len(self.places), "place") if self.places else ""
        clocks = counted(len(self.clocks), "clock") if self.clocks else ""
        return " · ".join(filter(None, (roll_call(self.foes), places, clocks)))

    @property
    def has_enemies(self) -> bool:
        return bool(self.foes)

    @property
    def is_a_race(self) -> bool:
        return bool(self.places and self.clocks)

    @property
    def place_names(self) -> tuple[str, ...]:
        return self.places

    def called(self, name: str) -> Self:
        return type(self)(tuple(Foe(replace(foe.block, name=name)) for foe in self.foes[:1]))


def fight_in(setup: Setup | None) -> Fight:
    return setup if isinstance(setup, Fight) else Fight()


def roll_call(foes: Iterable[Foe]) -> str:
    return ", ".join(foe.block.name + f" × {foe.count}" * (foe.count > 1) for foe in foes)
