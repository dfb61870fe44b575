"""A canvas is one input to the model, with one or more looks on it."""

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

    def paint(self, pixels: Pixels) -> np.ndarray:
        first = self.slots[0].look
        if first.canvas_wh == self.size_wh:
            return np.require(pixels.crop_rgb(first.rect, self.size_wh), requirements=["C", "W"])
        image_rgb = np.full((self.size_wh[1], self.size_wh[0], 3), GUTTER_GREY, np.uint8)
        for look, left, top in self.slots:
            width, height = look.canvas_wh
            image_rgb[top : top + height, left : left + width] = pixels.crop_rgb(look.rect, (width, height))
        return image_rgb
