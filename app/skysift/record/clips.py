"""A flight's video: numbered clips of H.264, each with an index of its frames. docs/file-formats.md defines it."""

import io
import re
from contextlib import ExitStack, suppress
from fractions import Fraction
from pathlib import Path
from typing import BinaryIO, NamedTuple

import av
import cv2

from skysift.frame import BT601, BT709, BT2020, Frame, Pixels, Yuv420Pixels
from skysift.geo.pose import Pose
from skysift.record.entries import Entry, as_line, pose_entry
from skysift.record.reused import refilled
from skysift.record.whole import sync, sync_folder

NAME = re.compile(r"clip-(\d+)\.ts")
INDEX_SUFFIX = ".jsonl"
TICKS_PER_S = 90_000
KEY_EVERY_FRAMES = 60
COLOUR_SPACES = {BT601: 6, BT709: 1, BT2020: 9}  # FFmpeg's numbers
LIMITED_RANGE, FULL_RANGE = 1, 2


class Shot(NamedTuple):
    frame: Frame
    pose: Pose | None
    utc_s: float | None


def clips_in(folder: Path) -> dict[int, Path]:
    """By number, oldest first."""
    return dict(sorted((int(match[1]), path) for path in folder.glob("*.ts") if (match := NAME.fullmatch(path.name))))


class Clip:
    """MPEG-TS has no table to finish, and no frame here waits for a later one, so any start of the file plays."""

    def __init__(self, path: Path, header: Entry, qp: int):
        """Nothing is on the disk until `write`."""
        self.size_bytes = 0
        self._path = path
        self._header = as_line({"kind": "clip", **header})
        self._muxed = io.BytesIO()
        self._container = av.open(self._muxed, "w", "mpegts", options={"flush_packets": "1", "mpegts_copyts": "1"})
        # One thread and the fastest preset cost least. A fixed quantiser never blurs tiny things to hold a rate.
        self._stream = self._container.add_stream(
            "libx264", options={"preset": "ultrafast", "tune": "zerolatency", "qp": str(qp), "g": str(KEY_EVERY_FRAMES)}
        )
        self._stream.codec_context.thread_count = 1
        self._stream.codec_context.time_base = Fraction(1, TICKS_PER_S)
        self._first_s: float | None = None
        self._picture: av.VideoFrame | None = None
        self._ticks = -1
        self._opened = ExitStack()
        self._files: list[BinaryIO] = []

    def encoded(self, shot: Shot) -> tuple[bytes, bytes]:
        """What the clip and its index must grow by."""
        frame, yuv, codec = shot.frame, _as_yuv(shot.frame.pixels), self._stream.codec_context
        if self._first_s is None:
            self._first_s, (codec.width, codec.height), codec.pix_fmt = frame.time_s, yuv.size_wh, "yuv420p"
            codec.colorspace = COLOUR_SPACES[yuv.luma_weights]
            codec.color_range = FULL_RANGE if yuv.full_range else LIMITED_RANGE
        picture = self._picture = refilled(self._picture, (yuv.y, yuv.u, yuv.v))
        self._ticks = max(round((frame.time_s - self._first_s) * TICKS_PER_S), self._ticks + 1)
        picture.pts, picture.time_base = self._ticks, Fraction(1, TICKS_PER_S)
        self._container.mux(self._stream.encode(picture))
        video = self._muxed.getvalue()
        self._muxed.seek(0)
        self._muxed.truncate()
        entry = {
            "kind": "frame",
            "pts": self._ticks,
            "end_bytes": self.size_bytes + len(video),
            "frame": frame.index,
            "time_s": frame.time_s,
            "utc_s": shot.utc_s,
            "pose": shot.pose and pose_entry(shot.pose),
            "is_own_pose": frame.pose is not None,
            "is_radiometric": frame.is_radiometric,
        }
        return video, (b"" if self._files else self._header) + as_line(entry)

    def write(self, video: bytes, index: bytes) -> None:
        if not self._files:
            paths = self._path, self._path.with_suffix(INDEX_SUFFIX)
            self._files = [self._opened.enter_context(path.open("wb")) for path in paths]
            sync_folder(self._path.parent)
        for file, content in zip(self._files, (video, index), strict=True):
            file.write(content)
            file.flush()
        self.size_bytes += len(video)

    def sync(self) -> None:
        for file in self._files:
            sync(file)

    def close(self) -> None:
        with suppress(OSError, av.FFmpegError), self._opened, self._container:
            self.sync()


def _as_yuv(pixels: Pixels) -> Yuv420Pixels:
    """A camera's own YUV is not converted. H.264 needs even sides, so an odd row or column goes."""
    pixels = getattr(pixels, "stored", pixels)
    if isinstance(pixels, Yuv420Pixels):
        return pixels
    width, height = (side // 2 * 2 for side in pixels.size_wh)
    planes = cv2.cvtColor(pixels.crop_rgb((0, 0, width, height), (width, height)), cv2.COLOR_RGB2YUV_I420)
    u, v = planes[height:].reshape(2, height // 2, width // 2)
    return Yuv420Pixels(planes[:height], u, v)
