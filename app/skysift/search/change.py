"""Places that changed between two frames once the camera's motion is taken out."""

from dataclasses import dataclass

import cv2
import numpy as np

from skysift.detections import Table
from skysift.search.motion import CORNERS, Motion

LEAST_CHANGE = 10  # grey levels; sensor noise and compression stay below it
EDGE_ALLOWANCE = 0.15  # of local contrast, for resampling and slight parallax
BLOCK_PX = 4
RIM_PX = 2
MOST_CHANGES = 200  # beyond this the whole picture counts as changed
LARGE_SHARE = 0.01  # of the picture
RESTLESS_FADE = 0.8  # for each comparison
RESTLESS_ALLOWANCE = 1.25
NEIGHBOURS = np.ones((3, 3), np.uint8)
BLOCK = np.ones((BLOCK_PX, BLOCK_PX), np.uint8)
FROM_BLOCKS = np.array([[BLOCK_PX, 0, (BLOCK_PX - 1) / 2], [0, BLOCK_PX, (BLOCK_PX - 1) / 2], [0, 0, 1]])
TO_BLOCKS = np.linalg.inv(FROM_BLOCKS)


@dataclass
class Changed(Table):
    """In frame pixels. Novel changes come first, then the strongest."""

    boxes_xyxy: np.ndarray
    novel: np.ndarray  # stronger than is usual there


class ChangeFinder:
    """It remembers where the picture is restless: treetops and poles by parallax, leaves and waves by wind."""

    def __init__(self) -> None:
        self._usual: np.ndarray | None = None

    def find(self, motion: Motion, frame_wh: tuple[int, int]) -> Changed:
        homography = motion.grey_homography
        block_homography = TO_BLOCKS @ homography @ FROM_BLOCKS
        peaks = _peaks(motion, homography, block_homography)
        if self._usual is None:
            self._usual = np.zeros_like(peaks)
        usual = cv2.warpPerspective(self._usual, block_homography, peaks.shape[::-1], flags=cv2.INTER_NEAREST)
        self._usual = cv2.max(cv2.convertScaleAbs(usual, alpha=RESTLESS_FADE), cv2.dilate(peaks, NEIGHBOURS))
        novelty = cv2.addWeighted(peaks, 1, usual, -RESTLESS_ALLOWANCE, 0)
        changed = peaks > LEAST_CHANGE
        fresh = changed & (novelty > LEAST_CHANGE / 2)
        blobs = _blobs(changed)
        if len(blobs) > MOST_CHANGES:
            blobs = _blobs(fresh)
        if len(blobs) > MOST_CHANGES:
            return Changed(np.array([(0, 0, *frame_wh)], np.float32), np.ones(1, bool))
        rows = []
        for x1, y1, x2, y2 in blobs:
            most = cv2.minMaxLoc(novelty[y1:y2, x1:x2])[1]
            is_novel = most > LEAST_CHANGE / 2
            if is_novel and (x2 - x1) * (y2 - y1) > LARGE_SHARE * peaks.size:
                # A swaying tree is always novel somewhere, so only that part of it counts.
                parts = _blobs(fresh[y1:y2, x1:x2], (x1, y1))
                rows += [(True, cv2.minMaxLoc(novelty[t:b, a:r])[1], a, t, r, b) for a, t, r, b in parts]
                is_novel = False
            rows.append((is_novel, most if is_novel else cv2.minMaxLoc(peaks[y1:y2, x1:x2])[1], x1, y1, x2, y2))
        table = np.array(sorted(rows, reverse=True), np.float32).reshape(-1, 6)
        return Changed(table[:, 2:] * (BLOCK_PX * motion.shrink), table[:, 0] > 0)


def _blobs(mask: np.ndarray, origin_xy: tuple[int, int] = (0, 0)) -> list[tuple[int, int, int, int]]:
    outlines, _ = cv2.findContours(mask.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=origin_xy)
    return [(x, y, x + width, y + height) for x, y, width, height in map(cv2.boundingRect, outlines)]


def _peaks(motion: Motion, homography: np.ndarray, block_homography: np.ndarray) -> np.ndarray:
    """The strongest change in each block that both frames show."""
    grey = motion.grey
    expected = cv2.warpPerspective(motion.grey_before, homography, grey.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
    contrast = cv2.morphologyEx(expected, cv2.MORPH_GRADIENT, NEIGHBOURS)
    excess = cv2.addWeighted(cv2.absdiff(grey, expected, expected), 1, contrast, -EDGE_ALLOWANCE, 0, contrast)
    # At an edge, the blur had no neighbours to work with.
    excess[:RIM_PX] = excess[-RIM_PX:] = excess[:, :RIM_PX] = excess[:, -RIM_PX:] = 0
    peaks = np.ascontiguousarray(cv2.dilate(excess, BLOCK, expected, anchor=(0, 0))[::BLOCK_PX, ::BLOCK_PX])
    inner_xy = 1 + CORNERS * np.subtract(peaks.shape[::-1], 3)
    shared_xy = np.rint(cv2.perspectiveTransform(inner_xy[None], block_homography)).astype(np.int32)
    return cv2.min(peaks, cv2.fillConvexPoly(np.zeros_like(peaks), shared_xy, (255,)))
