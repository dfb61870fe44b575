"""Overlapping, geotagged stills of a video, written on a thread of their own."""

import math
import re
import shutil
import threading
from pathlib import Path
from queue import SimpleQueue

import numpy as np

from skysift.frame import Frame, Yuv420Pixels
from skysift.geo.locate import Site
from skysift.record.geotags import geotags
from skysift.record.jpeg import jpeg_of
from skysift.record.spacing import Spacing
from skysift.record.whole import make_folder, written_whole
from skysift.search.motion import Motion

NAME = re.compile(r"still-(\d+)\.jpg")
USED_SHARES, OVERLAPS = (0.6, 0.9), (0.6, 0.15)  # overlap thins as the room is used
MOST_HELD_BYTES = 40_000_000  # of frames, the one being encoded included
LATE_OVERLAP_SHARE = 0.5  # of the wanted overlap
LATE_FAULT_S = 30.0
CLOSE_WITHIN_S = 10.0

AT_LIMIT = "Stills stopped: stills_mb is used up"
DISK_FULL = "Stills stopped: the disk is nearly full"
FAILING = "Stills stopped: cannot write them"
LATE = "Stills cannot keep up: fly slower or higher"


def stills_in(folder: Path) -> dict[int, Path]:
    """By number, oldest first."""
    numbered = ((int(match[1]), path) for path in folder.glob("*.jpg") if (match := NAME.fullmatch(path.name)))
    return dict(sorted(numbered))


class Stills:
    def __init__(self, folder: Path, most_bytes: int, reserve_bytes: int):
        """`reserve_bytes` of the disk are left free."""
        self._folder = folder
        self._most_bytes = most_bytes
        self._reserve_bytes = reserve_bytes
        earlier = stills_in(folder)
        self._number = max(earlier, default=0)
        self._used_bytes = sum(path.stat().st_size for path in earlier.values())
        self._last_bytes = 1  # the size of the last still, which is the best guess at the next
        self._wanted_overlap = OVERLAPS[0]
        self._spacing = Spacing()
        self._stoppage: str | None = None
        self._is_late, self._late_at_s = False, -math.inf
        self._handed = self._finished = 0  # each is counted by one thread
        self._waiting: SimpleQueue[tuple[Frame, Site] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="stills", daemon=True)
        self._thread.start()

    @property
    def fault(self) -> str | None:
        return self._stoppage or (LATE if self._is_late else None)

    def offer(self, frame: Frame, site: Site, motion: Motion | None) -> None:
        """`motion` is since the last call. The frame's pixels must not be written to afterwards."""
        spacing = self._spacing
        spacing.follow(frame, site, motion)
        if spacing.is_due(self._wanted_overlap):
            frame_bytes = math.prod(frame.pixels.size_wh) * (1.5 if isinstance(frame.pixels, Yuv420Pixels) else 3)
            if self._handed - self._finished < max(MOST_HELD_BYTES // frame_bytes, 1):
                self._handed += 1
                self._waiting.put((frame, site))
                spacing.keep()
            elif spacing.overlap < LATE_OVERLAP_SHARE * self._wanted_overlap:
                self._late_at_s = frame.time_s
        self._is_late = 0 <= frame.time_s - self._late_at_s < LATE_FAULT_S

    def close(self) -> None:
        self._waiting.put(None)
        self._thread.join(CLOSE_WITHIN_S)

    def _serve(self) -> None:
        while job := self._waiting.get():
            try:
                self._stoppage = self._write(*job)
            except Exception:  # whatever it was, the pilot must hear of it, and the next still may do better
                self._stoppage = FAILING
            del job  # or its pixels would be held until the next
            self._finished += 1

    def _write(self, frame: Frame, site: Site) -> str | None:
        """Returns why not, if there is no room."""
        make_folder(self._folder)
        room_bytes, stoppage = min(
            (self._most_bytes - self._used_bytes, AT_LIMIT),
            (shutil.disk_usage(self._folder).free - self._reserve_bytes, DISK_FULL),
        )
        if self._last_bytes > room_bytes:
            return stoppage
        jpeg = jpeg_of(frame.pixels, *geotags(site, frame.pixels.size_wh))
        self._last_bytes = len(jpeg)
        if len(jpeg) > room_bytes:
            return stoppage
        with written_whole(self._folder / f"still-{self._number + 1:06}.jpg") as file:
            file.write(jpeg)
        used_share = (self._used_bytes + len(jpeg)) / (self._used_bytes + room_bytes)
        self._wanted_overlap = float(np.interp(used_share, USED_SHARES, OVERLAPS))
        self._number, self._used_bytes = self._number + 1, self._used_bytes + len(jpeg)
        return None
