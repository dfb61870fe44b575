"""The uncertainty measures that ScaleFlow's paper sets against its own."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from skysift.detections import Detections
from skysift.search.policies.scaleflow import ScaleFlow
from skysift.search.tuning import Tuning

PAPER_S, OBJECTNESS, CLASS_ENTROPY = "equations 11 and 12", "objectness", "class entropy (11 alone)"


class Measure(NamedTuple):
    name: str

    def of(self, found: Detections) -> np.ndarray:
        """A column for each threshold."""
        if self.name == PAPER_S:
            return found.uncertainties
        return (found.scores if self.name == OBJECTNESS else found.class_uncertainty)[:, None]

    def policy(self, clusters: Detections, share: float, tuning: Tuning) -> ScaleFlow:
        """One whose thresholds each pass about this share of such clusters."""
        levels = np.quantile(self.of(clusters), 1 - share, axis=0) if share < 1 else np.full(2, -1)
        if self.name == PAPER_S:
            return ScaleFlow(replace(tuning, class_uncertainty=levels[0], location_uncertainty=levels[1]))
        return _ByOneValue(tuning, self, levels[0])


MEASURES = (Measure(PAPER_S), Measure(OBJECTNESS), Measure(CLASS_ENTROPY))


class _ByOneValue(ScaleFlow):
    def __init__(self, tuning: Tuning, measure: Measure, threshold: float):
        super().__init__(tuning)
        self._measure, self._threshold = measure, threshold

    def unsure(self, found: Detections) -> Detections:
        values = self._measure.of(found)[:, 0]
        return found[np.argsort(-values)[: np.count_nonzero(values > self._threshold)]]
