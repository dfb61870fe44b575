"""Telemetry logs, as ground stations save them: each MAVLink frame follows an 8-byte time."""

import mmap
import re
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any

from pymavlink.dialects.v20 import common as mavlink

from skysift.errors import UsageError
from skysift.geo.pose import Pose
from skysift.link.telemetry import REBOOT_STEP_S, WANTED_IDS, Telemetry
from skysift.link.wire import frame_end, message_id_at

STAMP_BYTES = 8
RECORD = re.compile(rb"\x00[\x00-\x0f].{6}([\xfd\xfe]).{7}", re.DOTALL)  # a time before 2112, and a frame's start
POSITION_WITHIN_BYTES = 50_000_000  # hours of waiting for a fix
READ_AHEAD_S = 2.0
REWIND_S = 10.0


def read_tlog(path: Path, ids: Container[int], most_bytes: int | None = None) -> Iterator[tuple[float, Any]]:
    """The time and content of each message with one of these ids. Damaged records are passed over."""
    codec = mavlink.MAVLink(None)
    try:
        with path.open("rb") as file:
            data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else "it is empty"
        raise UsageError(f"Cannot read {path}: {reason}. Give the .tlog that the ground station saved.") from None
    at = 0
    while record := RECORD.search(data, at, most_bytes or len(data)):
        start = record.start(1)
        head = data[start : start + 10]
        end, message_id = start + frame_end(head, 0), message_id_at(head, 0)
        # Decoding is slow, so an unwanted frame is trusted if another record starts where it ends.
        at = end if message_id not in ids and RECORD.match(data, end) else record.start() + 1
        if message_id in ids and end > start:
            try:
                message = codec.decode(bytearray(data[start:end]))
            except mavlink.MAVError:
                continue
            at = end
            yield int.from_bytes(data[start - STAMP_BYTES : start], "big") / 1e6, message


class LoggedFlight:
    """Poses by seconds from the start of the log. It is read only as far as it is asked."""

    def __init__(self, path: Path):
        self._path = path
        positions = read_tlog(path, {mavlink.MAVLINK_MSG_ID_GLOBAL_POSITION_INT}, POSITION_WITHIN_BYTES)
        if not any(message.lat or message.lon for _, message in positions):
            raise UsageError(f"{path} holds no GPS positions. Give the .tlog of the flight, or a DJI .SRT.")
        self._read_to_s = 0.0
        self._rewind()

    def pose_at(self, time_s: float) -> Pose | None:
        if time_s < self._read_to_s - REWIND_S:
            self._rewind()
        while self._read_to_s < time_s + READ_AHEAD_S and (timed := next(self._messages, None)):
            self._read_to_s, message = timed
            self._telemetry.hear(message, self._read_to_s)
        return self._telemetry.pose_at(time_s)

    def utc_at(self, time_s: float) -> float | None:
        return self._telemetry.utc_at(time_s)

    def _rewind(self) -> None:
        self._telemetry, self._messages, self._read_to_s = Telemetry(), self._timed(), 0.0

    def _timed(self) -> Iterator[tuple[float, Any]]:
        """Time is the autopilot's, as a radio bunches messages and a log may be saved from a faster replay."""
        boot_s = None
        time_s, stamp_s = 0.0, next(read_tlog(self._path, range(2**24)))[0]
        for its_stamp_s, message in read_tlog(self._path, WANTED_IDS):
            its_time_s = time_s + max(its_stamp_s - stamp_s, 0)
            if self._telemetry.is_from_autopilot(message) and (its_boot_ms := getattr(message, "time_boot_ms", 0)):
                if boot_s is not None and its_boot_ms / 1000 > boot_s - REBOOT_STEP_S:
                    its_time_s = time_s + its_boot_ms / 1000 - boot_s
                time_s, stamp_s, boot_s = its_time_s, its_stamp_s, its_boot_ms / 1000
            yield its_time_s, message
