"""The pose that a photograph's tags give. NaN stands for a missing tag, and fails every comparison."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
from PIL.ExifTags import GPS, Base

from skysift.geo.pose import Pose, rotation
from skysift.sources.recorded import equivalent_long_side_mm, is_fix, known, rotation_from_deg, zoomed
from skysift.sources.tags import Tags, number, sexagesimal, text

DJI_PREFIXES = ("drone-dji", "drone")  # the second is Autel's copy of the first
GIMBAL_TAGS = (
    *(f"{prefix}:Gimbal{{}}Degree" for prefix in DJI_PREFIXES),
    "drone-parrot:Camera{}Degree",
    "drone-skydio:CameraOrientationNED/drone-skydio:{}",
)
AIRFRAME_TAGS = (
    *(f"{prefix}:Flight{{}}Degree" for prefix in DJI_PREFIXES),
    "drone-parrot:Drone{}Degree",
    "drone-skydio:VehicleOrientationNED/drone-skydio:{}",
)
UPRIGHT_ROLL_DEG = {3.0: 180, 6.0: -90, 8.0: 90}  # by EXIF orientation
MIRRORED = (2, 4, 5, 7)
TURNING_VIEWER = re.compile("Windows (Live )?Photo (Viewer|Gallery)")
MOST_PAN_DEG = 30  # of the gimbals that write no yaw
MOST_ALTITUDE_M = 20_000
MM_PER_UNIT = {2.0: 25.4, 3.0: 10.0, 4.0: 1.0, 5.0: 0.001}  # by FocalPlaneResolutionUnit
FOCAL_RANGE = (0.25, 200)  # in long sides; shorter is a fisheye or a wrong tag
FOCAL_AGREEMENT = 0.12
CALIBRATED_ERROR, FOCAL_PLANE_ERROR, UNCHECKED_ERROR = 0.015, 0.025, 0.05

# What skysift's own stills add, by the Pose's field.
OWN_NUMBERS = {
    "rangefinder_m": "skysift:RangefinderMetres",
    "above_terrain_m": "skysift:AboveTerrainMetres",
    "tilt_rate_rad_s": "skysift:TiltRadiansPerSecond",
    "yaw_rate_rad_s": "skysift:YawRadiansPerSecond",
    "sample_gap_s": "skysift:SampleGapSeconds",
}
OWN_PAIRS = {"home_deg": "skysift:HomeLatitudeLongitude", "velocity_ne_m_s": "skysift:NorthEastMetresPerSecond"}
OWN_AIRFRAME = "skysift:Airframe{}Degree"
OWN_FOCAL_ERROR = "skysift:FocalErrorShare"
LOOKING_DOWN = rotation(0, -math.pi / 2, 0)  # the camera when its Camera: angles are all zero


def still_pose(tags: Tags, upright_wh: tuple[int, int]) -> Pose | None:
    if not (position_deg := _position_deg(tags)):
        return None
    stored_wh = (upright_wh[1], upright_wh[0]) if tags.is_sideways else upright_wh
    taken_wh = number(tags.exif.get(Base.ExifImageWidth)), number(tags.exif.get(Base.ExifImageHeight))
    is_whole = _is_whole(tags, stored_wh, taken_wh)
    is_aligned = is_whole and not _was_turned(tags, stored_wh, taken_wh) and tags.orientation not in MIRRORED
    upright_roll_deg = UPRIGHT_ROLL_DEG.get(tags.orientation, 0)
    is_own = any(tag.startswith("skysift:") for tag in tags.xmp)  # not by Make, which the simulator shares
    gimbal, airframe = (_own_rotations if is_own else _rotations)(tags) if is_aligned else (None, None)
    focal, focal_error_share = _focal_long_sides(tags, stored_wh, taken_wh) if is_whole else (math.nan, 0.0)
    velocity_ne_m_s = _dji(tags, "FlightXSpeed"), _dji(tags, "FlightYSpeed")
    exposure_s = number(tags.exif.get(Base.ExposureTime))
    pose = Pose(
        *position_deg,
        *_altitudes_m(tags),
        ned_from_airframe=None if upright_roll_deg else airframe,  # a mount's angles describe the stored picture
        ned_from_gimbal=None if gimbal is None else gimbal @ rotation(math.radians(upright_roll_deg), 0, 0),
        velocity_ne_m_s=velocity_ne_m_s if 0 < math.hypot(*velocity_ne_m_s) < 100 else None,
        gps_error_m=_gps_error_m(tags),
        focal_long_sides=known(focal),
        focal_error_share=focal_error_share,
        exposure_s=exposure_s if exposure_s > 0 else None,
    )
    return _with_own_tags(pose, tags) if is_own else pose


def _with_own_tags(pose: Pose, tags: Tags) -> Pose:
    numbers = {name: number(tags.xmp.get(tag)) for name, tag in OWN_NUMBERS.items()}
    pairs = {name: tuple(map(number, tags.xmp.get(tag, "").split(","))) for name, tag in OWN_PAIRS.items()}
    fields: dict[str, Any] = {name: value for name, value in numbers.items() if abs(value) < MOST_ALTITUDE_M}
    fields |= {name: pair for name, pair in pairs.items() if len(pair) == 2 and all(abs(one) <= 180 for one in pair)}
    if 0 <= (error_share := number(tags.xmp.get(OWN_FOCAL_ERROR))) < 1:
        fields["focal_error_share"] = error_share
    return replace(pose, **fields)


def _own_rotations(tags: Tags) -> tuple[np.ndarray | None, np.ndarray | None]:
    """Of the camera and the airframe. Unknown angles are left out, so three zeros are meant."""
    body, airframe = (rotation_from_deg(*_three_angles_deg(tags, pattern)) for pattern in ("Camera:{}", OWN_AIRFRAME))
    return None if body is None else body @ LOOKING_DOWN, airframe


def _rotations(tags: Tags) -> tuple[np.ndarray | None, np.ndarray | None]:
    return _gimbal(tags), rotation_from_deg(*_angles_deg(tags, AIRFRAME_TAGS))


def _first(values: Iterable[float]) -> float:
    return next(filter(math.isfinite, values), math.nan)


def _dji(tags: Tags, *names: str) -> float:
    return _first(number(tags.xmp.get(f"{prefix}:{name}")) for prefix in DJI_PREFIXES for name in names)


def _position_deg(tags: Tags) -> tuple[float, float] | None:
    if text(tags.gps.get(GPS.GPSStatus)) == "V" or tags.xmp.get("drone-dji:GpsStatus") == "Invalid":
        return None

    def from_exif(tag: GPS, side_tag: GPS, signs: dict[str, int]) -> float:
        return abs(sexagesimal(tags.gps.get(tag))) * signs.get(text(tags.gps.get(side_tag)).upper()[:1], math.nan)

    positions_deg = (
        (_dji(tags, "GpsLatitude", "Latitude"), _dji(tags, "GpsLongitude", "GpsLongtitude", "Longitude")),
        (
            from_exif(GPS.GPSLatitude, GPS.GPSLatitudeRef, {"N": 1, "S": -1}),
            from_exif(GPS.GPSLongitude, GPS.GPSLongitudeRef, {"E": 1, "W": -1}),
        ),
    )
    return next((position_deg for position_deg in positions_deg if is_fix(*position_deg)), None)


def _altitudes_m(tags: Tags) -> tuple[float | None, float | None]:
    """Above sea level, and above home."""
    sign = -1 if tags.gps.get(GPS.GPSAltitudeRef) in (1, b"\1") else 1
    amsl_m = _first((_dji(tags, "AbsoluteAltitude"), sign * number(tags.gps.get(GPS.GPSAltitude))))
    above_home_m = _dji(tags, "RelativeAltitude")
    return (
        amsl_m if abs(amsl_m) < MOST_ALTITUDE_M else None,
        above_home_m if abs(above_home_m) < MOST_ALTITUDE_M else None,
    )


def _gps_error_m(tags: Tags) -> float:
    errors_m = (
        max(_dji(tags, "RtkStdLat"), _dji(tags, "RtkStdLon")) if _dji(tags, "RtkFlag") != 0 else math.nan,
        number(tags.gps.get(GPS.GPSHPositioningError)),
        number(tags.xmp.get("Camera:GPSXYAccuracy")),
    )
    return next((error_m for error_m in errors_m if error_m > 0), 0.0)


def _three_angles_deg(tags: Tags, pattern: str) -> list[float]:
    return [number(tags.xmp.get(pattern.format(axis))) for axis in ("Roll", "Pitch", "Yaw")]


def _angles_deg(tags: Tags, patterns: Iterable[str]) -> tuple[float, float, float]:
    """Roll, pitch and yaw. Three zeros mean that they were not recorded."""
    for pattern in patterns:
        roll, pitch, yaw = _three_angles_deg(tags, pattern)
        if abs(roll) + abs(pitch) + abs(yaw) > 0:
            return roll, pitch, yaw
    return math.nan, math.nan, math.nan


def _gimbal(tags: Tags) -> np.ndarray | None:
    roll_deg, pitch_deg, yaw_deg = _angles_deg(tags, GIMBAL_TAGS)
    if math.isnan(pitch_deg) and text(tags.exif.get(Base.Make)).lower().startswith("autel"):
        # Early Autels count pitch from straight down. Other makers put the airframe's angles in these tags.
        roll_deg, from_down_deg, yaw_deg = _angles_deg(tags, ["Camera:{}"])
        is_plain = abs(roll_deg) < 2 and from_down_deg >= 0  # what other values mean is not known
        return rotation_from_deg(0, from_down_deg - 90, yaw_deg) if is_plain else None
    heading_deg = _angles_deg(tags, AIRFRAME_TAGS)[2]
    if yaw_deg == roll_deg == 0 and MOST_PAN_DEG < heading_deg % 360 < 360 - MOST_PAN_DEG:
        return None  # due north to the last digit, on an aircraft that faces elsewhere: only pitch was recorded
    if _dji(tags, "CamReverse") == 1 or _dji(tags, "GimbalReverse") == 1:
        return None  # mounted upside down; whether the angles allow for that is not known
    return rotation_from_deg(roll_deg, pitch_deg, yaw_deg)


def _is_whole(tags: Tags, stored_wh: tuple[int, int], taken_wh: tuple[float, float]) -> bool:
    """A resized copy is whole. In a cropped one or a panorama, the camera's axis is not at the centre."""
    if tags.xmp.get("crs:HasCrop", "").lower() == "true" or "GPano:ProjectionType" in tags.xmp:
        return False
    if not all(side > 0 for side in taken_wh):
        return True
    return math.isclose(max(stored_wh) / min(stored_wh), max(taken_wh) / min(taken_wh), rel_tol=0.02)


def _was_turned(tags: Tags, stored_wh: tuple[int, int], taken_wh: tuple[float, float]) -> bool:
    """Turned pixels leave no record of which way. Windows' viewers save a picture whenever it is turned on screen."""
    is_reshaped = (stored_wh[0] - stored_wh[1]) * (taken_wh[0] - taken_wh[1]) < 0
    return is_reshaped or bool(TURNING_VIEWER.search(text(tags.exif.get(Base.Software))))


def _focal_long_sides(tags: Tags, stored_wh: tuple[int, int], taken_wh: tuple[float, float]) -> tuple[float, float]:
    """With its error share. The 35 mm equivalent is rough but survives resizing, so it vets the finer sources."""

    def plausible(focal: float, long_side: float) -> float:
        return focal / long_side if FOCAL_RANGE[0] * long_side < focal < FOCAL_RANGE[1] * long_side else math.nan

    def exif(tag: Base, default: float = math.nan) -> float:
        return number(tags.exif.get(tag, default))

    if tags.xmp.get("Camera:ModelType") == "fisheye":
        return math.nan, 0.0
    taken_long_px = max(taken_wh) if max(taken_wh) > 0 else max(stored_wh)
    px_per_mm = exif(Base.FocalPlaneXResolution) / MM_PER_UNIT.get(exif(Base.FocalPlaneResolutionUnit, 2), math.nan)
    calibrated_long_px = 2 * max(_dji(tags, "CalibratedOpticalCenterX"), _dji(tags, "CalibratedOpticalCenterY"))
    equivalent = plausible(exif(Base.FocalLengthIn35mmFilm), equivalent_long_side_mm(stored_wh))
    zoom = _first((exif(Base.DigitalZoomRatio), _dji(tags, "DigitalZoomRatio")))
    finer = (
        (plausible(_dji(tags, "CalibratedFocalLength"), _first((calibrated_long_px, taken_long_px))), CALIBRATED_ERROR),
        (plausible(exif(Base.FocalLength) * px_per_mm, taken_long_px), FOCAL_PLANE_ERROR),
    )
    for focal, error_share in finer:
        if abs(focal / equivalent - 1) < FOCAL_AGREEMENT:
            return zoomed(focal, error_share, zoom)
    focal = _first((equivalent, *(focal for focal, _ in finer)))
    return zoomed(focal, UNCHECKED_ERROR, zoom) if math.isfinite(focal) else (math.nan, 0.0)
