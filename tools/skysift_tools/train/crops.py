"""Random augmented training crops."""

import math
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import psutil

from skysift.inference.decoders import GRID_STRIDE_PX
from skysift.search.canvas import GUTTER_GREY
from skysift.sources.stills import read_rgb
from skysift_tools.train.dataset import IGNORE, Picture

CROP_PX = 192
ZOOM_RANGE = (0.5, 1.7)
OBJECT_SIZE_RANGE_PX = (7.0, 170.0)  # the object that a crop is aimed at is zoomed into this range
AIM_SHARES = (0.5, 0.28)  # crops aimed at each class; the rest fall anywhere


class Batch(NamedTuple):
    images_rgb: np.ndarray  # crops x height x width x 3, uint8
    counted: np.ndarray  # crops x rows x columns: false where background must not be assumed
    boxes_xyxy: np.ndarray
    class_ids: np.ndarray
    crop_ids: np.ndarray


class CropSampler:
    def __init__(self, pictures: list[Picture]):
        self._pictures = pictures
        self._decoded: dict[Path, np.ndarray] = {}
        self._spare_bytes = psutil.virtual_memory().available // 2
        # The square root keeps a few crowded pictures from filling every batch.
        counts = np.sqrt([[(p.class_ids == c).sum() for p in pictures] for c in range(len(AIM_SHARES))]) + 1e-6
        self._picture_odds = np.cumsum(counts / counts.sum(1, keepdims=True), axis=1)

    def batch(self, size: int, seed: int) -> Batch:
        rng = np.random.default_rng(seed)
        images = np.full((size, CROP_PX, CROP_PX, 3), GUTTER_GREY, np.uint8)
        counted = np.ones((size, CROP_PX // GRID_STRIDE_PX, CROP_PX // GRID_STRIDE_PX), bool)
        objects = []
        for crop_id in range(size):
            for x1, y1, x2, y2 in _layout(rng):
                images[crop_id, y1:y2, x1:x2], boxes, class_ids = self._piece(x2 - x1, y2 - y1, rng)
                boxes += (x1, y1, x1, y1)
                for left, top, right, bottom in np.rint(boxes[class_ids == IGNORE] / GRID_STRIDE_PX).astype(int):
                    counted[crop_id, top:bottom, left:right] = False
                kept = class_ids != IGNORE
                objects.append((boxes[kept], class_ids[kept], np.full(kept.sum(), crop_id)))
        return Batch(images, counted, *(np.concatenate(column) for column in zip(*objects, strict=True)))

    def _pixels(self, picture: Picture) -> np.ndarray:
        """Decoding a JPEG costs more than training on a crop of it, so pictures stay decoded while they fit."""
        if picture.path not in self._decoded:
            pixels = read_rgb(picture.path)
            if self._spare_bytes < pixels.nbytes:
                return pixels
            self._spare_bytes -= pixels.nbytes
            self._decoded[picture.path] = pixels
        return self._decoded[picture.path]

    def _piece(self, width: int, height: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        aim = int(np.searchsorted(np.cumsum(AIM_SHARES), rng.random()))
        if aim < len(AIM_SHARES):
            picture = self._pictures[np.searchsorted(self._picture_odds[aim, :-1], rng.random())]
        else:
            picture = self._pictures[rng.integers(len(self._pictures))]
        pixels = self._pixels(picture)
        zoom = math.exp(rng.uniform(*np.log(ZOOM_RANGE)))
        centre = rng.uniform(0.05, 0.95, 2) * pixels.shape[1::-1]
        if len(targets := picture.boxes_xyxy[picture.class_ids == aim]):
            box = targets[rng.integers(len(targets))]
            size_px = max(box[2:] - box[:2])
            zoom = np.clip(np.clip(zoom * size_px, *OBJECT_SIZE_RANGE_PX) / size_px, 0.35, 2.0)
            centre = (box[:2] + box[2:]) / 2 + rng.uniform(-0.4, 0.4, 2) * (width, height) / zoom
        linear = _orientation(rng) * zoom
        reach = np.abs(np.linalg.inv(linear)) @ (width, height) * 0.45  # keeps the crop mostly on the picture
        centre = np.clip(centre, reach, np.maximum(pixels.shape[1::-1] - reach, reach))
        shift = np.array((width, height)) / 2 - linear @ centre
        # Boxes count from pixel edges and OpenCV from pixel centres.
        warp = np.column_stack((linear, shift + linear @ (0.5, 0.5) - 0.5))
        piece = cv2.warpAffine(pixels, warp, (width, height), borderValue=(GUTTER_GREY,) * 3)
        return _degrade(piece, rng), *_move_labels(picture, linear, shift, (width, height))


def _layout(rng: np.random.Generator) -> list[tuple[int, int, int, int]]:
    """One piece, or two with a gutter between, as on a packed canvas."""
    if rng.random() < 0.7:
        return [(0, 0, CROP_PX, CROP_PX)]
    cut, gutter = int(rng.integers(56, CROP_PX - 64)), int(rng.integers(2, 12))
    if rng.random() < 0.5:
        return [(0, 0, cut, CROP_PX), (cut + gutter, 0, CROP_PX, CROP_PX)]
    return [(0, 0, CROP_PX, cut), (0, cut + gutter, CROP_PX, CROP_PX)]


def _orientation(rng: np.random.Generator) -> np.ndarray:
    """Mirror, stretch, tilt a little, and sometimes turn: seen from straight above there is no up."""
    angle = rng.normal(0, 0.04) + (rng.integers(1, 4) * math.pi / 2 if rng.random() < 0.15 else 0)
    stretch = math.exp(rng.normal(0, 0.08))
    turn = np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    return turn * (stretch * rng.choice((-1, 1)), 1 / stretch)


def _move_labels(
    picture: Picture, linear: np.ndarray, shift: np.ndarray, size_wh: tuple[int, int]
) -> tuple[np.ndarray, np.ndarray]:
    corners = picture.boxes_xyxy.reshape(-1, 2, 2)
    centres = corners.mean(1) @ linear.T + shift
    halves = np.sqrt((corners[:, 1] - corners[:, 0]) ** 2 @ linear.T**2) / 2  # the extent of the inscribed ellipse
    boxes = np.clip(np.hstack((centres - halves, centres + halves)), 0, size_wh * 2).astype(np.float32)
    sizes = boxes[:, 2:] - boxes[:, :2]
    visible = sizes.prod(1) / (4 * halves.prod(1))
    unfair = (visible < 0.35) | (sizes.max(1) < 4) | (sizes.min(1) < 1.5)
    return boxes[visible > 0], np.where(unfair, IGNORE, picture.class_ids)[visible > 0]


def _degrade(piece: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    saturation = rng.uniform(0.5, 1.5)
    mix = saturation * np.eye(3) + (1 - saturation) / 3 + rng.normal(0, 0.025, (3, 3))
    contrast = math.exp(rng.normal(0, 0.2))
    offset = np.full(3, (1 - contrast) * 60 + rng.normal(0, 12))
    piece = cv2.transform(piece, np.column_stack((mix * contrast, offset)))
    if rng.random() < 0.15:
        piece = cv2.GaussianBlur(piece, (5, 5), sigmaX=rng.uniform(0.3, 1.2), sigmaY=rng.uniform(0.3, 1.2))
    if rng.random() < 0.15:
        reach = int(rng.integers(2, 12))
        piece = cv2.add(piece, rng.integers(-reach, reach + 1, piece.shape, np.int16), dtype=cv2.CV_8U)
    if rng.random() < 0.15:
        jpeg = cv2.imencode(".jpg", piece, (cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(30, 90))))[1]
        piece = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    return piece
