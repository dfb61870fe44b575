"""Packing looks side by side, so that a small crop does not cost a whole pass."""

import math
from collections.abc import Sequence

from skysift.search.canvas import GUTTER_PX, PASS_COST_PX, Canvas, Slot
from skysift.search.looks import Look, cut_to_fill, divided

MAX_CANVAS_PX = 4096 * 2304  # one 4K frame; bounds the runtime's memory
# Two widths span 720p and three 1080p, with their overlap. Each size costs a runtime up to 0.25 s at start, and
# 100 bytes a pixel for each thread, so they are few and small.
STOCK_WH = ((352, 96), (704, 96), (704, 128), (704, 192))
LEAST_GAP_PX = 28

Size = tuple[int, int]


class Packer:
    def __init__(self, input_wh: Size, step_px: int | None):
        self.input_wh = input_wh
        self.step_px = step_px  # None when the model takes `input_wh` only
        self.stock_wh = [self._up(size) for size in STOCK_WH] if step_px else [input_wh]

    def pieces(self, look: Look, most_px: float = math.inf) -> list[Look]:
        """The look, divided if no stock canvas within `most_px` can hold it. The smallest is always allowed."""
        most_wh = self.stock_wh[-1]
        if most_px < math.prod(most_wh):
            width, height = look.canvas_wh
            allowed = [size for size in self.stock_wh if math.prod(size) <= most_px] or self.stock_wh[:1]
            most_wh = max(allowed, key=lambda size: min(size[0], width) * min(size[1], height))
        return cut_to_fill(look, most_wh)

    def alone(self, look: Look) -> list[Canvas]:
        """A canvas of the look's own size, or as few as will hold it."""
        width, height = look.canvas_wh
        most_wh = self.input_wh
        if self.step_px:
            width = width if width * height <= MAX_CANVAS_PX else min(width, math.isqrt(MAX_CANVAS_PX))
            most_wh = (width, MAX_CANVAS_PX // width // 2 * 2)
        return [Canvas(self._up(piece.canvas_wh), [Slot(piece, 0, 0)]) for piece in divided(look, most_wh)]

    def pack(self, looks: Sequence[Look], threads: int = 1) -> list[Canvas]:
        """On stock canvases, in a number that the threads can share."""
        shelves = _shelved([piece for look in looks for piece in self.pieces(look)], self.stock_wh[-1][0])
        canvases: list[Canvas] = []
        while shelves:
            left_px = sum(shelf.height_px + GUTTER_PX for shelf in shelves)
            most_px = max(shelves[0].height_px, left_px / (threads - len(canvases) % threads))
            options = [_stacked(shelves, size_wh, most_px) for size_wh in self.stock_wh]
            _, size_wh, stack = max(options, key=lambda option: option[0])
            slots, top_px = [], 0
            for shelf in stack:
                slots += [Slot(look, left, top_px + top) for look, left, top in shelf.slots]
                top_px += shelf.height_px + GUTTER_PX
                shelves.remove(shelf)
            canvases.append(Canvas(size_wh, slots))
        return canvases

    def _up(self, size_wh: Size) -> Size:
        if not self.step_px:
            return self.input_wh
        return size_wh[0] + -size_wh[0] % self.step_px, size_wh[1] + -size_wh[1] % self.step_px


class _Shelf:
    """A row of a canvas, as high as its first look. Short looks go one under another."""

    def __init__(self, most_width_px: int, height_px: int):
        self.height_px = height_px
        self.width_px = 0
        self.slots: list[Slot] = []
        self._gaps = [(0, 0, most_width_px, height_px)]  # left, top, right, bottom

    def place(self, look: Look, width_px: int, height_px: int) -> bool:
        for index, (left, top, right, bottom) in enumerate(self._gaps):
            if left + width_px <= right and top + height_px <= bottom:
                self.slots.append(Slot(look, left, top))
                self.width_px = max(self.width_px, left + width_px)
                below_px = top + height_px + GUTTER_PX
                self._gaps[index] = (left + width_px + GUTTER_PX, top, right, top + height_px)
                if bottom - below_px >= LEAST_GAP_PX:
                    self._gaps.append((left, below_px, right, bottom))
                return True
        return False


def _shelved(looks: Sequence[Look], most_width_px: int) -> list[_Shelf]:
    """Tallest first."""
    shelves: list[_Shelf] = []
    for size_wh, look in sorted(((look.canvas_wh, look) for look in looks), key=lambda sized: -sized[0][1]):
        if not any(shelf.place(look, *size_wh) for shelf in shelves):
            shelves.append(_Shelf(most_width_px, size_wh[1]))
            shelves[-1].place(look, *size_wh)
    return shelves


def _stacked(shelves: list[_Shelf], size_wh: Size, most_px: float) -> tuple[float, Size, list[_Shelf]]:
    """The shelves that a canvas of this size would take, and the share of its cost that they would use."""
    stack, top_px, used_px = [], 0, 0
    for shelf in shelves:
        if top_px + shelf.height_px <= min(size_wh[1], most_px) and shelf.width_px <= size_wh[0]:
            stack.append(shelf)
            top_px += shelf.height_px + GUTTER_PX
            used_px += shelf.width_px * shelf.height_px
    if shelves[0] not in stack:
        return 0, size_wh, stack
    return used_px / (size_wh[0] * size_wh[1] + PASS_COST_PX), size_wh, stack
