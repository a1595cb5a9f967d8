"""A named track that fills, segment by segment."""

from dataclasses import dataclass
from typing import Annotated

from ..core.limits import Between, Count, Id, Name
from ..core.refusal import Refusal

MIN_SEGMENTS = 2
MAX_SEGMENTS = 12
MAX_PLANNED_CLOCKS = 12

Segments = Annotated[int, Between(MIN_SEGMENTS, MAX_SEGMENTS)]
Filled = Annotated[int, Between(0, MAX_SEGMENTS)]


@dataclass(frozen=True)
class Clock:
    """Bad rolls fill one that `is_threat`, and good ones fill any other."""

    id: Id
    name: Name
    size: Segments
    filled: Filled = 0
    is_threat: bool = True
    secret: bool = False
    for_scene: bool = True
    each_round: bool = False
    each_act: bool = False

    @property
    def left(self) -> int:
        return self.size - self.filled

    def moved_by(self, result: str) -> int:
        """Our own ruling, for an act's result."""
        steps = {"poor" if self.is_threat else "clean": 2, "cost": 1}
        return min(self.left, steps.get(result, 0)) if self.each_act else 0

    def verify(self) -> None:
        if self.filled > self.size:
            raise Refusal(f"{self.name} has only {self.size} segments.", "filled")


@dataclass(frozen=True)
class PlannedClock:
    name: Name
    size: Segments = 6
    is_threat: bool = True
    secret: bool = False
    each_round: bool = False
    each_act: bool = False


PlannedClocks = Annotated[tuple[PlannedClock, ...], Count(MAX_PLANNED_CLOCKS, "clocks in a scene")]
