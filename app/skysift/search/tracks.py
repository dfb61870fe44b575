"""The table of objects being followed, and the evidence gathered on each."""

from dataclasses import dataclass

import numpy as np

from skysift import boxes
from skysift.detections import Detections, Table

FADE = 0.9  # the weight left to older evidence after one clear look
DOUBT = 0.1  # an imagined empty look, so that several sightings outrank one
TRUSTED_SCORE = 0.25
PARTIAL_CLARITY = 0.1  # a box with less room than this inside the frame may be cut by it


@dataclass
class Tracks(Table):
    boxes_xyxy: np.ndarray
    label_ids: np.ndarray
    ids: np.ndarray
    last_scores: np.ndarray
    best_scores: np.ndarray
    mean_scores: np.ndarray  # a miss counts as 0
    weights: np.ndarray  # of the evidence in that mean; one clear look is 1
    sightings: np.ndarray
    misses: np.ndarray  # in a row
    seen_at_s: np.ndarray
    held_at_s: np.ndarray  # when it was last in view and not missed
    velocities_px_s: np.ndarray  # over the ground
    rest_xy: np.ndarray  # where it last stood,
    rest_at_s: np.ndarray  # and since when
    stirred_at_s: np.ndarray  # when its pixels last changed, if the policy watches for that
    partial: np.ndarray  # last seen at the edge of the frame

    @classmethod
    def start(
        cls, found: Detections, weights: np.ndarray, partial: np.ndarray, first_id: int, time_s: float
    ) -> "Tracks":
        count, xyxy = len(found), found.boxes_xyxy
        return cls(
            boxes_xyxy=xyxy,
            label_ids=found.label_ids,
            ids=np.arange(first_id, first_id + count),
            last_scores=found.scores,
            best_scores=found.scores,
            mean_scores=found.scores,
            weights=weights,
            sightings=np.ones(count, int),
            misses=np.zeros(count, int),
            seen_at_s=np.full(count, time_s),
            held_at_s=np.full(count, time_s),
            velocities_px_s=np.zeros((count, 2), np.float32),
            rest_xy=boxes.centres(xyxy),
            rest_at_s=np.full(count, time_s),
            stirred_at_s=np.full(count, -np.inf),
            partial=partial,
        )

    @property
    def scores(self) -> np.ndarray:
        return self.mean_scores * self.sightings / (self.sightings + DOUBT)

    @property
    def speeds_px_s(self) -> np.ndarray:
        return np.hypot(*self.velocities_px_s.T)

    def add_evidence(self, rows: np.ndarray, scores: np.ndarray | float, weights: np.ndarray) -> np.ndarray:
        """Returns the share that the new evidence has in the mean."""
        self.weights[rows] = self.weights[rows] * FADE**weights + weights
        share = weights / self.weights[rows]
        self.mean_scores[rows] += share * (scores - self.mean_scores[rows])
        return share

    def as_detections(self, rows: np.ndarray) -> Detections:
        certain = np.zeros(np.count_nonzero(rows))
        return Detections(self.boxes_xyxy[rows], self.scores[rows], self.label_ids[rows], certain, certain)
