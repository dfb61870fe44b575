"""Writing the flight record, on a thread of its own, so that a slow or full disk never holds up an alert."""

import os
import shutil
import threading
import time
from collections import deque
from enum import Enum
from pathlib import Path

from skysift.errors import unwritable
from skysift.geo.pictures import Pictures
from skysift.record.entries import Entry, as_line
from skysift.record.folder import LOG
from skysift.record.photos import encoded, picture_names, store_picture

RESERVE_BYTES = 50_000_000  # of the disk, left for finds
SYNC_S = 1.0
RETRY_S = 1.0
MOST_PICTURES_WAITING = 16
STALL_S = 0.1  # with no picture written


class Worth(Enum):
    """The share of the room after which each is no longer written."""

    DETAIL = 0.7  # candidates' and vehicles' pictures, and a live source's detections
    PERSON_PICTURE = 0.9
    HISTORY = 1.0  # track, coverage, status and candidates
    FIND = float("inf")


class Recorder:
    def __init__(self, folder: Path, most_bytes: int, is_live: bool):
        self.error: OSError | None = None  # while writing fails
        self.left_out: set[Worth] = set()
        self._folder = folder
        self._is_live = is_live
        folder.mkdir(exist_ok=True)
        self._used_bytes = sum(entry.stat().st_size for entry in os.scandir(folder))
        self._most_bytes = most_bytes
        self._free_bytes = shutil.disk_usage(folder).free
        self._log = (folder / LOG).open("ab", buffering=0)
        self._may_be_torn = self._log.tell() > 0
        self._finds: deque[bytes] = deque()
        self._rest: deque[bytes | tuple[str, int, Pictures | None, Worth]] = deque()
        self._pictures_waiting = 0
        self._is_closing = self._is_stalled = self._is_writing = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._serve, name="record", daemon=True)
        self._thread.start()

    @property
    def faults(self) -> list[str]:
        return [str(unwritable(self.error, self._folder))] if self.error else []

    def has_room(self, worth: Worth, size_bytes: int = 0) -> bool:
        room_bytes = min(self._most_bytes, self._used_bytes + self._free_bytes - RESERVE_BYTES)
        return self._used_bytes + size_bytes <= worth.value * room_bytes

    def admits(self, worth: Worth, size_bytes: int = 0) -> bool:
        if worth is not Worth.FIND and (self.error or not self.has_room(worth, size_bytes)):
            self.left_out.add(worth)
            return False
        self._spend(size_bytes)
        return True

    def add(self, entry: Entry, worth: Worth = Worth.HISTORY, in_turn: bool = False) -> None:
        """What is worth a find overtakes the rest, unless it must come `in_turn`."""
        line = as_line(entry)
        if self.admits(worth, len(line)):
            with self._changed:
                (self._finds if worth is Worth.FIND and (self.error or not in_turn) else self._rest).append(line)
                self._changed.notify_all()

    def add_pictures(self, kind: str, number: int, pictures: Pictures | None, worth: Worth) -> None:
        """None removes them. A file's search waits for a stalled disk; a live one goes on without the picture."""
        with self._changed:
            most_waiting = MOST_PICTURES_WAITING * (4 if worth is Worth.PERSON_PICTURE and self._is_live else 1)
            patience_s = (0 if self._is_stalled else STALL_S) if self._is_live else None
            has_room = self._changed.wait_for(lambda: self._pictures_waiting < most_waiting or self.error, patience_s)
            self._is_stalled |= not has_room
            if not has_room:
                self.left_out.add(worth)
            elif self.admits(worth):
                self._pictures_waiting += 1
                self._rest.append((kind, number, pictures, worth))
                self._changed.notify_all()

    def await_finds(self, most_s: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._finds or self.error, most_s)

    def flush(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not (self._finds or self._rest or self._is_writing) or self.error)

    def close(self) -> None:
        with self._changed:
            self._is_closing = True
            self._changed.notify_all()
        self._thread.join()
        self._log.close()

    def _serve(self) -> None:
        synced_at_s, is_synced = 0.0, True
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._finds or self._rest or self._is_closing, SYNC_S)
                is_last = self._is_closing and not self._rest
            try:
                has_finds = bool(self._finds)
                is_synced &= not (has_finds or self._rest)
                self._write_finds()
                self._write_next()
                # On a board the power may go at any moment. A file can be searched again.
                if is_last or (has_finds and self._is_live) or time.monotonic() - synced_at_s > SYNC_S:
                    if not is_synced:
                        os.fsync(self._log.fileno())
                    synced_at_s, is_synced = time.monotonic(), True
                    self._free_bytes = shutil.disk_usage(self._folder).free
                self.error = None
            except OSError as error:
                self._fail(error)
            with self._changed:
                self._is_writing = False
                self._changed.notify_all()
            if is_last:
                return

    def _write_finds(self) -> None:
        if count := len(self._finds):
            with self._changed:
                lines = b"".join(self._finds[index] for index in range(count))
            self._append(lines)
            with self._changed:
                for _ in range(count):
                    self._finds.popleft()
                self._changed.notify_all()

    def _write_next(self) -> None:
        with self._changed:
            job = self._rest.popleft() if self._rest else None
            self._pictures_waiting -= isinstance(job, tuple)
            lines = [job] if isinstance(job, bytes) else []
            while lines and self._rest and isinstance(line := self._rest[0], bytes):  # or a slow disk never catches up
                lines.append(line)
                self._rest.popleft()
            self._is_stalled, self._is_writing = False, True
            self._changed.notify_all()
        if isinstance(job, bytes):
            self._append(b"".join(lines))
        elif job:
            kind, number, pictures, worth = job
            jpegs = encoded(pictures) if pictures else (b"", b"")
            if self.admits(worth, sum(map(len, jpegs))):
                for name, jpeg in zip(picture_names(kind, number), jpegs, strict=True):
                    self._spend(-store_picture(self._folder, name, jpeg))

    def _append(self, lines: bytes) -> None:
        unwritten = memoryview(b"\n" * self._may_be_torn + lines)
        self._may_be_torn = True
        while unwritten:
            unwritten = unwritten[self._log.write(unwritten) or 0 :]
        self._may_be_torn = False

    def _spend(self, size_bytes: int) -> None:
        with self._changed:
            self._used_bytes += size_bytes
            self._free_bytes -= size_bytes

    def _fail(self, error: OSError) -> None:
        """Finds are kept, to be tried again. The rest would only pile up."""
        with self._changed:
            self.error, self._pictures_waiting = error, 0
            self.left_out.add(Worth.HISTORY)
            self._rest.clear()
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._is_closing, RETRY_S)
