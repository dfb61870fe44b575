"""USB cameras, against a stand-in for the kernel."""

import ctypes
import errno
import shutil
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path

import pytest

from camera_rig import hurry, is_orange, opened
from camera_v4l2_rig import Device
from conftest import wait_until
from skysift.errors import UsageError
from skysift.frame import Yuv420Pixels
from skysift.geo.settings import CameraSettings
from skysift.sources.cameras import videodev as v
from skysift.sources.cameras.camera import FROZEN, LOST
from skysift.sources.cameras.v4l2 import Mode, best_mode

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Video4Linux")

SMALL_WH, VGA, HD, UHD = (104, 48), (640, 480), (1920, 1080), (3840, 2160)
WEBCAM = [("YUYV", VGA, 30), ("YUYV", HD, 5), ("MJPG", VGA, 30), ("MJPG", HD, 30), ("MJPG", HD, 15), ("MJPG", UHD, 10)]


@pytest.fixture
def plug_in(monkeypatch, tmp_path):
    hurry(monkeypatch)
    return lambda code: Device(monkeypatch, tmp_path / "video0", [(code, SMALL_WH, 60)])


@pytest.mark.skipif(not (shutil.which("cc") and Path("/usr/include/linux/videodev2.h").exists()), reason="needs cc")
def test_the_structures_match_the_kernels_header():
    requests = [name for name, value in vars(v).items() if isinstance(value, int) and value >> 30]
    facts = [f"VIDIOC_{name} == {getattr(v, name)}u" for name in requests]
    for name, kind, renamed in [
        ("capability", v.Capability, {"rest": "bus_info"}),
        ("fmtdesc", v.FormatEntry, {}),
        ("frmsizeenum", v.SizeEntry, {"sizes": "discrete"}),
        ("frmivalenum", v.IntervalEntry, {"numerator": "discrete", "denominator": "discrete.denominator"}),
        ("pix_format", v._PixelFormat, {}),
        ("format", v.Format, {}),
        ("requestbuffers", v.BufferRequest, {}),
        ("buffer", v.Buffer, {"tv_sec": "timestamp", "tv_usec": "timestamp.tv_usec"}),
        (
            "streamparm",
            v.StreamParameters,
            {one: f"parm.capture.{one}" for one in ("capability", "capturemode")}
            | {one: f"parm.capture.timeperframe.{one}" for one in ("numerator", "denominator")},
        ),
    ]:
        facts.append(f"sizeof(struct v4l2_{name}) == {ctypes.sizeof(kind)}")
        facts += [
            f"offsetof(struct v4l2_{name}, {renamed.get(field, field)}) == {getattr(kind, field).offset}"
            for field, _ in kind._fields_
            if field != "_"
        ]
    constants = "BUF_TYPE_VIDEO_CAPTURE MEMORY_MMAP FRMSIZE_TYPE_DISCRETE BUF_FLAG_ERROR YCBCR_ENC_709 "
    values = (v.CAPTURE, v.MMAP, v.DISCRETE, v.BUFFER_ERROR, v.ENCODING_709, v.QUANTIZATION_FULL)
    facts += [f"V4L2_{a} == {b}" for a, b in zip(f"{constants}QUANTIZATION_FULL_RANGE".split(), values, strict=True)]
    facts += [
        f"V4L2_MAP_YCBCR_ENC_DEFAULT({v.SPACE_709}) == {v.ENCODING_709}",
        f"V4L2_MAP_QUANTIZATION_DEFAULT(0, {v.SPACE_JPEG}, 0) == {v.QUANTIZATION_FULL}",
    ]
    code = "#include <stddef.h>\n#include <linux/videodev2.h>\n"
    code += "".join(f'_Static_assert({fact}, "{fact}");\n' for fact in facts)
    assert len(requests) == 12
    subprocess.run(["cc", "-fsyntax-only", "-xc", "-"], input=code, text=True, check=True)


@pytest.mark.parametrize(
    ("modes", "settings", "chosen"),
    [
        (WEBCAM, {}, ("MJPG", UHD, 10)),
        (WEBCAM, {"frames_per_s": 30}, ("MJPG", HD, 30)),
        (WEBCAM, {"size": "2304x1296"}, ("MJPG", HD, 15)),
        (WEBCAM, {"size": "100x100"}, ("YUYV", VGA, 30)),
        ([("YU12", (640, 512), 60), ("Y16", (640, 514), 60), ("Y16", (640, 512), 60)], {}, ("Y16", (640, 512), 60)),
        ([("UYVY", (160, 120), 9), ("Y16", (160, 120), 9)], {"frames_per_s": 30}, ("Y16", (160, 120), 9)),
    ],
)
def test_the_largest_mode_that_keeps_up_is_chosen(modes, settings, chosen):
    assert best_mode([Mode(*mode) for mode in modes], CameraSettings(**settings)) == chosen


@pytest.mark.parametrize("code", ["MJPG", "YUYV", "UYVY", "NV12", "YU12"])
def test_colour_stays_in_yuv(plug_in, code):
    with opened("camera", source=str(plug_in(code).path), frames_per_s=30) as camera:
        frame = next(camera.frames())
        assert isinstance(frame.pixels, Yuv420Pixels) and is_orange(frame)
        assert frame.received_at_s < time.monotonic() - 0.029
        assert camera.description == f"Fake cam ({code}), 104x48 at 30 frames/s"
        assert not camera.is_radiometric and camera.hfov_deg is None


@pytest.mark.parametrize("code", ["YUYV", "NV12", "YU12"])
@pytest.mark.parametrize("colours", ["709", "full"])
@pytest.mark.parametrize("names_only_space", [False, True])
def test_the_drivers_colour_space_is_followed(plug_in, code, colours, names_only_space):
    device = plug_in(code)
    device.colours, device.names_only_space = colours, names_only_space
    with opened(str(device.path)) as camera:
        assert is_orange(next(camera.frames()))


@pytest.mark.parametrize("code", ["Y16", "GREY"])
def test_sixteen_bit_grey_is_radiometric(plug_in, code):
    with opened(str(plug_in(code).path)) as camera:
        frame = next(camera.frames())
    grey = frame.pixels.grey(1)
    assert camera.is_radiometric == frame.is_radiometric == (code == "Y16") and grey.shape == SMALL_WH[::-1]
    assert grey[21, 31] > grey[40, 103] + 100 if code == "Y16" else grey[40, 103] == 135


@pytest.mark.parametrize("code", ["MJPG", "YUYV"])
@pytest.mark.parametrize("kept_bytes", [0, 40])
def test_torn_pictures_are_passed_over(plug_in, code, kept_bytes):
    device = plug_in(code)
    device.spoil = lambda data: data[:kept_bytes]
    with opened(str(device.path), frames_per_s=60) as camera:
        assert all(map(is_orange, islice(camera.frames(), 4))) and device.openings == 1


@pytest.mark.parametrize(
    ("fault", "value", "trouble"), [("is_hung", True, LOST), ("error", errno.ENODEV, LOST), ("is_frozen", True, FROZEN)]
)
def test_it_is_reopened_after_a_fault(plug_in, fault, value, trouble):
    device = plug_in("Y16")
    with opened(str(device.path)) as camera:
        setattr(device, fault, value)
        wait_until(lambda: camera.trouble == trouble and camera.failure)
        setattr(device, fault, None)
        wait_until(lambda: not camera.trouble)
    assert device.openings > 1


@pytest.mark.parametrize(("error", "words"), [(errno.EBUSY, "busy"), (errno.EACCES, "group video"), (None, "format")])
def test_a_refusal_names_its_cure(plug_in, error, words):
    device = plug_in("YUYV")
    device.error = error
    with pytest.raises(UsageError, match=words), opened(str(device.path), pixel_format="MJPG"):
        pass


def test_the_real_kernel_refuses_what_is_no_camera(tmp_path):
    with pytest.raises(UsageError, match=r"^No camera at"), opened(str(tmp_path / "a")):
        pass
    (tmp_path / "a").touch()
    with pytest.raises(UsageError, match=r"^Not a camera"), opened(str(tmp_path / "a")):
        pass
