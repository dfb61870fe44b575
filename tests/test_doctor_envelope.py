"""The doctor's heights, speeds and lanes, against the simulator's own geometry and the in-flight warnings."""

from dataclasses import replace

import numpy as np
import pytest

from skysift.assembly import build_surveyor
from skysift.doctor import envelope
from skysift.doctor.optics import Optics
from skysift.frame import Frame, RgbPixels
from skysift.geo.limits import Reach
from skysift.geo.pose import Pose, rotation
from skysift.settings import Settings
from skysift.status import Fault
from skysift_tools.sim.camera import Camera
from skysift_tools.sim.survey import Survey

LIMITS = {Fault.TOO_HIGH, Fault.TOO_FAST}
CAMERAS = [
    Camera(pitch_deg=-90),
    Camera(pitch_deg=-50),
    Camera(pitch_deg=-35, hfov_deg=66),
    Camera(pitch_deg=-90, yaw_deg=90, hfov_deg=102),
    Camera(pitch_deg=-45, hfov_deg=20, gimbal="follow"),
]


def settings_for(camera):
    values = {key: getattr(camera, key) for key in ("hfov_deg", "pitch_deg", "yaw_deg")}
    return Settings.model_validate({"camera": values | {"mount": "level" if camera.gimbal else "fixed"}})


def envelope_for(camera, period_s=0.1, picture_s=0.1, **reach):
    optics = Optics(settings_for(camera), camera.size_wh, None, None)
    return envelope.Envelope(optics.lane_views, optics.turn_views, Reach(0.1, **reach), period_s, picture_s, 1.5)


def rows_for(camera, **conditions):
    return envelope_for(camera, **conditions).rows()


def flown(camera, height_m, speed_m_s, spacing_m):
    survey = Survey(height_m, speed_m_s, side_overlap=0, lanes=2, lane_length_m=4 * speed_m_s)
    return replace(survey, side_overlap=1 - spacing_m / survey.lane_spacing_m(camera)).fly(camera)


def warnings_in(flight, camera, interval_s):
    def pose_of(frame):
        state = flight.state_at(frame.time_s)
        attitude, velocity_m_s = rotation(*state.attitude_rad), tuple(state.velocity_ned_m_per_s[:2])
        height_m = -state.position_ned_m[2]
        return Pose(47, 8, above_home_m=height_m, ned_from_airframe=attitude, velocity_ne_m_s=velocity_m_s), None

    surveyor, faults = build_surveyor(settings_for(camera), pose_of), set()
    pixels = RgbPixels(np.full((*camera.size_wh[::-1], 3), 128, np.uint8))
    for index, time_s in enumerate(np.arange(0, flight.duration_s, interval_s).tolist()):
        surveyor.site(Frame(pixels, index, time_s, "flight"), None)
        faults |= set(surveyor.faults)
    return faults & LIMITS


@pytest.mark.parametrize("camera", CAMERAS)
def test_no_warning_comes_inside_the_envelope_and_each_comes_well_outside(camera):
    rows = rows_for(camera, picture_s=1.5)
    for row in rows + envelope_for(camera, picture_s=1.5).advised().rows():
        assert not warnings_in(flown(camera, row.height_m, row.speed_m_s, row.spacing_m), camera, 1.5)
    top, low = rows[0], rows[-1]
    assert Fault.TOO_HIGH in warnings_in(flown(camera, 1.8 * top.height_m, 5, top.spacing_m), camera, 1.5)
    assert Fault.TOO_FAST in warnings_in(flown(camera, low.height_m, 5 * low.speed_m_s, low.spacing_m), camera, 1.5)


@pytest.mark.parametrize("camera", CAMERAS)
@pytest.mark.parametrize(("is_advised", "m_per_px"), [(False, 0.1), (True, 0.07)])
def test_all_ground_between_two_lanes_is_seen_twice_and_finely(camera, is_advised, m_per_px):
    limits = envelope_for(camera, picture_s=1.0)
    row = (limits.advised() if is_advised else limits).rows()[0]
    survey = Survey(row.height_m, row.speed_m_s, lanes=1, lane_length_m=600)
    flight, half_m = survey.fly(camera), row.spacing_m / 2 + 3  # the GPS errs
    points_ned_m, sightings = np.array([(0, east_m, 0) for east_m in np.linspace(-half_m, half_m, 21)]), 0
    for time_s in np.arange(0, flight.duration_s, 1.0):
        view = camera.view(flight.state_at(time_s))
        pixels_xy, depths_m = view.pixels_xy(points_ned_m), (points_ned_m - view.position_ned_m) @ view.ned_from_camera
        is_inside = ((pixels_xy > 0) & (pixels_xy < camera.size_wh)).all(1)
        sightings += is_inside & (depths_m[:, 0] / camera.focal_px <= m_per_px)
    assert min(sightings) >= 2 and row.spacing_m > 0.7 * row.swath_m


@pytest.mark.parametrize(
    ("conditions", "limit"),
    [
        ({}, envelope.NOTHING),
        ({"exposure_s": 0.05}, envelope.BLUR),
        ({"follows_camera": False}, envelope.POLICY),
        ({"period_s": 3.0}, envelope.SIGHTINGS),
        ({"picture_s": 3.0}, envelope.COMPUTE),
    ],
)
def test_the_limit_on_the_speed_is_named(conditions, limit):
    assert {row.limit for row in rows_for(CAMERAS[0], **conditions)} == {limit}


def test_a_sharp_camera_is_also_given_a_lawful_height():
    assert [row.height_m for row in rows_for(Camera((3840, 2160), 66, pitch_deg=-90))][1:] == [120, 80]


def test_a_camera_that_looks_aside_needs_lanes_flown_one_way_and_a_narrow_one_has_none():
    assert all(row.is_one_way and row.spacing_m for row in rows_for(Camera(pitch_deg=-45, yaw_deg=90)))
    assert not any(row.spacing_m for row in rows_for(Camera(pitch_deg=-90, hfov_deg=8)))
