"""A Jetson's CSI cameras. GStreamer is a process of its own: pip's OpenCV lacks it, and Argus can hang or crash."""

import math
import re
import shutil
import signal
import socket
import struct
import subprocess
import tempfile
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from typing import IO, NamedTuple

import numpy as np

from skysift.errors import UsageError
from skysift.frame import Yuv420Pixels
from skysift.geo.settings import CameraSettings
from skysift.sources.cameras.driver import POLL_S, Patience, Setup, Shot
from skysift.sources.cameras.lenses import mode_hfov_deg
from skysift.sources.cameras.modes import Size, best_size, scaled_to_fit, whole_share
from skysift.sources.cameras.planes import i420_planes

LAUNCHER = "gst-launch-1.0"
MODE_LINE = re.compile(r"GST_ARGUS: (\d+) x (\d+) FR = ([\d.,]+) fps.*?Exposure Range min (\d+), max (\d+)")
ALLOWED_EXPOSURES_NS = (34_000, 358_733_000)  # the plug-in ignores a range beyond these, whatever the sensor can do
UNPADDED_PX = 8  # GStreamer pads the rows of I420 at other widths
ENDING_S = 0.8
MOST_LOG_BYTES = 65536
CURE = "Check the ribbon, choose the sensor with jetson-io.py, then: sudo systemctl restart nvargus-daemon"


class Mode(NamedTuple):
    number: int
    size_wh: Size
    frames_per_s: float
    exposures_ns: tuple[int, int]


class Jetson:
    def __init__(self, sensor: int, settings: CameraSettings):
        self._source = ["nvarguscamerasrc", f"sensor-id={sensor}"]
        self._what = f"Jetson CSI camera {sensor}"
        self._settings = settings
        self._mode: Mode | None = None  # kept, since asking takes as long as opening

    def shots(self) -> Generator[Shot | None, None, None]:
        if not shutil.which(LAUNCHER):
            raise UsageError(
                "GStreamer is not installed. Install gstreamer1.0-tools and nvidia-l4t-gstreamer with apt."
            )
        settings = self._settings
        self._mode = mode = self._mode or self._best_mode((yield from self._list_modes()))
        size_wh = scaled_to_fit(mode.size_wh, settings.size_wh, UNPADDED_PX)
        frames_per_s = max(int(min(settings.frames_per_s, mode.frames_per_s)), 1)
        setup = Setup.of(self._what, size_wh, frames_per_s, mode_hfov_deg(settings.lens, mode.size_wh[0]))
        ours, theirs = socket.socketpair()
        with ours, theirs, tempfile.TemporaryFile() as log:
            pipeline = self._pipeline(mode, size_wh, frames_per_s, theirs.fileno())
            with _running(pipeline, log, theirs.fileno()), ours:  # closed first, to free a sink that is writing
                theirs.close()
                yield from _received(ours, size_wh, setup)
            raise _refusal(log)

    def _list_modes(self) -> Generator[None, None, list[Mode]]:
        """Argus lists them only as it starts a capture."""
        patience = Patience(CURE)
        with tempfile.TemporaryFile() as log:
            with _running([*self._source, "num-buffers=1", "!", "fakesink"], log) as process, suppress(UsageError):
                while process.poll() is None:  # it may hang on its way out, with the list written
                    patience.check()
                    time.sleep(POLL_S / 4)
                    yield None
            if not (lines := MODE_LINE.findall(_text(log))):
                raise _refusal(log)
        return [
            Mode(number, (int(width), int(height)), round(float(rate.replace(",", ".")), 3), (int(least), int(most)))
            for number, (width, height, rate, least, most) in enumerate(lines)
        ]

    def _best_mode(self, modes: list[Mode]) -> Mode:
        sensor_wh = max((mode.size_wh for mode in modes), key=math.prod)
        whole = [mode.size_wh for mode in modes if all(map(whole_share, mode.size_wh, sensor_wh))]
        size_wh = best_size(whole, self._settings.size_wh)
        return next(mode for mode in modes if mode.size_wh == size_wh)

    def _pipeline(self, mode: Mode, size_wh: Size, frames_per_s: int, descriptor: int) -> list[str]:
        width, height = mode.size_wh
        least_ns, most_ns = np.clip(mode.exposures_ns, *ALLOWED_EXPOSURES_NS).tolist()
        longest_ns = round(1e9 * min(self._settings.longest_exposure_s, 1 / frames_per_s))
        return [
            *self._source,
            f"sensor-mode={mode.number}",
            f"exposuretimerange={least_ns} {min(max(longest_ns, least_ns), most_ns)}",
            "aeantibanding=0",  # which would hold the exposure at a multiple of the mains' flicker
            *f"! video/x-raw(memory:NVMM),format=NV12,width={width},height={height},framerate={frames_per_s}/1".split(),
            *["!", "queue", "leaky=downstream", "max-size-buffers=1", "max-size-bytes=0"],
            *["!", "nvvidconv", "interpolation-method=Bilinear"],  # by default it drops rows, and parts of tiny people
            *f"! video/x-raw,format=I420,width={size_wh[0]},height={size_wh[1]}".split(),
            *f"! fdsink fd={descriptor} sync=false".split(),
        ]


@contextmanager
def _running(pipeline: list[str], log: IO[bytes], *descriptors: int) -> Iterator[subprocess.Popen[bytes]]:
    """It is asked to end before it is killed, since Argus may not take back a camera that was left open."""
    process = subprocess.Popen(
        [LAUNCHER, "--no-fault", *pipeline],
        stdin=subprocess.DEVNULL,
        stdout=log,
        stderr=log,
        pass_fds=descriptors,
        restore_signals=False,  # so a closed socket is an error that it tidies up after, and no SIGPIPE
    )
    try:
        yield process
    finally:
        process.send_signal(signal.SIGINT)
        try:
            process.wait(ENDING_S)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def _received(connection: socket.socket, size_wh: Size, setup: Setup) -> Iterator[Shot | None]:
    """One call takes a whole picture. From a pipe it would take hundreds, each waiting for Python's lock."""
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, struct.pack("ll", 0, round(POLL_S * 1e6)))
    patience = Patience(CURE)
    while True:
        picture, filled, at_s = np.empty(math.prod(size_wh) * 3 // 2, np.uint8), 0, 0.0
        while filled < len(picture):
            try:  # the first byte comes alone, to time the picture by
                received = connection.recv_into(picture[filled : None if filled else 1].data, 0, socket.MSG_WAITALL)
            except BlockingIOError:
                patience.check()
                yield None
                continue
            if not received:
                return
            filled, at_s = filled + received, at_s or time.monotonic()
        patience.renew()
        y, u, v = i420_planes(picture, size_wh, size_wh[0])
        yield Shot(Yuv420Pixels(y, u, v), at_s, setup, y)


def _text(log: IO[bytes]) -> str:
    log.seek(0)
    return log.read(MOST_LOG_BYTES).decode(errors="replace")


def _refusal(log: IO[bytes]) -> UsageError:
    text = _text(log)
    if "no element" in text:
        return UsageError("NVIDIA's camera plug-in is missing. On a Jetson, install nvidia-l4t-gstreamer with apt.")
    if "No cameras available" in text or "Invalid camera device" in text:
        return UsageError(f"No CSI camera is connected there. {CURE}")
    if "Failed to create CaptureSession" in text:
        return UsageError("The CSI camera is busy. Stop whatever uses it, then: sudo systemctl restart nvargus-daemon")
    said = next((f" ({line.strip():.200})" for line in text.splitlines() if "error" in line.lower()), "")
    return UsageError(f"The CSI camera gives no picture{said}. {CURE}")
