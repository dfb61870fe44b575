"""`skysift doctor` with the real model, the simulator's autopilot and a Pi's camera driver."""

import os
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import numpy as np
import pytest
from pymavlink.dialects.v20 import common as mavlink

import camera_pi_rig
from camera_rig import hurry
from conftest import FLIGHT_WH, write_video
from skysift.doctor import checkup, hearing, installation, parameters, power, speed
from skysift.doctor.autopilot import pose_findings
from skysift.doctor.disk import disk_findings
from skysift.power.estimate import PowerModel
from skysift.power.monitor import Monitor
from skysift.settings import Settings
from skysift.status import PowerSource
from skysift_tools.demo.loopback import Loopback
from skysift_tools.sim import live
from skysift_tools.sim.autopilot import COMPANION, RADIO, Autopilot
from skysift_tools.sim.camera import Camera
from skysift_tools.sim.sensors import Avionics
from skysift_tools.sim.simulation import surveyed

LENS, DOWN = ("--set", "camera.hfov_deg=50"), ("--set", "camera.pitch_deg=-90")
PI = ("--set", "camera.source=picamera2", "--set", "camera.size=640x360", "--set", "camera.frames_per_s=10")
LINE = re.compile(r"^(ok|warning|failure|not checked) +(\w+) +(.*(?:\n {21}.*)*)", re.MULTILINE)
needs_pty = pytest.mark.skipif(not hasattr(os, "openpty"), reason="this system has no pseudo-terminals")


class Told:
    def __init__(self, outcome):
        self.status, self.stdout = outcome.status, outcome.stdout
        self.words = " ".join(outcome.stdout.split())
        self.rows = [tuple(map(int, row)) for row in re.findall(r"(\d+) m +(\d+) m/s +(\d+) m", outcome.stdout)]
        self.findings = [(*head, " ".join(words.split())) for *head, words in LINE.findall(outcome.stdout)]
        assert not outcome.stderr and self.status == any(verdict == "failure" for verdict, *_ in self.findings)

    def __call__(self, verdict, topic):
        return " ".join(words for *head, words in self.findings if head == [verdict, topic])


@pytest.fixture
def doctor(skysift, monkeypatch, tmp_path):
    monkeypatch.setattr(checkup, "IDLE_S", 0.1)
    monkeypatch.setattr(speed, "TRIAL_S", 0.1)
    monkeypatch.setattr(installation, "ENVIRONMENT", tmp_path / "service.env")
    return lambda *arguments: Told(skysift("doctor", *arguments))


class Terminal(ExitStack):
    """The autopilot's end of a serial port."""

    def __init__(self):
        import tty

        super().__init__()
        self._far, near = os.openpty()
        self.callback(os.close, self._far)
        self.callback(os.close, near)
        tty.setraw(near)
        os.set_blocking(self._far, False)
        self.url, self.received, self.is_deaf, self.is_garbled = f"{os.ttyname(near)},921600", b"", False, False

    def send(self, packet):
        with suppress(BlockingIOError):
            os.write(self._far, bytes(byte >> 1 for byte in packet) if self.is_garbled else packet)
        return True

    def receive(self):
        with suppress(BlockingIOError):
            self.received += (data := os.read(self._far, 4096))
            return b"" if self.is_deaf else data
        return b""


class Station:
    def __init__(self):
        self.heard, self._due_s, self._codec = b"", 0, mavlink.MAVLink(None, 255, 190)

    def send(self, packet):
        self.heard += packet
        return True

    def receive(self):
        if time.monotonic() < self._due_s:
            return b""
        self._due_s = time.monotonic() + 0.2
        return mavlink.MAVLink_heartbeat_message(6, 8, 0, 0, 0, 3).pack(self._codec)


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def parked(stack):
    def start(wire, station=None, camera=None, **avionics):
        wires = {COMPANION: wire} | ({RADIO: station} if station else {})
        simulation = surveyed(camera=camera, avionics=Avionics(**avionics), people=0, vehicles=0)
        autopilot, stop, began_s = Autopilot(simulation, tuple(wires)), threading.Event(), time.monotonic()
        autopilot.set_state(is_armed=False, is_airborne=False)
        autopilot.set_interval(COMPANION, "HEARTBEAT", 0.1)
        thread = threading.Thread(target=live.play, args=(autopilot, wires, lambda: time.monotonic() - began_s, stop))
        thread.start()
        stack.callback(thread.join)
        stack.callback(stop.set)
        return autopilot

    return start


@needs_pty
def test_a_sound_aircraft_passes_and_is_sent_only_requests_and_a_text(doctor, stack, parked, monkeypatch, tmp_path):
    board, port, station = camera_pi_rig.Board(monkeypatch), stack.enter_context(Terminal()), Station()
    parked(port, station, system_id=7, has_terrain_data=True)
    told = doctor(*PI, *DOWN, "--link", port.url, "--out", "flights/new")
    assert told.status == 0, told.stdout
    assert all(words in told("ok", "camera") for words in ("640x360", "66 degrees", "exposure"))
    assert "default on litert" in told("ok", "model")
    assert all(words in told("ok", "link") for words in ("ArduPilot", "system 7", "ground station"))
    assert all(words in told("ok", "pose") for words in ("3D fix", "Attitude", "terrain", "on the ground and disarmed"))
    assert "TIMESYNC" in told("ok", "clock") and "GPS time is known" in told.words
    assert "minutes" in told.words and not any(tmp_path.iterdir()) and board.is_tidy
    assert len(told.rows) == 3 and told.rows == sorted(told.rows, reverse=True)
    assert hearing.TEXT.encode() in station.heard
    sent = mavlink.MAVLink(None).parse_buffer(port.received)
    assert {message.get_type() for message in sent} == {"HEARTBEAT", "COMMAND_LONG", "TIMESYNC", "STATUSTEXT"}
    assert {message.command for message in sent if message.get_type() == "COMMAND_LONG"} == {511}


def test_px4_is_given_only_its_own_cures_and_a_gimbal_needs_no_fix(doctor, stack, parked, flight, monkeypatch):
    monkeypatch.setattr(hearing, "LISTEN_S", 2.0)
    wire = stack.enter_context(closing(Loopback()))
    parked(wire, camera=Camera(pitch_deg=-60, gimbal="follow"), stack="px4").lose_gps(-1000)
    told = doctor(flight, *LENS, "--link", wire.url)
    assert "MAV_1_FORWARD=1" in told("warning", "link") and "ArduPilot" not in told.words
    assert "No 3D fix" in told("failure", "pose") and "jam" in told("failure", "pose")
    assert "rangefinder" in told("warning", "pose") and "No GPS time" in told("warning", "clock")
    assert "-60 degrees, by its gimbal" in told("ok", "pose") and told.rows


@needs_pty
@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (None, ("Nothing arrives", "TX to the board's RX", "SERIAL2_BAUD=921 ", "SER_TEL2_BAUD=921600")),
        ("is_garbled", ("but no MAVLink", "baud", "SERIAL2_PROTOCOL=2", "MAV_1_CONFIG=102", "MAV_1_FLOW_CTRL=0")),
        ("is_deaf", ("does not answer", "board's TX to the autopilot's RX")),
    ],
)
def test_each_fault_of_the_wiring_is_told_apart(doctor, stack, parked, flight, monkeypatch, fault, words):
    monkeypatch.setattr(hearing, "LISTEN_S", 0.6)
    port = stack.enter_context(Terminal())
    if fault:
        setattr(port, fault, True)
        parked(port)
    told = doctor(flight, *LENS, *DOWN, "--link", port.url)
    assert all(each in told("failure", "link") for each in words), told.stdout
    assert told.rows


@pytest.mark.parametrize(("baud", "value"), [(57600, 57), (1500000, 1500), (76800, 76800), (3000000, 3000000)])
def test_ardupilot_is_given_a_number_that_it_reads_as_the_links_baud_rate(baud, value):
    assert f"SERIAL2_BAUD={value} " in parameters.port_cure(f"/dev/ttyAMA0,{baud}").ardupilot


def test_a_gps_on_can_is_not_told_to_be_a_serial_one():
    assert "9 for DroneCAN" in parameters.GPS.ardupilot and "GPS1_TYPE=1" not in parameters.GPS.ardupilot


def test_the_clearance_that_a_parked_px4_assumes_is_no_source_of_height():
    heard, codec = hearing.Hearing("udpin:127.0.0.1:0"), mavlink.MAVLink(None, 1, 1)
    for message in (
        codec.heartbeat_encode(mavlink.MAV_TYPE_QUADROTOR, mavlink.MAV_AUTOPILOT_PX4, 0, 0, 3),
        codec.altitude_encode(0, 400, 400, 0, 0, -0.1, 0.1),
    ):
        heard.hear(codec.decode(bytearray(message.pack(codec))), time.monotonic())
    words = " ".join(finding.words for finding in pose_findings(heard, Settings()))
    assert "ALTITUDE" in heard.latest and "Height comes only from the take-off" in words


def test_no_failure_stops_the_other_checks(doctor, tmp_path):
    (tmp_path / "skysift.yaml").write_text("treads: 2\n")
    (tmp_path / "file").touch()
    told = doctor(
        *("--config", "skysift.yaml", "--link", f"{tmp_path}/no-port,57600", "--out", "file/flights"),
        *("--set", f"camera.source={tmp_path}/no-camera", "--set", "camera.size=320x180"),
    )
    assert "Did you mean 'threads'" in told("failure", "config")
    assert all(told("failure", topic) for topic in ("camera", "link", "disk"))
    assert told("not checked", "pose") and told("not checked", "clock")
    assert "320x180 stand-in" in told("ok", "model") and "estimated" in told("ok", "power")
    assert "They need a picture from the camera" in told.words


def test_a_model_that_cannot_run_is_one_failure(doctor, flight):
    told = doctor(flight, *LENS, *DOWN, "--backend", "litert", "--set", "device=GPU", "--power-budget-w", 9)
    assert "openvino" in told("failure", "model") and "budget" in told("not checked", "power")
    assert "They need a model that runs" in told.words


def test_a_capped_lens_of_unknown_kind_gives_no_guess(doctor, tmp_path):
    told = doctor(write_video(tmp_path / "dark.mp4", np.zeros((3, 48, 64, 3), np.uint8)))
    assert "lens cap" in told("failure", "camera") and "camera.hfov_deg" in told("failure", "camera")
    assert "MNT1_TYPE" in told("failure", "pose") and "MNT_MODE_IN" in told("failure", "pose")
    assert not told.rows and "camera.hfov_deg) and the camera's tilt (camera.pitch_deg)" in told.words


def test_a_frozen_camera_fails(doctor, monkeypatch):
    hurry(monkeypatch)
    monkeypatch.setattr(checkup, "IDLE_S", 1.2)
    camera_pi_rig.Board(monkeypatch).is_frozen = True
    assert "frozen" in doctor(*PI, *DOWN)("failure", "camera")


def test_a_long_exposure_and_a_small_scale_shrink_the_envelope(doctor, flight):
    usual = doctor(flight, *LENS, *DOWN)
    told = doctor(flight, *LENS, *DOWN, "--scale", 0.5, "--set", "camera.exposure_s=0.1")
    assert "blur is not counted" in usual.words and "blurs a person above 5 m/s" in told("warning", "camera")
    assert told.rows[0][0] == pytest.approx(usual.rows[0][0] / 2, abs=3)
    assert re.search(r"5 m/s +\d+ m +blur", told.stdout)


@pytest.mark.parametrize(("model", "coarsest_m_per_px"), [("default", 0.1), ("default", 0.3), ("thermal", 0.1)])
def test_the_rows_are_for_a_finer_pixel_than_the_ceiling(doctor, flight, model, coarsest_m_per_px):
    level = ("--set", "camera.mount=level", "--set", f"camera.coarsest_m_per_px={coarsest_m_per_px}")
    told = doctor(flight, *LENS, *DOWN, *level, "--model", model)
    ceiling_m = int(re.search(r"Above (\d+) m, ground may not even count as examined", told.words)[1])
    at_coarsest_m = coarsest_m_per_px * FLIGHT_WH[0] / 2 / np.tan(np.radians(25)) / 1.05
    assert at_coarsest_m - 6 < ceiling_m <= at_coarsest_m
    assert 0.7 * at_coarsest_m - 6 < told.rows[0][0] <= 0.7 * at_coarsest_m
    assert f"under {0.7 * coarsest_m_per_px:.2f} m of ground" in told.words


def test_a_time_budget_too_tight_to_search_in_is_blamed(doctor, flight):
    assert "the model's speed within budget_ms" in doctor(flight, *LENS, *DOWN, "--budget-ms", 0.1).words


def test_a_camera_aimed_at_the_horizon_fails(doctor, flight):
    told = doctor(flight, "--set", "camera.hfov_deg=20", "--set", "camera.pitch_deg=0")
    assert "Tilt the camera down" in told("failure", "flight") and not told.rows


def board_with(monkeypatch, open_meter=None, **sensors):
    monitor = Monitor(PowerModel(3.0, 9.0), open_meter, **sensors)
    monkeypatch.setattr(power.Monitor, "of_board", lambda settings: monitor)


def test_a_meter_is_believed_and_a_budget_under_idle_cannot_be_met(doctor, flight, monkeypatch):
    meter = SimpleNamespace(source=PowerSource.MEASURED, period_s=0.01, read_w=lambda: 5.0)
    board_with(monkeypatch, lambda: meter, read_temperature_c=lambda: 50.0)
    told = doctor(flight, "--set", "power.meter=ina2xx", "--power-budget-w", 4)
    assert "5.0 W idle and 5.0 W searching flat out (measured, by the ina2xx meter)" in told("ok", "power")
    assert "4 W cannot be met" in told("failure", "power") and "50 C" in told("ok", "heat")
    assert "100% of the time" in doctor(flight, "--power-budget-w", 6)("ok", "power")


def test_a_dead_meter_a_weak_supply_and_heat_are_told(doctor, flight, monkeypatch):
    def open_meter():
        raise ValueError("power.shunt_ohm is not set")

    board_with(monkeypatch, open_meter, read_temperature_c=lambda: 76.0, is_supply_low=lambda: True)
    told = doctor(flight, "--set", "power.meter=ina2xx", "--set", "hot_c=80")
    assert "shunt_ohm is not set" in told("failure", "power") and "regulator" in told("failure", "power")
    assert "estimated" in told("ok", "power") and "heatsink" in told("warning", "heat")


@pytest.mark.parametrize(("free_bytes", "verdict", "words"), [(1e7, "failure", "only finds"), (1e9, "warning", " 0 m")])
def test_a_filling_disk_is_told(doctor, flight, monkeypatch, free_bytes, verdict, words):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=free_bytes))
    assert words in doctor(flight)(verdict, "disk")


def test_stills_have_the_room_that_a_smaller_record_leaves(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=2e9))
    _, for_stills = disk_findings(tmp_path, Settings(stills=True, record_mb=200), (1920, 1080))
    assert for_stills.verdict.value == "ok"


@pytest.fixture
def install(doctor, monkeypatch, tmp_path):
    def install(state, enablement, *config):
        (tmp_path / "systemctl").write_text(f"#!/bin/sh\necho ActiveState={state}; echo UnitFileState={enablement}\n")
        (tmp_path / "systemctl").chmod(0o755)
        (tmp_path / "skysift.yaml").write_text("\n".join([*config, "camera: {size: 320x180, pitch_deg: -90}"]))
        installation.ENVIRONMENT.write_text(
            f'SKYSIFT_CONFIG={tmp_path}/skysift.yaml\nSKYSIFT_FLIGHTS="{tmp_path}/flights"\nSKYSIFT_BOARD=pi-zero-2w\n'
        )
        return camera_pi_rig.Board(monkeypatch)

    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(installation, "NAME", "skysift-test")  # which is nobody, so root stays root
    return install


@needs_pty
def test_a_running_service_keeps_its_camera_and_its_port(doctor, install, stack):
    port = stack.enter_context(Terminal())
    board = install("active", "enabled", f"link: {port.url}")
    told = doctor()
    assert "sudo systemctl stop skysift" in told("failure", "service")
    assert told("not checked", "camera") and told("not checked", "link") and told("ok", "model")
    assert not board.cameras and not port.receive() and not port.received


@needs_pty
def test_with_no_options_it_checks_what_the_service_would_fly(doctor, install, tmp_path):
    install("inactive", "disabled", "serial_port: null")
    told = doctor()
    assert "Zero 2 W" in told("ok", "config") and "enable" in told("warning", "service")
    assert "light on litert" in told("ok", "model") and told.rows
    assert f"{tmp_path}/flights" in told.words and "Stills" in told.words
    assert "default on litert" in doctor("--model", "default")("ok", "model")


@needs_pty
def test_root_takes_the_services_groups_before_its_user(monkeypatch):
    calls = []
    monkeypatch.setenv("HOME", "/root")
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr("pwd.getpwnam", lambda name: SimpleNamespace(pw_uid=5, pw_gid=6, pw_dir="/var/lib/skysift"))
    for name in ("chdir", "initgroups", "setgid", "setuid"):
        monkeypatch.setattr(os, name, lambda *arguments, name=name: calls.append((name, *arguments)))
    installation.become_its_user()
    assert calls[1:] == [("initgroups", "skysift", 6), ("setgid", 6), ("setuid", 5)]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["absent.mp4"], "absent.mp4"),
        (["--config", "absent.yaml"], "absent.yaml"),
        (["--board", "pi9"], "pi9"),
        (["--model", "absent"], "absent"),
        (["--set", "treads=2"], "threads"),
        (["--link", "tcp://pilot:hunter2@127.0.0.1"], "not understood"),
    ],
)
def test_bad_usage_is_refused(doctor, skysift, arguments, words):
    outcome = skysift("doctor", *arguments)
    outcome.assert_refused(words)
    assert "hunter2" not in outcome.stderr


def test_a_streams_password_is_not_shown(doctor):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        told = doctor(f"rtsp://pilot:hunter2@127.0.0.1:{deaf.getsockname()[1]}/live", "--set", "camera.size=320x180")
    assert told("failure", "camera") and "hunter2" not in told.stdout


def test_the_command_loads_nothing_heavy():
    code = "import sys, skysift.doctor.command; sys.exit(bool({'numpy', 'pydantic', 'pymavlink'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
