"""AP50, by pycocotools."""

import io
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import Any

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

MAX_BOXES = 1000  # a VisDrone picture holds up to 900 objects

Annotation = dict[str, Any]


def annotation(image_id: int, box_xyxy: Sequence[float], class_id: int, **rest: float) -> Annotation:
    """`rest` is `score` for a detection, and `iscrowd` for a label."""
    x1, y1, x2, y2 = box_xyxy
    bbox = [x1, y1, x2 - x1, y2 - y1]
    return {"image_id": image_id, "category_id": int(class_id), "bbox": bbox, "area": bbox[2] * bbox[3], **rest}


def ap50_by_class(truth: list[Annotation], found: list[Annotation], image_count: int) -> dict[int, float]:
    """COCO average precision at an IoU of 0.5, in points, for each class that has a labelled object."""
    class_ids = sorted({label["category_id"] for label in truth if not label["iscrowd"]})
    if not class_ids:
        return {}
    with redirect_stdout(io.StringIO()):
        evaluation = COCOeval(_coco(truth, image_count, class_ids), _coco(found, image_count, class_ids), "bbox")
        evaluation.params.iouThrs, evaluation.params.maxDets = np.array([0.5]), [MAX_BOXES]
        evaluation.params.areaRng, evaluation.params.areaRngLbl = [[0, 1e10]], ["all"]
        evaluation.evaluate()
        evaluation.accumulate()
    by_class = 100 * evaluation.eval["precision"][0, :, :, 0, 0].mean(0)
    return dict(zip(class_ids, by_class.tolist(), strict=True))


def _coco(annotations: list[Annotation], image_count: int, class_ids: list[int]) -> COCO:
    coco = COCO()
    coco.dataset = {
        "images": [{"id": index} for index in range(image_count)],
        "categories": [{"id": class_id} for class_id in class_ids],
        "annotations": [{"id": number, **annotation} for number, annotation in enumerate(annotations, 1)],
    }
    coco.createIndex()
    return coco
