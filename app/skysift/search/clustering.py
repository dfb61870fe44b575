"""ScaleFlow's non-maximum clustering (its Algorithm 1) with both uncertainties (equations 11 and 12)."""

import cv2
import numpy as np

from skysift import boxes
from skysift.detections import Candidates, Detections


def cluster(candidates: Candidates, iou_threshold: float) -> Detections:
    """A cluster has its head's score and label, and the mean of its members' boxes, weighted to the best."""
    if not len(candidates):
        return Detections.none()
    xyxy = candidates.boxes_xyxy
    scores, label_ids = candidates.label_scores.max(1), candidates.label_scores.argmax(1)
    # Labels are moved apart, so that a person at a car is not absorbed by it.
    apart = xyxy + (label_ids * (np.ptp(xyxy) + 1.0))[:, None] * (1, 0, 1, 0)
    xywh = np.hstack((apart[:, :2], boxes.sizes(apart)))
    heads: np.ndarray = np.ravel(cv2.dnn.NMSBoxes(xywh, scores, 0.0, iou_threshold))  # type: ignore[arg-type]

    member, rank = boxes.overlapping_pairs(apart, apart[heads])
    iou = boxes.iou(apart[member], apart[heads[rank]])
    close = np.flatnonzero(iou > iou_threshold)
    joined = close[np.diff(member[close], prepend=-1) > 0]  # each box joins the best head that it is close to
    member, rank, iou = member[joined], rank[joined], iou[joined]

    def total(values: np.ndarray) -> np.ndarray:
        return np.bincount(rank, values, len(heads))

    weights = (scores[member] * iou) ** 2
    mean_xyxy = np.stack([total(weights * side) for side in xyxy[member].T], 1) / total(weights)[:, None]
    return Detections(
        mean_xyxy.astype(np.float32),
        scores[heads],
        label_ids[heads],
        class_uncertainty=total(scores[member] * entropy(candidates.label_scores[member])),
        location_uncertainty=total(scores[member] * (1 - iou)),
    )


def entropy(label_scores: np.ndarray) -> np.ndarray:
    """In nats. These models have no objectness, so the top score stands for it and the rest is background."""
    odds = np.column_stack((label_scores, 1 - label_scores.max(1)))
    odds /= odds.sum(1, keepdims=True)
    return -(odds * np.log(odds + 1e-12)).sum(1)
