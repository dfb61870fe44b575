"""CPU time, split by the stage that spent it."""

import time
from collections import defaultdict


class StageClock:
    """For one thread. Laps follow each other without a gap, so the stages add up to the whole."""

    def __init__(self) -> None:
        self.cpu_s: defaultdict[str, float] = defaultdict(float)
        self._lap_began_s = 0.0

    def start(self) -> None:
        self._lap_began_s = time.thread_time()

    def lap(self, stage: str) -> None:
        """Charge the time since the last lap to `stage`."""
        now_s = time.thread_time()
        self.cpu_s[stage] += now_s - self._lap_began_s
        self._lap_began_s = now_s
