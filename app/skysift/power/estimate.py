"""Watts estimated from this process's CPU time. No sensor is read."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple


class Usage(NamedTuple):
    wall_s: float
    cpu_s: float


def process_usage() -> Usage:
    return Usage(time.monotonic(), time.process_time())


@dataclass(frozen=True)
class PowerModel:
    """A straight line from idle to every core busy."""

    idle_w: float
    load_w: float
    cores: int = field(default_factory=lambda: os.cpu_count() or 1)

    def watts(self, busy_cores: float) -> float:
        return self.idle_w + (self.load_w - self.idle_w) * min(busy_cores / self.cores, 1)

    def busy_cores(self, watts: float) -> float:
        return (watts - self.idle_w) / (self.load_w - self.idle_w) * self.cores


class PowerEstimate:
    def __init__(self, model: PowerModel, usage: Callable[[], Usage] = process_usage):
        self._model = model
        self._usage = usage
        self._last = usage()

    def read_w(self) -> float:
        """The mean since the last reading."""
        before, self._last = self._last, self._usage()
        return self._model.watts((self._last.cpu_s - before.cpu_s) / max(self._last.wall_s - before.wall_s, 1e-3))
