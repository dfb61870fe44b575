"""What the rig's scenarios depend on, with no flight."""

import numpy as np
import pytest
from pymavlink.dialects.v20 import common as mavlink

from conftest import read_results
from link_rig import Flight, find, frame, heartbeat
from skysift.frame import Frame, RgbPixels
from skysift.geo.pose import Pose
from skysift.link.core import Link
from skysift.link.telemetry import Telemetry
from skysift.poses import Poses
from skysift.record import resume
from skysift.record.entries import as_line
from skysift.record.flight import Flight as Record
from skysift.record.folder import LOG, RECORD
from skysift.search.motion import Motion
from skysift.settings import Settings

AUTOPILOT_BEAT = frame(heartbeat(), 1, 1)


def test_finds_told_to_a_silent_autopilot_are_told_again_once_it_can_forward_them():
    flight = Flight()
    flight.uplink(AUTOPILOT_BEAT)
    flight.announce(find(1), find(2, "vehicle"))
    flight.fly(6)
    told = len(flight.tap.words("Find"))
    flight.uplink(AUTOPILOT_BEAT)
    assert len(flight.tap.words("Find")) == told
    flight.uplink(AUTOPILOT_BEAT)
    flight.uplink(AUTOPILOT_BEAT)
    assert [words[:6] for words in flight.tap.words("Find")[told:]] == ["Find 1", "Find 2"]


def test_a_ground_tool_gets_every_find_before_the_link_closes():
    flight = Flight(has_ground=True)
    flight.fly(5)
    flight.announce(*(find(number, "vehicle") for number in range(1, 61)))
    flight.land(60)
    flight.fly(1)
    assert len(flight.search.finds) == 60


def test_a_first_position_reaches_the_ground_tool_before_a_busy_link_closes():
    flight = Flight(has_ground=True)
    flight.fly(5)
    flight.announce(find(1, "vehicle", place=None))
    flight.fly(3)
    flight.announce(*map(find, range(2, 12)), find(1, "vehicle", revision=1))
    flight.land(60)
    flight.fly(1)
    assert flight.search.finds[1].place


def test_a_live_link_knows_its_autopilot_by_a_stream_that_is_already_running():
    telemetry = Telemetry()
    flight = Flight(telemetry=telemetry, wants_pose=True)
    assert telemetry.is_settling(0) and not telemetry.is_settling(5)
    attitude = mavlink.MAVLink_attitude_message(1000, *[0] * 6)
    flight.uplink(frame(attitude, 9, mavlink.MAV_COMP_ID_GIMBAL) + frame(attitude, 255, 1) + frame(attitude, 7, 1))
    assert telemetry.autopilot == (7, 1)


def test_a_restart_is_known_by_its_boot_whatever_the_clock_says(tmp_path, monkeypatch):
    monkeypatch.setattr("skysift.boot.BOOT_ID", boot := tmp_path / "boot_id")
    boot.write_text("one")
    run = resume.Identity("camera", None, True, None)
    start = resume.start_entry(Record(), run)
    (tmp_path / RECORD).mkdir()
    (tmp_path / RECORD / LOG).write_bytes(as_line(start | {"clock_s": start["clock_s"] - 86_400}))
    assert resume.flight_to_continue(tmp_path, run)
    boot.write_text("another")
    assert not resume.flight_to_continue(tmp_path, run)


def test_a_frozen_picture_keeps_its_pose_until_anything_in_it_moves(monkeypatch):
    poses, snow = Poses(Settings(), None), np.full((64, 64, 3), 200, np.uint8)
    monkeypatch.setattr(poses.telemetry, "pose_at", lambda time_s: Pose(time_s, 8.0, 500.0, 30.0))
    someone = snow.copy()
    someone[8:12, 8:12] = 40
    lats_deg = []
    for index, picture in enumerate((snow, snow, snow, someone), 1):
        shot = Frame(RgbPixels(picture), index, 0.0, "camera", received_at_s=float(index))
        poses.note_motion(shot, Motion(np.eye(3), True, snow, picture, 1))
        lats_deg.append(poses.of(shot)[0].lat_deg)
    assert lats_deg == [1, 1, 1, 4]


def test_positions_since_the_last_good_fix_are_withdrawn_when_it_is_lost():
    telemetry, codec = Telemetry(), mavlink.MAVLink(None)

    def hear(message, at_s):
        telemetry.hear(codec.decode(bytearray(frame(message, 1, 1))), at_s)

    hear(heartbeat(), 0)
    hear(mavlink.MAVLink_gps_raw_int_message(0, 3, *[0] * 8), 0.25)
    for tick in range(1, 7):
        hear(mavlink.MAVLink_global_position_int_message(0, 10**8, 10**8, *[0] * 6), tick / 10)
    assert telemetry.pose_at(0.45)
    hear(mavlink.MAVLink_gps_raw_int_message(0, 1, *[0] * 8), 0.65)
    assert telemetry.pose_at(0.15) and not telemetry.pose_at(0.45)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_link_that_fails_ends_the_run_with_its_results_saved(skysift, flight, station, tmp_path, monkeypatch):
    monkeypatch.setattr(Link, "announce", lambda *arguments: 1 / 0)
    with pytest.raises(RuntimeError, match="link to the pilot"):
        skysift("run", flight, "--realtime", "--out", tmp_path / "out", "--link", station.url)
    results = read_results(tmp_path / "out")
    assert results.finds and not results.summary["completed"]
