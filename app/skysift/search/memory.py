"""When each cell of the picture was last examined, carried along with the camera."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from skysift.frame import Frame
from skysift.search.looks import Look, look_at, rects
from skysift.search.motion import Motion

CELLS_ALONG = 160
SUBCELL_BITS = 4
NEVER_S = -math.inf
MOST_GROWTH = 2.0  # after this much zoom or descent, ground shows what was too small to see
CROP_PX = 160
NEVER_AGE_S = 60.0
GOLDEN_SHARE = 0.618034  # successive multiples spread evenly over 0..1


class TileMemory:
    """Past looks are kept as outlines and drawn afresh each frame: a warped map would lose slow motion to rounding."""

    def __init__(self, frame_wh: tuple[int, int], recent_s: float):
        self._recent_s = recent_s
        self.frame_wh = frame_wh
        self.columns, self.rows = (max(1, round(CELLS_ALONG * side / max(frame_wh))) for side in frame_wh)
        self.cell_wh = np.divide(frame_wh, (self.columns, self.rows))
        self._outlines_xy = np.zeros((0, 4, 2), np.float32)
        self._growths = np.zeros(0)  # of the ground's area in the picture, since each look
        self._times_s = np.array([NEVER_S])  # entry 0 is for cells under no outline
        self._latest = np.zeros((self.rows, self.columns), np.int32)

    @property
    def examined_at_s(self) -> np.ndarray:
        return self._times_s[self._latest]

    def never_examined(self) -> np.ndarray:
        return (self._latest == 0).view(np.uint8)

    def box(self, column: int, row: int, columns: int, rows: int, margin_px: float) -> list[float]:
        """A block of cells in frame pixels, grown by a margin."""
        width, height = self.cell_wh.tolist()
        x, y = column * width, row * height
        return [x - margin_px, y - margin_px, x + columns * width + margin_px, y + rows * height + margin_px]

    def oldest_s(self) -> float:
        """The time of the oldest look that is still some cell's latest."""
        oldest = (self._latest - 1).view(np.uint32).min() + 1 if self._latest.any() else 0  # 0 wraps to the top
        return float(self._times_s[oldest]) if oldest else math.inf

    def stalest_first(self, looks: list[Look], frame: Frame) -> list[Look]:
        """Equals take turns, for over water all ground is new in every frame."""
        age_s = np.minimum(frame.time_s - self.examined_at_s, NEVER_AGE_S)
        turn = int(frame.index * GOLDEN_SHARE % 1 * len(looks))

        def staleness(look: Look) -> float:
            ages_s = age_s[self.cells(look.rect)]
            return round(float(ages_s.mean()), 3) if ages_s.size else 0

        return sorted(looks[turn:] + looks[:turn], key=staleness, reverse=True)

    def trimmed(self, look: Look, overlap_px: int) -> Look:
        """The part of a look round its unexamined cells, if it has any."""
        rows, columns = self.cells(look.rect)
        x, y, width, height = cv2.boundingRect(self.never_examined()[rows, columns].copy())
        if not width:
            return look
        x1, y1, x2, y2 = self.box(columns.start + x, rows.start + y, width, height, overlap_px / look.scale)
        part = max(x1, look.x1), max(y1, look.y1), min(x2, look.x2), min(y2, look.y2)
        return look_at(part, look.scale, self.frame_wh)

    def cells(self, box_xyxy: Sequence[float]) -> tuple[slice, slice]:
        """The rows and columns whose centres are in the box."""
        width, height = self.cell_wh.tolist()
        x1, y1, x2, y2 = box_xyxy
        return slice(max(0, round(y1 / height)), max(0, round(y2 / height))), slice(
            max(0, round(x1 / width)), max(0, round(x2 / width))
        )

    def carry(self, motion: Motion | None) -> tuple[float, float]:
        """Returns the ground that left the picture, and the part of it never examined, both in pictures."""
        stays = np.zeros_like(self._latest, np.uint8)
        if motion is None:
            kept = np.zeros(len(self._outlines_xy), bool)
        else:
            corners = _outlines(np.array([(0, 0, *self.frame_wh)], np.float32))
            corners_before = cv2.perspectiveTransform(corners, np.linalg.inv(motion.homography))
            self._draw(stays, corners_before, 1)
            self._outlines_xy = motion.carry_points(self._outlines_xy)
            self._growths *= math.prod(self.frame_wh) / max(cv2.contourArea(corners_before[0]), 1)
            showing = np.bincount(self._latest.ravel(), minlength=len(self._times_s))[1:] > 0
            kept = showing & (self._growths < MOST_GROWTH)
        self._outlines_xy, self._growths = self._outlines_xy[kept], self._growths[kept]
        self._times_s = self._times_s[np.append(True, kept)]
        gone = self._latest[stays == 0]
        self._latest[:] = 0
        self._draw(self._latest, self._outlines_xy, 1)
        return gone.size / stays.size, np.count_nonzero(gone == 0) / stays.size

    def record(self, looks: Sequence[Look], time_s: float) -> None:
        """Crops of examined ground, and looks at ground that was examined lately, are not worth carrying."""
        news = [look for look in looks if self._is_news(look, time_s)]
        if not news:
            return
        outlines = _outlines(rects(news))
        self._draw(self._latest, outlines, len(self._times_s))
        self._outlines_xy = np.concatenate((self._outlines_xy, outlines))
        self._growths = np.append(self._growths, np.ones(len(outlines)))
        self._times_s = np.append(self._times_s, [time_s] * len(outlines))

    def _is_news(self, look: Look, time_s: float) -> bool:
        oldest = self._latest[self.cells(look.rect)].min(initial=len(self._times_s) - 1)
        is_crop = max(look.canvas_wh) < CROP_PX
        return oldest == 0 or (self._times_s[oldest] < time_s - self._recent_s and not is_crop)

    def _draw(self, cells: np.ndarray, outlines_xy: np.ndarray, first_value: int) -> None:
        # OpenCV fills every cell that an outline touches, so outlines are drawn half a cell smaller.
        points = outlines_xy / self.cell_wh - 0.5
        points += 0.5 * np.sign(points.mean(1, keepdims=True) - points)
        for value, outline in enumerate(np.rint(points * 2**SUBCELL_BITS).astype(np.int32), first_value):
            cv2.fillConvexPoly(cells, outline, (value,), shift=SUBCELL_BITS)


def _outlines(boxes_xyxy: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray(boxes_xyxy[:, [[0, 1], [2, 1], [2, 3], [0, 3]]])
