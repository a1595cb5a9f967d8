"""Slow work, done in short slices so that taps get through."""

from collections.abc import Callable, Collection, Generator
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from ui.kit.notices import Step
from ui.platform.device import Device

SLICE_SECONDS = 0.012
# Kept for pages that are not showing.
SPARE_RESULTS = 64

T = TypeVar("T")
# It yields None wherever it can pause, or a step for the window to take and draw, and returns its result.
Work = Generator[Step | None, None, T]


class Job(NamedTuple):
    """What a page waits for."""

    work: Callable[..., Work[Any]]
    arguments: tuple[object, ...]
    delay: float = 0

    def __hash__(self) -> int:
        """Of the first argument alone. The rest may be large, and comparing shared state is all but free."""
        return hash((self.work, self.arguments[:1]))


class Background:
    """One piece of work runs at a time, in the order asked."""

    def __init__(self, device: Device, refresh: Callable[[Step], None]) -> None:
        self.results: dict[Job, Any] = {}
        self._device, self._refresh = device, refresh
        self._wanted: Collection[Job] = ()
        self._started: set[Job] = set()
        self._queue: list[Work[Any]] = []

    def start(self, work: Work[Any], *, is_urgent: bool = False) -> None:
        if not self._queue:
            self._device.later(self._slice)
        self._queue.insert(0 if is_urgent else len(self._queue), work)

    def want(self, jobs: Collection[Job]) -> None:
        """After each drawing, with all that it asked for. Any other job is dropped."""
        self._wanted = set(jobs)
        if len(self.results) > len(jobs) + SPARE_RESULTS:
            self.results = {job: result for job, result in self.results.items() if job in self._wanted}
        for job in jobs:
            if job not in self._started and job not in self.results:
                self._started.add(job)
                self._schedule(job)

    def _schedule(self, job: Job) -> None:
        if job.delay:
            self._device.later(lambda: self.start(self._while_wanted(job), is_urgent=True), job.delay)
        else:
            self.start(self._while_wanted(job))

    def _while_wanted(self, job: Job) -> Work[None]:
        """One that fails stays among those started, so that no redraw runs it again."""
        work, result = job.work(*job.arguments), None
        try:
            while job in self._wanted:
                yield next(work)
        except StopIteration as end:
            result = end.value
        self._started.remove(job)
        if result is not None:
            self.results[job] = result
            yield lambda: None

    def _slice(self) -> None:
        work, step, deadline = self._queue[0], None, perf_counter() + SLICE_SECONDS
        try:
            while not (step := next(work)) and perf_counter() < deadline:
                pass
        except StopIteration:
            self._queue.remove(work)
        except Exception as error:
            self._queue.remove(work)
            step = _raising(error)
        if self._queue:
            self._device.later(self._slice)
        if step:
            self._refresh(step)


def _raising(error: Exception) -> Step:
    def step() -> None:
        raise error

    return step
