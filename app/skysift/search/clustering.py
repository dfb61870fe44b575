"""ScaleFlow's non-maximum clustering (its Algorithm 1) with both uncertainties (equations 11 and 12)."""

import cv2
import numpy as np

from skysift import boxes
from skysift.detections import Candidates, Detections

ISLAND_BOXES = 4000
ISLAND_MAP_PX = 2000


def cluster(candidates: Candidates, iou_threshold: float, groups: np.ndarray) -> tuple[Detections, np.ndarray]:
    """A cluster has its head's score and label, and the mean of its members' boxes, weighted to the best.

    Candidates in different `groups` stay apart. Also returns each cluster's group.
    """
    if not len(candidates):
        return Detections.none(), groups
    xyxy, label_ids = candidates.boxes_xyxy, candidates.label_scores.argmax(1)
    scores = candidates.label_scores[np.arange(len(xyxy)), label_ids]
    # Labels are moved apart too, so that a person at a car is not absorbed by it.
    apart = xyxy.astype(np.float64)
    apart[:, ::2] += ((label_ids + groups * candidates.label_scores.shape[1]) * (xyxy.max() - xyxy.min() + 1))[:, None]
    heads = _heads(apart, scores, iou_threshold)
    member, rank = boxes.overlapping_pairs(apart, apart[heads])
    iou = boxes.iou(apart.take(member, 0), apart.take(heads[rank], 0))
    close = np.flatnonzero(iou > iou_threshold)
    best_rank = np.full(len(xyxy), len(heads))
    np.minimum.at(best_rank, member[close], rank[close])
    best_rank[heads] = np.arange(len(heads))  # suppression rounds differently, and may keep one just over the threshold
    joined = close[rank[close] == best_rank[member[close]]]  # each box joins the best head that it is close to
    member, rank, iou = member[joined], rank[joined], iou[joined]
    member_scores = scores[member]

    def total(values: np.ndarray) -> np.ndarray:
        return np.bincount(rank, values, len(heads))

    weights = (member_scores * iou) ** 2
    mean_xyxy = np.array([total(side) for side in xyxy.take(member, 0).T * weights]) / total(weights)
    found = Detections(
        np.ascontiguousarray(mean_xyxy.T, np.float32),
        scores[heads],
        label_ids[heads],
        class_uncertainty=total(member_scores * entropy(candidates.label_scores.take(member, 0), member_scores)),
        location_uncertainty=total(member_scores * (1 - iou)),
    )
    return found, groups[heads]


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


def entropy(label_scores: np.ndarray, top_scores: np.ndarray) -> np.ndarray:
    """In nats. These models have no objectness, so the top score stands for it and the rest is background."""
    odds = np.vstack((label_scores.T, 1 - top_scores))
    odds /= odds.sum(0)
    return -(odds * np.log(odds + 1e-12)).sum(0)
