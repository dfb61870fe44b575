"""A Video4Linux device. A file stands for its memory, and the kernel's side of each request is answered here."""

import errno
import mmap
import os
import time
from types import SimpleNamespace

import av
import numpy as np

from camera_rig import ORANGE_YUV
from skysift.sources.cameras import v4l2
from skysift.sources.cameras import videodev as v

PADDING_BYTES = 24


def code_of(number):
    return number.to_bytes(4, "little").decode().strip()


def padded(rows, padding=PADDING_BYTES):
    return np.pad(rows.view(np.uint8), ((0, 0), (0, padding)), constant_values=255).tobytes()


def picture_bytes(code, size_wh, count, colours):
    """Orange, or for grey a warm spot, with a little of `count` in it."""
    width, height = size_wh
    levels = ORANGE_YUV["full" if code == "MJPG" else colours]
    y = np.full((height, width), levels[0], np.uint8)
    y[:8, :8] += np.uint8(count % 3)
    u, v_ = (np.full((height, width // 2), level, np.uint8) for level in levels[1:])
    uv = np.dstack((u, v_)).reshape(height, width)
    if code == "Y16":
        readings = np.full((height, width), 29500 + count % 3, "<u2")
        readings[20:24, 30:34] += 900
        return padded(readings)
    if code == "MJPG":
        encoder, frame = av.CodecContext.create("mjpeg", "w"), av.VideoFrame(width, height, "yuvj422p")
        encoder.width, encoder.height, encoder.pix_fmt, encoder.qmax = width, height, "yuvj422p", 2
        for plane, rows in zip(frame.planes, (y, u, v_), strict=True):
            plane.update(padded(rows, plane.line_size - plane.width))
        return b"".join(map(bytes, encoder.encode(frame) + encoder.encode()))
    return {
        "YUYV": lambda: padded(np.dstack((y, uv)).reshape(height, -1)),
        "UYVY": lambda: padded(np.dstack((uv, y)).reshape(height, -1)),
        "NV12": lambda: padded(y) + padded(uv[::2].copy()),
        "YU12": lambda: padded(y) + b"".join(padded(one[::2].copy(), PADDING_BYTES // 2) for one in (u, v_)),
        "GREY": lambda: padded(y),
    }[code]()


class Device:
    def __init__(self, monkeypatch, path, modes):
        """`modes` are a code, a size and a rate."""
        self.path, self.modes = path, modes
        self.is_hung = self.is_frozen = self.names_only_space = False
        self.error = self.spoil = None
        self.colours = "limited"
        self.openings = self.count = 0
        path.touch()
        monkeypatch.setattr(v4l2, "fcntl", SimpleNamespace(ioctl=self.ioctl))
        monkeypatch.setattr(v4l2, "select", SimpleNamespace(select=self.select))

    def select(self, reading, _, __, timeout_s):
        time.sleep(timeout_s if self.is_hung else min(max(self._due_s - time.monotonic(), 0), timeout_s))

    def ioctl(self, descriptor, request, it):
        if self.error:
            raise OSError(self.error, os.strerror(self.error))
        name = next(name for name, value in vars(v).items() if value == request)
        try:
            getattr(self, f"_{name.lower()}")(descriptor, it)
        except IndexError:
            raise OSError(errno.EINVAL, "Invalid argument") from None

    def _querycap(self, _, it):
        it.card = b"Fake cam"

    def _enum_fmt(self, _, it):
        code = sorted({mode[0] for mode in self.modes})[it.index]
        it.pixelformat = int.from_bytes(code.ljust(4).encode(), "little")

    def _enum_framesizes(self, _, it):
        it.type, it.sizes[:2] = (
            1,
            sorted({one[1] for one in self.modes if one[0] == code_of(it.pixel_format)})[it.index],
        )

    def _enum_frameintervals(self, _, it):
        rates = [one[2] for one in self.modes if one[:2] == (code_of(it.pixel_format), (it.width, it.height))]
        it.type, it.numerator, it.denominator = 1, 1, rates[it.index]

    def _s_fmt(self, _, it):
        layout = it.fmt.pix
        code, size_wh = code_of(layout.pixelformat), (layout.width, layout.height)
        layout.bytesperline = layout.width * (2 if code in ("YUYV", "UYVY", "Y16") else 1) + PADDING_BYTES
        if self.names_only_space:
            layout.colorspace = {"limited": 8, "709": 3, "full": 7}[self.colours]
        else:
            layout.ycbcr_enc, layout.quantization = 2 if self.colours == "709" else 0, int(self.colours == "full")
        self.pictures = [picture_bytes(code, size_wh, count, self.colours) for count in range(3)]
        self._length = -(-max(map(len, self.pictures)) // mmap.PAGESIZE) * mmap.PAGESIZE

    def _s_parm(self, _, it):
        self._period_s = it.numerator / it.denominator

    def _reqbufs(self, descriptor, it):
        os.ftruncate(descriptor, it.count * self._length)
        self._queued = []

    def _querybuf(self, _, it):
        it.length, it.m.offset = self._length, it.index * self._length

    def _qbuf(self, _, it):
        assert it.index not in self._queued and (it.type, it.memory) == (1, 1)
        self._queued.append(it.index)

    def _streamon(self, *_):
        self.openings += 1
        self._due_s = time.monotonic()

    def _dqbuf(self, descriptor, it):
        if self.is_hung or not self._queued or time.monotonic() < self._due_s:
            raise BlockingIOError(errno.EAGAIN, "Try again")
        self.count += 1
        data = self.pictures[0 if self.is_frozen else self.count % 3]
        data = self.spoil(data) if self.spoil and self.count % 2 else data
        it.index, it.bytesused = self._queued.pop(0), len(data)
        it.tv_sec, it.tv_usec = divmod(round((time.monotonic() - 0.03) * 1e6), 10**6)
        os.pwrite(descriptor, data, it.index * self._length)
        self._due_s = max(self._due_s + self._period_s, time.monotonic() - self._period_s)
