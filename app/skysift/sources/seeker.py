"""Single frames of a video file, by their time."""

import math
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from itertools import chain
from pathlib import Path
from typing import cast

import av

from skysift.frame import Pixels
from skysift.sources.tone import MEMORY_S, SteadyTone
from skysift.sources.video import is_deep_grey, main_stream, open_container, pixels_of


class Seeker:
    """Frames that are asked for in order share the decoding from their key frame."""

    def __init__(self, path: Path):
        self.path = path
        self._files = ExitStack()
        self._streams: list[av.VideoStream] = []  # one that finds key frames, and one that decodes and keeps its place
        self._first: av.VideoFrame | None = None
        self._key_pts: int | None = None
        self._pictures: Iterator[av.VideoFrame] = iter(())  # from that key frame on
        self._last: list[av.VideoFrame] = []  # the frame that was last given,
        self._asked_s = math.inf  # and for which time

    def pixels(self, time_s: float) -> Pixels | None:
        """The frame at that `Frame.time_s`. It is another, or None, where time stamps jump or are missing."""
        asked_s, self._asked_s = self._asked_s, math.inf  # a failure loses the place
        with suppress(av.FFmpegError, IndexError, StopIteration):
            first, tone = self._first or self._open(), SteadyTone()
            if first is None or first.time is None or not (time_base := self._streams[0].time_base):
                return None
            lead_s = min(MEMORY_S, time_s) if is_deep_grey(first) else 0  # its grey levels depend on the frames before
            self._seek(int((first.time + time_s - lead_s) / time_base), may_go_on=time_s >= asked_s and not lead_s)
            for picture in chain(self._last, self._pictures):
                at_s = (picture.time or 0) - first.time
                if at_s > time_s - 1e-3:
                    self._last, self._asked_s = [picture], time_s
                    return pixels_of(picture, tone, at_s)
                if lead_s:
                    pixels_of(picture, tone, at_s)
        return None

    def close(self) -> None:
        self._files.close()

    def _open(self) -> av.VideoFrame | None:
        self.close()
        self._streams = [
            one for _ in range(2) if (one := main_stream(self._files.enter_context(open_container(self.path))))
        ]
        stream = self._streams[1]
        stream.codec_context.thread_type = "AUTO"
        self._first = next(_file_of(stream).decode(stream))
        return self._first

    def _seek(self, pts: int, may_go_on: bool) -> None:
        scout, stream = self._streams
        _file_of(scout).seek(pts, stream=scout)
        key_pts = next(_file_of(scout).demux(scout)).pts
        if not may_go_on or key_pts is None or key_pts != self._key_pts:
            _file_of(stream).seek(pts, stream=stream)
            self._key_pts, self._pictures, self._last = key_pts, _file_of(stream).decode(stream), []


def _file_of(stream: av.VideoStream) -> av.container.InputContainer:
    return cast(av.container.InputContainer, stream.container)
