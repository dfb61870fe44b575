"""Scoring a model on held-out pictures."""

from collections.abc import Iterator, Sequence
from statistics import fmean

import numpy as np

from skysift import boxes
from skysift.detections import Detections, Objects
from skysift.search.detector import CanvasModel
from skysift.sources.stills import read_rgb
from skysift_tools.coco import annotation, ap50_by_class
from skysift_tools.train.dataset import IGNORE, Picture
from skysift_tools.train.finders import finder

MATCH_IOU = 0.5
MISS_PRICE = 4
FEWEST_FINDS = 5
LEAST_KEPT_SHARE = 0.75
MOST_SCORE_SHIFT = 0.1


def find_all(model: CanvasModel, pictures: Sequence[Picture], scale: float = 1.0) -> list[Objects]:
    find = finder(model)
    return [find(read_rgb(picture.path), scale) for picture in pictures]


def ap50(finds: Sequence[Objects], pictures: Sequence[Picture], classes: Sequence[str]) -> dict[str, float]:
    """COCO average precision at an IoU of 0.5, in points, for each class that the pictures show."""
    truth, found = [], []
    for index, (objects, picture) in enumerate(_judgeable(finds, pictures)):
        for box, label_id, score in zip(objects.boxes_xyxy, objects.label_ids, objects.scores, strict=True):
            found.append(annotation(index, box.tolist(), label_id, score=float(score)))
        for box, class_id in zip(picture.boxes_xyxy, picture.class_ids, strict=True):
            for each in range(len(classes)) if class_id == IGNORE else [class_id]:
                truth.append(annotation(index, box.tolist(), each, iscrowd=int(class_id == IGNORE)))
    return {classes[i]: round(points, 1) for i, points in ap50_by_class(truth, found, len(pictures)).items()}


def mistakes(finds: Sequence[Objects], pictures: Sequence[Picture], alert_score: float) -> int:
    """False alerts, and misses at their price in false alerts."""
    total = 0
    for objects, picture in _judgeable(finds, pictures):
        alerts = objects[objects.scores >= alert_score]
        total += MISS_PRICE * ((picture.class_ids != IGNORE) & ~are_found(picture, alerts, 0)).sum()
        total += (~(boxes.share_inside(alerts.boxes_xyxy[:, None], picture.boxes_xyxy) > 0.3).any(1)).sum()
    return int(total)


def _judgeable(finds: Sequence[Objects], pictures: Sequence[Picture]) -> Iterator[tuple[Objects, Picture]]:
    for objects, picture in zip(finds, pictures, strict=True):
        yield objects[~np.isin(objects.label_ids, picture.unlabelled_ids)], picture


def mean_points(by_class: dict[str, float]) -> float:
    return round(fmean(by_class.values()), 1) if by_class else 0.0


def are_found(picture: Picture, found: Objects | Detections, least_score: float) -> np.ndarray:
    """For each of the picture's boxes."""
    return (_matches(picture.boxes_xyxy, picture.class_ids, found) & (found.scores >= least_score)).any(1)


def collapse(
    exact: Sequence[Objects], int8: Sequence[Objects], classes: Sequence[str], least_score: float
) -> str | None:
    """How an export has gone wrong, if it has. Finds are compared one by one, since AP on a few pictures is noisy."""
    for class_id, name in enumerate(classes):  # or rare people could vanish among many vehicles
        ours, theirs = ([objects[objects.label_ids == class_id] for objects in finds] for finds in (exact, int8))
        is_enough = sum((objects.scores >= least_score).sum() for objects in ours) >= FEWEST_FINDS
        if is_enough and (fault := _fault(ours, theirs, least_score)):
            return f"for {name}, {fault}"
    return _fault(exact, int8, least_score)


def _fault(exact: Sequence[Objects], int8: Sequence[Objects], least_score: float) -> str | None:
    shifts = []
    for ours, theirs in zip(exact, int8, strict=True):
        ours = ours[ours.scores >= least_score]
        twins = np.where(_matches(ours.boxes_xyxy, ours.label_ids, theirs), theirs.scores, 0).max(1, initial=0)
        shifts += np.where(twins > 0, np.abs(twins - ours.scores), np.nan).tolist()
    if (kept_share := np.isfinite(shifts).mean()) < LEAST_KEPT_SHARE:
        return f"it draws only {kept_share:.0%} of the float model's boxes"
    if (shift := np.nanmedian(shifts)) > MOST_SCORE_SHIFT:
        return f"its scores are typically {shift:.2f} from the float model's"
    if (count := sum((objects.scores >= least_score).sum() for objects in int8)) > 2 * len(shifts) + 10:
        return f"it reports {count} objects where the float model reports {len(shifts)}"
    return None


def _matches(boxes_xyxy: np.ndarray, class_ids: np.ndarray, found: Objects | Detections) -> np.ndarray:
    return (boxes.iou(boxes_xyxy[:, None], found.boxes_xyxy) >= MATCH_IOU) & (class_ids[:, None] == found.label_ids)
