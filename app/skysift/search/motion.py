"""How the picture moved between two frames, from sparse optical flow on a small grey copy."""

import math
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from skysift.frame import Pixels

GREY_WIDTH_PX = 960  # at most; the frame is halved until it fits
POINT_COUNT = 60
LEAST_INLIERS = 12
LEAST_INLIER_SHARE = 0.4
INLIER_GREY_PX = 1.0
FLOW_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03)


@dataclass(frozen=True)
class Motion:
    """A homography from the last frame's pixels to this one's, and the grey pictures that it came from."""

    homography: np.ndarray
    grey_homography: np.ndarray
    grey_before: np.ndarray
    grey: np.ndarray
    shrink: int  # frame pixels to one grey pixel

    def then(self, later: "Motion") -> "Motion":
        homographies = later.homography @ self.homography, later.grey_homography @ self.grey_homography
        return Motion(*homographies, self.grey_before, later.grey, self.shrink)

    def carry_points(self, points_xy: np.ndarray) -> np.ndarray:
        if not points_xy.size:
            return points_xy
        return cv2.perspectiveTransform(points_xy.reshape(-1, 1, 2), self.homography).reshape(points_xy.shape)

    def carry_boxes(self, boxes_xyxy: np.ndarray) -> np.ndarray:
        """By the middles of their sides, since the hull of the corners would grow with every turn."""
        x1, y1, x2, y2 = boxes_xyxy.T
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        middles = self.carry_points(np.stack((x1, y, x, y1, x2, y, x, y2), 1)).reshape(-1, 4, 2)
        spans = middles[:, 2:] - middles[:, :2]
        centre, half = middles.mean(1), np.hypot(spans[..., 0], spans[..., 1]) / 2
        return np.hstack((centre - half, centre + half))


class MotionEstimator:
    def __init__(self) -> None:
        self._grey: np.ndarray | None = None
        self._last_homography = np.eye(3)

    def update(self, pixels: Pixels) -> Motion | None:
        """None when the motion is unknown: the first frame, a cut, fog or water."""
        width, height = pixels.size_wh
        shrink = 2 ** max(0, math.ceil(math.log2(max(width, height) / GREY_WIDTH_PX)))
        grey = pixels.grey(shrink)
        grey = cv2.GaussianBlur(grey, (3, 3), 0)  # fine texture shimmers as the camera moves, and would pass for change
        before, self._grey = self._grey, grey
        if before is None or before.shape != grey.shape or min(grey.shape) < 32:
            return None
        # The last motion is the best first guess, and lets a shallow pyramid follow a steady flight.
        found = _homography(before, grey, self._last_homography, levels=2)
        if found is None:
            found = _homography(before, grey, np.eye(3), levels=5)
        self._last_homography = np.eye(3) if found is None else found
        if found is None:
            return None
        to_frame = np.array([[shrink, 0, shrink / 2], [0, shrink, shrink / 2], [0, 0, 1]])
        return Motion(to_frame @ found @ np.linalg.inv(to_frame), found, before, grey, shrink)


def _homography(before: np.ndarray, after: np.ndarray, guess: np.ndarray, levels: int) -> np.ndarray | None:
    starts = _lattice(*before.shape)
    ends, status, _ = cv2.calcOpticalFlowPyrLK(
        before,
        after,
        starts,
        cv2.perspectiveTransform(starts, guess),
        winSize=(16, 16),
        maxLevel=levels,
        criteria=FLOW_STOP,
        flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
        minEigThreshold=5e-4,
    )
    followed = status.ravel() > 0
    if followed.sum() < LEAST_INLIERS:
        return None
    found, inliers = cv2.findHomography(starts[followed], ends[followed], cv2.RANSAC, INLIER_GREY_PX, maxIters=200)
    if found is None or inliers.sum() < max(LEAST_INLIERS, LEAST_INLIER_SHARE * followed.sum()):
        return None
    tilt = np.abs(found[2, :2]) @ before.shape[::-1]
    return found if tilt < 0.3 and 0.5 < np.linalg.det(found[:2, :2]) < 2 else None


@cache
def _lattice(height: int, width: int) -> np.ndarray:
    """Fixed points cost nothing to find, and the flow itself rejects those on blank ground."""
    columns = max(3, round(math.sqrt(POINT_COUNT * width / height)))
    rows = max(3, POINT_COUNT // columns)
    x, y = np.meshgrid((np.arange(columns) + 0.5) * width / columns, (np.arange(rows) + 0.5) * height / rows)
    return np.stack((x, y), -1).reshape(-1, 1, 2).astype(np.float32)
