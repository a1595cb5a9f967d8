"""A named track that fills, segment by segment."""

from dataclasses import dataclass
from typing import Annotated

from ..core.limits import Between, Id, Name
from ..core.refusal import Refusal

MIN_SEGMENTS = 2
MAX_SEGMENTS = 12

Segments = Annotated[int, Between(MIN_SEGMENTS, MAX_SEGMENTS)]
Filled = Annotated[int, Between(0, MAX_SEGMENTS)]


@dataclass(frozen=True)
class Clock:
    """Banes fill one that `is_threat`. Successes and boons fill any other."""

    id: Id
    name: Name
    size: Segments
    filled: Filled = 0
    is_threat: bool = True
    secret: bool = False
    for_scene: bool = True
    each_round: bool = False

    @property
    def left(self) -> int:
        return self.size - self.filled

    def verify(self) -> None:
        if self.filled > self.size:
            raise Refusal(f"{self.name} has only {self.size} segments.", "filled")
