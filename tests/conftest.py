"""What many tests need: footage, the command line, and a MAVLink listener."""

import json
import select
import socket
import subprocess
import sys
import time
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

import av
import numpy as np
import pytest
from hypothesis import HealthCheck, settings
from pymavlink.dialects.v20 import common as mavlink

from skysift import cli

CHECKOUT = Path(__file__).parents[1]
SKYSIFT = (sys.executable, "-m", "skysift")
PATIENCE_S = 30  # only a failing test waits this long
FLIGHT_FRAMES = 12
FLIGHT_WH = (640, 360)

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    """Decisions and the token are kept in the user's data folder, which tests must neither read nor fill."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: folder / name)


@pytest.fixture(scope="session")
def shared():
    folder = CHECKOUT.parent / "shared"
    if not (folder / "peers").is_dir():
        pytest.skip("needs other people's footage and models in ../shared, which is absent")
    return folder


@pytest.fixture(scope="session")
def flight(tmp_path_factory):
    """A rendered flight in which the shipped model finds people and vehicles."""
    from skysift_tools.demo.scene import write_flight

    path = tmp_path_factory.mktemp("flight") / "flight.mp4"
    write_flight(path, FLIGHT_FRAMES, FLIGHT_WH, 1)
    return path


@pytest.fixture(scope="session")
def video_set(tmp_path_factory):
    from labelled import write_video_set

    return write_video_set(tmp_path_factory.mktemp("flyover"))


@pytest.fixture(scope="session")
def stills_set(tmp_path_factory):
    from labelled import write_stills_set

    return write_stills_set(tmp_path_factory.mktemp("stills"))


class Outcome(NamedTuple):
    status: int
    stdout: str
    stderr: str

    def assert_refused(self, *words):
        assert self.status == 2, self
        assert self.stderr.startswith("skysift: ") and self.stderr.count("\n") == 1, self.stderr
        assert all(str(word) in self.stderr for word in words), self.stderr


@pytest.fixture
def skysift(monkeypatch, capfd, tmp_path):
    """The command line in this process, which spares each case the imports. Output from C libraries is caught too."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["skysift", *map(str, arguments)])
        capfd.readouterr()
        status = 0
        try:
            cli.main()
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capfd.readouterr())

    return call


def skysift_process(*arguments, patience_s=PATIENCE_S, **options):
    done = subprocess.run(
        [*SKYSIFT, *map(str, arguments)], capture_output=True, text=True, timeout=patience_s, **options
    )
    return Outcome(done.returncode, done.stdout, done.stderr)


class Results(NamedTuple):
    frames: list
    summary: dict
    finds: list


def read_results(out):
    return Results(
        [json.loads(line) for line in (out / "detections.jsonl").read_text().splitlines()],
        json.loads((out / "summary.json").read_text()),
        [feature["properties"] for feature in json.loads((out / "finds.geojson").read_text())["features"]],
    )


def wait_until(condition, every_s=0.01, patience_s=PATIENCE_S):
    deadline_s = time.monotonic() + patience_s
    while not condition():
        assert time.monotonic() < deadline_s, "it never happened"
        time.sleep(every_s)


def noise_pictures(count, size_wh=(64, 48)):
    return np.random.default_rng(0).integers(0, 256, (count, size_wh[1], size_wh[0], 3), np.uint8)


def write_video(path, pictures, codec="libx264", pix_fmt="yuv420p", times_ms=None, muxer=None, rotation=0, **tags):
    """`pictures` are RGB arrays or PyAV frames, 10 a second unless `times_ms` is given. `tags` go to the encoder."""
    frames = [av.VideoFrame.from_ndarray(one, "rgb24") if isinstance(one, np.ndarray) else one for one in pictures]
    with av.open(f"file:{path}", "w", options=muxer or {}) as container:
        stream = container.add_stream(codec, 10, {"crf": "12", "preset": "veryfast"} if codec == "libx264" else {})
        encoder = stream.codec_context
        encoder.width, encoder.height, encoder.pix_fmt = frames[0].width, frames[0].height, pix_fmt
        stream.codec_context.thread_count = 1
        if times_ms:
            stream.codec_context.time_base = Fraction(1, 1000)
        if rotation:
            stream.set_display_rotation(rotation)
        for name, value in tags.items():
            setattr(stream.codec_context, name, value)
        for index, frame in enumerate(frames):
            frame.pts, frame.time_base = times_ms[index] if times_ms else 100 * index, Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def read_video(path):
    with av.open(f"file:{path}") as container:
        return [frame.to_ndarray(format="rgb24") for frame in container.decode(video=0)]


class Listener:
    """A plain pymavlink reader at the far end of a socket or terminal."""

    def __init__(self, end):
        self.end = end
        self.messages = []
        self._codec = mavlink.MAVLink(None)
        self._codec.robust_parsing = True

    def until(self, condition):
        wait_until(lambda: condition(self.drain()))
        return self

    def drain(self):
        while select.select([self.end], [], [], 0)[0] and (data := self._read()):
            self.messages += self._codec.parse_buffer(data) or []
        return self

    def of(self, kind):
        return [message for message in self.messages if message.get_type() == kind]

    @property
    def find_texts(self):
        return [message.text for message in self.of("STATUSTEXT") if message.text.startswith("Find ")]

    def _read(self):
        if not isinstance(self.end, socket.socket):
            return self.end.read(4096)
        data, self.sender = self.end.recvfrom(65535)
        return data


@pytest.fixture
def station():
    """A ground station on loopback UDP. Its `url` is what --link takes."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as end:
        end.bind(("127.0.0.1", 0))
        listener = Listener(end)
        listener.url = f"udpout:127.0.0.1:{end.getsockname()[1]}"
        yield listener
