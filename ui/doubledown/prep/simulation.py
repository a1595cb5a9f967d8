"""Runs a forecast in short slices, so that taps get through."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from time import perf_counter

from engine.doubledown.prep.forecast import POLICIES, Forecast, simulate
from engine.doubledown.table.enemy import StatBlock
from engine.doubledown.table.state import Table
from ui.platform.device import Device

FIGHTS = 1000
SLICE_SECONDS = 0.015
SLICES_PER_DRAWING = 8

# A page that is reloaded still has the number of a run, but not the run.
running: set[int] = set()


class Simulation:
    """It goes on while it `is_wanted`. `report` is given the fights so far and, at the end, the results."""

    def __init__(
        self,
        device: Device,
        table: Table,
        enemies: Sequence[tuple[StatBlock, int]],
        is_wanted: Callable[[int], bool],
        report: Callable[[int, Sequence[Forecast]], None],
        *,
        fights: int = FIGHTS,
        seed: int | None = None,
    ) -> None:
        # Not the table's dice, which cost a call into the browser for each roll.
        chance = Random(seed).random
        self._device, self._is_wanted, self._report = device, is_wanted, report
        self._number, self._slices = Random().getrandbits(48), 0
        self._so_far: dict[str, Forecast] = {}
        self._turns: Iterator[Forecast] = (
            forecast
            for policy in POLICIES
            for forecast in simulate(table, enemies, policy, fights, lambda sides: int(chance() * sides) + 1)
        )

    def start(self) -> int:
        """Return the run's number. The first turn is taken now, so that a refusal answers the tap."""
        next(self._turns)
        running.add(self._number)
        self._device.later(self._slice)
        return self._number

    def _slice(self) -> None:
        self._slices += 1
        if not self._is_wanted(self._number):
            running.discard(self._number)
            return
        if self._slices % SLICES_PER_DRAWING == 0:
            self._report(sum(one.fights for one in self._so_far.values()), ())
        elif not self._fight_until(perf_counter() + SLICE_SECONDS):
            running.discard(self._number)
            self._report(0, list(self._so_far.values()))
            return
        self._device.later(self._slice)

    def _fight_until(self, deadline: float) -> bool:
        """Return whether any fights are left. The clock is a call into the browser, so it is read seldom."""
        for turn, forecast in enumerate(self._turns):
            self._so_far[forecast.policy] = forecast
            if turn % 16 == 0 and perf_counter() > deadline:
                return True
        return False
