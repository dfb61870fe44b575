"""Packing looks side by side onto canvases, so that a small crop does not cost a whole pass."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from skysift.frame import Pixels
from skysift.search.looks import Look, divided

GUTTER_PX = 4
GUTTER_GREY = 114  # what YOLO models, and ours, were trained to take as padding
MAX_CANVAS_PX = 4096 * 2304  # one 4K frame; bounds the runtime's memory
PASS_COST_PX = 40_000  # the fixed cost of a pass at a new size, as the pixels that take as long
TALL_PX = 256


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
            return np.require(pixels.crop_rgb(first.rect, self.size_wh), requirements="CW")
        image_rgb = np.full((self.size_wh[1], self.size_wh[0], 3), GUTTER_GREY, np.uint8)
        for look, left, top in self.slots:
            width, height = look.canvas_wh
            image_rgb[top : top + height, left : left + width] = pixels.crop_rgb(look.rect, (width, height))
        return image_rgb


@dataclass(frozen=True)
class Packer:
    input_wh: tuple[int, int]
    step_px: int | None  # None when the model takes `input_wh` only

    def pieces(self, look: Look) -> list[Look]:
        """The look, divided if no canvas can hold it."""
        if not self.step_px:
            return divided(look, self.input_wh)
        width, height = look.canvas_wh
        if width * height <= MAX_CANVAS_PX:
            return [look]
        width = min(width, math.isqrt(MAX_CANVAS_PX))
        return divided(look, (width, MAX_CANVAS_PX // width // 2 * 2))

    def pack(self, looks: Sequence[Look]) -> list[Canvas]:
        """Each look must fit a canvas."""
        if not self.step_px:
            canvases = []
            while looks:
                slots, looks = _fill(looks, *self.input_wh)
                canvases.append(Canvas(self.input_wh, slots))
            return canvases
        if len(looks) > 1 and sum(look.canvas_area_px for look in looks) > MAX_CANVAS_PX:
            return self.pack(looks[: len(looks) // 2]) + self.pack(looks[len(looks) // 2 :])
        layouts = [[looks]]
        tall = [look for look in looks if look.canvas_wh[1] > max(TALL_PX, look.canvas_wh[0])]
        if 0 < len(tall) < len(looks):  # a strip down one side would leave a wide canvas mostly empty
            layouts.append([tall, [look for look in looks if look not in tall]])
        options = [[self._tightest(group, self.step_px) for group in groups if group] for groups in layouts]
        return min(options, key=lambda canvases: sum(canvas.cost_px for canvas in canvases))

    @staticmethod
    def _tightest(looks: Sequence[Look], step_px: int) -> Canvas:
        def up(length_px: float) -> int:
            return step_px * math.ceil(length_px / step_px)

        widths, heights = zip(*(look.canvas_wh for look in looks), strict=True)
        area_px = sum((width + GUTTER_PX) * (height + GUTTER_PX) for width, height in zip(widths, heights, strict=True))
        options = []
        for wanted_px in sorted({max(widths), max(*widths, area_px / max(heights) * 1.15)}):
            slots, _ = _fill(looks, up(wanted_px), 1 << 30)
            right, bottom = (max(slot[1 + axis] + slot.look.canvas_wh[axis] for slot in slots) for axis in (0, 1))
            options.append(Canvas((up(right), up(bottom)), slots))
        return min(options, key=lambda canvas: canvas.cost_px)


def _fill(looks: Sequence[Look], width_px: int, height_px: int) -> tuple[list[Slot], list[Look]]:
    """Place looks, tallest first, each in the highest gap that takes it. Also returns those that did not fit."""
    gaps = [(0, 0, width_px + GUTTER_PX, height_px + GUTTER_PX)]  # top, left, width, height
    slots, left_over = [], []
    for look in sorted(looks, key=lambda look: -look.canvas_wh[1]):
        width, height = (side + GUTTER_PX for side in look.canvas_wh)
        gap = min((gap for gap in gaps if gap[2] >= width and gap[3] >= height), default=None)
        if gap is None:
            left_over.append(look)
            continue
        top, left, gap_width, gap_height = gap
        slots.append(Slot(look, left, top))
        gaps.remove(gap)
        beside = (top, left + width, gap_width - width, height)
        below = (top + height, left, gap_width, gap_height - height)
        gaps += [rest for rest in (beside, below) if min(rest[2:]) > GUTTER_PX]
    return slots, left_over
