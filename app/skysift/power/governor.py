"""Turns a power budget into time for each frame, and rests when more was spent."""

import time
from collections.abc import Callable

from skysift.power.estimate import PowerModel, Usage, process_usage

LEAST_BUSY_CORES = 0.25  # a budget too low to search in is overrun, and the pilot is told
SAVED_S = 0.5  # how long unspent power is kept


class Governor:
    def __init__(
        self,
        model: PowerModel,
        budget_w: float | None,
        usage: Callable[[], Usage] = process_usage,
        sleep: Callable[[float], object] = time.sleep,
    ):
        self.least_w = model.watts(LEAST_BUSY_CORES)
        self.can_meet_budget = budget_w is None or budget_w >= self.least_w
        capped = budget_w is not None and budget_w < model.load_w
        self._busy_cores = max(model.busy_cores(budget_w or 0), LEAST_BUSY_CORES) if capped else None
        self._usage = usage
        self._sleep = sleep
        self._last = usage()
        self._owed_cpu_s = 0.0

    def frame_budget_s(self, frame_period_s: float, threads: int) -> float | None:
        return None if self._busy_cores is None else frame_period_s * self._busy_cores / threads

    def rest(self) -> None:
        """Decoding and writing cost power too, so the whole process's CPU time is what is held down."""
        if self._busy_cores is None:
            return
        before, self._last = self._last, self._usage()
        self._owed_cpu_s += self._last.cpu_s - before.cpu_s - (self._last.wall_s - before.wall_s) * self._busy_cores
        self._owed_cpu_s = max(self._owed_cpu_s, -SAVED_S * self._busy_cores)
        if self._owed_cpu_s > 0:
            self._sleep(self._owed_cpu_s / self._busy_cores)
