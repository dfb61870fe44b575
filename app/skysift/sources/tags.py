"""A photograph's EXIF and XMP tags, and the time they give."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timezone
from typing import Any

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from skysift.sources.xmp import read_xmp

MOMENT = re.compile(r"(\d{4})[-:](\d\d)[-:](\d\d)[T ](\d\d):(\d\d):(\d\d)(\.\d+)?(?:Z|([-+])(\d\d):?(\d\d))")
FIRST_YEAR = 2001  # earlier, the clock was never set


@dataclass
class Tags:
    exif: dict[int, Any] = field(default_factory=dict)
    gps: dict[int, Any] = field(default_factory=dict)
    xmp: dict[str, str] = field(default_factory=dict)

    @property
    def orientation(self) -> float:
        return number(self.exif.get(Base.Orientation, 1))

    @property
    def is_sideways(self) -> bool:
        return self.orientation in (5, 6, 7, 8)

    @property
    def utc_s(self) -> float | None:
        """None for a local time with no zone."""
        taken, fraction, zone = (
            text(self.exif.get(tag))
            for tag in (Base.DateTimeOriginal, Base.SubsecTimeOriginal, Base.OffsetTimeOriginal)
        )
        moments_s = (
            _utc_s(f"{taken}.{fraction if fraction.isdigit() else 0}{zone}"),
            _utc_s(f"{text(self.gps.get(GPS.GPSDateStamp))} 00:00:00Z") + self._gps_time_of_day_s(),
            _utc_s(self.xmp.get("drone-dji:UTCAtExposure", "").rstrip("Z") + "Z"),
            _utc_s(self.xmp.get("xmp:CreateDate", "")),
        )
        return next(filter(math.isfinite, moments_s), None)

    def _gps_time_of_day_s(self) -> float:
        hours = sexagesimal(self.gps.get(GPS.GPSTimeStamp))
        return hours * 3600 if 0 <= hours <= 24 else math.nan


def read_tags(image: Image.Image) -> Tags:
    """Each group is read by itself, and Pillow may raise anything on a damaged one."""
    tags = Tags()
    with suppress(Exception):
        exif = image.getexif()
        for tag in (Base.Orientation, Base.Make, Base.Software):
            if tag in exif:
                tags.exif[tag] = exif[tag]
    with suppress(Exception):
        tags.exif = {**image.getexif().get_ifd(IFD.Exif), **tags.exif}
    with suppress(Exception):
        tags.gps = dict(image.getexif().get_ifd(IFD.GPSInfo))
    with suppress(Exception):
        tags.xmp = read_xmp(image.info.get("xmp") or image.getexif().get(Base.XMLPacket, b""))
    return tags


def number(value: Any) -> float:
    """NaN for a tag that is missing or is not a finite number. XMP writes fractions as 529/1000."""
    try:
        top, _, bottom = value.partition("/") if isinstance(value, str) else (value, "", "")
        result = float(top) / float(bottom or 1)
    except (TypeError, ValueError, ArithmeticError):
        return math.nan
    return result if math.isfinite(result) else math.nan


def text(value: Any) -> str:
    return value.strip("\0 ") if isinstance(value, str) else ""


def sexagesimal(value: Any) -> float:
    parts = value if isinstance(value, tuple) and value else (value,)
    return sum(number(part) / 60**place for place, part in enumerate(parts[:3]))


def _utc_s(moment: str) -> float:
    if match := MOMENT.fullmatch(moment):
        *clock, fraction, sign, zone_hours, zone_minutes = match.groups("0")
        year, month, day, hour, minute, second = map(int, clock)
        ahead_s = (int(zone_hours) * 3600 + int(zone_minutes) * 60) * (-1 if sign == "-" else 1)
        with suppress(ValueError):
            whole = datetime(year, month, day, hour, minute, second, tzinfo=timezone.utc)
            return whole.timestamp() + float(fraction) - ahead_s if year >= FIRST_YEAR else math.nan
    return math.nan
