"""The power estimate and the governor, on a clock that the test moves."""

import pytest

from skysift.power.estimate import PowerEstimate, PowerModel, Usage
from skysift.power.governor import Governor

BOARD = PowerModel(idle_w=2, load_w=10, cores=4)


class Clock:
    def __init__(self):
        self.wall_s = self.cpu_s = 0.0

    def usage(self):
        return Usage(self.wall_s, self.cpu_s)

    def spend(self, wall_s, cores=0):
        self.wall_s += wall_s
        self.cpu_s += wall_s * cores


def governed_w(budget_w, clock, frames=200):
    governor, estimate = Governor(BOARD, budget_w, clock.usage, clock.spend), PowerEstimate(BOARD, clock.usage)
    for _ in range(frames):
        clock.spend(0.05, cores=3)
        governor.rest()
    return estimate.read_w()


def test_the_estimate_is_the_mean_since_the_last_reading_between_idle_and_load():
    clock = Clock()
    estimate = PowerEstimate(BOARD, clock.usage)
    assert estimate.read_w() == 2
    for cores, watts in ((2, 6), (0, 2), (9, 10)):
        clock.spend(3, cores)
        assert estimate.read_w() == watts


@pytest.mark.parametrize(("budget_w", "watts"), [(3, 3), (6, 6), (9, 8), (50, 8), (None, 8)])
def test_the_governor_uses_the_budget_and_no_more(budget_w, watts):
    assert governed_w(budget_w, Clock()) == pytest.approx(watts, rel=0.01)


def test_a_budget_under_idle_still_searches_and_says_that_it_cannot_be_met():
    governor = Governor(BOARD, 1)
    assert not governor.can_meet_budget and governor.frame_budget_s(0.1, 1) > 0
    assert governed_w(1, Clock()) == pytest.approx(governor.least_w, rel=0.01)


def test_a_long_pause_does_not_buy_a_long_burst():
    clock = Clock()
    governor = Governor(BOARD, 4, clock.usage, clock.spend)
    clock.spend(600)
    governor.rest()
    clock.spend(1, cores=4)
    governor.rest()
    assert clock.wall_s == pytest.approx(603.5)


def test_a_frames_time_is_shared_between_threads():
    assert Governor(BOARD, 6).frame_budget_s(0.1, threads=4) == pytest.approx(0.05)
    assert Governor(BOARD, None).frame_budget_s(0.1, threads=4) is None
