"""A world of coloured patches on textured ground, and a detector that is exact on it.

With a detector that makes no mistakes, any wrong box is the engine's.
"""

import cv2
import numpy as np

from skysift.boxes import iou
from skysift.detections import Candidates
from skysift.frame import Frame, RgbPixels
from skysift.search.budget import Budget
from skysift.search.detector import Detector
from skysift.search.engine import Engine
from skysift.search.policies import POLICIES
from skysift.search.tuning import Tuning

PATCH_RGB = (255, 255, 0)


class PatchModel:
    labels = ["person"]  # noqa: RUF012

    def __init__(self, step_px=32, input_wh=(320, 320), on_pass=lambda canvas: None):
        self.step_px, self.input_wh, self._on_pass = step_px, input_wh, on_pass

    def detect(self, canvas_rgb):
        size_wh = canvas_rgb.shape[1::-1]
        assert size_wh == self.input_wh if not self.step_px else not any(side % self.step_px for side in size_wh)
        self._on_pass(canvas_rgb)
        mask = (canvas_rgb[..., 0].astype(int) - canvas_rgb[..., 2] > 127).astype(np.uint8)
        stats = cv2.connectedComponentsWithStats(mask)[2][1:]
        stats = stats[stats[:, 4] >= 8, :4].astype(np.float32)
        stats[:, 2:] += stats[:, :2]
        return Candidates(stats, np.full((len(stats), 1), 0.8, np.float32))


def make_engine(policy, step_px=32, threads=1, budget: Budget | None = None, on_pass=lambda canvas: None, **tuning):
    models = [PatchModel(step_px, on_pass=on_pass) for _ in range(threads)]
    return Engine(Detector(models), POLICIES[policy](Tuning(**tuning)), budget)


def ground(width, height, seed=0):
    noise = np.random.default_rng(seed).integers(30, 150, (height // 12 + 2, width // 12 + 2), np.uint8)
    return cv2.cvtColor(cv2.resize(noise, (width, height), interpolation=cv2.INTER_CUBIC), cv2.COLOR_GRAY2RGB)


def with_patches(image_rgb, boxes):
    image_rgb = image_rgb.copy()
    for x1, y1, x2, y2 in boxes:
        image_rgb[max(y1, 0) : max(y2, 0), max(x1, 0) : max(x2, 0)] = PATCH_RGB
    return image_rgb


def video_frame(image_rgb, index, rate_hz=10):
    return Frame(RgbPixels(np.ascontiguousarray(image_rgb)), index, index / rate_hz, "flight")


def still(image_rgb):
    return Frame(RgbPixels(image_rgb), 0, 0.0, "picture", is_still=True)


def rows_at(objects, box, least_iou=0.5):
    return np.flatnonzero(iou(objects.boxes_xyxy, np.array(box, np.float32)) > least_iou)
