"""Reports waiting for the radio, let out by rank within a byte budget."""

import threading
from collections.abc import Callable

from skysift.link.messages import Rank, Report

BURST_S = 0.5


class Outbox:
    """An autopilot silently drops what overfills its radio's buffer, so reports wait here instead."""

    def __init__(self, bytes_per_s: float, now_s: float):
        self._bytes_per_s = bytes_per_s
        self._credit_bytes = bytes_per_s * BURST_S
        self._credited_at_s = now_s
        self._queues: dict[Rank, dict[str, Report]] = {rank: {} for rank in Rank}
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return sum(map(len, self._queues.values()))

    @property
    def finds_waiting(self) -> int:
        return sum(len(self._queues[rank]) for rank in (Rank.PERSON, Rank.OTHER_FIND, Rank.VEHICLE))

    def put(self, report: Report) -> None:
        with self._lock:
            self._queues[report.rank][report.key] = report

    def flush(self, send: Callable[[Report], int], now_s: float) -> None:
        """`send` returns the bytes that left: none keeps the report for later."""
        earned_bytes = (now_s - self._credited_at_s) * self._bytes_per_s
        self._credit_bytes = min(self._credit_bytes + earned_bytes, self._bytes_per_s * BURST_S)
        self._credited_at_s = now_s
        while (report := self._first()) and (self._credit_bytes > 0 or report.rank == Rank.HEARTBEAT):
            if not (sent_bytes := send(report)):
                return
            self._credit_bytes -= sent_bytes
            with self._lock:
                del self._queues[report.rank][report.key]

    def _first(self) -> Report | None:
        with self._lock:
            return next((report for queue in self._queues.values() for report in queue.values()), None)
