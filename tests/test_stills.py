"""The stills that a video leaves behind: how they are spaced, what they hold, and the room they take."""

import json
import math
import os
import shutil
import subprocess
import threading
from contextlib import closing
from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image

from conftest import PATIENCE_S, wait_until
from skysift.assembly import build_surveyor
from skysift.frame import BT601, BT709, Frame, RgbPixels, Yuv420Pixels
from skysift.geo.earth import moved_deg, offset_ne_m
from skysift.geo.ground import grounds_under
from skysift.geo.locate import Site, best_fix, fix_on
from skysift.geo.pose import Pose, rotation
from skysift.geo.settings import CameraSettings, ErrorSettings
from skysift.geo.view import Camera
from skysift.record.stills import Stills, stills_in
from skysift.search.motion import Motion
from skysift.settings import Settings
from skysift.sources.listing import list_card
from skysift.sources.stills import read_still
from skysift_tools.sim.actors import Actor
from skysift_tools.sim.footage import write_stills
from skysift_tools.sim.simulation import surveyed
from skysift_tools.sim.survey import Survey
from survey_rig import SMALL, frames_of, surveyor_for
from test_stick import names_in

WIDTH, HEIGHT = SIZE_WH = 160, 100
PIXELS = RgbPixels(np.random.default_rng(0).integers(0, 255, (HEIGHT, WIDTH, 3), np.uint8))
POSE = Pose(-33.8567891, -70.1234567, 812.5, 50.0, ned_from_airframe=np.eye(3))
DOWN = CameraSettings(hfov_deg=math.degrees(2 * math.atan(0.8)), pitch_deg=-90)  # from 50 m, it sees 80 m by 50 m


def stills_at(folder, most_bytes=10**9):
    return closing(Stills(folder, most_bytes, reserve_bytes=0))


def site_of(pose, camera=DOWN, utc_s=None):
    view = Camera(camera, ErrorSettings()).view(pose, SIZE_WH)
    if isinstance(view, str):
        return Site(pose, utc_s=utc_s)
    return Site(pose, view, grounds_under(view, None, None), utc_s=utc_s)


def north_of(pose, north_m):
    return replace(pose, lat_deg=moved_deg(pose.lat_deg, pose.lon_deg, north_m, 0)[0])


def slid(down_px):
    return Motion(np.array([(1, 0, 0), (0, 1, down_px), (0, 0, 1.0)]), True, np.zeros((1, 1)), np.zeros((1, 1)), 1)


def offer(stills, index, site=None, motion=None, pixels=PIXELS):
    """Ten frames a second. The time tag tells which frame a still is."""
    stills.offer(Frame(pixels, index, index / 10, "camera"), replace(site or Site(), utc_s=2e9 + index), motion)


def read_back(folder):
    return [read_still(path, number, path.name) for number, path in stills_in(folder).items()]


def kept_indexes(folder):
    return [round(frame.utc_s - 2e9) for frame in read_back(folder)]


def one_still(folder, site, pixels=PIXELS):
    with stills_at(folder) as stills:
        stills.offer(Frame(pixels, 0, 0.0, "camera"), site, None)
    return read_back(folder)[0]


@pytest.mark.parametrize(
    ("site", "motion", "frames_apart"),
    [
        pytest.param(lambda index: None, lambda index: slid(4), 10, id="image motion"),
        pytest.param(lambda index: site_of(north_of(POSE, 2 * index)), lambda index: None, 10, id="pose"),
        pytest.param(
            lambda index: site_of(north_of(POSE, 2 * index)), lambda index: index % 2 and slid(4), 10, id="by turns"
        ),
        pytest.param(lambda index: Site(north_of(POSE, 2 * index)), lambda index: None, 5, id="position alone"),
        pytest.param(lambda index: None, lambda index: None, 20, id="time"),
        pytest.param(lambda index: None, lambda index: slid(70), 1, id="too fast to overlap"),
    ],
)
def test_stills_overlap_by_three_fifths(tmp_path, site, motion, frames_apart):
    with stills_at(tmp_path) as stills:
        for index in range(41):
            offer(stills, index, site(index), motion(index) or None)
    assert kept_indexes(tmp_path) == list(range(0, 41, frames_apart))


@pytest.mark.parametrize("is_motion_known", [True, False])
def test_a_hover_keeps_one_a_minute(tmp_path, is_motion_known):
    with stills_at(tmp_path) as stills:
        for index in range(0, 1500, 5):
            sway = (-1) ** index
            offer(stills, index, site_of(north_of(POSE, sway)), slid(4 * sway) if is_motion_known else None)
    assert kept_indexes(tmp_path) == [0, 600, 1200]


@pytest.mark.parametrize(
    ("size_wh", "colours"),
    [((354, 330), (BT601, False)), ((354, 330), (BT709, False)), ((64, 18), (BT601, True)), ((33, 321), None)],
)
def test_a_still_has_the_frames_own_size_and_colours(tmp_path, size_wh, colours):
    def plane(seed, shrink):
        coarse = np.random.default_rng(seed).integers(90, 170, (size_wh[1] // 9, size_wh[0] // 9), np.uint8)
        return cv2.resize(coarse, (size_wh[0] // shrink, size_wh[1] // shrink))

    if colours:
        pixels = Yuv420Pixels(plane(0, 1), plane(1, 2), plane(2, 2), *colours)
    else:
        pixels = RgbPixels(cv2.merge([plane(seed, 1) for seed in range(3)]))
    still = one_still(tmp_path, Site(), pixels)
    assert (still.pixels.size_wh, still.pose, still.utc_s) == (size_wh, None, None)
    assert cv2.PSNR(still.pixels.image_rgb, pixels.crop_rgb((0, 0, *size_wh), size_wh)) > 33


@pytest.mark.parametrize(
    "angles_deg", [(0, -90, 0), (0, -90, 250), (4, -93, 10), (-3, -50, 181), (0, 0, 0), (20, 0, 70), (180, -30, 0)]
)
def test_the_view_is_read_back_as_it_was(tmp_path, angles_deg):
    pose = replace(
        POSE,
        alt_amsl_m=-12.25,
        home_deg=(-33.85, -70.12),
        rangefinder_m=71.5,
        above_terrain_m=69.0,
        ned_from_gimbal=rotation(*np.radians(angles_deg)),
        velocity_ne_m_s=(-7.5, 2.0),
        tilt_rate_rad_s=0.1,
        yaw_rate_rad_s=-0.3,
        gps_error_m=2.5,
        sample_gap_s=0.2,
        exposure_s=1 / 1500,
    )
    live = site_of(pose, CameraSettings(hfov_deg=66.3), utc_s=1_799_999_999.9996)
    still = one_still(tmp_path, live)
    later = site_of(still.pose, CameraSettings())
    assert still.utc_s == pytest.approx(live.utc_s, abs=0.001)
    assert math.hypot(*offset_ne_m(pose.lat_deg, pose.lon_deg, still.pose.lat_deg, still.pose.lon_deg)) < 0.001
    assert (still.pose.alt_amsl_m, still.pose.exposure_s) == pytest.approx((-12.25, 1 / 1500))
    assert np.allclose(later.view.ned_from_camera, live.view.ned_from_camera, atol=1e-6)
    assert later.view.lens.focal_px == pytest.approx(live.view.lens.focal_px)
    assert later.view.lens.error_share == live.view.lens.error_share
    assert later.view.errors == pytest.approx(live.view.errors)
    assert [(one.source, one.depth_m) for one in later.grounds] == [(one.source, one.depth_m) for one in live.grounds]
    assert still.pose.home_deg == pose.home_deg


@pytest.mark.parametrize("camera", [CameraSettings(), CameraSettings(hfov_deg=60, pitch_deg=-45, mount="course")])
def test_unknown_or_guessed_angles_are_not_written_but_the_mount_can_be_given_later(tmp_path, camera):
    pose = replace(POSE, ned_from_airframe=rotation(0.1, -0.2, 2), velocity_ne_m_s=(5, 5))
    still = one_still(tmp_path, site_of(pose, camera))
    assert site_of(still.pose, CameraSettings(hfov_deg=60)).view is None
    assert np.allclose(site_of(still.pose).view.ned_from_camera, site_of(pose).view.ned_from_camera)


@pytest.mark.parametrize("pitch_deg", [-90.0, -55.0])
def test_a_simulated_flights_stills_place_a_person_where_the_live_run_did(tmp_path, pitch_deg):
    def error_m(site, time_s):
        box = next((box for box in simulation.boxes_at(time_s) if box.is_whole), None)
        if not box:
            return math.nan
        direction = site.view.directions(np.reshape(box.box_xyxy, (2, 2)).mean(0, keepdims=True))[0]
        fix = best_fix([fix_on(ground, site.view, direction) for ground in site.grounds], direction)
        place = site.place(direction, fix)
        return math.hypot(*offset_ne_m(*simulation.lat_lon_deg(box.id), place.lat_deg, place.lon_deg))

    ahead_m = 60 * math.tan(math.radians(85 + pitch_deg))
    survey, camera = Survey(lanes=1, lane_length_m=60), replace(SMALL, pitch_deg=pitch_deg)
    simulation = surveyed(survey, camera, actors=[Actor("person", (max(ahead_m - 25, 0), 3))])
    surveyor, sites = surveyor_for(simulation, tmp_path), {}
    with stills_at(tmp_path / "stills") as stills:
        for frame, motion in frames_of(simulation):
            sites[frame.time_s] = site = surveyor.site(frame, motion)
            stills.offer(frame, site, motion)
    surveyor, pairs_m = build_surveyor(Settings(), lambda frame: (frame.pose, frame.utc_s)), []
    for still in read_back(tmp_path / "stills"):
        later = surveyor.site(still, None)
        for time_s, live in sites.items():
            if live.view and later.view and abs(live.utc_s - still.utc_s) < 0.01:
                pairs_m.append((error_m(live, time_s), error_m(later, time_s)))
    live_m, later_m = np.array([pair for pair in pairs_m if math.isfinite(pair[0])]).T
    assert len(live_m) >= 2 and later_m.max() < 8
    assert later_m == pytest.approx(live_m, abs=1)


def test_the_simulators_own_photographs_keep_their_angles(tmp_path):
    simulation = surveyed(Survey(lanes=1, lane_length_m=60), SMALL, actors=[])
    write_stills(tmp_path / "stills", [np.zeros((*SMALL.size_wh[::-1], 3), np.uint8)], np.array([1.0]), simulation)
    (path,) = (tmp_path / "stills").iterdir()
    assert read_still(path, 0, path.name).pose.ned_from_gimbal is not None


@pytest.mark.skipif(not shutil.which("exiftool"), reason="needs exiftool")
def test_exiftool_reads_the_tags_and_finds_no_fault(tmp_path):
    pose = replace(POSE, ned_from_airframe=rotation(0, 0.5, math.pi / 2), exposure_s=0.002)
    one_still(tmp_path, site_of(pose, utc_s=1.8e9 + 0.25))
    command = ["exiftool", "-json", "-n", "-validate", "-warning", "-all", stills_in(tmp_path)[1]]
    tags = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)[0]
    assert "Warning" not in tags
    assert tags["SubSecDateTimeOriginal"] == "2027:01:15 08:00:00.250+00:00"
    names = "GPSLatitude GPSLongitude GPSAltitude RelativeAltitude Yaw Pitch Roll ExposureTime"
    assert [float(tags[name]) for name in names.split()] == pytest.approx(
        [POSE.lat_deg, POSE.lon_deg, 812.5, 50, 90, math.degrees(0.5), 0, 0.002], abs=1e-7
    )


def test_overlap_thins_before_the_limit_stops_them_and_a_restart_counts_what_is_there(tmp_path):
    one_still(tmp_path / "one", Site())
    most_bytes = round(20.9 * stills_in(tmp_path / "one")[1].stat().st_size)
    with stills_at(tmp_path, most_bytes) as stills:
        for index in range(200):
            offer(stills, index, motion=slid(10))
            wait_until(lambda: stills._finished == stills._handed)  # as in flight, where the disk keeps up
    gaps = np.diff(kept_indexes(tmp_path))
    assert gaps[0] == 4 and gaps[-1] >= 7 and gaps.max() < 10
    assert stills.fault == "Stills stopped: stills_mb is used up"
    with stills_at(tmp_path, most_bytes) as stills:
        offer(stills, 0)
    assert 0.9 * most_bytes < sum(path.stat().st_size for path in stills_in(tmp_path).values()) <= most_bytes


def test_they_leave_the_disks_reserve_alone(tmp_path):
    with closing(Stills(tmp_path, 10**9, reserve_bytes=shutil.disk_usage(tmp_path).total)) as stills:
        offer(stills, 0)
    assert stills.fault == "Stills stopped: the disk is nearly full" and not names_in(tmp_path)


def test_a_stalled_disk_holds_up_nothing_and_shows_no_torn_still(tmp_path, monkeypatch):
    is_free = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda descriptor: is_free.wait(PATIENCE_S))
    large = RgbPixels(np.zeros((2160, 3840, 3), np.uint8))
    with stills_at(tmp_path) as stills:
        for index in range(20):
            offer(stills, index, motion=slid(400), pixels=large)
        wait_until(lambda: names_in(tmp_path))
        assert stills.fault == "Stills cannot keep up: fly slower or higher"
        assert not list_card(tmp_path).recordings
        is_free.set()
    assert kept_indexes(tmp_path) == [0]


def test_numbers_go_on_after_a_power_cut_and_after_a_failure(tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "still-000041.jpg")
    (tmp_path / ".skysift-partial").write_bytes(b"\xff\xd8 torn")
    (tmp_path / "still-000042.jpg.aside").mkdir()
    with stills_at(tmp_path) as stills:
        (tmp_path / "still-000042.jpg.aside").rename(obstacle := tmp_path / "still-000042.jpg")
        offer(stills, 0)
        wait_until(lambda: stills.fault == "Stills stopped: cannot write them")
        obstacle.rmdir()
        offer(stills, 50)
    assert stills.fault is None
    assert names_in(tmp_path) == ["still-000041.jpg", "still-000042.jpg"]
