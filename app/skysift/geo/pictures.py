"""The two pictures that are kept of an object: a close one, and one of its surroundings."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from skysift.frame import Pixels
from skysift.search.looks import Look, look_at

THUMBNAIL_PX = 96
THUMBNAIL_LENGTHS, THUMBNAIL_LEAST_PX = 1.8, 40  # of ground shown
CONTEXT_WH = (320, 240)
CONTEXT_LENGTHS = 8.0


class Pictures(NamedTuple):
    thumbnail_rgb: np.ndarray
    context_rgb: np.ndarray
    box_in_context_xyxy: list[float]


def cut_pictures(pixels: Pixels, box_xyxy: Sequence[float]) -> Pictures:
    close = thumbnail_look(box_xyxy, pixels.size_wh)
    zoom = min(context_zoom(box_xyxy), max(pixels.size_wh[0] / CONTEXT_WH[0], 1))
    wide = window_round(box_xyxy, (CONTEXT_WH[0] * zoom, CONTEXT_WH[1] * zoom), 1 / zoom, pixels.size_wh)
    return Pictures(  # copies, or each would keep a whole frame in memory
        pixels.crop_rgb(close.rect, (THUMBNAIL_PX, THUMBNAIL_PX)).copy(),
        pixels.crop_rgb(wide.rect, wide.canvas_wh).copy(),
        [(side - origin) / zoom for side, origin in zip(box_xyxy, wide[:2] * 2, strict=True)],
    )


def thumbnail_look(box_xyxy: Sequence[float], frame_wh: tuple[int, int]) -> Look:
    side_px = min(max(THUMBNAIL_LENGTHS * _length_px(box_xyxy), THUMBNAIL_LEAST_PX), *frame_wh)
    return window_round(box_xyxy, (side_px, side_px), 1, frame_wh)


def context_zoom(box_xyxy: Sequence[float]) -> float:
    """Pixels of the frame to one of the context picture, where the frame is wide enough."""
    return max(CONTEXT_LENGTHS * _length_px(box_xyxy) / CONTEXT_WH[0], 1)


def _length_px(box_xyxy: Sequence[float]) -> float:
    return max(box_xyxy[2] - box_xyxy[0], box_xyxy[3] - box_xyxy[1])


def window_round(
    box_xyxy: Sequence[float], size_wh: tuple[float, float], scale: float, frame_wh: tuple[int, int]
) -> Look:
    """Centred on the box, and slid back into the frame."""
    x, y = (
        min(max((box_xyxy[axis] + box_xyxy[axis + 2] - size_wh[axis]) / 2, 0), frame_wh[axis] - size_wh[axis])
        for axis in (0, 1)
    )
    return look_at((x, y, x + size_wh[0], y + size_wh[1]), scale, frame_wh)
