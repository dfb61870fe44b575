"""A method's figures on one set, gathered over its repeats and shifts."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from statistics import fmean, median
from typing import Any

import numpy as np

from skysift_tools.bench.methods import Method
from skysift_tools.bench.worker import Trace

BUDGET_TOLERANCE = 1.2
DIGITS = 4

Row = dict[str, Any]  # a method's entry in results.json


@dataclass
class Figures:
    method: Method
    traces: list[Trace] = field(default_factory=list)  # one for each repeat
    scores: list[dict[str, float]] = field(default_factory=list)  # one for each shift

    def row(self) -> Row:
        costs = [self._costs(trace) for trace in self.traces]
        stages = [
            {stage: 1000 * cpu_s / len(trace.cpu_s) for stage, cpu_s in trace.stage_cpu_s.items()}
            for trace in self.traces
        ]
        return {
            "name": self.method.name,
            **asdict(self.method),
            "frames": len(self.traces[0].cpu_s),
            **_combined(self.scores, fmean),
            **_combined(costs, median),
            "stage_cpu_ms": _combined(stages, median),
            "cpu_ms_by_repeat": [round(cost["cpu_ms"], DIGITS) for cost in costs],
            "accuracy_by_shift": [round(value, DIGITS) for value in map(accuracy, self.scores) if value is not None],
        }

    def _costs(self, trace: Trace) -> dict[str, float]:
        cpu_ms, wall_ms = 1000 * np.array(trace.cpu_s), 1000 * np.array(trace.wall_s)
        costs = {
            "cpu_ms": cpu_ms.mean(),
            "cpu_p99_ms": np.percentile(cpu_ms, 99),
            "wall_ms": wall_ms.mean(),
            "wall_p99_ms": np.percentile(wall_ms, 99),
            "passes_per_frame": trace.passes / len(cpu_ms),
            "looked_share": trace.looked_share,
            "unexamined_share": trace.unexamined_share,
            "peak_memory_mb": trace.peak_memory_mb,
        }
        if self.method.budget_ms:
            costs["within_budget_share"] = np.mean(wall_ms <= BUDGET_TOLERANCE * self.method.budget_ms)
        return {key: float(value) for key, value in costs.items() if value is not None}


def accuracy(row: Row) -> float | None:
    """The one figure that methods are ranked by."""
    return row.get("ap50", row.get("target_recall"))


def _combined(runs: list[dict[str, float]], average: Callable[[list[float]], float]) -> dict[str, float]:
    keys = dict.fromkeys(key for run in runs for key in run)
    return {key: round(average([run[key] for run in runs if key in run]), DIGITS) for key in keys}
