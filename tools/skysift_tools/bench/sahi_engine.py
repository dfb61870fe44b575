"""Real SAHI round skysift's model, with the face of an engine. It is imported only in SAHI's environment."""

import logging
import time
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import cv2
import numpy as np
from sahi.models.base import DetectionModel
from sahi.predict import get_sliced_prediction
from sahi.prediction import ObjectPrediction
from sahi.utils.compatibility import fix_full_shape_list, fix_shift_amount_list

from skysift import boxes
from skysift.detections import Objects
from skysift.frame import Frame, RgbPixels, resized
from skysift.inference.card import BackendName, find_card
from skysift.inference.labels import map_classes
from skysift.inference.model import Model
from skysift.search.canvas import GUTTER_GREY
from skysift.settings import Settings
from skysift_tools.bench.methods import LEAST_SCORE

CLASS_SPACING_PX = 1e5  # keeps the classes apart in one suppression


def decoded(frame: Frame) -> Frame:
    """SAHI's users get RGB from their decoder, so it is not charged for the conversion."""
    size_wh = frame.pixels.size_wh
    return replace(frame, pixels=RgbPixels(frame.pixels.crop_rgb((0, 0, *size_wh), size_wh)))


class SliceDetector(DetectionModel):
    """What Ultralytics does for SAHI: letterbox, run, suppress."""

    def __init__(self, model: Model, suppression_iou: float):
        super().__init__(device="cpu", confidence_threshold=LEAST_SCORE, load_at_init=False)
        self.model = model
        self.passes = 0
        self.looked_px = 0
        self.sizes_wh: set[tuple[int, int]] = set()
        self.model_cpu_s = 0.0
        self._suppression_iou = suppression_iou

    def perform_inference(self, image: np.ndarray) -> None:
        image_wh = (image.shape[1], image.shape[0])
        zoom = min(1, *np.divide(self.model.input_wh, image_wh))
        width, height = (max(round(side * zoom), 1) for side in image_wh)
        canvas_rgb = self._padded(resized(image, (width, height)))
        began_s = time.thread_time()
        candidates = self.model.detect(canvas_rgb)
        self.model_cpu_s += time.thread_time() - began_s
        self.passes += 1
        self.sizes_wh.add((canvas_rgb.shape[1], canvas_rgb.shape[0]))
        self.looked_px += width * height
        xyxy = boxes.clipped(candidates.boxes_xyxy / zoom, image_wh)
        scores, label_ids = candidates.label_scores.max(1), candidates.label_scores.argmax(1)
        xywh = np.hstack((xyxy[:, :2] + CLASS_SPACING_PX * label_ids[:, None], boxes.sizes(xyxy)))
        rows = np.array(cv2.dnn.NMSBoxes(xywh.tolist(), scores.tolist(), 0, self._suppression_iou), int).ravel()
        rows = rows[boxes.sizes(xyxy[rows]).min(1) > 0]
        self._original_predictions = xyxy[rows].tolist(), scores[rows].tolist(), label_ids[rows].tolist()

    def _padded(self, image_rgb: np.ndarray) -> np.ndarray:
        """No larger than the model needs."""
        height, width = image_rgb.shape[:2]
        if step_px := self.model.step_px:
            right_px, below_px = -width % step_px, -height % step_px
        else:
            right_px, below_px = self.model.input_wh[0] - width, self.model.input_wh[1] - height
        if not (right_px or below_px):
            return image_rgb
        return cv2.copyMakeBorder(image_rgb, 0, below_px, 0, right_px, cv2.BORDER_CONSTANT, value=[GUTTER_GREY] * 3)

    def _create_object_prediction_list_from_original_predictions(
        self, shift_amount_list: Any = None, full_shape_list: Any = None
    ) -> None:
        shift_xy, shape = fix_shift_amount_list(shift_amount_list)[0], fix_full_shape_list(full_shape_list)[0]
        labels = self.model.labels
        self._object_prediction_list_per_image = [
            [
                ObjectPrediction(box, label_id, labels[label_id], score=score, shift_amount=shift_xy, full_shape=shape)
                for box, score, label_id in zip(*self._original_predictions, strict=True)
            ]
        ]


class Result(NamedTuple):
    objects: Objects


@dataclass
class Totals:
    looked_share: float = 0.0
    unexamined_share: float = 0.0


class SahiEngine:
    def __init__(self, settings: Settings, backend: BackendName):
        card = find_card(settings.model)
        model = Model(card, backend, map_classes(card.classes, settings.classes), LEAST_SCORE)
        cv2.setNumThreads(1)
        logging.getLogger("sahi").setLevel(logging.ERROR)  # it would warn of the low threshold on every frame
        self.labels = model.labels
        self.detector = SliceDetector(model, card.thresholds.cluster_iou)
        self.totals = Totals()
        self.cpu_s = 0.0
        self._frame_px = 0

    @property
    def stage_cpu_s(self) -> dict[str, float]:
        return {"model": self.detector.model_cpu_s, "slicing and merging": self.cpu_s - self.detector.model_cpu_s}

    def prepare(self, video_wh: tuple[int, int] | None) -> None:
        """The same start that a policy gets: the runtime is made ready for the sizes that SAHI will ask for."""
        width, height = video_wh or self.detector.model.input_wh
        self._predict(np.zeros((height, width, 3), np.uint8))
        self.detector.model.prepare(sorted(self.detector.sizes_wh))
        self.detector.passes, self.detector.looked_px, self.detector.model_cpu_s = 0, 0, 0.0

    def step(self, frame: Frame, budget_s: float | None) -> Result:
        """`frame` has been `decoded`."""
        assert isinstance(frame.pixels, RgbPixels)
        began_s = time.thread_time()
        found = self._predict(frame.pixels.image_rgb)
        self.cpu_s += time.thread_time() - began_s
        self._frame_px += frame.pixels.size_wh[0] * frame.pixels.size_wh[1]
        scores, ones = np.array([one.score.value for one in found]), np.ones(len(found), int)
        return Result(
            Objects(
                boxes_xyxy=np.array([one.bbox.to_xyxy() for one in found]).reshape(-1, 4),
                scores=scores,
                label_ids=np.array([one.category.id for one in found], int),
                track_ids=-ones,
                seen=ones > 0,
                sightings=ones,
                evidence=scores,
                velocities_px_s=np.zeros((len(found), 2)),
            )
        )

    def _predict(self, image_rgb: np.ndarray) -> list[ObjectPrediction]:
        width, height = self.detector.model.input_wh
        result = get_sliced_prediction(image_rgb, self.detector, slice_height=height, slice_width=width, verbose=0)
        return result.object_prediction_list

    def finish(self) -> None:
        self.totals.looked_share = self.detector.looked_px / self._frame_px
