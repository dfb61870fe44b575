"""A look is a rectangle of the frame at a scale. These functions make, merge and divide looks."""

import math
from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from skysift.boxes import longest_sides

COARSE_SCALE = 0.5
WINDOW_PX = 60
LEAST_CONTEXT_SHARE = 0.22
MOST_CONTEXT_PX = 22
OUTWARD = np.array((1, 1, -1, -1), np.float32)
LEAST_PIECE_PX = 92
JOINED_PX = 92  # high; a taller crop would waste the rest of its row on the canvas
TILE_OVERLAP_SHARE = 0.2
SEAM_OVERLAP_PX = 48  # on the canvas; an object too long for it is cut, and gets a second look


class Look(NamedTuple):
    x1: int
    y1: int
    x2: int
    y2: int
    scale: float

    @property
    def rect(self) -> tuple[int, int, int, int]:
        return self[:4]

    @property
    def canvas_wh(self) -> tuple[int, int]:
        """Even, as YUV needs."""
        half = self.scale / 2
        return 2 * (round((self.x2 - self.x1) * half) or 1), 2 * (round((self.y2 - self.y1) * half) or 1)

    @property
    def shown_rect(self) -> tuple[int, int, int, int]:
        """At half scale it is whole 2x2 blocks, so that their means are the Haar low band. It is up to 2 pixels off."""
        if self.scale != COARSE_SCALE:
            return self.rect
        width, height = self.canvas_wh
        return self.x1, self.y1, self.x1 + 2 * width, self.y1 + 2 * height

    @property
    def canvas_area_px(self) -> float:
        return (self.x2 - self.x1) * (self.y2 - self.y1) * self.scale**2


def rects(looks: Sequence[Look]) -> np.ndarray:
    return np.array([look.rect for look in looks], np.float32).reshape(-1, 4)


def total_px(looks: Iterable[Look]) -> float:
    return sum(look.canvas_area_px for look in looks)


def count_within(looks: Iterable[Look], area_px: float) -> int:
    """How many looks, from the first, fit in this much canvas."""
    return bisect(list(accumulate(look.canvas_area_px for look in looks)), area_px)


def shrunk_to_fit(look: Look, most_wh: tuple[int, int]) -> Look:
    return look._replace(scale=min(look.scale, most_wh[0] / (look.x2 - look.x1), most_wh[1] / (look.y2 - look.y1)))


def context_px(length_px: np.ndarray) -> np.ndarray:
    """The margin that a model needs round an object this long, both on the canvas."""
    return np.minimum(np.maximum((WINDOW_PX - length_px) / 2, LEAST_CONTEXT_SHARE * length_px), MOST_CONTEXT_PX)


def clarity(boxes_xyxy: np.ndarray, rects_xyxy: np.ndarray, scales: np.ndarray | float) -> np.ndarray:
    """The share of its context that each box has inside a rectangle: 1 or more is all, below 0 is outside."""
    gaps = (boxes_xyxy - rects_xyxy) * OUTWARD
    least_gap = np.minimum(np.minimum(gaps[..., 0], gaps[..., 1]), np.minimum(gaps[..., 2], gaps[..., 3]))
    return least_gap * scales / context_px(longest_sides(boxes_xyxy) * scales)


def look_at(box_xyxy: Iterable[float], scale: float, frame_wh: tuple[int, int]) -> Look:
    """The smallest look on even pixels that holds as much of the box as is in the frame."""
    x1, y1, x2, y2 = box_xyxy
    (left, right), (top, bottom) = _even_span(x1, x2, frame_wh[0]), _even_span(y1, y2, frame_wh[1])
    return Look(left, top, right, bottom, scale)


def _even_span(start: float, end: float, length_px: int) -> tuple[int, int]:
    first = 2 * min(max(math.floor(start / 2), 0), (length_px - 1) // 2)
    return first, min(max(2 * math.ceil(end / 2), first + 2), length_px)


def tile_grid(frame_wh: tuple[int, int], tile_wh: tuple[int, int], scale: float) -> list[Look]:
    """Model-sized tiles that overlap by a fifth."""
    return _grid(Look(0, 0, *frame_wh, scale), tile_wh, round(min(tile_wh) * TILE_OVERLAP_SHARE))


def divided(look: Look, most_wh: tuple[int, int]) -> list[Look]:
    """As few equal pieces as keep each within `most_wh` on the canvas."""
    width, height = look.canvas_wh
    if width <= most_wh[0] and height <= most_wh[1]:
        return [look]
    overlap_px = min(SEAM_OVERLAP_PX, min(most_wh) // 2)
    piece_wh = []
    for length_px, most_px in zip(look.canvas_wh, most_wh, strict=True):
        count = 1 if length_px <= most_px else math.ceil((length_px - overlap_px) / (most_px - overlap_px))
        piece_wh.append(min(most_px, (length_px - overlap_px) // count + overlap_px + 4 + round(4 * look.scale)))
    return _grid(look, (piece_wh[0], piece_wh[1]), overlap_px)


def cut_to_fill(look: Look, most_wh: tuple[int, int]) -> list[Look]:
    """Pieces of `most_wh` on the canvas, and smaller ones for what is left, which can share a canvas."""
    width, height = look.canvas_wh
    if width <= most_wh[0] and height <= most_wh[1]:
        return [look]
    return _grid(look, most_wh, min(SEAM_OVERLAP_PX, min(most_wh) // 4), last_px=LEAST_PIECE_PX)


def _grid(look: Look, tile_wh: tuple[int, int], overlap_px: int, last_px: float = math.inf) -> list[Look]:
    columns = _spans(look.x1, look.x2, tile_wh[0], overlap_px, last_px, look.scale)
    rows = _spans(look.y1, look.y2, tile_wh[1], overlap_px, last_px, look.scale)
    return [Look(x1, y1, x2, y2, look.scale) for y1, y2 in rows for x1, x2 in columns]


def _spans(start: int, end: int, tile_px: int, overlap_px: int, last_px: float, scale: float) -> list[tuple[int, int]]:
    """Spans of the frame that each scale to `tile_px` at most. The last slides back to be `last_px` long at least."""
    if 2 * round((end - start) * scale / 2) <= tile_px:
        return [(start, end)]
    lengths_px = (tile_px, tile_px - overlap_px, min(tile_px, last_px))
    length, stride, least = (2 * math.floor(px / scale / 2) for px in lengths_px)
    firsts = range(start, end - length, stride)
    last = min(firsts[-1] + stride, end - least + (end - least) % 2)
    return [(first, min(first + length, end)) for first in (*firsts, last)]


def merged(looks: Sequence[Look], gutter_px: int, most_px: float = math.inf) -> list[Look]:
    """Join looks wherever one costs no more than the two. The first of a pair keeps its place in the order."""
    kept: list[Look] = []
    for look in looks:
        place = len(kept)
        while joint := _first_join(kept, look, gutter_px, most_px):
            index, look = joint
            del kept[index]
            place = min(place, index)
        kept.insert(place, look)
    return kept


def _first_join(kept: list[Look], look: Look, gutter_px: int, most_px: float) -> tuple[int, Look] | None:
    def cost(one: Look) -> float:
        return ((one.x2 - one.x1) * one.scale + gutter_px) * ((one.y2 - one.y1) * one.scale + gutter_px)

    x1, y1, x2, y2, scale = look
    for index, other in enumerate(kept):
        left, top, right, bottom, its_scale = other
        if left <= x2 and x1 <= right and top <= y2 and y1 <= bottom:
            both = Look(min(x1, left), min(y1, top), max(x2, right), max(y2, bottom), max(scale, its_scale))
            is_low = (both.y2 - both.y1) * both.scale <= max((y2 - y1) * scale, (bottom - top) * its_scale, JOINED_PX)
            if is_low and cost(both) <= min(cost(look) + cost(other), max(most_px, cost(other))):
                return index, both
    return None
