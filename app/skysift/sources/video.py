"""Video files."""

from collections.abc import Iterator
from pathlib import Path

import av
import numpy as np

from skysift.errors import UsageError
from skysift.frame import BT601, BT709, BT2020, Frame, Pixels, RgbPixels, Yuv420Pixels

LUMA_WEIGHTS = {1: BT709, 9: BT2020, 10: BT2020}  # by FFmpeg's colour space number
FULL_RANGE = 2
TEXT_CODECS = ("ansi", "bintext", "xbin", "idf")  # FFmpeg would play these text files as pictures of their text
DECODER_THREADS = 4
SHORTFALL_S = 1.0


class Video:
    def __init__(self, path: Path):
        self.faults: list[str] = []
        self.passed_over: list[str] = []
        self._path = path
        self._read_to_s = 0.0
        self._damaged_packets = 0
        cure = "Give a video file, a picture or a folder of pictures."
        try:
            # The whitelist stops a playlist posing as a video from reaching the network.
            self._container = av.open(
                str(path.resolve()), options={"protocol_whitelist": "file"}, metadata_errors="replace"
            )
        except av.FFmpegError as error:
            raise UsageError(
                f"{path} is not a video, or its recording was cut off ({error.strerror}). {cure}"
            ) from None
        stream = self._container.streams.best("video")
        if not isinstance(stream, av.VideoStream) or not stream.codec_context or stream.name in TEXT_CODECS:
            raise UsageError(f"{path} is not a video: it holds no pictures. {cure}")
        self._stream = stream
        stream.thread_type, stream.codec_context.thread_count = "AUTO", DECODER_THREADS
        self.frame_period_s = float(1 / (stream.average_rate or stream.guessed_rate or 30))
        self._duration_s = (self._container.duration or 0) / av.time_base
        self.frame_count = stream.frames or round(self._duration_s / self.frame_period_s) or None
        self._pictures = self._decode()
        self._first = next(self._pictures, None)
        if self._first is None:
            raise UsageError(f"{path} is not a readable video: no frame of it can be decoded. {cure}")

    def frames(self) -> Iterator[Frame]:
        picture, self._first = self._first, None
        index, time_s, stamp_s = 0, 0.0, None
        while picture is not None:
            if index:  # stamps may be missing, or restart where recordings were joined; time must still go forward
                step_s = picture.time - stamp_s if picture.time is not None and stamp_s is not None else 0
                time_s += step_s if step_s > 0 else self.frame_period_s
            yield Frame(_pixels(picture), index, round(time_s, 6), self._path.name)
            index, stamp_s, picture = index + 1, picture.time, next(self._pictures, None)
        self._note_damage()

    def _decode(self) -> Iterator[av.VideoFrame]:
        start_s = (self._container.start_time or 0) / av.time_base
        with self._container:
            try:
                for packet in self._container.demux():
                    if packet.pts is not None and packet.time_base:
                        end_s = float((packet.pts + (packet.duration or 0)) * packet.time_base) - start_s
                        self._read_to_s = max(self._read_to_s, end_s)
                    if packet.stream is self._stream:
                        self._damaged_packets += packet.is_corrupt
                        try:
                            yield from self._stream.decode(packet)
                        except av.FFmpegError:
                            self._damaged_packets += not packet.is_corrupt
            except av.FFmpegError:
                self._damaged_packets += 1

    def _note_damage(self) -> None:
        cure = "Copy it from the camera again."
        if 0 < self._read_to_s < self._duration_s - SHORTFALL_S - self.frame_period_s:
            self.faults.append(
                f"{self._path} is cut off: it ends at {self._read_to_s:.1f} s of {self._duration_s:.1f} s. {cure}"
            )
        elif self._damaged_packets:
            self.faults.append(f"{self._path} is damaged: {self._damaged_packets} frames could not be read. {cure}")


def _pixels(picture: av.VideoFrame) -> Pixels:
    """Upright, and in YUV where that is possible."""
    quarter_turns = round(picture.rotation / 90) % 4

    def upright(image: np.ndarray) -> np.ndarray:
        return np.ascontiguousarray(np.rot90(image, quarter_turns)) if quarter_turns else image

    if not picture.format.name.startswith("yuv") or picture.width % 2 or picture.height % 2:
        return RgbPixels(upright(picture.to_ndarray(format="rgb24")))
    if picture.format.name not in ("yuv420p", "yuvj420p"):
        picture = picture.reformat(format="yuv420p")
    y, u, v = (
        upright(np.frombuffer(plane, np.uint8).reshape(-1, plane.line_size)[: plane.height, : plane.width])
        for plane in picture.planes
    )
    return Yuv420Pixels(y, u, v, LUMA_WEIGHTS.get(picture.colorspace, BT601), picture.color_range == FULL_RANGE)
