"""Scoring an export on held-out pictures, through the same code that flies."""

from statistics import fmean

from skysift.assembly import CANDIDATE_SCORE
from skysift.frame import Frame, RgbPixels
from skysift.inference.card import ModelCard
from skysift.inference.labels import map_classes
from skysift.inference.model import Model
from skysift.search.detector import Detector
from skysift.search.engine import Engine
from skysift.search.policies.plain import Whole
from skysift.search.tuning import Tuning
from skysift.sources.stills import read_rgb
from skysift_tools.coco import annotation, ap50_by_class
from skysift_tools.train.dataset import IGNORE, Picture


def ap50(card: ModelCard, pictures: list[Picture]) -> float:
    """COCO average precision at an IoU of 0.5, in points, for the card's one file."""
    (backend,) = card.files
    model = Model(card, backend, map_classes(card.classes, {}), CANDIDATE_SCORE)
    engine = Engine(Detector([model]), Whole(Tuning(cluster_iou=card.thresholds.cluster_iou)))
    truth, found = [], []
    for index, picture in enumerate(pictures):
        objects = engine.step(Frame(RgbPixels(read_rgb(picture.path)), index, 0.0, "", is_still=True)).objects
        for box, label_id, score in zip(objects.boxes_xyxy, objects.label_ids, objects.scores, strict=True):
            found.append(annotation(index, box.tolist(), label_id, score=float(score)))
        for box, class_id in zip(picture.boxes_xyxy, picture.class_ids, strict=True):
            for each in range(len(card.classes)) if class_id == IGNORE else [class_id]:
                truth.append(annotation(index, box.tolist(), each, iscrowd=int(class_id == IGNORE)))
    by_class = ap50_by_class(truth, found, len(pictures))
    return round(fmean(by_class.values()), 1) if by_class else 0.0
