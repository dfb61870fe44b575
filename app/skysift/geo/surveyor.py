"""For each searched frame: where it was taken, what ground it examined, and what stands in the way of a search."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from skysift.frame import Frame, RgbPixels
from skysift.geo.coverage import Coverage
from skysift.geo.earth import moved_deg
from skysift.geo.grid import Block, Cover
from skysift.geo.ground import UNANCHORED_ERROR_M, Ground, HeightMap, grounds_under
from skysift.geo.limits import Reach, glance, too_fast, too_high
from skysift.geo.locate import Fix, Site, best_fix, fix_on
from skysift.geo.pose import Pose
from skysift.geo.relief import Relief
from skysift.geo.view import Camera, View
from skysift.search.gauge import Gauge
from skysift.search.looks import Look
from skysift.search.motion import CORNERS, Motion
from skysift.status import Fault

PROBES = np.array([*CORNERS, (0.5, 0.75), (0.5, 0), (0.5, 1), (0, 0.5), (1, 0.5)])
NEARER = 4  # the probe that speaks for the picture; a tilted camera shows its lower half best
REVIEW_EVERY_S = 0.25
VERIFIED_SHARE = 0.2  # of the height: with a larger error it is still a guess
BENEATH_SINE = 0.8  # a height taken under the aircraft vouches for ground seen this steeply
STEERING_POINTS = 0.25 + CORNERS / 2
NO_PIXELS = RgbPixels(np.zeros((1, 1, 3), np.uint8))
HOVER_M_S = 2.0
FOOTPRINT_M = 500.0  # at most, from the aircraft

PoseSource = Callable[[Frame], tuple[Pose | None, float | None]]  # with the time in UTC


class Surveyor:
    def __init__(self, camera: Camera, reach: Reach, poses: PoseSource, height_map: HeightMap | None):
        self.coverage = Coverage()
        self.faults: dict[Fault, str] = {}
        self.footprint_deg: tuple[tuple[float, float], ...] = ()
        self.gauge: Gauge | None = None  # for the next search; None unless the height is certain
        self._camera = camera
        self._reach = reach
        self._poses = poses
        self._height_map = height_map
        self.start_over()

    def start_over(self) -> None:
        """At a new video, or after a pause."""
        self.gauge = None
        self._relief = Relief()
        self._ground_source: str | None = None
        self._cover = Cover.NONE
        self._last_frame: Frame | None = None
        self._searched_at_s = self._reviewed_at_s = -math.inf

    def steering(self, frame: Frame) -> Callable[[], np.ndarray | None]:
        """Call it for every frame. What it returns works out from the poses how the picture moved since the last."""
        last, self._last_frame = self._last_frame, replace(frame, pixels=NO_PIXELS)

        def homography() -> np.ndarray | None:
            if not last or self._relief.is_at_odds:
                return None
            then, now = (self._view(one, frame.pixels.size_wh)[0] for one in (last, frame))
            if not (isinstance(then, View) and isinstance(now, View)):
                return None
            grounds = grounds_under(now, self._height_map, self._relief.plane(now))
            points_xy = STEERING_POINTS * now.lens.size_wh
            return now.homography_from(then, points_xy, grounds[0].ranges_m) if grounds else None

        return homography

    def site(self, frame: Frame, motion: Motion | None) -> Site:
        """`motion` is since the last call."""
        view_or_lack, pose, utc_s = self._view(frame, frame.pixels.size_wh)
        view = view_or_lack if isinstance(view_or_lack, View) else None
        if not frame.is_still:
            self._relief.follow(view, motion, frame.time_s)
        elif view:
            self._relief.compare(view, frame.pixels)
        interval_s, self._searched_at_s = frame.time_s - self._searched_at_s, frame.time_s
        if not view:
            self._note_lack(str(view_or_lack) if pose else None)
            return Site(pose, utc_s=utc_s)
        grounds = grounds_under(view, self._height_map, self._relief.plane(view))
        site = Site(pose, view, grounds, self._relief.is_at_odds, utc_s, motion is not None)
        if frame.is_still or frame.time_s - self._reviewed_at_s > REVIEW_EVERY_S:
            self._reviewed_at_s = frame.time_s
            self._review(site, view, frame, interval_s)
        elif not self._relief.is_flat:
            self.gauge = None
        return site

    def stand_by(self, frame: Frame) -> Pose | None:
        """On the ground, the faults are only those that would still hold in the air."""
        view_or_lack, pose, _ = self._view(frame, frame.pixels.size_wh)
        self._note_lack(view_or_lack if isinstance(view_or_lack, str) else None)
        return pose

    def cover(self, site: Site, looks: Sequence[Look]) -> list[Block]:
        """Returns the blocks that changed."""
        ground = next((ground for ground in site.grounds if ground.source == self._ground_source), None)
        if not (site.view and ground and self._cover):
            return []
        return self.coverage.add(site.view, ground, looks, self._reach.coarsest_m_per_px, self._cover)

    def _note_lack(self, lack: str | None) -> None:
        self.gauge, self.footprint_deg, self._reviewed_at_s = None, (), -math.inf
        self.faults = {Fault.NO_CAMERA_ANGLES: f"No {lack}: finds are at the aircraft"} if lack else {}

    def _view(self, frame: Frame, size_wh: tuple[int, int]) -> tuple[View | str | None, Pose | None, float | None]:
        pose, utc_s = self._poses(frame)
        return self._camera.view(pose, size_wh, is_from_file=frame.pose is not None) if pose else None, pose, utc_s

    def _review(self, site: Site, view: View, frame: Frame, interval_s: float) -> None:
        directions = view.directions(PROBES * view.lens.size_wh)
        fix = best_fix([fix_on(ground, view, directions[NEARER]) for ground in site.grounds], directions[NEARER])
        self._ground_source, self.gauge, self.footprint_deg = fix.source if fix else None, None, ()
        faults = {Fault.POSE_DISAGREES: "Pictures and pose disagree: check the camera"} if site.is_at_odds else {}
        if not fix:
            self.faults = faults | {Fault.NO_CAMERA_ANGLES: "Ground out of sight, or its height unknown"}
            return
        ranges_m = {ground.source: ground.ranges_m(directions) for ground in site.grounds}
        offsets_m = directions * np.fmin(ranges_m[fix.source], FOOTPRINT_M)[:, None]
        lat_deg, lon_deg = moved_deg(view.pose.lat_deg, view.pose.lon_deg, *offsets_m[: len(CORNERS), :2].T)
        self.footprint_deg = tuple(zip(lat_deg.tolist(), lon_deg.tolist(), strict=True))
        is_first = math.isinf(interval_s) and not frame.is_still
        is_blind, is_blank = glance(frame.pixels)
        faults |= {Fault.BLIND: "Picture is black or white: nothing can be seen"} if is_blind else {}
        faults |= too_fast(
            view, offsets_m[NEARER + 1 :], None if frame.is_still else 0.0 if is_first else interval_s, self._reach
        )
        is_sure = not is_blank and self._is_height_sure(site, fix, directions[NEARER], is_first)
        self._cover = Cover.NONE if faults else Cover.EXAMINED if is_sure else Cover.UNVERIFIED
        self.faults = faults | too_high(view, offsets_m[NEARER], self._reach)
        if not site.is_at_odds and self._is_certain(site.grounds, frame.is_still):
            # Every source has a say, even a guess, but only towards looking closer and believing more.
            sizes_m = np.array(list(ranges_m.values())) * view.metres_per_px(directions)
            self.gauge = Gauge(float(np.nanmin(sizes_m)), float(np.nan_to_num(sizes_m, nan=math.inf).max()))

    def _is_height_sure(self, site: Site, fix: Fix, direction: np.ndarray, is_first: bool) -> bool:
        if fix.source == "home" or fix.range_error_m > VERIFIED_SHARE * fix.range_m or self._relief.is_in_doubt:
            return False
        if any(ground.source == "rays" for ground in site.grounds):
            return True
        is_under_way = bool(site.pose and site.pose.speed_m_s > HOVER_M_S)
        is_about_to_be_checked = (is_first or site.is_motion_known) and is_under_way
        return not is_about_to_be_checked and (fix.source == "elevation" or direction[2] > BENEATH_SINE)

    def _is_certain(self, grounds: Sequence[Ground], is_still: bool) -> bool:
        """A rangefinder over a cliff's edge, or a lens that has zoomed, would mislead. The picture itself cannot."""
        if is_still and grounds[0].source == "elevation" and grounds[0].error_m(0, 0) < UNANCHORED_ERROR_M:
            return True  # a photograph carries its own angles and focal length
        return self._relief.is_flat and len(grounds) > 1 and any(ground.source == "rays" for ground in grounds)
