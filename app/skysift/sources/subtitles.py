"""A video's subtitles as a table of cues, with the doubts settled that one cue alone leaves open."""

import codecs
import re
from array import array
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from skysift.errors import UsageError, unreadable
from skysift.sources.cues import LAT_LON, LON_LAT, Cue, parse_cue
from skysift.sources.track import Track

MAX_FILE_BYTES = 500_000_000  # an hour at 60 frames a second makes about 100 MB
MAX_CUES = 1_000_000
MAX_CUE_CHARACTERS = 10_000
MAX_STEP_BACK_S = 2.0
ORDERS = {"lat-lon": LAT_LON, "lon-lat": LON_LAT}
CUE_DTYPE = np.dtype([(name, float) for name in Cue._fields])
TIME_CODE = re.compile(r"(\d{1,3}):(\d\d):(\d\d)[,.](\d{1,4}) *-->")
CLOCK = re.compile(r"\d{4}[-.]\d\d?[-.]\d\d? (\d\d?):(\d\d):(\d\d)(?:[,.](\d{3}))?")
DAY_S = 86_400


def read_subtitles(path: Path, gps_order: str | None = None) -> Track | None:
    """None where the subtitles hold no position: they are captions, or the aircraft had no fix."""
    try:
        if not path.is_file():
            raise UsageError(f"{path} does not exist, or is not a file. Give the video's .SRT file.")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UsageError(f"{path} is over {MAX_FILE_BYTES // 10**6} MB. Give the .SRT file of one video.")
        return track_from(_timed_texts(path), path, gps_order)
    except OSError as error:
        raise unreadable(error, path) from None


def track_from(timed_texts: Iterable[tuple[float, str]], path: Path, gps_order: str | None) -> Track | None:
    if gps_order is not None and gps_order not in ORDERS:
        raise UsageError(f"gps_order is '{gps_order}'. Set it to lat-lon or lon-lat.")
    cues = _table(timed_texts, path)
    if not np.any(_has_position(cues)):
        return None
    _put_latitude_first(cues, path, gps_order)
    _settle_altitude(cues)
    _settle_zoom(cues)
    for part in ("gimbal", "airframe"):
        angles_deg = [cues[f"{part}_{axis}_deg"] for axis in ("roll", "pitch", "yaw")]
        if not np.any(np.nan_to_num(angles_deg)):  # zeros throughout stand for "not recorded"
            angles_deg[0][:] = np.nan
    return Track(cues)


def _timed_texts(path: Path) -> Iterator[tuple[float, str]]:
    first_clock_s, count = None, 0
    for text in _blocks(path):
        if time_code := TIME_CODE.search(text):
            time_s = _seconds(time_code)
        elif (clock := CLOCK.search(text)) and (first_clock_s is not None or not count):  # a file with no time codes
            first_clock_s = _seconds(clock) if first_clock_s is None else first_clock_s
            time_s = (_seconds(clock) - first_clock_s) % DAY_S
        else:
            continue
        count += 1
        yield time_s, text
    if not count:
        raise UsageError(f"{path} holds no subtitles. Copy the .SRT file from the camera again.")


def _blocks(path: Path) -> Iterator[str]:
    """A cue starts at its number or its time code. Blank lines are not relied on, since editors add and drop them."""
    with path.open("rb") as file:
        is_utf16 = file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    block = ""
    with path.open(encoding="utf-16" if is_utf16 else "utf-8-sig", errors="replace") as lines:
        while line := lines.readline(MAX_CUE_CHARACTERS):
            line = " ".join(line.replace("\0", "").split())
            if line.isdigit() or "-->" in line:
                yield block
                block = ""
            if len(block) < MAX_CUE_CHARACTERS:
                block += f" {line}"
    yield block


def _seconds(match: re.Match[str]) -> float:
    hours, minutes, seconds, fraction = match.groups("0")
    return int(hours) * 3600 + int(minutes) * 60 + int(seconds) + int(fraction) / 10 ** min(len(fraction), 3)


def _table(timed_texts: Iterable[tuple[float, str]], path: Path) -> np.ndarray:
    values, last_s = array("d"), -np.inf
    for count, (time_s, text) in enumerate(timed_texts, 1):
        if time_s < last_s - MAX_STEP_BACK_S:
            raise UsageError(
                f"In {path}, time goes back from {last_s:.1f} s to {time_s:.1f} s at subtitle {count}, as when "
                "files are joined. Search each original video with its own .SRT file."
            )
        if count > MAX_CUES:
            raise UsageError(f"{path} has over {MAX_CUES:,} subtitles. Give the .SRT file of one video.")
        if time_s > last_s:
            values.extend(parse_cue(time_s, text))
            last_s = time_s
    return np.frombuffer(values, CUE_DTYPE)


def _has_position(cues: np.ndarray) -> np.ndarray:
    return np.abs(cues["first_deg"]) + np.abs(cues["second_deg"]) > 0


def _put_latitude_first(cues: np.ndarray, path: Path, gps_order: str | None) -> None:
    """The values decide where one cannot be a latitude, then the setting, then the form."""
    is_open = _has_position(cues) & (cues["order_is_named"] == 0)
    if not is_open.any():
        return
    first_deg, second_deg = (np.median(cues[name][is_open]) for name in ("first_deg", "second_deg"))
    forms = cues["order"][is_open]
    if max(abs(first_deg), abs(second_deg)) > 90:
        order = LON_LAT if abs(first_deg) > 90 else LAT_LON
    elif gps_order:
        order = ORDERS[gps_order]
    elif (order := np.median(forms)) not in ORDERS.values() or -order in forms:
        raise UsageError(
            f"{path} does not say which of GPS({first_deg:.4f}, {second_deg:.4f}) is the latitude. "
            "Add --set gps_order=lat-lon if it is the first, or --set gps_order=lon-lat if it is the second."
        )
    if order == LON_LAT:
        for first, second in (("first_deg", "second_deg"), ("home_first_deg", "home_second_deg")):
            cues[first][is_open], cues[second][is_open] = cues[second][is_open], cues[first][is_open]


def _settle_altitude(cues: np.ndarray) -> None:
    """DJI measures height above home in tenths of a metre, and altitude in thousandths."""
    is_given = np.isfinite(cues["either_altitude_m"])
    altitudes_m = cues["either_altitude_m"][is_given]
    is_in_tenths = np.all(np.abs(altitudes_m - altitudes_m.round(1)) < 1e-4)
    cues["above_home_m" if is_in_tenths else "alt_amsl_m"][is_given] = altitudes_m


def _settle_zoom(cues: np.ndarray) -> None:
    """A focal length that rises in step with the zoom includes it."""
    both = cues[["zoom", "equivalent_focal_mm"]][(cues["zoom"] >= 1) & (cues["equivalent_focal_mm"] > 0)]
    if len(both) and both["zoom"].max() > 1.2 * both["zoom"].min():
        unzoomed_mm = both["equivalent_focal_mm"] / both["zoom"]
        if unzoomed_mm.max() < 1.1 * unzoomed_mm.min():
            cues["zoom"] = 1
