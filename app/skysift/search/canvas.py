"""A canvas is one input to the model, with one or more looks on it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from skysift.frame import Pixels
from skysift.search.looks import Look

GUTTER_PX = 4
GUTTER_GREY = 114  # what YOLO models, and ours, were trained to take as padding
PASS_COST_PX = 12_000  # the fixed cost of a pass, as the pixels that take as long


class Slot(NamedTuple):
    look: Look
    left_px: int
    top_px: int


@dataclass
class Canvas:
    size_wh: tuple[int, int]
    slots: list[Slot]
    is_coarse: bool = False  # it goes to the model's coarse network

    @property
    def cost_px(self) -> int:
        return self.size_wh[0] * self.size_wh[1] + PASS_COST_PX


class Painter:
    """For one thread. It keeps its sheet, since fresh memory can cost more than the painting."""

    def __init__(self) -> None:
        self._sheet = np.zeros(0, np.uint8)

    def paint(self, canvas: Canvas, pixels: Pixels) -> np.ndarray:
        """The picture is valid until the next call."""
        first, shape = canvas.slots[0].look, (canvas.size_wh[1], canvas.size_wh[0], 3)
        if first.canvas_wh == canvas.size_wh:
            return np.require(_shown_rgb(first, pixels), requirements=["C", "W"])
        if self._sheet.size < math.prod(shape):
            self._sheet = np.empty(math.prod(shape), np.uint8)
        image_rgb = self._sheet[: math.prod(shape)].reshape(shape)
        image_rgb.fill(GUTTER_GREY)
        for look, left, top in canvas.slots:
            width, height = look.canvas_wh
            image_rgb[top : top + height, left : left + width] = _shown_rgb(look, pixels)
        return image_rgb


def _shown_rgb(look: Look, pixels: Pixels) -> np.ndarray:
    x1, y1, x2, y2 = rect = look.shown_rect
    width, height = size_wh = look.canvas_wh
    if x2 <= pixels.size_wh[0] and y2 <= pixels.size_wh[1]:
        return pixels.crop_rgb(rect, size_wh)
    # The last blocks reach past the frame, so the ones before them are repeated.
    past_x, past_y = 2 * (x2 > pixels.size_wh[0]), 2 * (y2 > pixels.size_wh[1])
    if past_x == width or past_y == height:
        return pixels.crop_rgb(look.rect, size_wh)
    inside_rgb = pixels.crop_rgb((x1, y1, x2 - 2 * past_x, y2 - 2 * past_y), (width - past_x, height - past_y))
    return cv2.copyMakeBorder(inside_rgb, 0, past_y, 0, past_x, cv2.BORDER_REPLICATE)
