"""The uncertainty thresholds above which `scaleflow` looks again at full scale."""

from collections.abc import Sequence

import numpy as np

from skysift import boxes
from skysift.detections import Detections, Objects
from skysift.frame import Frame
from skysift.inference.card import Thresholds
from skysift.search.budget import Budget
from skysift.search.detector import CanvasModel, Detector
from skysift.search.examination import Examination
from skysift.search.looks import COARSE_SCALE, Look
from skysift.search.tuning import Tuning
from skysift.sources.stills import read_rgb
from skysift_tools.train.dataset import Picture
from skysift_tools.train.finders import as_frame
from skysift_tools.train.peaks import two_peak_thresholds
from skysift_tools.train.validate import are_found

KEPT_SHARE = 0.99
FEWEST_OBJECTS = 20
LEVELS = 41
NEAR_IOU = 0.1


def calibrated(
    model: CanvasModel, pictures: Sequence[Picture], fine_finds: Sequence[Objects], thresholds: Thresholds
) -> tuple[Thresholds, str | None]:
    """The thresholds, and the rule that gave them: the paper's if the histogram has two peaks, or else by the labels.

    With too few objects that need a second look, they stay as they are.
    """
    detector = Detector([model])
    clusters, needs = [], []
    for picture, fine in zip(pictures, fine_finds, strict=True):
        coarse = coarse_look(detector, as_frame(read_rgb(picture.path)))
        uncertainties = coarse.uncertainties
        clusters.append(uncertainties)
        needy = are_found(picture, fine, thresholds.min_score) & ~are_found(picture, coarse, thresholds.alert_score)
        near = boxes.iou(picture.boxes_xyxy[needy, None], coarse.boxes_xyxy) > NEAR_IOU
        needs += [uncertainties[row].max(0) for row in near if row.any()]
    if len(needs) < FEWEST_OBJECTS:
        return thresholds, None
    by_peaks = two_peak_thresholds(np.vstack(clusters))
    by_class, by_location = by_peaks or cheapest_pair(np.vstack(clusters), np.array(needs))
    chosen = thresholds.model_copy(update={"class_uncertainty": by_class, "location_uncertainty": by_location})
    return chosen, "two peaks" if by_peaks else "labels"


def cheapest_pair(clusters: np.ndarray, needs: np.ndarray) -> tuple[float, float]:
    """The pair that asks for the fewest second looks, yet keeps KEPT_SHARE of the objects that need one.

    Both hold rows of class and location uncertainty. Of equal pairs it takes the lowest, which is the safest.
    """
    levels = np.quantile(clusters, np.linspace(0, 1, LEVELS), axis=0).round(4)
    levels[0] = 0

    def share_looked_at(rows: np.ndarray) -> np.ndarray:
        sure = (rows[:, None] <= levels).astype(np.float32)
        return 1 - sure[..., 0].T @ sure[..., 1] / len(rows)

    costs = np.where(share_looked_at(needs) >= KEPT_SHARE, share_looked_at(clusters), np.inf)
    by_class, by_location = np.unravel_index(costs.argmin(), costs.shape)
    return round(float(levels[by_class, 0]), 4), round(float(levels[by_location, 1]), 4)


def coarse_look(detector: Detector, frame: Frame) -> Detections:
    budget = Budget()
    budget.open(None)
    exam = Examination(frame, detector, budget, Tuning())
    exam.look([Look(0, 0, *exam.frame_wh, COARSE_SCALE)], packed=False)
    return exam.detections()
