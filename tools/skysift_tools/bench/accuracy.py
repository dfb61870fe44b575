"""Scores for a run's boxes."""

from statistics import fmean

import numpy as np

from skysift import boxes
from skysift_tools.bench.labels import Labels
from skysift_tools.bench.launch import Line
from skysift_tools.coco import annotation, ap50_by_class

TARGET_MIN_SCORE = 0.3
TARGET_MIN_IOU = 0.3  # labels made for trackers are drawn loosely


def score_boxes(labels: Labels, lines: list[Line]) -> dict[str, float]:
    """Empty if nothing is labelled."""
    if not labels.objects:
        return {}
    return _target_recall(labels, lines) if labels.info.single_target else _average_precision(labels, lines)


def _average_precision(labels: Labels, lines: list[Line]) -> dict[str, float]:
    class_ids = labels.class_ids
    truth = [annotation(one.image_id, one.box_xyxy, one.category_id, iscrowd=one.iscrowd) for one in labels.annotations]
    found = [
        annotation(line["frame"], one["box"], class_ids[one["label"]], score=one["score"])
        for line in lines
        for one in line["objects"]
        if one["label"] in class_ids
    ]
    by_class = ap50_by_class(truth, found, len(labels.images))
    by_name = {f"ap50_{name}": by_class[class_id] for name, class_id in class_ids.items() if class_id in by_class}
    return {"ap50": fmean(by_class.values())} | by_name


def _target_recall(labels: Labels, lines: list[Line]) -> dict[str, float]:
    """Only one object is labelled, so the count of boxes is what shows a method that floods the picture."""
    names = labels.class_ids
    sure = {
        line["frame"]: [
            one["box"] for one in line["objects"] if one["label"] in names and one["score"] >= TARGET_MIN_SCORE
        ]
        for line in lines
    }
    hits = [
        (boxes.iou(np.reshape(sure.get(label.image_id, []), (-1, 4)), np.array(label.box_xyxy)) >= TARGET_MIN_IOU).any()
        for label in labels.objects
    ]
    return {"target_recall": 100 * fmean(hits), "boxes_per_frame": sum(map(len, sure.values())) / len(labels.images)}
