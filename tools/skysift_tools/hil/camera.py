"""The camera: H.264 in MPEG-TS, served over TCP as an IP camera does."""

import io
import socket
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

import av
import numpy as np

from skysift.errors import UsageError
from skysift_tools.hil.log import Log
from skysift_tools.hil.scenario import Fault
from skysift_tools.sim.flight import Flight
from skysift_tools.sim.render import Renderer
from skysift_tools.sim.simulation import Simulation

SEND_S = 1.0
PAINTED_AHEAD_S, PAINT_EVERY_S = 40.0, 1.0
ENCODING = {"preset": "ultrafast", "tune": "zerolatency", "crf": "20", "threads": "1"}


class StreamCamera:
    def __init__(self, simulation: Simulation, plan: Flight, faults: Sequence[Fault], host: str):
        self.faults: Mapping[str, Fault] = {}  # those that hold now
        self._camera = camera = simulation.camera
        self._renderers: dict[tuple[int, int], Renderer] = {}
        for size_wh in {camera.size_wh, *(fault.size_wh for fault in faults if fault.kind == "camera-resize")}:
            sized = replace(camera, size_wh=size_wh)
            self._renderers[size_wh] = Renderer(replace(simulation, camera=sized))
            for time_s in np.arange(0, min(plan.duration_s, PAINTED_AHEAD_S) + PAINT_EVERY_S, PAINT_EVERY_S):
                self._renderers[size_wh].paint_ahead(sized.view(plan.state_at(time_s)))
        try:
            self._server = socket.create_server((host, 0))
        except OSError as error:
            raise UsageError(f"Cannot serve the camera on {host}: {error}. Give an address of this computer.") from None
        self._server.setblocking(False)
        self.url = f"tcp://{host}:{self._server.getsockname()[1]}"
        self._client: socket.socket | None = None
        self._encoder: _Encoder | None = None
        self._picture_rgb = self._renderers[camera.size_wh].picture(0)

    def close(self) -> None:
        self._hang_up()
        self._server.close()

    def serve(self, clock: Callable[[], float], stop: threading.Event, log: Log) -> None:
        """Each frame is made before its time. A late one would be placed by the wrong pose, so none is caught up."""
        rate, index = self._camera.frames_per_s, int(clock() * self._camera.frames_per_s) + 1
        while True:
            data = self._shot(index, self.faults)
            if stop.wait(index / rate - clock()):
                return
            log.frame_times_s.append(index / rate)
            try:
                if self._client:
                    self._client.sendall(data)
            except OSError:
                self._hang_up()
            last_index, index = index, max(index + 1, int(clock() * rate) + 1)
            log.frames_lost += index - last_index - 1

    def _shot(self, index: int, faults: Mapping[str, Fault]) -> bytes:
        with suppress(OSError):
            client, _ = self._server.accept()
            self._hang_up()
            self._client = client
            client.settimeout(SEND_S)
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if "camera-unplug" in faults:
            self._hang_up()
        if not self._client or "camera-hang" in faults:
            return b""
        if "camera-freeze" not in faults:
            size_wh = faults["camera-resize"].size_wh if "camera-resize" in faults else self._camera.size_wh
            self._picture_rgb = self._renderers[size_wh].picture(index / self._camera.frames_per_s)
        if not self._encoder or self._encoder.shape != self._picture_rgb.shape:
            self._encoder = _Encoder(self._picture_rgb.shape, self._camera.frames_per_s)
        return self._encoder.encode(self._picture_rgb, index)

    def _hang_up(self) -> None:
        if self._client:
            self._client.close()
        self._client = self._encoder = None


class _Encoder:
    def __init__(self, shape: tuple[int, ...], frames_per_s: int):
        self.shape, self._tick_s, self._buffer = shape, Fraction(1, frames_per_s), io.BytesIO()
        muxing = {"flush_packets": "1", "omit_video_pes_length": "0"}
        self._container = av.open(self._buffer, "w", "mpegts", container_options=muxing)
        self._stream: Any = self._container.add_stream("libx264", frames_per_s, ENCODING | {"g": str(frames_per_s)})
        self._stream.codec_context.height, self._stream.codec_context.width = shape[:2]

    def encode(self, picture_rgb: np.ndarray, index: int) -> bytes:
        frame = av.VideoFrame.from_ndarray(picture_rgb, "rgb24")
        frame.pts, frame.time_base = index, self._tick_s
        self._container.mux(self._stream.encode(frame))
        data = self._buffer.getvalue()
        self._buffer.truncate(self._buffer.seek(0))
        return data
