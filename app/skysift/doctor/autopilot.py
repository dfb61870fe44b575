"""What was heard on the link, judged: the link itself, the pose and the clock."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from pymavlink.dialects.v20 import common as mavlink

from skysift.doctor import parameters
from skysift.doctor.findings import Finding, failure, not_checked, ok, warning
from skysift.doctor.hearing import TEXT, Hearing
from skysift.geo.pose import Pose
from skysift.link.regulars import POSE_LAG_S
from skysift.link.signing import NEW_STREAM_BEHIND_S
from skysift.link.streams import LEAST_RATE_SHARE, STREAMS
from skysift.settings import Settings

RATES = {"GLOBAL_POSITION_INT": "Position", "ATTITUDE": "Attitude"}
UNKNOWN_SATELLITES = 255
DAY_S = 86400
JAMMING = "A camera ribbon or USB 3 cable near the GPS can jam it: compare the satellites with the board off."


def stack_of(hearing: Hearing | None) -> str | None:
    heartbeat = hearing and hearing.latest.get("HEARTBEAT")
    return parameters.STACKS.get(heartbeat.autopilot) if heartbeat else None


def link_findings(hearing: Hearing) -> Iterator[Finding]:
    if not hearing.autopilot:
        yield _no_autopilot(hearing)
        return
    stack = stack_of(hearing)
    yield ok(f"{stack or 'An autopilot'} is heard on {hearing.url}, as system {hearing.autopilot[0]}.")
    if not hearing.is_answered:
        yield failure(
            "It does not answer, so it may not hear this board, and no find would reach the pilot.",
            "Check the wire from the board's TX to the autopilot's RX."
            if parameters.is_serial(hearing.url)
            else "Check that the router or firewall passes packets both ways.",
            "If the autopilot signs its packets, give the same key in link_key_file.",
        )
    if hearing.has_ground_station:
        yield ok(f'A ground station\'s packets reach this board. It should now show "{TEXT}".')
    else:
        yield warning(
            "No ground station's packets reach this board, so finds may not reach the pilot.",
            "Connect the ground station by its radio and check again. If it is connected, forwarding is off:",
            *parameters.FORWARDING.lines(stack),
        )


def pose_findings(hearing: Hearing, settings: Settings) -> Iterator[Finding]:
    stack = stack_of(hearing)
    pose = hearing.pose_at(hearing.ended_s - POSE_LAG_S)
    yield _fix(hearing, pose)
    for kind, name in RATES.items():
        rate_hz, wanted_hz = hearing.rate_hz(kind), STREAMS[getattr(mavlink, f"MAVLINK_MSG_ID_{kind}")]
        words = f"{name} comes {rate_hz:.0f} times a second"
        if rate_hz >= LEAST_RATE_SHARE * wanted_hz:
            yield ok(f"{words}.")
        elif rate_hz or kind == "ATTITUDE" or _has_fix(hearing):  # with no fix, an autopilot may send no position
            cure = "Use a wire to the autopilot, not the radio's link."
            yield (warning if rate_hz else failure)(
                f"{words}, and {wanted_hz:g} were asked for.", cure, *parameters.STREAMS.lines(stack)
            )
    yield _height(hearing, settings, pose)
    landed = hearing.latest.get("EXTENDED_SYS_STATE")
    if landed and landed.landed_state != mavlink.MAV_LANDED_STATE_UNDEFINED:
        place = "on the ground" if landed.landed_state == mavlink.MAV_LANDED_STATE_ON_GROUND else "in the air"
        yield ok(f"The aircraft says that it is {place} and {'armed' if hearing.is_armed else 'disarmed'}.")
    elif settings.idle_on_ground:
        yield warning(
            "The autopilot does not say whether it has landed, so the search will not idle on the ground.",
            "It is asked for EXTENDED_SYS_STATE. Cure any fault of the link, or update its firmware.",
        )


def clock_findings(hearing: Hearing) -> Iterator[Finding]:
    if hearing.is_answered:
        yield ok("TIMESYNC is answered, so pictures are matched to poses by the autopilot's clock.")
    else:
        yield warning("TIMESYNC is not answered, so poses are timed by their arrival.", "Cure the link first.")
    if (utc_s := hearing.utc_at(time.monotonic())) is None:
        cure = "Wait outdoors for a GPS fix."
        yield warning("No GPS time, so finds are undated.", cure, *parameters.GPS_TIME.lines(stack_of(hearing)))
        return
    ahead_s = time.time() - utc_s
    words = f"GPS time is known. The board's clock is {_span(abs(ahead_s))} {'ahead' if ahead_s > 0 else 'behind'}."
    if abs(ahead_s) < NEW_STREAM_BEHIND_S:
        yield ok(words)
    else:
        yield warning(
            words,
            "Finds take GPS time, but file dates and signed links use the board's.",
            "Connect it to a network once, or fit a clock battery.",
        )


def _no_autopilot(hearing: Hearing) -> Finding:
    url = hearing.url
    if hearing.has_mavlink:
        return failure(
            f"MAVLink arrives on {url}, but no autopilot's heartbeat.",
            "Power the autopilot, and check that this link leads to it and not to a ground station.",
        )
    noise = f"{hearing.received_bytes} bytes arrived on {url}, but no MAVLink."
    words = noise if hearing.received_bytes else f"Nothing arrives on {url}."
    if not parameters.is_serial(url):
        return failure(words, "Check the address and the port. udpin waits to be called, and udpout calls.")
    cure = (
        "The baud rates differ, the ground wire is missing, or the port carries another protocol or a login console."
        if hearing.received_bytes
        else "Power the autopilot. Wire its TX to the board's RX, its RX to the board's TX, and ground to ground."
    )
    return failure(words, cure, *parameters.port_cure(url).lines(None))


def _receivers(hearing: Hearing) -> list[Any]:
    return [hearing.latest[kind] for kind in ("GPS_RAW_INT", "GPS2_RAW") if kind in hearing.latest]


def _has_fix(hearing: Hearing) -> bool:
    return any(gps.fix_type >= mavlink.GPS_FIX_TYPE_3D_FIX for gps in _receivers(hearing))


def _fix(hearing: Hearing, pose: Pose | None) -> Finding:
    counts = [gps.satellites_visible for gps in _receivers(hearing) if gps.satellites_visible != UNKNOWN_SATELLITES]
    satellites = f", with {max(counts)} satellites" if counts else ""
    if pose and _has_fix(hearing):
        return ok(f"3D fix at {pose.lat_deg:.5f},{pose.lon_deg:.5f}{satellites}.")
    if pose:
        return warning("There is a position, but no word of a GPS fix.", *parameters.GPS.lines(stack_of(hearing)))
    if _has_fix(hearing):
        return failure(f"A 3D fix{satellites}, but no position yet.", "Keep the aircraft still for a minute.")
    return failure(
        f"No 3D fix{satellites}, so finds would have no coordinates.",
        f"Wait outdoors. {JAMMING}",
        *parameters.GPS.lines(stack_of(hearing)),
    )


def _height(hearing: Hearing, settings: Settings, pose: Pose | None) -> Finding:
    """A source is judged by whether it is fitted, as on the ground none gives a height that a search would use."""
    terrain = hearing.latest.get("TERRAIN_REPORT")  # not ALTITUDE: parked, some PX4s give a clearance with no sensor
    has_terrain = terrain and terrain.spacing
    sources = ["a rangefinder"] * hearing.has_rangefinder + ["the autopilot's terrain height"] * bool(has_terrain)
    if settings.elevation:
        from skysift.geo.elevation import Elevation

        heights_m = Elevation(Path(settings.elevation)).heights_m
        if not pose:
            return not_checked(f"Whether {settings.elevation} covers this place needs a position.")
        if np.isnan(heights_m(np.array([pose.lat_deg]), np.array([pose.lon_deg]))).any():
            return warning(f"{settings.elevation} does not cover this place.", "Give one that covers the take-off.")
        sources.insert(0, "the elevation file")
    if sources:
        return ok(f"Height above the ground comes from {' and '.join(sources)}.")
    return warning(
        "Height comes only from the take-off and the moving picture, so positions are rougher over slopes.",
        "Give a terrain file in the setting elevation, or:",
        *parameters.HEIGHT.lines(stack_of(hearing)),
    )


def _span(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds < DAY_S else f"{seconds / DAY_S:.1f} days"
