"""The exploding d6, one face at a time."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from ..core.limits import Between, Count
from ..core.refusal import Refusal

Pips = Annotated[int, Between(1, 6)]
Edge = Literal["none", "advantage", "disadvantage"]


@dataclass(frozen=True)
class Throw:
    """The faces of one d6 in the order rolled: its explosions, or a 1 and the two dice that confirm it.

    With an edge, the first two faces are the pair of which one is kept.
    """

    faces: Annotated[tuple[Pips, ...], Count(50, "dice in one throw")] = ()
    edge: Edge = "none"

    @property
    def kept(self) -> tuple[int, ...]:
        if self.edge == "none":
            return self.faces
        keep = max if self.edge == "advantage" else min
        return (keep(self.faces[:2]), *self.faces[2:]) if len(self.faces) >= 2 else ()

    @property
    def is_confirming(self) -> bool:
        return self.kept[:1] == (1,)

    @property
    def is_complete(self) -> bool:
        kept = self.kept
        return len(kept) >= 3 if self.is_confirming else bool(kept) and kept[-1] != 6

    @property
    def counted(self) -> tuple[int, ...]:
        return (1,) if self.is_confirming else self.kept

    @property
    def exploded(self) -> bool:
        return self.kept[:1] == (6,)

    @property
    def is_critical_failure(self) -> bool:
        return self.kept == (1, 1, 1)

    @property
    def waits_for(self) -> Literal["die", "pair", "confirmation", "explosion"]:
        """Why an unfinished throw needs another die."""
        if not self.kept:
            return "pair" if self.faces else "die"
        return "confirmation" if self.is_confirming else "explosion"

    def verify(self) -> None:
        kept = self.kept
        overrun = len(kept) > 3 if self.is_confirming else any(face != 6 for face in kept[:-1])
        if overrun:
            raise Refusal("A throw has more dice than its explosions or its confirmation call for.", "faces")

    def showing(self, face: int) -> Self:
        return replace(self, faces=(*self.faces, face))

    def __str__(self) -> str:
        text = " + ".join(map(str, self.counted)) or "?"
        if self.edge != "none" and self.kept:
            text += f" ({self.edge}: {self.faces[0]} or {self.faces[1]})"
        if self.is_confirming and self.is_complete:
            text += f" (confirming: {self.kept[1]}, {self.kept[2]})"
        return text
