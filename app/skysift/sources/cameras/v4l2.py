"""USB cameras and other Video4Linux devices.

FFmpeg's reader for them waits without a time-out, and a thread stuck in it would keep the device busy for good.
"""

import ctypes
import errno
import math
import mmap
import os
import select
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack, suppress
from itertools import count
from typing import Any, NamedTuple, TypeVar

import av
import numpy as np

from skysift.errors import UsageError
from skysift.geo.settings import CameraSettings
from skysift.sources.cameras import videodev as v
from skysift.sources.cameras.decoded import ShotMaker
from skysift.sources.cameras.driver import POLL_S, Patience, Shot, believed_s
from skysift.sources.cameras.modes import Size, fits, scaled_to_fit
from skysift.sources.video import FULL_RANGE

if sys.platform != "win32":
    import fcntl

JPEG, DEEP_GREY = "MJPG", "Y16"
# FFmpeg's names, with the better first.
LAYOUTS = {"YU12": "yuv420p", "NV12": "nv12", "YUYV": "yuyv422", "UYVY": "uyvy422", JPEG: "", "GREY": "gray"}
LAYOUTS[DEEP_GREY] = "gray16le"
BUFFERS = 4
WIDEST_THERMAL_PX = 1280
MOST_TELEMETRY_ROWS = 4
LEAST_RATE_SHARE = 0.5  # a larger picture is worth a lower rate, down to this share of the one wanted
RATE_SLACK = 0.99  # 29.97 passes for 30
FFMPEG_BT709 = 1
CURE = "Check its cable and power, or try a smaller camera.size."
LIST_THEM = "Set camera.source to a device that `v4l2-ctl --list-devices` shows, or to picamera2 or jetson-csi."
REFUSALS = {
    errno.ENOENT: f"No camera at {{path}}. Plug it in. {LIST_THEM}",
    errno.EACCES: "No permission for the camera {path}. Add this user to the group video, and log in again.",
    errno.EBUSY: "The camera is busy: {path} is in use. Stop whatever uses it: sudo systemctl stop skysift",
    errno.ENOTTY: f"Not a camera: {{path}}. {LIST_THEM}",
    errno.ENOSPC: "The camera's USB port is overloaded. Give {path} a port of its own, or a smaller camera.size.",
}

Argument = TypeVar("Argument")


class Mode(NamedTuple):
    code: str
    size_wh: Size
    frames_per_s: float


def v4l2_shots(path: str, settings: CameraSettings) -> Generator[Shot | None, None, None]:
    if sys.platform != "linux":
        raise UsageError("USB cameras work only on Linux. Give a stream URL or a recording.")
    try:
        with ExitStack() as stack:
            descriptor = os.open(path, os.O_RDWR | os.O_NONBLOCK)
            stack.callback(os.close, descriptor)  # which also stops the stream
            yield from _Device(descriptor).shots(path, settings, stack)
    except OSError as error:
        refusal = REFUSALS.get(error.errno or 0, f"The camera failed ({error.strerror}) at {{path}}. {CURE}")
        raise UsageError(refusal.format(path=path)) from None


def best_mode(modes: list[Mode], settings: CameraSettings) -> Mode:
    deep = [mode for mode in modes if mode.code == DEEP_GREY and mode.size_wh[0] <= WIDEST_THERMAL_PX]
    if deep and all(mode.code != JPEG for mode in modes):  # a thermal core, whose 8-bit forms may be in false colour
        modes = [mode for mode in deep if not any(_adds_telemetry(mode.size_wh, other.size_wh) for other in deep)]
    wanted = settings.frames_per_s * RATE_SLACK

    def merit(mode: Mode) -> tuple[float, ...]:
        is_small_enough, rate = fits(mode.size_wh, settings.size_wh), min(mode.frames_per_s, wanted)
        area = math.prod(mode.size_wh) * (1 if is_small_enough else -1)
        preference = -list(LAYOUTS).index(mode.code)
        return is_small_enough, min(rate, LEAST_RATE_SHARE * wanted), area, rate, preference, -mode.frames_per_s

    return max(modes, key=merit)


def _adds_telemetry(size_wh: Size, other_wh: Size) -> bool:
    return size_wh[0] == other_wh[0] and 0 < size_wh[1] - other_wh[1] <= MOST_TELEMETRY_ROWS


def _number(code: str) -> int:
    return int.from_bytes(code.ljust(4).encode(), "little")


class _Device:
    def __init__(self, descriptor: int):
        self._descriptor = descriptor

    def shots(self, path: str, settings: CameraSettings, stack: ExitStack) -> Iterator[Shot | None]:
        card = self._ask(v.QUERYCAP, v.Capability()).card.decode(errors="replace")
        if not (modes := list(self._modes(settings))):
            raise UsageError(f"No usable picture format at {path}. Leave camera.pixel_format out. {LIST_THEM}")
        mode = best_mode(modes, settings)
        layout, frames_per_s = self._select(mode)
        every = max(int(frames_per_s / (settings.frames_per_s * RATE_SLACK)), 1)
        memories = [stack.enter_context(memory) for memory in self._map_buffers()]
        self._ask(v.STREAMON, ctypes.c_uint32(v.CAPTURE))
        maker, patience = ShotMaker(f"{card} ({mode.code})", settings.lens), Patience(CURE)
        jpeg = av.CodecContext.create("mjpeg", "r")
        waiting = every - 1
        while True:
            patience.check()
            select.select([self._descriptor], [], [], POLL_S)
            picture, filled = None, list(self._filled(len(memories)))
            waiting += len(filled)
            if waiting >= every and (whole := [one for one in filled if not one.flags & v.BUFFER_ERROR]):
                newest = whole[-1]
                at_s = believed_s(newest.tv_sec + newest.tv_usec / 1e6) or time.monotonic()
                data = memories[newest.index][: newest.bytesused]
                picture = _decoded(jpeg, data) if mode.code == JPEG else _unpacked(data, LAYOUTS[mode.code], layout)
            for buffer in filled:
                self._ask(v.QBUF, buffer)
            if picture:
                patience.renew()
                maker.skipped, waiting = waiting // every - 1, 0
            yield maker.shot(picture, at_s, frames_per_s / every) if picture else None

    def _ask(self, request: int, argument: Argument) -> Argument:
        fcntl.ioctl(self._descriptor, request, argument)  # type: ignore[call-overload]
        return argument

    def _entries(self, request: int, kind: Any, **fields: int) -> Iterator[Any]:
        for index in count():
            try:
                yield self._ask(request, kind(index=index, **fields))
            except OSError as error:
                if error.errno not in (errno.EINVAL, errno.ENOTTY):  # the list's end, or a driver without the list
                    raise
                return

    def _modes(self, settings: CameraSettings) -> Iterator[Mode]:
        offered = {entry.pixelformat for entry in self._entries(v.ENUM_FMT, v.FormatEntry, type=v.CAPTURE)}
        for code in [settings.pixel_format] if settings.pixel_format else LAYOUTS:
            if (number := _number(code)) not in offered:
                continue
            for width, height in self._sizes(number, settings.size_wh):
                intervals = self._entries(
                    v.ENUM_FRAMEINTERVALS, v.IntervalEntry, pixel_format=number, width=width, height=height
                )
                rates = [one.denominator / one.numerator for one in intervals if one.numerator and one.denominator]
                yield from (Mode(code, (width, height), rate) for rate in rates or [settings.frames_per_s])

    def _sizes(self, number: int, most_wh: Size | None) -> list[Size]:
        sizes = [
            (one.sizes[0], one.sizes[1])
            if one.type == v.DISCRETE
            else scaled_to_fit((one.sizes[1], one.sizes[4]), most_wh)
            for one in self._entries(v.ENUM_FRAMESIZES, v.SizeEntry, pixel_format=number)
        ]
        if sizes:
            return sizes
        current = self._ask(v.G_FMT, v.Format(type=v.CAPTURE)).fmt.pix  # a capture card follows its input
        return [(current.width, current.height)]

    def _select(self, mode: Mode) -> tuple[Any, float]:
        """The layout and the rate that the driver settles on."""
        chosen = v.Format(type=v.CAPTURE)
        layout = chosen.fmt.pix
        (layout.width, layout.height), layout.pixelformat = mode.size_wh, _number(mode.code)
        self._ask(v.S_FMT, chosen)
        if layout.pixelformat != _number(mode.code):
            raise UsageError(f"The camera refuses its own format {mode.code}. Choose another with camera.pixel_format.")
        rate = v.StreamParameters(type=v.CAPTURE, numerator=1000, denominator=round(1000 * mode.frames_per_s))
        with suppress(OSError):  # many have just one rate
            self._ask(v.S_PARM, rate)
        return layout, rate.denominator / rate.numerator if rate.numerator and rate.denominator else mode.frames_per_s

    def _map_buffers(self) -> Iterator[mmap.mmap]:
        for index in range(self._ask(v.REQBUFS, v.BufferRequest(BUFFERS, v.CAPTURE, v.MMAP)).count):
            buffer = self._ask(v.QUERYBUF, v.Buffer(index=index, type=v.CAPTURE, memory=v.MMAP))
            yield mmap.mmap(self._descriptor, buffer.length, offset=buffer.m.offset)
            self._ask(v.QBUF, buffer)

    def _filled(self, most: int) -> Iterator[v.Buffer]:
        with suppress(BlockingIOError):
            for _ in range(most):
                yield self._ask(v.DQBUF, v.Buffer(type=v.CAPTURE, memory=v.MMAP))


def _decoded(jpeg: Any, data: bytes) -> av.VideoFrame | None:
    if not data:  # an empty packet would shut the decoder down
        return None
    packet = av.Packet(len(data))  # its own memory has the padding that decoders read into
    packet.update(data)
    with suppress(av.FFmpegError):
        return next(iter(jpeg.decode(packet)), None)
    return None


def _unpacked(data: bytes, name: str, layout: Any) -> av.VideoFrame | None:
    """None if the picture is cut short."""
    picture, rest = av.VideoFrame(layout.width, layout.height, name), np.frombuffer(data, np.uint8)
    for index, plane in enumerate(picture.planes):
        stride = layout.bytesperline // (2 if index and name == "yuv420p" else 1)
        size, shared = stride * plane.height, min(stride, plane.line_size)
        if len(rest) < size:
            return None
        rows = np.frombuffer(plane, np.uint8).reshape(-1, plane.line_size)  # type: ignore[call-overload]
        rows[: plane.height, :shared], rest = rest[:size].reshape(-1, stride)[:, :shared], rest[size:]
    if layout.ycbcr_enc == v.ENCODING_709 or (not layout.ycbcr_enc and layout.colorspace == v.SPACE_709):
        picture.colorspace = FFMPEG_BT709
    if layout.quantization == v.QUANTIZATION_FULL or (not layout.quantization and layout.colorspace == v.SPACE_JPEG):
        picture.color_range = FULL_RANGE
    return picture
