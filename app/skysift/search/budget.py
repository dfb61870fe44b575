"""The time that a frame may take, and a running measure of what canvases cost."""

import time
from collections.abc import Callable

CARRY_SHARE = 0.15  # of a budget, left unspent, that the next frame may use
FIRST_GUESS_S_PER_PX = 2e-7  # a slow board's, so that the first frame errs towards too little


class Budget:
    def __init__(self, clock: Callable[[], float] = time.perf_counter):
        self.clock = clock
        self.s_per_px = FIRST_GUESS_S_PER_PX
        self._measured = False
        self._deadline_s: float | None = None
        self._carried_s = 0.0
        self._last_pass_ended_s = 0.0
        self._closing_s = 0.0  # the work after the last pass: clustering and tracking

    @property
    def is_set(self) -> bool:
        return self._deadline_s is not None

    def open(self, budget_s: float | None) -> None:
        self._last_pass_ended_s = self.clock()
        self._deadline_s = None
        if budget_s is not None:
            self._deadline_s = self.clock() + budget_s + min(self._carried_s, CARRY_SHARE * budget_s)

    def close(self) -> None:
        now_s = self.clock()
        self._closing_s += 0.3 * (now_s - self._last_pass_ended_s - self._closing_s)
        self._carried_s = 0.0 if self._deadline_s is None else max(self._deadline_s - now_s, 0)

    def affordable_px(self) -> float:
        """For each thread."""
        if self._deadline_s is None:
            return float("inf")
        return (self._deadline_s - self._closing_s - self.clock()) / self.s_per_px

    def spent(self, cost_px: float, began_s: float, is_typical: bool) -> None:
        """A first pass at a new size is not typical: it includes setting up, so it only shows an upper bound."""
        self._last_pass_ended_s = self.clock()
        rate = max(self._last_pass_ended_s - began_s, 1e-6) / cost_px
        if not self._measured:
            self.s_per_px, self._measured = rate, is_typical
        elif is_typical or rate < self.s_per_px:
            self.s_per_px += (rate - self.s_per_px) * 0.3
