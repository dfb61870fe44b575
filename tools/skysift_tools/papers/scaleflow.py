"""ScaleFlow's experiments, on photographs."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from skysift.detections import Detections
from skysift.errors import UsageError
from skysift.inference.card import BackendName
from skysift.search.examination import Examination
from skysift.search.looks import COARSE_SCALE
from skysift.search.policies.base import Scene
from skysift.search.policies.plain import Whole
from skysift.search.policies.scaleflow import ScaleFlow
from skysift_tools.papers.contenders import IND, PLAIN, SCALEFLOW, Contenders
from skysift_tools.papers.measures import MEASURES
from skysift_tools.papers.rig import Outcome, Reel, Rig
from skysift_tools.papers.tables import Row, Table
from skysift_tools.train import peaks
from skysift_tools.train.calibrate import coarse_look

SCALES = (0.5, 0.6, 0.7, 0.85, 1.0)
CLUSTER_SHARES = (0.1, 0.3, 0.6, 1.0)
BUDGET_SHARES = (0.5, 0.75, 1, 1.5, 2.5, 4)  # of the plain model's time at full resolution
STAGES = {
    "Coarse network": ("coarse model",),
    "Clustering": ("boxes",),
    "Crop and merge": ("planning", "pixels"),
    "Fine network": ("model",),
    "Other": ("motion", "memory", "tracking"),
}
UNCERTAINTIES = ("Class uncertainty", "Location uncertainty")


class _Anytime(ScaleFlow):
    """As in the paper, only the crops can be cut short. In flight a budget binds the coarse pass too."""

    def look_coarsely(self, exam: Examination, scene: Scene) -> None:
        exam.look(self.usual_looks(exam.frame_wh, exam.packer.input_wh), packed=False)


class Study:
    def __init__(self, contenders: Contenders, backend: BackendName, reel: Reel):
        self._reel = reel
        self._plain = Rig(contenders.cards[PLAIN], backend)
        self._pairs = {name: Rig(card, backend) for name, card in contenders.pairs().items()}
        self._clusters = {name: self._coarse_clusters(name) for name in self._pairs}
        self._scaled = {scale: self._whole(self._plain, scale) for scale in SCALES}
        self._full = self._scaled[1.0]

    def tables(self) -> Iterator[Table]:
        own = {name: rig.run(ScaleFlow(rig.tuning), self._reel) for name, rig in self._pairs.items()}
        coarse = {name: self._whole(rig, COARSE_SCALE) for name, rig in self._pairs.items()}
        yield self._table(
            "tradeoff",
            "Accuracy and time",
            "Each network alone, and each pair in the loop with its coarse network's thresholds. Speed is against "
            "the plain model at full resolution.",
            list(self._tradeoff(own, coarse)),
        )
        yield self._table(
            "stages",
            "Time by stage",
            "Percent of the loop's CPU time.",
            [{"Pair": name, **_stage_percents(outcome)} for name, outcome in own.items()],
        )
        yield self._table(
            "cropped",
            "Area cropped against accuracy",
            "Each threshold passes the given share of this set's coarse clusters. Area is after merging, with context.",
            list(self._cropped(coarse)),
        )
        yield self._table(
            "thresholds",
            "Thresholds from the histogram",
            "With one peak, all clusters are taken as the low peak here, to show what the paper's rule would give.",
            [self._by_histogram(name) for name in self._pairs],
        )
        yield self._table(
            "histogram",
            "Histogram of the coarse clusters",
            "For the equivariant pair.",
            list(self._histogram()),
        )
        yield self._table(
            "anytime",
            "Anytime inference",
            "A pair finishes its coarse pass, then crops while the budget lasts. The plain model goes piece by piece.",
            list(self._anytime()),
        )

    def _tradeoff(self, own: dict[str, Outcome], coarse: dict[str, Outcome]) -> Iterator[Row]:
        for scale, outcome in self._scaled.items():
            yield {"Model": "Plain", "Run": f"at {scale:g} scale", **self._figures(outcome)}
        for name, rig in self._pairs.items():
            fine = self._full if name == IND else self._whole(rig, 1.0)
            for run, outcome in (("coarse alone", coarse[name]), ("fine alone", fine), ("loop", own[name])):
                yield {"Model": name, "Run": run, **self._figures(outcome)}

    def _cropped(self, coarse: dict[str, Outcome]) -> Iterator[Row]:
        for name, rig in self._pairs.items():
            for measure in MEASURES if name == SCALEFLOW else MEASURES[:1]:
                for share in (0, *CLUSTER_SHARES):
                    policy = measure.policy(self._clusters[name], share, rig.tuning)
                    outcome = rig.run(policy, self._reel) if share else coarse[name]
                    yield {"Pair": name, "Measure": measure.name, "Clusters %": round(100 * share)} | self._loop(
                        outcome
                    )

    def _by_histogram(self, name: str) -> Row:
        rig, uncertainties = self._pairs[name], self._clusters[name].uncertainties
        thresholds = peaks.two_peak_thresholds(uncertainties)
        by_class, by_location = thresholds or peaks.upper_edge(uncertainties)
        tuning = replace(rig.tuning, class_uncertainty=by_class, location_uncertainty=by_location)
        row = {"Pair": name, "Peaks": 2 if thresholds else 1}
        return (
            row
            | dict(zip(UNCERTAINTIES, (by_class, by_location), strict=True))
            | self._loop(rig.run(ScaleFlow(tuning), self._reel))
        )

    def _histogram(self) -> Iterator[Row]:
        for title, values in zip(UNCERTAINTIES, self._clusters[SCALEFLOW].uncertainties.T, strict=True):
            counts, edges = peaks.histogram(values)
            for count, low, high in zip(counts.tolist(), edges.tolist(), edges[1:].tolist(), strict=False):
                yield {"Of": title, "From": low, "To": high, "Clusters": count}

    def _anytime(self) -> Iterator[Row]:
        runs = {"Plain": (self._plain, Whole)} | {name: (rig, _Anytime) for name, rig in self._pairs.items()}
        for name, (rig, policy) in runs.items():
            for budget_ms in np.multiply(BUDGET_SHARES, self._full.cpu_ms).tolist():
                outcome = rig.run(policy(rig.tuning), self._reel, budget_ms)
                yield {"Model": name, "Budget ms": budget_ms, "AP50": outcome.ap50, "CPU ms": outcome.cpu_ms}

    def _coarse_clusters(self, name: str) -> Detections:
        detector = self._pairs[name].detector()
        clusters = Detections.join([coarse_look(detector, frame) for frame in self._reel.frames])
        if not len(clusters):
            raise UsageError(
                f"{name} finds nothing in {self._reel.name}. Give pictures of people or vehicles from above."
            )
        return clusters

    def _whole(self, rig: Rig, scale: float) -> Outcome:
        return rig.run(Whole(replace(rig.tuning, full_scale=scale)), self._reel)

    def _figures(self, outcome: Outcome) -> Row:
        return {"AP50": outcome.ap50, "CPU ms": outcome.cpu_ms, "Speed": self._full.cpu_ms / outcome.cpu_ms}

    def _loop(self, outcome: Outcome) -> Row:
        return {"Cropped %": max(100 * (outcome.looked_share - COARSE_SCALE**2), 0.0), **self._figures(outcome)}

    def _table(self, kind: str, title: str, note: str, rows: list[Row]) -> Table:
        return Table(kind, self._reel.name, title, note, rows)


def _stage_percents(outcome: Outcome) -> Row:
    spent_ms = outcome.stage_cpu_ms
    return {title: 100 * sum(spent_ms.get(one, 0) for one in ones) / outcome.cpu_ms for title, ones in STAGES.items()}
