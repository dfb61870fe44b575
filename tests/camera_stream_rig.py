"""A streaming camera on loopback: FFmpeg's encoders and muxers, and MediaMTX as the RTSP server."""

import json
import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from fractions import Fraction

import av
import numpy as np

from camera_rig import ground, noisy

SIZE_WH = (320, 192)
RATE = 30
PASSWORD = "hunter2"
BITS, BIT_PX = 12, 16
MEDIAMTX = shutil.which("mediamtx", path=os.pathsep.join([f"{sys.prefix}/mediamtx/bin", os.environ.get("PATH", "")]))
ENCODING = {"preset": "ultrafast", "tune": "zerolatency", "sc_threshold": "0"}
X265 = {"x265-params": "log-level=none:repeat-headers=1:pools=none:frame-threads=1:open-gop=0"}


def free_port(kind=socket.SOCK_DGRAM):
    """An even one with its neighbour free, as RTP needs."""
    while True:
        with socket.socket(type=kind) as first, socket.socket(type=kind) as second, suppress(OSError):
            first.bind(("127.0.0.1", 0))
            port = first.getsockname()[1]
            second.bind(("127.0.0.1", port ^ 1))
            return port & ~1


def picture_of(luma, number):
    frame = av.VideoFrame.from_ndarray(np.vstack([luma, np.full_like(luma[::2], 128)]), format="yuv420p")
    frame.pts, frame.time_base = number, Fraction(1, RATE)
    return frame


def flown_over(scene, number):
    """The scene moves, under a strip that spells the picture's number."""
    luma = noisy(np.roll(scene, 3 * number, 1), 0, 0)
    luma[:BIT_PX, : BITS * BIT_PX] = np.repeat([220 if number >> bit & 1 else 30 for bit in range(BITS)], BIT_PX)
    return luma


def number_in(frame):
    strip = frame.pixels.grey(1)[BIT_PX // 2, BIT_PX // 2 :: BIT_PX]
    return sum(1 << bit for bit in range(BITS) if strip[bit] > 128)


class Sender(threading.Thread):
    def __init__(self, url, muxer, codec="libx264", size_wh=SIZE_WH, key_every=10, **options):
        super().__init__(daemon=True)
        self.scene, self.sent_at_s, self.is_frozen = ground(size_wh), {}, False
        self._output, self._codec, self._options = (url, "w", muxer), codec, options
        self._key_every, self._ended = key_every, threading.Event()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self._ended.set()
        self.join()

    def run(self):
        with suppress(av.FFmpegError), av.open(*self._output, container_options=self._options) as container:
            options = ENCODING | {"g": str(self._key_every), "crf": "20"} | (X265 if "265" in self._codec else {})
            stream = container.add_stream(self._codec, RATE, options)
            stream.codec_context.height, stream.codec_context.width = self.scene.shape
            stream.codec_context.thread_count = 1
            container.start_encoding()
            began_s, number, luma = time.monotonic(), 0, None
            while not self._ended.wait(began_s + number / RATE - time.monotonic()):
                luma = luma if self.is_frozen else flown_over(self.scene, number)
                self.sent_at_s[number] = began_s + number / RATE
                container.mux(stream.encode(picture_of(luma, number)))
                number += 1


@contextmanager
def rtsp_server(folder):
    """Gives its port. Anyone may publish, and reading needs the password."""
    port, rtp_port = free_port(socket.SOCK_STREAM), free_port()
    settings = dict.fromkeys(("rtmp", "hls", "webrtc", "srt"), False) | {
        "rtspTransports": ["tcp", "udp"],
        "rtspAddress": f"127.0.0.1:{port}",
        "rtpAddress": f"127.0.0.1:{rtp_port}",
        "rtcpAddress": f"127.0.0.1:{rtp_port + 1}",
        "authInternalUsers": [
            {"user": "any", "permissions": [{"action": "publish"}]},
            {"user": "pilot", "pass": PASSWORD, "permissions": [{"action": "read"}]},
        ],
        "paths": {"all_others": {}},
    }
    (folder / "mediamtx.yml").write_text(json.dumps(settings))
    with subprocess.Popen([MEDIAMTX], cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any("RTSP" in line for line in server.stdout)
            threading.Thread(target=server.stdout.read, daemon=True).start()
            yield port
        finally:
            server.kill()
