"""A memory card, or any folder of photographs and videos, searched file after file."""

import hashlib
import json
import os
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from skysift.errors import UsageError
from skysift.frame import Frame
from skysift.sources.listing import Listing, Recording
from skysift.sources.remaining import Work
from skysift.sources.stills import is_radiometric_still, read_still

if TYPE_CHECKING:
    from skysift.sources.video import Video

STILL_PERIOD_S = 1.0  # stills have no rate; a power budget counts each as a second


class Card:
    def __init__(self, path: Path, listing: Listing, busy_cores: int = 1, gps_order: str | None = None):
        self._listing = listing
        self._recordings = listing.recordings
        self._busy_cores = busy_cores
        self._gps_order = gps_order
        self.faults = list(listing.faults)
        self.gone: str | None = None  # why the search stopped short, if the card was pulled out
        self.passed_over = listing.passed_over
        if not self._recordings:
            raise UsageError(
                self.faults[0]
                if self.faults
                else f"{path} holds no pictures or videos. Give a folder with JPEG, PNG, TIFF, MP4 or MOV files in it."
            )
        self.names = [recording.name for recording in self._recordings]
        self.has_video = any(recording.is_video for recording in self._recordings)
        self.frame_count = None if self.has_video else len(self._recordings)
        self.fingerprint = _fingerprint(self._recordings)
        self.frame_period_s, self.video_wh = self._first_video_format()

        self._numbers = {name: number for number, name in enumerate(self.names)}
        self._video_frame_counts: dict[str, int | None] = {}
        self._work_before = [Work(0, 0)]
        for recording in self._recordings:
            self._work_before.append(self._work_before[-1] + _work(recording))
        self.work = self._work_before[-1]
        self.work_skipped = self._work_before[0]

        self._frames = self._read(0)
        self._opening = list(islice(self._frames, 1))
        if not self._opening:  # refuse it before anything is written
            raise UsageError(self.faults[0] + (" No other file there can be read." if self.faults[1:] else ""))

    @property
    def is_radiometric(self) -> bool:
        """Whether every file that can be read is. It stops at the first that is not."""
        for recording in self._recordings:
            with suppress(UsageError):  # named when its turn comes
                if not self._is_radiometric(recording):
                    return False
        return True

    def resume_after(self, source_name: str) -> None:
        """Skips that file and all before it. Call it before `frames`."""
        if source_name not in self._numbers:
            raise UsageError(f"Cannot resume after {source_name}, which is no longer there. Give another --out.")
        first = self._numbers[source_name] + 1
        self._frames.close()
        self._frames, self._opening = self._read(first), []
        self.faults[:] = self._listing.faults
        self.work_skipped = self._work_before[first]

    def frames(self) -> Iterator[Frame]:
        while self._opening:
            yield self._opening.pop()
        yield from self._frames

    def work_through(self, frame: Frame) -> Work:
        """How much of the card lies behind, once this frame is searched."""
        number = self._numbers[frame.source]
        recording = self._recordings[number]
        if not recording.is_video:
            return self._work_before[number + 1]
        count = self._video_frame_counts[frame.source]
        share = min((frame.index + 1) / count, 1) if count else 0
        return self._work_before[number] + Work(0, share * recording.size_bytes)

    def _read(self, first: int) -> Generator[Frame, None, None]:
        for number, recording in enumerate(self._recordings[first:], first):
            try:
                if recording.is_video:
                    yield from self._read_video(recording)
                else:
                    yield read_still(recording.path, self._work_before[number].stills, recording.name)
            except UsageError as error:  # one bad file must not cost the rest of the search
                if number and not any(os.path.exists(one.path) for one in self._recordings[number - 1 : number + 2]):  # noqa: PTH110
                    self.gone = f"The files from {recording.name} on have gone. Put the card back, and run this again."
                    return
                self.faults.append(str(error))

    def _read_video(self, recording: Recording) -> Iterator[Frame]:
        with closing(self._open_video(recording)) as video:
            self._video_frame_counts[recording.name] = video.frame_count
            video.find_telemetry(recording.subtitles, self._gps_order)
            try:
                for frame in video.frames():
                    yield replace(frame, source=recording.name)
            finally:
                self.faults += video.faults

    def _open_video(self, recording: Recording) -> "Video":
        from skysift.sources.video import Video

        return Video(recording.path, self._busy_cores)

    def _is_radiometric(self, recording: Recording) -> bool:
        if not recording.is_video:
            return is_radiometric_still(recording.path)
        with closing(self._open_video(recording)) as video:
            return video.is_radiometric

    def _first_video_format(self) -> tuple[float, tuple[int, int] | None]:
        for recording in self._recordings:
            if recording.is_video:
                with suppress(UsageError), closing(self._open_video(recording)) as video:  # named when its turn comes
                    return video.frame_period_s, video.video_wh
        return STILL_PERIOD_S, None


def _work(recording: Recording) -> Work:
    return Work(0, recording.size_bytes) if recording.is_video else Work(1, 0)


def _fingerprint(recordings: list[Recording]) -> str:
    """The same wherever the card is mounted or copied to."""
    files = [(one.name, one.size_bytes, one.subtitles and one.subtitles.name) for one in recordings]
    return hashlib.sha256(json.dumps(files).encode()).hexdigest()[:32]
