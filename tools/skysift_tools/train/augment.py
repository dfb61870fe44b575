"""Changing how a piece of a picture looks, and moving its labels with it."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from skysift import boxes
from skysift.detections import Table
from skysift.search.canvas import GUTTER_GREY
from skysift_tools.train.dataset import IGNORE, Picture

QUARTER_TURN_SHARE = 0.25
FREE_TURN_SHARE = 0.6
LONG_ASPECT = 1.7
BLACK_HOT_SHARE = 0.15


@dataclass
class Labels(Table):
    boxes_xyxy: np.ndarray
    class_ids: np.ndarray
    wholeness: np.ndarray  # the share of each box that the piece holds


def turn(angle_rad: float) -> np.ndarray:
    return np.array([[math.cos(angle_rad), -math.sin(angle_rad)], [math.sin(angle_rad), math.cos(angle_rad)]])


def orientation(turns_freely: bool, rng: np.random.Generator) -> np.ndarray:
    """Mirror, stretch, tilt a little, and sometimes turn: seen from straight above there is no up."""
    quarters = float(rng.integers(1, 4)) if rng.random() < QUARTER_TURN_SHARE else 0
    if turns_freely and rng.random() < FREE_TURN_SHARE:
        quarters = rng.uniform(0, 4)
    stretch = math.exp(rng.normal(0, 0.08))
    return turn(rng.normal(0, 0.04) + quarters * math.pi / 2) * (stretch * rng.choice((-1, 1)), 1 / stretch)


def can_turn_freely(picture: Picture) -> bool:
    """A long box says how its object lies. A square one may hold a car at 45 degrees, and would no longer fit it."""
    return bool(_are_long(picture.boxes_xyxy[picture.class_ids != IGNORE]).all())


def _are_long(boxes_xyxy: np.ndarray) -> np.ndarray:
    return boxes.longest_sides(boxes_xyxy) > LONG_ASPECT * boxes.shortest_sides(boxes_xyxy)


def warped(pixels: np.ndarray, linear: np.ndarray, shift: np.ndarray, size_wh: tuple[int, int]) -> np.ndarray:
    # Boxes count from pixel edges and OpenCV from pixel centres.
    warp = np.column_stack((linear, shift + linear @ (0.5, 0.5) - 0.5))
    return cv2.warpAffine(pixels, warp, size_wh, borderValue=(GUTTER_GREY,) * 3)


def moved_labels(picture: Picture, linear: np.ndarray, shift: np.ndarray, size_wh: tuple[int, int]) -> Labels:
    """Objects that are now too small, or mostly cut off, are ignored."""
    centres, sizes = boxes.centres(picture.boxes_xyxy) @ linear.T + shift, boxes.sizes(picture.boxes_xyxy)
    # A region turns as a rectangle (1), a long object as one with round corners, and any other as an ellipse (2).
    norms = np.select([picture.class_ids == IGNORE, _are_long(picture.boxes_xyxy)], [1, 1.35], 2)[:, None]
    halves = (np.abs(sizes[:, None] * linear) ** norms[..., None]).sum(2) ** (1 / norms) / 2
    moved = boxes.clipped(np.hstack((centres - halves, centres + halves)).astype(np.float32), size_wh)
    visible = boxes.areas(moved) / (4 * halves.prod(1))
    unfair = (visible < 0.35) | (boxes.longest_sides(moved) < 4) | (boxes.shortest_sides(moved) < 1.5)
    return Labels(moved, np.where(unfair, IGNORE, picture.class_ids), visible.astype(np.float32))[visible > 0]


def degraded(piece: np.ndarray, is_grey: bool, rng: np.random.Generator) -> np.ndarray:
    """Other light, focus, sensor noise and compression."""
    piece = _other_palette(piece[..., 0], rng) if is_grey else _other_colours(piece, rng)
    if rng.random() < 0.15:
        piece = cv2.GaussianBlur(piece, (5, 5), sigmaX=rng.uniform(0.3, 1.2), sigmaY=rng.uniform(0.3, 1.2))
    if rng.random() < 0.15:
        reach = int(rng.integers(2, 12))
        piece = cv2.add(piece, rng.integers(-reach, reach + 1, piece.shape, np.int16), dtype=cv2.CV_8U)
    if rng.random() < 0.15:
        jpeg = cv2.imencode(".jpg", piece, (cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(30, 90))))[1]
        piece = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_UNCHANGED))
    return cv2.cvtColor(piece, cv2.COLOR_GRAY2RGB) if is_grey else piece


def _other_colours(piece_rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    saturation = rng.uniform(0.5, 1.5)
    mix = saturation * np.eye(3) + (1 - saturation) / 3 + rng.normal(0, 0.025, (3, 3))
    contrast = math.exp(rng.normal(0, 0.2))
    offset = np.full(3, (1 - contrast) * 60 + rng.normal(0, 12))
    return cv2.transform(piece_rgb, np.column_stack((mix * contrast, offset)))


def _other_palette(piece_grey: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Each thermal camera maps heat to grey in its own way, and some show hot as black."""
    levels = np.linspace(0, 1, 256) ** math.exp(rng.normal(0, 0.25))
    levels = 0.5 + (levels - 0.5) * math.exp(rng.normal(-0.1, 0.25)) + rng.normal(0, 0.06)
    if rng.random() < BLACK_HOT_SHARE:
        levels = 1 - levels
    return cv2.LUT(piece_grey, np.rint(255 * levels.clip(0, 1)).astype(np.uint8))
