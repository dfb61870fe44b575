"""A canvas is one input to the model, with one or more looks on it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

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
            return np.require(pixels.crop_rgb(first.rect, canvas.size_wh), requirements=["C", "W"])
        if self._sheet.size < math.prod(shape):
            self._sheet = np.empty(math.prod(shape), np.uint8)
        image_rgb = self._sheet[: math.prod(shape)].reshape(shape)
        image_rgb.fill(GUTTER_GREY)
        for look, left, top in canvas.slots:
            width, height = look.canvas_wh
            image_rgb[top : top + height, left : left + width] = pixels.crop_rgb(look.rect, (width, height))
        return image_rgb
