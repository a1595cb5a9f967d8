"""A page says what it waits for, and the window runs it."""

import pytest

from tests.ui.device import FakeDevice
from ui.kit.background import Background, Job


@pytest.fixture
def device():
    return FakeDevice()


@pytest.fixture
def steps():
    return []


@pytest.fixture
def background(device, steps):
    return Background(device, steps.append)


def run(device):
    while device.waiting:
        device.waiting.pop(0)()


def doubled(number):
    yield None
    return 2 * number


def test_a_job_runs_once_however_often_it_is_asked_for_and_then_redraws(device, background, steps):
    for _ in range(3):
        background.want([Job(doubled, (4,))])
    run(device)
    assert (background.results, len(steps)) == ({Job(doubled, (4,)): 8}, 1)


def test_a_job_that_the_page_no_longer_waits_for_is_dropped(device, background):
    background.want([Job(doubled, (4,), delay=0.1)])
    background.want([Job(doubled, (5,), delay=0.1)])
    run(device)
    assert list(background.results.values()) == [10]


def test_a_fault_reaches_the_window_once_and_the_next_job_still_runs(device, background, steps):
    jobs = [Job(doubled, (None,)), Job(doubled, (1,))]
    background.want(jobs)
    run(device)
    background.want(jobs[:1])
    assert (device.waiting, background.results) == ([], {jobs[1]: 2})
    with pytest.raises(TypeError):
        steps[0]()
