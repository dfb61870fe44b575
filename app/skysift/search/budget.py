"""The time that a frame may take, and a running measure of what canvases cost."""

import time
from collections import deque
from collections.abc import Callable

FIRST_GUESS_S_PER_PX = 2e-7  # a slow board's, so that the first frame errs towards too little
FIRST_CLOSING_SHARE = 0.5
RECENT_PASSES = 9


class Budget:
    def __init__(self, clock: Callable[[], float] = time.perf_counter):
        self.clock = clock
        self._s_per_px = _Estimate(FIRST_GUESS_S_PER_PX)
        self._closing_s: _Estimate | None = None  # the work after the last pass: clustering and tracking
        self._budget_s: float | None = None
        self._opened_s = self._last_pass_ended_s = 0.0

    @property
    def is_set(self) -> bool:
        return self._budget_s is not None

    def open(self, budget_s: float | None) -> None:
        self._budget_s = budget_s
        self._opened_s = self._last_pass_ended_s = self.clock()

    def close(self) -> None:
        if self._last_pass_ended_s > self._opened_s:
            self._closing_s = self._closing_s or _Estimate(0)
            self._closing_s.add(self.clock() - self._last_pass_ended_s)

    def affordable_px(self) -> float:
        """For each thread."""
        if self._budget_s is None:
            return float("inf")
        closing_s = self._closing_s.value if self._closing_s else FIRST_CLOSING_SHARE * self._budget_s
        return (self._opened_s + self._budget_s - closing_s - self.clock()) / self._s_per_px.value

    def spent(self, cost_px: float, began_s: float) -> None:
        self._last_pass_ended_s = self.clock()
        self._s_per_px.add(max(self._last_pass_ended_s - began_s, 1e-6) / cost_px)


class _Estimate:
    """On the high side of recent values, but not thrown by one stall."""

    def __init__(self, value: float):
        self.value = value
        self._recent: deque[float] = deque(maxlen=RECENT_PASSES)

    def add(self, value: float) -> None:
        self._recent.append(value)
        self.value = sorted(self._recent)[(len(self._recent) - 1) * 3 // 4]
