"""How high, how fast and how far apart lanes may be flown. The in-flight warnings are asked, so the two agree."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from skysift.geo.ground import HORIZON_SINE, LEAST_DEPTH_M
from skysift.geo.limits import Reach, too_fast, too_high
from skysift.geo.surveyor import FOOTPRINT_M, NEARER, PROBES
from skysift.geo.view import View
from skysift.search.attention.pace import BEAT_S

ADVISED_SHARE = 0.7  # of the coarsest pixel: one look found 68% of real people at 0.07 m, and 55% at 0.1 m
HEIGHT_MARGIN = 1.05  # for an error in the height
USUAL_CEILING_M = 120
FASTEST_M_S = 20
GPS_DEVIATIONS = 4  # two for each of two lanes
WAY_SHARE = 0.5  # ground counts if it stays in view for this much of the longest that any does
GRID = 160
PICTURE = np.array([(x, y) for x in np.linspace(0, 1, 9) for y in np.linspace(0, 1, 9)])

BLUR = "blur"
POLICY = "a policy that ignores the camera's motion"
SIGHTINGS = "two sightings while in view"
COMPUTE = "the model's speed"
NOTHING = f"nothing up to {FASTEST_M_S} m/s"


class Strip(NamedTuple):
    """The ground that passes through the picture finely enough. Across the lane, right is positive."""

    left_m: float
    right_m: float
    way_m: float  # for which all of it stays in view


class Row(NamedTuple):
    height_m: int
    speed_m_s: int  # 0 if even the slowest is too fast
    limit: str  # on the speed
    swath_m: float
    spacing_m: int  # 0 if the swath is too narrow for lanes
    is_one_way: bool  # the camera looks so far to one side that lanes flown back would leave gaps


@dataclass(frozen=True)
class Envelope:
    lane_views: Sequence[View]  # every attitude must do
    turn_views: Sequence[View]  # these bound only the height
    reach: Reach
    period_s: float  # between frames that may be searched
    picture_s: float  # to search all of one
    gps_m: float

    def advised(self) -> "Envelope":
        """For a finer pixel than the coarsest that counts, since a pilot flies at the height that is printed."""
        return replace(self, reach=self.reach._replace(coarsest_m_per_px=ADVISED_SHARE * self.reach.coarsest_m_per_px))

    def top_m(self) -> int:
        """0 if there is none."""
        lane_m, turn_m = self._highest_m(self.lane_views), self._highest_m(self.turn_views)
        return _round_m(min(lane_m, turn_m or lane_m))  # a turn that shows only sky is no reason to fly lower

    def rows(self) -> list[Row]:
        top_m = self.top_m()
        lower_m = min(_round_m(top_m * 0.75), USUAL_CEILING_M)
        heights_m = dict.fromkeys((top_m, lower_m, _round_m(lower_m * 2 / 3)))
        return [self._row(height_m) for height_m in heights_m if height_m >= LEAST_DEPTH_M]

    def _highest_m(self, views: Sequence[View]) -> int:
        heights_m = range(math.ceil(LEAST_DEPTH_M), round(FOOTPRINT_M))
        return _most(heights_m, lambda height_m: any(self._is_too_high(view, height_m) for view in views))

    def _is_too_high(self, view: View, height_m: float) -> bool:
        direction = view.directions(PROBES[[NEARER]] * view.lens.size_wh)[0]
        if direction[2] < max(HORIZON_SINE, HEIGHT_MARGIN * height_m / FOOTPRINT_M):
            return True
        return bool(too_high(view, direction * HEIGHT_MARGIN * height_m / direction[2], self.reach))

    def _row(self, height_m: int) -> Row:
        lefts_m, rights_m, ways_m = zip(*(self._strip(view, height_m) for view in self.lane_views), strict=True)
        left_m, right_m = max(lefts_m), min(rights_m)
        swath_m, both_ways_m = max(right_m - left_m, 0), 2 * min(right_m, -left_m)
        is_one_way = both_ways_m < swath_m / 2 and swath_m > 0
        spacing_m = (swath_m if is_one_way else both_ways_m) - GPS_DEVIATIONS * self.gps_m
        speeds_m_s = self._speeds_m_s(min(ways_m))
        limit = min(speeds_m_s, key=speeds_m_s.__getitem__)
        return Row(height_m, speeds_m_s[limit], limit, swath_m, max(math.floor(spacing_m), 0), is_one_way)

    def _strip(self, view: View, height_m: float) -> Strip:
        directions = view.directions(PICTURE * view.lens.size_wh)
        coarsest_m_per_px = self.reach.coarsest_m_per_px * min(self.reach.full_scale, 1)
        farthest_m = np.minimum(coarsest_m_per_px / view.metres_per_px(directions), FOOTPRINT_M)
        ranges_m = np.minimum(height_m / np.maximum(directions[:, 2], HORIZON_SINE), farthest_m)
        north_m, east_m = (np.linspace(min(m), max(m), GRID) for m in directions[:, :2].T * ranges_m)
        offsets_m = np.stack(np.broadcast_arrays(north_m[:, None], east_m, height_m), -1).reshape(-1, 3)
        pixels_xy = view.pixels(offsets_m)
        is_seen = ((pixels_xy >= 0) & (pixels_xy <= view.lens.size_wh)).all(1)
        is_seen &= view.metres_per_px(offsets_m) <= coarsest_m_per_px
        is_seen &= np.linalg.norm(offsets_m, axis=1) <= min(FOOTPRINT_M, height_m / HORIZON_SINE)
        ways_m = np.maximum(is_seen.reshape(GRID, GRID).sum(0) - 1, 0) * (north_m[1] - north_m[0])
        columns = np.flatnonzero(ways_m >= WAY_SHARE * ways_m.max())
        return Strip(float(east_m[columns[0]]), float(east_m[columns[-1]]), float(ways_m[columns].min()))

    def _speeds_m_s(self, way_m: float) -> dict[str, int]:
        view, outline_m = self.lane_views[0], np.array([(0, 0, 0), (way_m, 0, 0)])

        def most_m_s(interval_s: float | None, reach: Reach) -> int:
            def is_too_fast(speed_m_s: int) -> bool:
                moving = replace(view, pose=replace(view.pose, velocity_ne_m_s=(speed_m_s, 0)))
                return bool(too_fast(moving, outline_m, interval_s, reach))

            return _most(range(1, FASTEST_M_S + 1), is_too_fast)

        sharp = self.reach._replace(exposure_s=None)
        return {
            NOTHING: FASTEST_M_S,
            BLUR: most_m_s(None, self.reach),
            POLICY: most_m_s(0.0, sharp),
            SIGHTINGS: most_m_s(self.period_s * (BEAT_S // self.period_s + 1), sharp),
            COMPUTE: most_m_s(self.picture_s, sharp),
        }


def _most(values: range, is_too_much: Callable[[int], bool]) -> int:
    count = bisect_left(values, True, key=is_too_much)
    return values[count - 1] if count else 0


def _round_m(height_m: float) -> int:
    """Down, to what a pilot would type."""
    step_m = 5 if height_m >= 30 else 1
    return step_m * math.floor(height_m / step_m)
