"""A still's EXIF and XMP. Only what is known is written. docs/file-formats.md lists the tags."""

import math
from datetime import datetime, timezone
from fractions import Fraction
from typing import Any

import numpy as np
from PIL import Image, TiffTags
from PIL.ExifTags import GPS, IFD, Base
from PIL.TiffImagePlugin import IFDRational

from skysift.geo.lens import Lens
from skysift.geo.locate import Site
from skysift.geo.pose import Pose
from skysift.geo.view import COURSE_ERROR_RAD
from skysift.sources.recorded import equivalent_long_side_mm
from skysift.sources.still_pose import LOOKING_DOWN, OWN_AIRFRAME, OWN_FOCAL_ERROR, OWN_NUMBERS, OWN_PAIRS

NAMESPACES = {
    "Camera": "http://pix4d.com/camera/1.0/",
    "drone-dji": "http://www.dji.com/drone-dji/1.0/",
    "skysift": "urn:skysift:still:1/",
}
# What the EXIF standard asks of every JPEG.
REQUIRED: dict[int, Any] = {
    Base.XResolution: 72,
    Base.YResolution: 72,
    Base.ResolutionUnit: 2,
    Base.YCbCrPositioning: 1,
}
REQUIRED_OF_PHOTO: dict[int, Any] = {
    Base.ExifVersion: b"0232",
    Base.FlashPixVersion: b"0100",
    Base.ComponentsConfiguration: b"\1\2\3\0",
    Base.ColorSpace: 1,
}
# Pillow does not know this one's type, and would guess wrongly.
TiffTags.TAGS_V2_GROUPS[IFD.Exif].setdefault(
    Base.ComponentsConfiguration, TiffTags.TagInfo(Base.ComponentsConfiguration, type=TiffTags.UNDEFINED, length=1)
)
CENTIMETRES = 3  # as FocalPlaneResolutionUnit
LARGEST_TERM = 2**32 - 1  # of an EXIF fraction


def geotags(site: Site, size_wh: tuple[int, int]) -> tuple[bytes, bytes]:
    """The EXIF block and the XMP packet."""
    pose, lens = site.pose, _lens(site, size_wh)
    photo: dict[int, Any] = REQUIRED_OF_PHOTO | {Base.ExifImageWidth: size_wh[0], Base.ExifImageHeight: size_wh[1]}
    gps = _position_tags(pose) if pose else {}
    if site.utc_s:
        moment = datetime.fromtimestamp(round(site.utc_s, 3), timezone.utc)
        photo[Base.DateTimeOriginal], photo[Base.OffsetTimeOriginal] = f"{moment:%Y:%m:%d %H:%M:%S}", "+00:00"
        photo[Base.SubsecTimeOriginal] = f"{moment:%f}"[:3]
        clock = moment.hour, moment.minute, moment.second + moment.microsecond / 1e6
        gps |= {GPS.GPSDateStamp: f"{moment:%Y:%m:%d}", GPS.GPSTimeStamp: tuple(map(_fraction, clock))}
    if pose and pose.exposure_s:
        photo[Base.ExposureTime] = _fraction(pose.exposure_s)
    if lens:
        photo |= _focal_tags(lens)
    exif = Image.Exif()
    exif.update(REQUIRED | {Base.Make: "skysift", Base.Model: "{}x{}".format(*size_wh), IFD.Exif: photo})
    if gps:
        exif[IFD.GPSInfo] = {GPS.GPSVersionID: b"\2\3\0\0"} | gps
    return exif.tobytes(), _packet((_pose_tags(site, pose) if pose else {}) | (_lens_tags(lens) if lens else {}))


def _lens(site: Site, size_wh: tuple[int, int]) -> Lens | None:
    if site.view:
        return site.view.lens
    pose = site.pose
    return (
        Lens.plain(size_wh, pose.focal_long_sides, pose.focal_error_share) if pose and pose.focal_long_sides else None
    )


def _position_tags(pose: Pose) -> dict[int, Any]:
    tags: dict[int, Any] = {
        GPS.GPSLatitudeRef: "S" if pose.lat_deg < 0 else "N",
        GPS.GPSLatitude: _sexagesimal(pose.lat_deg),
        GPS.GPSLongitudeRef: "W" if pose.lon_deg < 0 else "E",
        GPS.GPSLongitude: _sexagesimal(pose.lon_deg),
        GPS.GPSMapDatum: "WGS-84",
    }
    if pose.alt_amsl_m is not None:
        tags |= {
            GPS.GPSAltitudeRef: bytes([int(pose.alt_amsl_m < 0)]),
            GPS.GPSAltitude: _fraction(abs(pose.alt_amsl_m)),
        }
    if pose.gps_error_m:
        tags[GPS.GPSHPositioningError] = _fraction(pose.gps_error_m)
    return tags


def _mm_per_px(lens: Lens) -> float:
    """The sensor's true size is unknown, so lengths are those of the 35 mm camera that would take the same picture."""
    return equivalent_long_side_mm(lens.size_wh) / max(lens.size_wh)


def _focal_tags(lens: Lens) -> dict[int, Any]:
    focal_mm = lens.focal_xy_px[0] * _mm_per_px(lens)
    return {
        Base.FocalLength: _fraction(focal_mm),
        Base.FocalLengthIn35mmFilm: round(focal_mm),
        Base.FocalPlaneXResolution: _fraction(10 * lens.focal_xy_px[0] / focal_mm),
        Base.FocalPlaneYResolution: _fraction(10 * lens.focal_xy_px[1] / focal_mm),
        Base.FocalPlaneResolutionUnit: CENTIMETRES,
    }


def _lens_tags(lens: Lens) -> dict[str, str]:
    tags = {OWN_FOCAL_ERROR: _numbers(lens.error_share)}
    if lens.distortion and not any(lens.distortion[5:]):  # the tag has no room for OpenCV's further terms
        k1, k2, p1, p2, k3 = (*lens.distortion, 0)[:5]
        tags |= {
            "Camera:ModelType": "perspective",
            "Camera:PerspectiveFocalLength": _numbers(lens.focal_xy_px[0] * _mm_per_px(lens)),
            "Camera:PrincipalPoint": _numbers(*np.multiply(lens.centre_xy, _mm_per_px(lens))),
            "Camera:PerspectiveDistortion": _numbers(k1, k2, k3, p1, p2),
        }
    return tags


def _pose_tags(site: Site, pose: Pose) -> dict[str, str]:
    """DJI's angle tags are left out: OpenDroneMap would prefer them, and misreads them from any other make."""
    numbers = {tag: getattr(pose, name) for name, tag in OWN_NUMBERS.items()}
    numbers["drone-dji:RelativeAltitude"] = pose.above_home_m
    numbers["Camera:AboveGroundAltitude"] = pose.rangefinder_m or pose.above_terrain_m
    if (aim := _aim(site, pose)) is not None:
        numbers |= _angle_tags("Camera:{}", aim @ LOOKING_DOWN.T)
    if pose.ned_from_airframe is not None:
        numbers |= _angle_tags(OWN_AIRFRAME, pose.ned_from_airframe)
    tags = {tag: _numbers(value) for tag, value in numbers.items() if value is not None}
    return tags | {tag: _numbers(*pair) for name, tag in OWN_PAIRS.items() if (pair := getattr(pose, name))}


def _aim(site: Site, pose: Pose) -> np.ndarray | None:
    """A heading that was guessed from the course would be read back as a measured one."""
    if not site.view or site.view.errors.heading_rad == COURSE_ERROR_RAD:
        return pose.ned_from_gimbal
    return site.view.ned_from_camera


def _angle_tags(pattern: str, ned_from_body: np.ndarray) -> dict[str, float]:
    (north, right_north, _), (east, right_east, _), (down, right_down, down_down) = ned_from_body.tolist()
    level = math.hypot(north, east)
    if level > 1e-6:
        roll_rad, yaw_rad = math.atan2(right_down, down_down), math.atan2(east, north)
    else:  # roll and yaw are then about one axis
        roll_rad, yaw_rad = 0.0, math.atan2(-right_north, right_east)
    angles_rad = {"Roll": roll_rad, "Pitch": math.atan2(-down, level), "Yaw": yaw_rad % math.tau}
    return {pattern.format(axis): math.degrees(angle_rad) for axis, angle_rad in angles_rad.items()}


def _packet(tags: dict[str, str]) -> bytes:
    fields = {f"xmlns:{prefix}": uri for prefix, uri in NAMESPACES.items()} | tags
    attributes = "".join(f'\n {name}="{value}"' for name, value in fields.items())
    return (
        '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>\n<x:xmpmeta xmlns:x="adobe:ns:meta/">\n'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">\n'
        f'<rdf:Description rdf:about=""{attributes}/>\n</rdf:RDF>\n</x:xmpmeta>\n<?xpacket end="w"?>'
    ).encode()


def _numbers(*values: float) -> str:
    return ",".join(np.format_float_positional(value, 8, trim="-") for value in values)


def _sexagesimal(angle_deg: float) -> tuple[IFDRational, ...]:
    minutes, seconds = divmod(round(abs(angle_deg) * 3600, 5), 60)
    return tuple(map(_fraction, (*divmod(minutes, 60), seconds)))


def _fraction(value: float) -> IFDRational:
    fraction = Fraction(float(value)).limit_denominator(min(1_000_000, int(LARGEST_TERM / (value + 1))))
    return IFDRational(fraction.numerator, fraction.denominator)
