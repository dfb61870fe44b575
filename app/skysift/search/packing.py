"""Packing looks side by side, so that a small crop does not cost a whole pass."""

import math
from collections.abc import Sequence

from skysift.search.canvas import GUTTER_PX, Canvas, Slot
from skysift.search.looks import Look, divided, total_px

MAX_CANVAS_PX = 4096 * 2304  # one 4K frame; bounds the runtime's memory
NEW_SIZE_COST_PX = 500_000  # a runtime prepares code and buffers for each size, taking as long as this many pixels
NOTABLE_WASTE_PX = 15_000
SIZES_KEPT = 16
RUNG_RATIO = 2 ** (1 / 3)
STRIP_PX = 400  # a look this long, and thin, is tried on a canvas apart from the crops
STRIP_RATIO = 3

Size = tuple[int, int]


class Packer:
    """For a model that takes any size, sizes in use are preferred until their waste has paid for a new one."""

    def __init__(self, input_wh: Size, step_px: int | None, switch_cost_px: int = 0):
        self._switch_cost_px = switch_cost_px
        self.input_wh = input_wh
        self.step_px = step_px  # None when the model takes `input_wh` only
        self._sizes: list[Size] = []  # latest last
        self._waste_px = 0

    def pieces(self, look: Look) -> list[Look]:
        """The look, divided if no canvas can hold it."""
        if not self.step_px:
            return divided(look, self.input_wh)
        width, height = look.canvas_wh
        if width * height <= MAX_CANVAS_PX:
            return [look]
        width = min(width, math.isqrt(MAX_CANVAS_PX))
        return divided(look, (width, MAX_CANVAS_PX // width // 2 * 2))

    def alone(self, look: Look) -> Canvas:
        size_wh = (self._up(look.canvas_wh[0]), self._up(look.canvas_wh[1])) if self.step_px else self.input_wh
        return Canvas(size_wh, [Slot(look, 0, 0)])

    def pack(self, looks: Sequence[Look]) -> list[Canvas]:
        """Each look must fit a canvas."""
        if not self.step_px:
            canvases = []
            while looks:
                slots, looks = _fill(looks, *self.input_wh)
                canvases.append(Canvas(self.input_wh, slots))
            return canvases
        if len(looks) > 1 and total_px(looks) > MAX_CANVAS_PX:
            return self.pack(looks[: len(looks) // 2]) + self.pack(looks[len(looks) // 2 :])
        wide: list[Look] = []
        tall: list[Look] = []
        crops: list[Look] = []
        for look in looks:
            width, height = look.canvas_wh
            is_strip = max(width, height) >= max(STRIP_PX, STRIP_RATIO * min(width, height))
            (crops if not is_strip else wide if width > height else tall).append(look)
        layouts = [[wide, crops, tall], [wide + crops, tall]] if wide and crops else [[wide + crops, tall]]
        options = [[self._canvas(group) for group in groups if group] for groups in layouts]
        return min(options, key=self._cost_px)

    def _cost_px(self, canvases: list[Canvas]) -> float:
        # A new size is likely to be used again, so only part of its cost is charged.
        return sum(
            one.cost_px + self._switch_cost_px + NEW_SIZE_COST_PX / 10 * (not self.is_ready(one)) for one in canvases
        )

    def is_ready(self, canvas: Canvas) -> bool:
        return not self.step_px or canvas.size_wh in self._sizes

    def used(self, canvas: Canvas) -> None:
        self._waste_px = self._waste_px + canvas.waste_px if self.is_ready(canvas) else 0
        self._sizes = [*(size for size in self._sizes if size != canvas.size_wh), canvas.size_wh][-SIZES_KEPT:]

    def _canvas(self, looks: Sequence[Look]) -> Canvas:
        fresh = self._tightest(looks)
        width, height = (max(sides) for sides in zip(*(look.canvas_wh for look in looks), strict=True))
        area_px = total_px(looks)
        roomy = [size for size in self._sizes if size[0] >= width and size[1] >= height and math.prod(size) >= area_px]
        for size in sorted(roomy, key=lambda size: math.prod(size) + self._switch_cost_px * (size != self._sizes[-1])):
            waste_px = max(math.prod(size) - math.prod(fresh.size_wh), 0)
            is_notable = waste_px > NOTABLE_WASTE_PX + self._switch_cost_px
            if is_notable and self._waste_px + 3 * waste_px > NEW_SIZE_COST_PX:
                break
            slots, left_over = _fill(looks, *size)
            if not left_over:
                return Canvas(size, slots, waste_px * is_notable)
        return fresh

    def _tightest(self, looks: Sequence[Look]) -> Canvas:
        if len(looks) == 1 and max(looks[0].canvas_wh) >= STRIP_PX:
            return self.alone(looks[0])
        widths, heights = zip(*(look.canvas_wh for look in looks), strict=True)
        area_px = sum((width + GUTTER_PX) * (height + GUTTER_PX) for width, height in zip(widths, heights, strict=True))
        options = []
        for wanted_px in sorted({max(*widths, math.sqrt(area_px) * 1.2), max(*widths, area_px / max(heights) * 1.1)}):
            slots, _ = _fill(looks, self._up(wanted_px), 1 << 30)
            right = max(slot.left_px + slot.look.canvas_wh[0] for slot in slots)
            bottom = max(slot.top_px + slot.look.canvas_wh[1] for slot in slots)
            options.append(Canvas((self._rung(right), self._rung(bottom)), slots))
        return min(options, key=lambda canvas: canvas.cost_px)

    def _rung(self, length_px: int) -> int:
        """Up to the next of a few lengths, so that a size is likely to be used again."""
        return self._up(
            max(32 * math.ceil(RUNG_RATIO ** math.ceil(math.log(length_px / 32, RUNG_RATIO)) - 0.5), length_px)
        )

    def _up(self, length_px: float) -> int:
        assert self.step_px
        return self.step_px * math.ceil(length_px / self.step_px)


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
