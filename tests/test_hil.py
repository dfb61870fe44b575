"""The rig, end to end. Flights are flown several at once, as they mostly wait for the clock."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing
from pathlib import Path
from xml.etree import ElementTree

import pytest

from conftest import SKYSIFT
from skysift_tools.demo.loopback import Loopback
from skysift_tools.hil import disk
from skysift_tools.hil.cable import Pty
from skysift_tools.sim import live
from skysift_tools.sim.autopilot import COMPANION, Autopilot
from skysift_tools.sim.camera import Camera
from skysift_tools.sim.sensors import Avionics
from skysift_tools.sim.simulation import surveyed
from skysift_tools.sim.survey import Survey

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs pseudo-terminals")

MARKUP = "<b>R&D</b>"
# Timing is the shipped scenarios' business. A busy test machine may stall anything for seconds.
PATIENT = {
    "latency_s": 30,
    "heartbeat_gap_s": 10,
    "link_bytes_per_s": 400,
    "start_s": 60,
    "stop_s": 60,
    "may_hear": ["No ", "Not searching", "Falling behind", "Held back", "Pictures and pose", "Too "],
}
TROUBLED = {
    "about": MARKUP,
    "flight": {"speed_m_per_s": 1, "lane_s": 14},
    "autopilot": {"stack": "px4", "system_id": 42},
    "objects": [{"at_s": 12, "right_m": 5}],
    "restart_s": 0,
    "faults": [
        {"kind": "overheating", "at_s": 0, "hears": ["Too hot"], "within_s": 30},
        {"kind": "camera-unplug", "at_s": 4, "for_s": 2, "hears": ["camera lost"], "within_s": 30},
        {"kind": "clock-jump", "at_s": 8},
        {"kind": "runtime-raises", "at_s": 9, "hears": ["detector failed"], "within_s": 30},
    ],
    "limits": PATIENT,
}
ON_A_BOARD = {
    "flight": {"speed_m_per_s": 1, "lane_s": 8},
    "objects": [{"at_s": 8, "right_m": 5}],
    "faults": [
        {"kind": "serial-unplug", "at_s": 2, "for_s": 1},
        {"kind": "sigkill", "at_s": 3},
        {"kind": "gps-loss", "at_s": 3},
    ],
    "limits": PATIENT,
}


class Flown:
    def __init__(self, folder, name, scenario, *options, **environment):
        self.out, self._log = folder / name, folder / f"{name}.log"
        if scenario:
            (name := folder / f"{name}.yaml").write_text(json.dumps(scenario))
        with self._log.open("w") as log:
            command = [*SKYSIFT, "hil", name, "--out", self.out, *options]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | environment)

    def verdicts(self, status):
        assert self.process.wait(200) == status, self._log.read_text()
        cases = ElementTree.parse(self.out / "junit.xml").iter("testcase")
        return {case.get("name"): case[0].tag.replace("system-out", "passed") for case in cases}

    def close(self):
        self.process.terminate()
        self.process.wait()


def board_with_an_outsider(folder, stack):
    """Two ports joined by a cable, a shell in place of ssh, and an autopilot that flies its own course."""
    adapter, uart = (stack.enter_context(closing(Pty(folder / name))) for name in ("adapter", "uart"))
    port, stop = stack.enter_context(closing(Loopback())), threading.Event()
    survey = Survey(28, 0.5, lanes=1, heading_deg=120)
    autopilot = Autopilot(surveyed(survey, Camera(), avionics=Avionics(system_id=7), actors=[]), (COMPANION,))

    def serve():
        began_s = time.monotonic()
        while not stop.wait(0.02):
            live.exchange(autopilot, {COMPANION: port}, lambda: time.monotonic() - began_s)
            uart.send(adapter.receive())
            adapter.send(uart.receive())

    (thread := threading.Thread(target=serve)).start()
    stack.callback(thread.join)
    stack.callback(stop.set)
    options = f"--serial={adapter.device}", "--shell=sh -c", "--camera-host=127.0.0.1", f"--autopilot={port.url}"
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return Flown(folder, "board", ON_A_BOARD, *options, f"--set=link={uart.device}", PATH=path, TMPDIR=str(folder))


@pytest.fixture(scope="module")
def flights(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hil")
    with ExitStack() as stack:
        flown = Flown(folder, "troubled", TROUBLED), Flown(folder, "blind-model", None)
        yield {
            one.out.name: stack.enter_context(closing(one)) for one in (*flown, board_with_an_outsider(folder, stack))
        }


def test_several_faults_and_a_restart_lose_no_find(flights):
    verdicts = flights["troubled"].verdicts(0)
    assert set(verdicts.values()) == {"passed"}
    assert {"pilot", "record", "one id each", "harmless", "runtime-raises at 9 s: detector failed"} <= verdicts.keys()
    page = (flights["troubled"].out / "report.html").read_text()
    assert "data:image/svg+xml" in page and "&lt;b&gt;R&amp;D" in page and MARKUP not in page


def test_a_blind_model_turns_it_red(flights):
    verdicts = flights["blind-model"].verdicts(1)
    assert (verdicts["pilot"], verdicts["harmless"]) == ("failure", "passed")


def test_a_board_takes_an_outsiders_pose_and_what_cannot_be_done_is_skipped(flights):
    verdicts = flights["board"].verdicts(3)
    skipped = {name for name, verdict in verdicts.items() if verdict == "skipped"}
    assert skipped == {"sigkill at 3 s", "gps-loss at 3 s", "record"}
    assert verdicts["pilot"] == verdicts["position"] == verdicts["system id"] == "passed"


def test_a_wrong_mount_and_a_flooding_link_turn_it_red(tmp_path):
    with (
        closing(Flown(tmp_path, "wrong-mount", None)) as mount,
        closing(Flown(tmp_path, "flooding-link", None)) as flood,
    ):
        assert mount.verdicts(1)["position"] == flood.verdicts(1)["link"] == "failure"


@pytest.mark.parametrize(
    ("kinds", "delay_s", "words"),
    [(["disk-full"], 0, "No space left"), (["disk-read-only"], 0, "Read-only"), (["disk-slow"], 0.3, "slow")],
)
def test_the_disk_really_fails_and_only_in_its_folder(tmp_path, kinds, delay_s, words):
    if not disk.is_supported():
        pytest.skip("needs seccomp's notifications")
    (failing := tmp_path / "failing").mkdir()
    script = (
        "import pathlib, sys, time; pathlib.Path(sys.argv[1], 'a').write_text('a'); began_s = time.monotonic();"
        "pathlib.Path(sys.argv[2], 'a').write_text('a'); sys.exit('slow' * (time.monotonic() - began_s >= 0.3))"
    )
    faulty = disk.Disk(failing)
    faulty.kinds, faulty.delay_s = kinds, delay_s
    process = faulty.launch([sys.executable, "-c", script, tmp_path, failing], stderr=subprocess.PIPE)
    assert words in process.communicate(timeout=60)[1].decode() and (tmp_path / "a").read_text() == "a"
