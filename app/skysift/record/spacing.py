"""How much of the last still the camera still sees."""

import math

import cv2
import numpy as np

from skysift.frame import Frame
from skysift.geo.earth import offset_ne_m
from skysift.geo.locate import Site
from skysift.geo.pose import Pose
from skysift.search.motion import CORNERS, Motion

# A Fibonacci lattice: no two points share a row or a column, so straight flight loses them one at a time.
PROBES = np.array([((index + 0.5) / 233, (index * 144 % 233 + 0.5) / 233) for index in range(233)])
NEAR_POINTS = (0.2, 0.6) + CORNERS * (0.6, 0.35)  # low in the picture, as a tilted camera has sky at the top
GUESSED_FOOTPRINT_HEIGHTS = 0.5  # along the track, for a camera whose angles or lens are unknown
LEAST_HEIGHT_M = 20.0  # so that a wandering GPS on the ground does not pass for flight
GUESSED_CROSSING_S = 5.0  # for ground to cross the picture, when nothing else is known
LONGEST_GAP_S = 60.0


class Spacing:
    def __init__(self) -> None:
        self.overlap = 0.0  # of the latest frame with the last still
        self._step = 0.0  # how much of it the latest frame lost
        self._video: tuple[str, tuple[int, int]] | None = None
        self._site = Site()
        self._time_s = self._kept_at_s = -math.inf
        self._homography = np.eye(3)  # from the last still
        self._unfollowed = np.zeros(2)  # in footprints, north and east, while there was only a position
        self._unknown = 1.0  # in footprints, while there was nothing

    def follow(self, frame: Frame, site: Site, motion: Motion | None) -> None:
        """`motion` is since the last call."""
        size_wh, before, elapsed_s = frame.pixels.size_wh, self._site, frame.time_s - self._time_s
        if self._video != (frame.source, size_wh) or elapsed_s < 0:
            self._unknown = 1.0
        elif (step := motion.homography if motion and motion.is_known else _by_poses(before, site)) is not None:
            self._homography = step @ self._homography
        elif before.pose and site.pose and (footprint_m := _guessed_footprint_m(site.pose)):
            moved_m = offset_ne_m(before.pose.lat_deg, before.pose.lon_deg, site.pose.lat_deg, site.pose.lon_deg)
            self._unfollowed += np.divide(moved_m, footprint_m)
        else:
            self._unknown += elapsed_s / GUESSED_CROSSING_S
        self._video, self._site, self._time_s = (frame.source, size_wh), site, frame.time_s
        overlap = max(_shared(self._homography, size_wh) - math.hypot(*self._unfollowed) - self._unknown, 0)
        self.overlap, self._step = overlap, max(self.overlap - overlap, 0)

    def is_due(self, wanted_overlap: float) -> bool:
        """This frame is nearer to that overlap than the next will be."""
        return self.overlap - self._step / 2 <= wanted_overlap or self._time_s - self._kept_at_s >= LONGEST_GAP_S

    def keep(self) -> None:
        """The latest frame is now the last still."""
        self.overlap, self._kept_at_s = 1.0, self._time_s
        self._homography, self._unfollowed, self._unknown = np.eye(3), np.zeros(2), 0.0


def _by_poses(before: Site, site: Site) -> np.ndarray | None:
    then, now = before.view, site.view
    if not (then and now and site.grounds) or site.is_at_odds:
        return None
    return now.homography_from(then, NEAR_POINTS * now.lens.size_wh, site.grounds[0].ranges_m)


def _guessed_footprint_m(pose: Pose) -> float | None:
    heights_m = (pose.rangefinder_m, pose.above_terrain_m, pose.above_home_m)
    height_m = next((height_m for height_m in heights_m if height_m is not None), None)
    return None if height_m is None else GUESSED_FOOTPRINT_HEIGHTS * max(height_m, LEAST_HEIGHT_M)


def _shared(homography: np.ndarray, size_wh: tuple[int, int]) -> float:
    """The lesser of the shares of each picture that the other shows."""
    is_invertible, inverse = cv2.invert(homography)
    if not is_invertible:
        return 0.0
    shares = []
    for mapping in (homography, inverse):
        x, y, depth = mapping[:, :2] @ (PROBES * size_wh).T + mapping[:, 2:]
        shares.append(np.count_nonzero((x > 0) & (y > 0) & (x < depth * size_wh[0]) & (y < depth * size_wh[1])))
    return min(shares) / len(PROBES)
