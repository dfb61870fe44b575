"""`skysift service` in its own process, with a streaming camera, an autopilot and systemd's socket."""

import os
import socket
import subprocess
import threading
import time
from contextlib import ExitStack, closing, suppress

import av
import numpy as np
from pymavlink.dialects.v20 import common as mavlink

from conftest import PATIENCE_S, SKYSIFT, wait_until
from skysift_tools.demo.loopback import Loopback
from skysift_tools.demo.scene import Scene
from skysift_tools.sim import live
from skysift_tools.sim.autopilot import COMPANION, RADIO, Autopilot
from skysift_tools.sim.simulation import surveyed
from skysift_tools.sim.survey import Survey

SIZE_WH = (640, 360)


class Pilot:
    """The far end of the autopilot's radio."""

    def __init__(self):
        self.texts, self.names = [], set()
        self._codec = mavlink.MAVLink(None, 255, 190)
        self._heartbeats = [mavlink.MAVLink_heartbeat_message(6, 8, 0, 0, 0, 3).pack(self._codec)]

    def send(self, packet):
        for message in self._codec.parse_buffer(packet) or ():
            if message.get_type() == "STATUSTEXT":
                self.texts.append(message.text)
            elif message.get_type() == "NAMED_VALUE_FLOAT":
                self.names.add(message.name)
        return True

    def receive(self):
        """An autopilot passes nothing on to a radio until it has heard a ground station there."""
        return self._heartbeats.pop() if self._heartbeats else b""

    def hears(self, words):
        """Returns what was said up to then, and forgets it."""
        deadline_s = time.monotonic() + PATIENCE_S
        while (index := next((i for i, text in enumerate(self.texts) if words in text), None)) is None:
            assert time.monotonic() < deadline_s, (words, self.texts)
            time.sleep(0.02)
        heard, self.texts[: index + 1] = self.texts[: index + 1], []
        return heard


class Aircraft(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.config, self.flights, self.pilot = folder / "skysift.yaml", folder / "flights", Pilot()
        self.is_camera_on, self._is_over = True, threading.Event()
        self.autopilot = Autopilot(surveyed(Survey(), people=0, vehicles=0))
        self.autopilot.set_state(is_armed=False, is_airborne=False)
        self.companion = self.enter_context(closing(Loopback()))
        self._systemd = self.enter_context(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM))
        self._systemd.bind(str(folder / "notify"))
        self._systemd.setblocking(False)
        self._notices = []
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.bind(("127.0.0.1", 0))
            self.camera_url = f"udp://127.0.0.1:{probe.getsockname()[1]}"
        began_s, wires = time.monotonic(), {COMPANION: self.companion, RADIO: self.pilot}
        self._start(live.play, self.autopilot, wires, lambda: time.monotonic() - began_s, self._is_over)
        self._start(self._stream)
        self._start(self._listen)
        self.callback(self._is_over.set)

    def write_config(self, *more):
        """As Notepad saves it."""
        camera = ["camera:", f"  source: {self.camera_url}", "  hfov_deg: 60", "  pitch_deg: -90"]
        self.config.write_bytes("\r\n".join([f"link: {self.companion.url}", *camera, *more]).encode("utf-8-sig"))

    def power_on(self):
        places = {"NOTIFY_SOCKET": self._systemd.getsockname(), "SKYSIFT_CONFIG": str(self.config), "SKYSIFT_BOARD": ""}
        self.process = subprocess.Popen(
            [*SKYSIFT, "service", "--flights", self.flights, "--sticks", self.flights.parent / "sticks"],
            env=os.environ | places,
        )
        self.callback(self.process.wait)
        self.callback(self.process.kill)

    def notices(self):
        return list(self._notices)

    def await_watchdog(self):
        count = len(self._notices)
        wait_until(lambda: "WATCHDOG=1" in self._notices[count:])

    def _start(self, target, *arguments):
        (thread := threading.Thread(target=target, args=arguments, daemon=True)).start()
        self.callback(thread.join)

    def _listen(self):
        while not self._is_over.wait(0.02):
            with suppress(BlockingIOError):
                self._notices.append(self._systemd.recv(100).decode())

    def _stream(self):
        scene_rgb, rng = Scene(4, SIZE_WH, 1).render(0)[0], np.random.default_rng(0)
        with av.open(f"{self.camera_url}?pkt_size=1316", "w", "mpegts") as container:
            options = {"preset": "ultrafast", "tune": "zerolatency", "crf": "20", "g": "3"}
            stream = container.add_stream("libx264", 10, options)
            stream.codec_context.width, stream.codec_context.height = SIZE_WH
            index = 0
            while not self._is_over.wait(0.1):
                if self.is_camera_on:
                    frame = av.VideoFrame.from_ndarray(np.roll(scene_rgb, rng.integers(3, size=2), (0, 1)), "rgb24")
                    frame.pts, index = index, index + 1
                    container.mux(stream.encode(frame))
