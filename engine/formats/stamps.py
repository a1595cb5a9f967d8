"""The stamp on each save: which campaign it is, and which saves it descends from. See docs/saves.md."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from ..core.limits import Count, Id, OptionalName

# A copy that is further behind than this counts as changed on both sides, which loses nothing.
MOST_RUNS = 200

Kinship = Literal["same", "newer", "older", "both changed", "unrelated"]


@dataclass(frozen=True)
class Run:
    """The saves that one tab made of one copy, each on top of the last."""

    writer: OptionalName
    saves: Id


@dataclass(frozen=True)
class Stamp:
    """A version vector, with the latest writer last. No clock is in it, so a wrong one does no harm."""

    identity: OptionalName = ""
    runs: Annotated[tuple[Run, ...], Count(MOST_RUNS, "runs of saves")] = ()

    def next(self, writer: str) -> Self:
        """For the save after this one. A writer must only ever build on its own last save."""
        saves = max((run.saves for run in self.runs if run.writer == writer), default=0)
        others = [run for run in self.runs if run.writer != writer]
        return type(self)(self.identity, (*others, Run(writer, saves + 1))[-MOST_RUNS:])

    def joined(self, other: "Stamp", writer: str) -> Self:
        """For a save that descends from both."""
        saves = {run.writer: run for run in sorted((*other.runs, *self.runs), key=lambda run: run.saves)}
        order = dict.fromkeys(run.writer for run in (*other.runs[:-1], *self.runs, *other.runs[-1:])[::-1])
        return type(self)(self.identity, tuple(saves[one] for one in reversed(order))).next(writer)

    def includes(self, other: "Stamp") -> bool:
        """Whether this is that save, or descends from it."""
        return self.identity == other.identity and all(
            any(run.writer == last.writer and run.saves >= last.saves for run in self.runs)
            for last in other.runs[-1:]
        )

    def against(self, other: "Stamp") -> Kinship:
        """What this save is to the other."""
        if not self.identity or self.identity != other.identity:
            return "unrelated"
        if self.includes(other):
            return "same" if other.includes(self) else "newer"
        return "older" if other.includes(self) else "both changed"
