"""ScaleFlow's non-maximum clustering (its Algorithm 1) with both uncertainties (equations 11 and 12)."""

import cv2
import numpy as np

from skysift import boxes
from skysift.detections import Candidates, Detections

ISLAND_BOXES = 4000
ISLAND_MAP_PX = 2000


def cluster(candidates: Candidates, iou_threshold: float) -> Detections:
    """A cluster has its head's score and label, and the mean of its members' boxes, weighted to the best."""
    if not len(candidates):
        return Detections.none()
    xyxy = candidates.boxes_xyxy
    scores, label_ids = candidates.label_scores.max(1), candidates.label_scores.argmax(1)
    # Labels are moved apart, so that a person at a car is not absorbed by it.
    apart = xyxy + (label_ids * (np.ptp(xyxy) + 1.0))[:, None] * (1, 0, 1, 0)
    heads = _heads(apart, scores, iou_threshold)
    member, rank = boxes.overlapping_pairs(apart, apart[heads])
    iou = boxes.iou(apart[member], apart[heads[rank]])
    close = np.flatnonzero(iou > iou_threshold)
    close = close[np.argsort(member[close] * len(heads) + rank[close])]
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


def _heads(xyxy: np.ndarray, scores: np.ndarray, iou_threshold: float) -> np.ndarray:
    """The boxes that plain suppression keeps, best first."""
    heads = []
    for group in _islands(xyxy, iou_threshold) if len(xyxy) > ISLAND_BOXES else [np.arange(len(xyxy))]:
        xywh = np.hstack((xyxy[group, :2], boxes.sizes(xyxy[group])))
        heads.append(group[np.ravel(cv2.dnn.NMSBoxes(xywh, scores[group], 0.0, iou_threshold))])  # type: ignore[arg-type]
    kept = np.concatenate(heads)
    return kept[np.argsort(-scores[kept], kind="stable")]


def _islands(xyxy: np.ndarray, iou_threshold: float) -> list[np.ndarray]:
    """Groups that cannot suppress each other, since suppression takes time with the square of its input.

    Two boxes with an IoU above t each hold more than t of the other's width and height, so their cores overlap.
    """
    cores = boxes.grown(xyxy, -boxes.sizes(xyxy) * iou_threshold / 2)
    cores -= np.tile(cores[:, :2].min(0), 2)
    cells = (cores / max(cores.max() / ISLAND_MAP_PX, 1)).astype(int)
    drawn = np.zeros((cells[:, 3].max() + 1, cells[:, 2].max() + 1), np.uint8)
    for x1, y1, x2, y2 in cells.tolist():
        drawn[y1 : y2 + 1, x1 : x2 + 1] = 1
    islands = cv2.connectedComponents(drawn)[1][cells[:, 1], cells[:, 0]]
    order = np.argsort(islands, kind="stable")
    starts = np.searchsorted(islands[order], islands[order[ISLAND_BOXES // 8 :: ISLAND_BOXES // 8]])
    return np.split(order, np.unique(starts[starts > 0]))


def entropy(label_scores: np.ndarray) -> np.ndarray:
    """In nats. These models have no objectness, so the top score stands for it and the rest is background."""
    odds = np.column_stack((label_scores, 1 - label_scores.max(1)))
    odds /= odds.sum(1, keepdims=True)
    return -(odds * np.log(odds + 1e-12)).sum(1)
