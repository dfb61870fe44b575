"""The order of the runs, and the results so far."""

from dataclasses import asdict, dataclass
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from tqdm import tqdm

from skysift.console import Console
from skysift.inference.card import BackendName
from skysift.record.results import write_json
from skysift.settings import Settings
from skysift_tools.bench import machine
from skysift_tools.bench.comparison import compare, overall
from skysift_tools.bench.figures import Figures
from skysift_tools.bench.launch import Failure, Line, Python
from skysift_tools.bench.methods import SAHI, Method
from skysift_tools.bench.report import headline, report
from skysift_tools.bench.sets import Footage
from skysift_tools.bench.views import SHIFTS_XY, View
from skysift_tools.bench.worker import Job, Trace

FORMAT_VERSION = 1
RESULTS, REPORT, ACCURACY_PLOT, BUDGET_PLOT = OUTPUTS = "results.json", "report.md", "accuracy.png", "budget.png"


@dataclass(frozen=True)
class Options:
    frames: int | None
    shifts: int
    shrink: float
    repeats: int


@dataclass(frozen=True)
class ModelFacts:
    name: str
    backend: BackendName
    labels: list[str]
    min_score: float
    alert_score: float


Plan = list[tuple[Footage, list[Method]]]


def write_results(out: Path, results: dict[str, Any], markdown: str) -> None:
    write_json(out / RESULTS, results)
    (out / REPORT).write_text(markdown, "utf-8", "backslashreplace")


class Benchmark:
    def __init__(self, plan: Plan, settings: Settings, model: ModelFacts, options: Options, out: Path):
        self.faults: list[str] = []
        self.completed = False
        self._sets = [(footage, [Figures(method) for method in methods]) for footage, methods in plan]
        self._settings = settings
        self._model = model
        self._options = options
        self._out = out
        self._sahi: Python | None = None
        self._conditions: dict[str, Any] = {
            "format_version": FORMAT_VERSION,
            "started_at": datetime.now(timezone.utc).isoformat(timespec="seconds"),
            "machine": machine.describe(),
            "versions": machine.versions(),
            "model": asdict(model),
            "settings": settings.model_dump(mode="json"),
            "options": asdict(options),
        }

    def use_sahi(self, python: Python, version: str) -> None:
        self._sahi = python
        self._conditions["versions"][SAHI] = version

    def run(self, console: Console) -> None:
        """Every method has a turn before any has another, so that a drift in speed falls on all alike."""
        runs = [
            (footage, figures, shift)
            for footage, all_figures in self._sets
            for shift in [0] * self._options.repeats + list(range(1, self._options.shifts if footage.labels else 1))
            for figures in all_figures
            if self._sahi or figures.method.policy != SAHI
        ]
        failed = set()
        for footage, figures, shift in tqdm(runs, "Measuring", unit=" runs", disable=None, leave=False):
            name = f"{figures.method.name} on {footage.name}"
            if name in failed:
                continue
            try:
                self._measure(footage, figures, shift)
            except Failure as failure:
                failed.add(name)
                self.faults.append(f"{name} failed: {failure}.")
            console.say(self.faults[-1] if name in failed else f"{name}: {headline(figures.row())}")
            self.write()
        self.completed = True

    def results(self) -> dict[str, Any]:
        sets: list[dict[str, Any]] = []
        for footage, all_figures in self._sets:
            rows = [figures.row() for figures in all_figures if figures.traces]
            about = {"name": footage.name, "source": str(footage.source), "is_stills": footage.is_stills}
            sets.append(about | {"methods": rows, "comparison": compare(rows)})
        means = overall([one["comparison"] for one in sets])
        return self._conditions | {"completed": self.completed, "faults": self.faults, "sets": sets, "overall": means}

    def write(self) -> None:
        results = self.results()
        write_results(self._out, results, report(results))

    def plot(self) -> None:
        if any(footage.labels for footage, _ in self._sets):
            from skysift_tools.bench.plots import plot_accuracy, plot_budgets

            plot_accuracy(self.results(), self._out / ACCURACY_PLOT)
            plot_budgets(self.results(), self._out / BUDGET_PLOT)

    def _measure(self, footage: Footage, figures: Figures, shift: int) -> None:
        """Only unshifted runs are timed, and each shift is scored once."""
        method, view = figures.method, View(self._options.shrink, SHIFTS_XY[shift])
        job = Job(footage.source, method, self._settings, self._model.backend, view, self._options.frames)
        python = self._sahi if self._sahi and method.policy == SAHI else Python()
        is_scored = footage.labels is not None and len(figures.scores) == shift
        trace, lines = python.measure(job, with_boxes=is_scored)
        if is_scored:
            figures.scores.append(self._score(footage, method, trace, lines))
        if not shift:
            figures.traces.append(trace)

    def _score(self, footage: Footage, method: Method, trace: Trace, lines: list[Line]) -> dict[str, float]:
        from skysift_tools.bench.accuracy import score_boxes
        from skysift_tools.bench.tracking import score_tracks

        assert footage.labels
        if len(lines) != len(footage.labels.images):  # a video's header can be wrong
            raise Failure(f"{len(lines)} frames were read, but {len(footage.labels.images)} are labelled")
        scores = score_boxes(footage.labels, lines)
        if footage.labels.has_tracks and not footage.is_stills and method.policy != SAHI:
            scores |= score_tracks(footage.labels, lines, trace.finds, self._model.min_score)
        return scores
