"""Video files."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

import av
import numpy as np

from skysift.cores import usable_cores
from skysift.errors import UsageError
from skysift.frame import BT601, BT709, BT2020, Frame, Pixels, RgbPixels, Yuv420Pixels

LUMA_WEIGHTS = {1: BT709, 9: BT2020, 10: BT2020}  # by FFmpeg's colour space number
FULL_RANGE = 2
TEXT_CODECS = ("ansi", "bintext", "xbin", "idf")  # FFmpeg would play these text files as pictures of their text
# Cameras write tags that are not UTF-8. PyAV 19 takes them as they are, and dropped this argument.
LENIENT_TAGS: dict[str, Any] = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
MOST_DECODER_THREADS = 4
SHORTFALL_S = 1.0


class Video:
    def __init__(self, path: Path, busy_cores: int = 1):
        self.faults: list[str] = []
        self.passed_over: list[str] = []
        self._path = path
        self._read_to_s = 0.0
        self._is_damaged = False
        self._lost_frames = 0  # that no gap in time has been matched with yet
        cure = "Give a video file, a picture or a folder of pictures."
        try:
            # The whitelist stops a playlist posing as a video from reaching the network.
            self._container = av.open(
                str(path.resolve()), container_options={"protocol_whitelist": "file"}, **LENIENT_TAGS
            )
        except av.FFmpegError as error:
            raise UsageError(
                f"{path} is not a video, or its recording was cut off ({error.strerror}). {cure}"
            ) from None
        stream = self._container.streams.best("video")
        if not isinstance(stream, av.VideoStream) or not _is_footage(stream):
            raise UsageError(f"{path} is not a video: it holds no footage. {cure}")
        self._stream = stream
        # More threads than spare cores would interrupt the search, which then overruns its budget.
        stream.codec_context.thread_count = min(max(usable_cores() - busy_cores, 1), MOST_DECODER_THREADS)
        stream.codec_context.thread_type = "AUTO"
        self.frame_period_s = float(1 / (stream.average_rate or stream.guessed_rate or 30))
        self._duration_s = (self._container.duration or 0) / av.time_base
        self.frame_count = stream.frames or round(self._duration_s / self.frame_period_s) or None
        self._pictures = self._decode()
        self._opening = list(islice(self._pictures, 2))
        if not self._opening:
            raise UsageError(f"{path} is not a readable video: no frame of it can be decoded. {cure}")
        self.video_wh: tuple[int, int] | None = _pixels(self._opening[0]).size_wh

    def frames(self) -> Iterator[Frame]:
        is_still = len(self._opening) == 1  # as a video, it could never give the second sighting that a find needs
        index, time_s, stamp_s = 0, 0.0, None
        while picture := self._opening.pop(0) if self._opening else next(self._pictures, None):
            if index:  # stamps may be missing, or restart where recordings were joined; time must still go forward
                step_s = picture.time - stamp_s if picture.time is not None and stamp_s is not None else 0
                time_s += step_s if step_s > 0 else self.frame_period_s
                skipped = min(self._lost_frames, max(round(step_s / self.frame_period_s) - 1, 0))
                index, self._lost_frames = index + skipped, self._lost_frames - skipped
            self._is_damaged |= picture.is_corrupt
            yield Frame(_pixels(picture), index, round(time_s, 6), self._path.name, is_still)
            index, stamp_s = index + 1, picture.time
        self._note_damage()

    def _decode(self) -> Iterator[av.VideoFrame]:
        # A late start is not taken off, since Matroska counts it in the duration.
        start_s = min(self._container.start_time or 0, 0) / av.time_base
        with self._container:
            try:
                for packet in self._container.demux():
                    if packet.pts is not None and packet.time_base:
                        end_s = float((packet.pts + (packet.duration or 0)) * packet.time_base) - start_s
                        self._read_to_s = max(self._read_to_s, end_s)
                    if packet.stream is self._stream:
                        self._is_damaged |= packet.is_corrupt
                        try:
                            yield from self._stream.decode(packet)
                        except av.FFmpegError:
                            self._is_damaged = True
                            self._lost_frames += 1
            except (av.FFmpegError, IndexError):  # the latter is PyAV meeting a stream that the header did not list
                self._is_damaged = True
                with suppress(av.FFmpegError):
                    yield from self._stream.decode()  # what the decoder still holds

    def _note_damage(self) -> None:
        cure = "Copy it from the camera again."
        if 0 < self._read_to_s < self._duration_s - SHORTFALL_S - self.frame_period_s:
            self.faults.append(
                f"{self._path} is cut off: it ends at {self._read_to_s:.1f} s of {self._duration_s:.1f} s. {cure}"
            )
        elif self._is_damaged:
            self.faults.append(f"{self._path} is damaged or cut off: some frames could not be read whole. {cure}")


def _is_footage(stream: av.VideoStream) -> bool:
    is_cover_art = stream.disposition & av.stream.Disposition.attached_pic
    return bool(stream.codec_context) and stream.name not in TEXT_CODECS and not is_cover_art


def _plane_array(plane: Any) -> np.ndarray:
    return np.frombuffer(plane, np.uint8).reshape(-1, plane.line_size)[: plane.height, : plane.width]


def _pixels(picture: av.VideoFrame) -> Pixels:
    """Upright, and in YUV where that is possible."""
    quarter_turns = round(picture.rotation / 90) % 4

    def upright(image: np.ndarray) -> np.ndarray:
        return np.ascontiguousarray(np.rot90(image, quarter_turns)) if quarter_turns else image

    if not picture.format.name.startswith("yuv") or picture.width % 2 or picture.height % 2:
        return RgbPixels(upright(picture.to_ndarray(format="rgb24")))
    if picture.format.name not in ("yuv420p", "yuvj420p"):
        picture = picture.reformat(format="yuv420p")
    y, u, v = (upright(_plane_array(plane)) for plane in picture.planes)
    return Yuv420Pixels(y, u, v, LUMA_WEIGHTS.get(picture.colorspace, BT601), picture.color_range == FULL_RANGE)
