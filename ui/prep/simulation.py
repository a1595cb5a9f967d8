"""Runs a forecast in short slices, so that taps get through. Its progress lives in the page's fields."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from random import Random
from time import perf_counter
from typing import TYPE_CHECKING

from engine.doubledown.enemy import StatBlock
from engine.doubledown.forecast import POLICIES, Forecast, simulate
from engine.doubledown.table import Table

if TYPE_CHECKING:
    from ui.app import App

FIGHTS = 1000
SLICE_SECONDS = 0.015
SLICES_PER_DRAWING = 8

Foes = Sequence[tuple[StatBlock, int]]

# A page that is reloaded still has the fields of a run, but not the run.
running: set[int] = set()


class Simulation:
    def __init__(self, app: "App", table: Table, foes: Foes, basis: int) -> None:
        # Not the table's dice, which cost a call into the browser for each roll.
        chance = Random().random
        self._app, self._basis, self._slices = app, basis, 0
        self._token = int(chance() * 2**48)
        self._page = app.place.frames[-1].serial
        self._so_far: dict[str, Forecast] = {}
        self._turns: Iterator[Forecast] = (
            forecast
            for policy in POLICIES
            for forecast in simulate(table, foes, policy, FIGHTS, lambda sides: int(chance() * sides) + 1)
        )

    def start(self) -> None:
        # The first turn is taken now, so that a refusal answers the tap.
        next(self._turns)
        running.add(self._token)
        self._app.place = self._app.place.filled({"run": self._token, "fought": 0, "results": None})
        self._app.device.later(self._slice)

    def _slice(self) -> None:
        self._slices += 1
        if all(frame.fields.get("run") != self._token for frame in self._app.place.frames):
            running.discard(self._token)
            return
        if self._slices % SLICES_PER_DRAWING == 0:
            self._report(fought=sum(one.fights for one in self._so_far.values()))
        elif not self._fight_until(perf_counter() + SLICE_SECONDS):
            running.discard(self._token)
            self._report(results=[asdict(one) for one in self._so_far.values()], basis=self._basis)
            return
        self._app.device.later(self._slice)

    def _fight_until(self, deadline: float) -> bool:
        """Return whether any fights are left. The clock is a call into the browser, so it is read seldom."""
        for turn, forecast in enumerate(self._turns):
            self._so_far[forecast.policy] = forecast
            if turn % 16 == 0 and perf_counter() > deadline:
                return True
        return False

    def _report(self, **fields: object) -> None:
        def fill() -> None:
            self._app.place = self._app.place.filled(fields, self._page)

        self._app.refresh(fill)
