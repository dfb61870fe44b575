"""Jetson CSI cameras, through the real GStreamer with stand-ins for NVIDIA's elements."""

import json
import os
import shutil
import signal
import sys
from itertools import islice
from pathlib import Path

import pytest

from camera_rig import hurry, is_orange, opened
from conftest import wait_until
from skysift.errors import UsageError
from skysift.sources.cameras.camera import LOST

GST_LAUNCH = shutil.which("gst-launch-1.0")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="a Jetson runs Linux")
needs_gstreamer = pytest.mark.skipif(not GST_LAUNCH, reason="needs gstreamer1.0-tools and gstreamer1.0-plugins-base")


def install_launcher(tmp_path, monkeypatch):
    """Returns what gives the process id and the pipeline of each launch so far."""
    launcher, log = tmp_path / "gst-launch-1.0", tmp_path / "log"
    launcher.write_text(f"#!{sys.executable} -S\n{Path(__file__).with_name('camera_jetson_rig.py').read_text()}")
    launcher.chmod(0o755)
    log.touch()
    for name, value in {"PATH": tmp_path, "ARGUS_LOG": log, "REAL_GST_LAUNCH": GST_LAUNCH}.items():
        monkeypatch.setenv(name, str(value))

    return lambda: [json.loads(line) for line in log.read_text().splitlines()]


@pytest.fixture
def launches(tmp_path, monkeypatch):
    hurry(monkeypatch, ENDING_S=0.2)
    launches = install_launcher(tmp_path, monkeypatch)
    yield launches
    assert not any(Path(f"/proc/{launch[0]}").exists() for launch in launches())


@needs_gstreamer
def test_a_whole_field_mode_is_scaled_and_its_exposure_capped(launches):
    with opened("jetson-csi:1", size="500x500", lens="pi-v2", longest_exposure_s=0.008) as camera:
        assert all(map(is_orange, islice(camera.frames(), 3)))
        assert camera.video_wh == (496, 372) and camera.hfov_deg == pytest.approx(62.2)
    assert {"sensor-id=1", "sensor-mode=3", "exposuretimerange=34000 8000000"} <= set(launches()[-1])
    assert "interpolation-method=Bilinear" in launches()[-1]


@needs_gstreamer
def test_the_longest_exposure_is_one_that_the_plug_in_accepts(launches):
    with opened("jetson-csi", size="320x240", frames_per_s=2, longest_exposure_s=0.5):
        assert "exposuretimerange=34000 358733000" in launches()[-1]


@needs_gstreamer
@pytest.mark.parametrize("fault", ["SIGSTOP", "SIGKILL"])
def test_a_pipeline_that_hangs_or_dies_is_replaced(launches, fault):
    with opened("jetson-csi", size="320x240") as camera:
        os.kill(launches()[-1][0], getattr(signal, fault))
        wait_until(lambda: camera.trouble == LOST)
        wait_until(lambda: not camera.trouble)
        assert is_orange(next(camera.frames())) and len(launches()) >= 3


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ("Error generated. gstnvarguscamerasrc.cpp, execute:751 No cameras available", "^No CSI camera"),
        ("Error generated. gstnvarguscamerasrc.cpp, execute:805 Failed to create CaptureSession", "busy"),
        ('WARNING: erroneous pipeline: no element "nvarguscamerasrc"', "nvidia-l4t-gstreamer"),
        ("Error: something new", "something new.*nvargus-daemon"),
    ],
)
def test_a_refusal_names_its_cure(launches, monkeypatch, said, words):
    monkeypatch.setenv("ARGUS_FAULT", said)
    with pytest.raises(UsageError, match=words), opened("jetson-csi"):
        pass
