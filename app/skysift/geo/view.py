"""One picture's camera, placed and aimed. Offsets are north, east and down from it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from skysift.errors import UsageError
from skysift.geo.earth import offset_ne_m
from skysift.geo.lens import Lens, focal_long_sides, read_calibration
from skysift.geo.pose import Pose, heading_rad, rotation
from skysift.geo.settings import CameraSettings, ErrorSettings

FOV_ERROR_SHARE = 0.015  # makers round it, and it leaves distortion out
COURSE_ERROR_RAD = math.radians(15)  # a crosswind turns the nose off the track
COURSE_SPEED_M_S = 2.0
SWAY_M_S2, SWAY_RAD_S2 = 3.0, 0.3  # what may pass unnoticed between two samples
SAME_TAKE_OFF_M = 2.0

Ranges = Callable[[np.ndarray], np.ndarray]  # to the ground, along directions


class Errors(NamedTuple):
    """Standard deviations. The unsteady ones do not cancel between two views."""

    position_m: float
    angle_rad: float
    heading_rad: float
    unsteady_m: float
    unsteady_rad: float


@dataclass(frozen=True)
class View:
    pose: Pose
    lens: Lens
    ned_from_camera: np.ndarray
    up_m: float  # above the sea, or else above home
    errors: Errors

    def directions(self, points_xy: np.ndarray) -> np.ndarray:
        """Of length 1."""
        directions = self.lens.directions(points_xy) @ self.ned_from_camera.T
        return directions / np.sqrt((directions * directions).sum(1, keepdims=True))

    def pixels(self, offsets_m: np.ndarray) -> np.ndarray:
        return self.lens.pixels(offsets_m @ self.ned_from_camera)

    def metres_per_px(self, offsets_m: np.ndarray) -> np.ndarray:
        return offsets_m @ self.ned_from_camera[:, 0] / self.lens.focal_px

    def offset_of(self, other: "View") -> np.ndarray:
        north_m, east_m = offset_ne_m(self.pose.lat_deg, self.pose.lon_deg, other.pose.lat_deg, other.pose.lon_deg)
        return np.array((north_m, east_m, self.up_m - other.up_m))

    def homography_from(self, earlier: "View", points_xy: np.ndarray, ranges_m: Ranges) -> np.ndarray | None:
        """Of the ground under four points of this picture. None if either view does not meet it."""
        directions = self.directions(points_xy)
        then_xy = earlier.pixels(earlier.offset_of(self) + directions * ranges_m(directions)[:, None])
        if not np.isfinite(then_xy).all():
            return None
        homography = cv2.getPerspectiveTransform(then_xy.astype(np.float32), points_xy.astype(np.float32))
        return homography * np.sign(homography[2] @ (*then_xy[0], 1))

    @property
    def take_off_m(self) -> float:
        """On the scale of `up_m`."""
        return self.up_m - (self.pose.above_home_m or self.up_m)

    def shares_take_off(self, other: "View") -> bool:
        return is_one_take_off(self.take_off_m, other.take_off_m)


def is_one_take_off(first_m: float, second_m: float) -> bool:
    """Each flight's barometer starts from its own zero, so heights from two cannot be compared."""
    return abs(first_m - second_m) < SAME_TAKE_OFF_M


class Camera:
    def __init__(self, settings: CameraSettings, errors: ErrorSettings, video_wh: tuple[int, int] | None = None):
        self._settings = settings
        self._errors = errors
        self._calibrated = read_calibration(Path(settings.calibration)) if settings.calibration else None
        angles_deg = settings.roll_deg, settings.pitch_deg or 0, settings.yaw_deg
        self._mount = None if settings.pitch_deg is None else rotation(*map(math.radians, angles_deg))
        if self._calibrated and video_wh and not self._calibrated.resized(video_wh):
            raise UsageError(
                "{} is for pictures of {}x{}, and this video is {}x{}, another shape. Calibrate in this mode.".format(
                    settings.calibration, *self._calibrated.size_wh, *video_wh
                )
            )

    def view(self, pose: Pose, size_wh: tuple[int, int], is_from_file: bool = False) -> View | str:
        """Or what is unknown. Angles stored with a picture are that camera's own, so they overrule the mount."""
        up_m = pose.above_home_m if pose.alt_amsl_m is None else pose.alt_amsl_m
        is_fixed = self._mount is not None and self._settings.mount == "fixed"
        by_gimbal = pose.ned_from_gimbal is not None and (is_from_file or not is_fixed)
        aim = pose.ned_from_gimbal if by_gimbal else self._aim(pose)
        if aim is None:
            return "camera angles" if self._mount is None else "heading"
        if not (lens := self._lens(pose, size_wh)):
            return "field of view"
        if up_m is None:
            return "height"
        errors = self._errors_of(pose)
        if not by_gimbal and self._settings.mount == "course":
            errors = errors._replace(heading_rad=max(errors.heading_rad, COURSE_ERROR_RAD))
        return View(pose, lens, aim, up_m, errors)

    def _aim(self, pose: Pose) -> np.ndarray | None:
        airframe, velocity_m_s = pose.ned_from_airframe, pose.velocity_ne_m_s or (0, 0)
        if self._mount is None:
            return None
        if self._settings.mount == "course":
            is_under_way = pose.speed_m_s > COURSE_SPEED_M_S
            return rotation(0, 0, math.atan2(velocity_m_s[1], velocity_m_s[0])) @ self._mount if is_under_way else None
        if airframe is None:
            return None
        if self._settings.mount == "level":
            airframe = rotation(0, 0, heading_rad(airframe))
        return airframe @ self._mount

    def _lens(self, pose: Pose, size_wh: tuple[int, int]) -> Lens | None:
        """A camera that tells of a very different focal length has zoomed, or is not the one in the settings."""
        settings, told = self._settings, pose.focal_long_sides
        lens = self._calibrated and self._calibrated.resized(size_wh)
        if not lens and settings.hfov_deg:
            lens = Lens.plain(size_wh, focal_long_sides(settings.hfov_deg), FOV_ERROR_SHARE)
        lens = lens and lens.zoomed(settings.zoom)
        if told and not (lens and 0.8 < told * max(size_wh) / lens.focal_px < 1.25):
            return Lens.plain(size_wh, told, max(pose.focal_error_share, FOV_ERROR_SHARE))
        return lens

    def _errors_of(self, pose: Pose) -> Errors:
        told, gap_s = self._errors, pose.sample_gap_s
        sway_m, sway_rad = SWAY_M_S2 * gap_s**2 / 2, SWAY_RAD_S2 * gap_s**2 / 2
        late_m = pose.speed_m_s * told.timing_s / math.sqrt(2)  # shared by two axes
        tilt_rad = math.hypot(pose.tilt_rate_rad_s * told.timing_s, sway_rad)
        yaw_rad = pose.yaw_rate_rad_s * told.timing_s
        return Errors(
            position_m=math.hypot(max(told.gps_m, pose.gps_error_m), late_m, sway_m),
            angle_rad=math.hypot(math.radians(told.attitude_deg), tilt_rad),
            heading_rad=math.hypot(math.radians(told.heading_deg), yaw_rad),
            unsteady_m=sway_m,
            unsteady_rad=math.hypot(tilt_rad, yaw_rad),
        )
