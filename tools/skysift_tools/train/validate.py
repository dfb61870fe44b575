"""Scoring an export on held-out pictures, through the same code that flies."""

import io
from contextlib import redirect_stdout
from typing import Any

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from skysift.assembly import CANDIDATE_SCORE
from skysift.frame import Frame, RgbPixels
from skysift.inference.card import ModelCard
from skysift.inference.labels import map_classes
from skysift.inference.model import Model
from skysift.search.detector import Detector
from skysift.search.engine import Engine
from skysift.search.policies.base import Tuning
from skysift.search.policies.plain import Whole
from skysift.sources.stills import read_rgb
from skysift_tools.train.dataset import IGNORE, Picture

MAX_BOXES = 1000


def ap50(card: ModelCard, pictures: list[Picture]) -> float:
    """COCO average precision at an IoU of 0.5, in points, for the card's one file."""
    (backend,) = card.files
    model = Model(card, backend, map_classes(card.classes, {}), CANDIDATE_SCORE)
    engine = Engine(Detector([model]), Whole(Tuning(cluster_iou=card.thresholds.cluster_iou)))
    truth, found = [], []
    for index, picture in enumerate(pictures):
        objects = engine.step(Frame(RgbPixels(read_rgb(picture.path)), index, 0.0, "", is_still=True)).objects
        for box, label_id, score in zip(objects.boxes_xyxy, objects.label_ids, objects.scores, strict=True):
            found.append(_annotation(index, box, label_id, score=float(score)))
        for box, class_id in zip(picture.boxes_xyxy, picture.class_ids, strict=True):
            for each in range(len(card.classes)) if class_id == IGNORE else [class_id]:
                truth.append(_annotation(index, box, each, iscrowd=int(class_id == IGNORE)))
    with redirect_stdout(io.StringIO()):
        sets = (_coco(annotations, len(pictures), len(card.classes)) for annotations in (truth, found))
        evaluation = COCOeval(*sets, "bbox")
        evaluation.params.iouThrs, evaluation.params.maxDets = np.array([0.5]), [MAX_BOXES]
        evaluation.params.areaRng, evaluation.params.areaRngLbl = [[0, 1e10]], ["all"]
        evaluation.evaluate()
        evaluation.accumulate()
    precision = evaluation.eval["precision"]
    labelled = precision[precision >= 0]
    return round(100 * float(labelled.mean()), 1) if labelled.size else 0.0


def _annotation(image_id: int, box_xyxy: np.ndarray, class_id: int, **rest: float) -> dict[str, Any]:
    x1, y1, x2, y2 = box_xyxy.tolist()
    bbox = [x1, y1, x2 - x1, y2 - y1]
    return {"image_id": image_id, "category_id": int(class_id), "bbox": bbox, "area": bbox[2] * bbox[3], **rest}


def _coco(annotations: list[dict[str, Any]], image_count: int, class_count: int) -> COCO:
    coco = COCO()
    coco.dataset = {
        "images": [{"id": index} for index in range(image_count)],
        "categories": [{"id": index} for index in range(class_count)],
        "annotations": [{"id": number, **annotation} for number, annotation in enumerate(annotations, 1)],
    }
    coco.createIndex()
    return coco
