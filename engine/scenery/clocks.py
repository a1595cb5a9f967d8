"""Making clocks, and filling them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..core.event_kinds import EventKind
from ..core.facts import ClockFilled, TakenBack
from ..core.limits import Id, Name
from ..core.play import Play
from ..core.rows import put, without
from .clock import Clock, Filled, PlannedClock, Segments
from .state import SceneryCommand, State


@dataclass(frozen=True)
class WriteClock(SceneryCommand):
    """Add a clock or, with an id, rewrite one."""

    name: Name
    size: Segments = 6
    is_threat: bool = True
    secret: bool = False
    for_scene: bool = True
    each_round: bool = False
    clock: Id | None = None
    each_act: bool = False

    def run(self, table: State, play: Play) -> State:
        old = None if self.clock is None else table.clock(self.clock)
        clock_id, filled = (old.id, min(old.filled, self.size)) if old else (play.new_id(), 0)
        clock = Clock(
            clock_id,
            self.name,
            self.size,
            filled,
            self.is_threat,
            self.secret,
            self.for_scene,
            self.each_round,
            self.each_act,
        )
        lead = f"The clock {self.name} is changed" if old else f"A clock starts: {self.name}"
        _tell(clock, "clock_set", f"{lead}, at {filled} of {self.size}.", play)
        return replace(table, clocks=put(table.clocks, clock))


@dataclass(frozen=True)
class SetClock(SceneryCommand):
    """Tick a clock by hand, forward or back."""

    clock: Id
    filled: Filled

    def run(self, table: State, play: Play) -> State:
        clock = table.clock(self.clock)
        replace(clock, filled=self.filled).verify()
        return tick(table, clock, self.filled - clock.filled, play)


@dataclass(frozen=True)
class RemoveClock(SceneryCommand):
    clock: Id

    def run(self, table: State, play: Play) -> State:
        clock = table.clock(self.clock)
        _tell(clock, "clock_removed", f"The clock {clock.name} is put away.", play)
        return replace(table, clocks=without(table.clocks, clock.id))


def started(table: State, clocks: Iterable[PlannedClock], play: Play) -> State:
    for one in clocks:
        table = WriteClock(
            one.name, one.size, one.is_threat, one.secret, True, one.each_round, None, one.each_act
        ).run(table, play)
    return table


def after_act(table: State, result: str, play: Play) -> State:
    for clock in table.clocks:
        table = tick(table, clock, clock.moved_by(result), play)
    return table


def tick(table: State, clock: Clock, segments: int, play: Play) -> State:
    """What does not fit is lost."""
    after = replace(clock, filled=min(clock.size, clock.filled + segments))
    if after == clock:
        return table
    if after.left:
        way = "ticks on" if segments > 0 else "winds back"
        _tell(after, "clock_ticked", f"A clock {way}: {clock.name}, {after.filled} of {after.size}.", play)
        if not clock.left:
            play.remember(TakenBack(clock.id))
    else:
        _tell(after, "clock_filled", f"The clock is full: {clock.name}.", play)
        play.remember(ClockFilled(clock.name, clock.id))
    return replace(table, clocks=put(table.clocks, after))


def _tell(clock: Clock, kind: EventKind, text: str, play: Play) -> None:
    (play.note if clock.secret else play.announce)(kind, text, clock.id)
