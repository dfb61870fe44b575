"""Hours of flight through the real loop on an accelerated clock: do memory or the cost of a frame grow?

    python tests/soak.py [--hours 4] [--objects 10000]

The pictures are small and the detector is an exact stand-in. It needs Linux. docs/soak.md gives the method.
"""

import argparse
import json
import multiprocessing
import os
import resource
import sys
import tempfile
import threading
import time
from collections import deque
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

FLIGHT = SimpleNamespace(now_s=0.0, began_s=time.monotonic())
if __name__ == "__main__":  # before skysift is imported, as some of it takes the clock as a default argument
    time.monotonic = lambda: FLIGHT.began_s + FLIGHT.now_s
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import cv2  # noqa: E402
import numpy as np  # noqa: E402

import soak_world  # noqa: E402
from patches import PatchModel  # noqa: E402
from skysift.assembly import Searcher  # noqa: E402
from skysift.boxes import centres  # noqa: E402
from skysift.console import Console  # noqa: E402
from skysift.detections import PERSON, VEHICLE  # noqa: E402
from skysift.frame import Frame, RgbPixels  # noqa: E402
from skysift.host import Host  # noqa: E402
from skysift.inference.labels import map_classes  # noqa: E402
from skysift.job import Job  # noqa: E402
from skysift.link.reporter import Reporter  # noqa: E402
from skysift.link.transport import RADIO_BYTES_PER_S  # noqa: E402
from skysift.poses import Poses  # noqa: E402
from skysift.search.detector import Detector  # noqa: E402
from skysift.search.engine import Engine  # noqa: E402
from skysift.search.policies import POLICIES  # noqa: E402
from skysift.search.tuning import Tuning  # noqa: E402
from skysift.settings import Settings  # noqa: E402
from soak_world import CAMERA, FAINT_GREEN, FRAME_S, TICK_S, VEHICLE_GREEN  # noqa: E402

PARTS, WARM_UP_PARTS = 16, 1  # of the flight
MOST_MEMORY_GROWTH, MOST_CPU_GROWTH = 0.05, 0.1
ALERT_SCORE, FAINT_SCORE = 0.4, 0.3
LABELS = [PERSON, VEHICLE]


class Sample(NamedTuple):
    flown_s: float
    frames: int
    resident_mb: float
    own_mb: float  # without the pages of libraries, which Linux takes back when memory is short
    cpu_s: float
    yardstick_s: float


class KindModel(PatchModel):
    labels = LABELS

    def prepare(self, sizes_wh):
        """It takes any size as it comes."""

    def detect(self, canvas_rgb):
        found = super().detect(canvas_rgb)
        x, y = centres(found.boxes_xyxy).astype(int).T
        green, scores = canvas_rgb[y, x, 1].astype(int), found.label_scores[:, 0]
        is_vehicle = abs(green - VEHICLE_GREEN) < 64
        scores = np.where(abs(green - FAINT_GREEN) < 64, FAINT_SCORE, scores)
        return replace(found, label_scores=np.column_stack((scores * ~is_vehicle, scores * is_vehicle)))


class SteppedReporter(Reporter):
    """Its thread would tick by the real clock, so the flight ticks it instead."""

    latest = None

    def _serve(self):
        SteppedReporter.latest = self

    def check(self):
        """A failure in a tick ends the flight by itself."""

    def tick(self):
        while self._inbox:
            self._inbox.popleft()(time.monotonic())
        self._link.step(time.monotonic())


class Aircraft:
    """The camera and the serial port. The clock moves on only when the loop has finished with a frame."""

    frame_period_s, video_wh, bytes_per_s = FRAME_S, CAMERA.size_wh, RADIO_BYTES_PER_S

    def __init__(self, ask, duration_s):
        self.frame_count = round(duration_s / FRAME_S)
        self.faults, self.passed_over, self.samples = [], [], []
        self.frame_done = threading.Semaphore(0)
        self._ask = ask
        self._heard, self._sent = deque(), []
        self._yardstick_s = 0.0

    def send(self, packet):
        self._sent.append(packet)
        return True

    def receive(self):
        return self._heard.popleft() if self._heard else b""

    def frames(self):
        while not SteppedReporter.latest:
            time.sleep(0.01)
        for index in range(self.frame_count):
            heard, image_rgb = self._ask("advance", FLIGHT.now_s, self._sent)
            self._sent = []
            for data in heard:
                FLIGHT.now_s += TICK_S
                self._heard.append(data)
                SteppedReporter.latest.tick()
            yield Frame(RgbPixels(image_rgb), index, index * FRAME_S, "soak", received_at_s=time.monotonic())
            if not self.frame_done.acquire(timeout=120):
                return
            self._measure(index + 1)

    def _measure(self, frames):
        """The yardstick is fixed work: a shared computer's own speed changes by more than is looked for here."""
        began_s = time.thread_time()
        for _ in range(20):
            np.hypot(*np.arange(200.0).reshape(2, -1)).tolist()
        self._yardstick_s += time.thread_time() - began_s
        if frames % (self.frame_count // PARTS) == 0:
            _, resident, shared, *_ = map(int, Path("/proc/self/statm").read_text().split())
            resident_mb, own_mb = (pages * resource.getpagesize() / 1e6 for pages in (resident, resident - shared))
            cpu_s = time.process_time() - self._yardstick_s
            self.samples.append(Sample(FLIGHT.now_s, frames, resident_mb, own_mb, cpu_s, self._yardstick_s))
            line = f"{FLIGHT.now_s / 60:5.0f} min {resident_mb:7.1f} MB resident {own_mb:6.1f} MB own"
            if self.samples[1:]:
                line += " {:6.2f} ms a frame {:6.1f} yardsticks".format(*cost(*self.samples[-2:]))
            print(line, file=sys.stderr, flush=True)


def cost(first, last):
    """Of a frame, in milliseconds of CPU and in yardsticks."""
    cpu_s = last.cpu_s - first.cpu_s
    return 1000 * cpu_s / (last.frames - first.frames), cpu_s / (last.yardstick_s - first.yardstick_s)


def fly(aircraft, out):
    cv2.setNumThreads(1)
    camera = {"hfov_deg": CAMERA.hfov_deg, "pitch_deg": CAMERA.pitch_deg}
    settings = Settings.model_validate({"realtime": True, "camera": camera})
    engine = Engine(Detector([KindModel()]), POLICIES[settings.policy](Tuning(alert_score=ALERT_SCORE)))
    engine.prepare(CAMERA.size_wh)
    searcher = Searcher(engine, "stand-in", "litert", map_classes(LABELS, {}), 0.25, ALERT_SCORE)
    host, console = Host(aircraft, on_frame=aircraft.frame_done.release), Console()
    console.say, console.progress = lambda text: None, lambda frames, source: frames
    with patch("skysift.uplink.Reporter", SteppedReporter):
        return Job("soak", aircraft, searcher, Poses(settings, None, host.telemetry), settings, console, host).into(out)


def soak(duration_s, objects, out):
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    world = context.Process(target=soak_world.serve, args=(far_end, duration_s, objects), daemon=True)
    world.start()
    far_end.close()

    def ask(*request):
        pipe.send(request)
        return pipe.recv()

    aircraft = Aircraft(ask, duration_s)
    summary = fly(aircraft, out)
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    features = json.loads((out / "finds.geojson").read_text())["features"]
    marks = ask("marks", [(one["properties"]["time_s"], one["properties"]["box"]) for one in features])
    pipe.send(None)
    world.join()
    samples, third = aircraft.samples[WARM_UP_PARTS - 1 :], (PARTS - WARM_UP_PARTS) // 3
    early, late = cost(samples[0], samples[third]), cost(samples[-1 - third], samples[-1])
    base_mb, most_mb = samples[0].resident_mb, max(sample.resident_mb for sample in samples)
    own_growth_mb = max(sample.own_mb for sample in samples) - samples[0].own_mb
    return marks | {
        **{name: getattr(summary, name) for name in ("frames", "finds", "finds_unsent", "candidates")},
        "examined_km2": round((summary.examined_m2 + summary.unverified_m2) / 1e6, 2),
        "resident_after_warm_up_mb": round(base_mb, 1),
        "resident_most_in_flight_mb": round(most_mb, 1),
        "resident_peak_with_results_mb": round(peak_mb, 1),
        "own_after_warm_up_mb": round(samples[0].own_mb, 1),
        "own_growth_mb": round(own_growth_mb, 1),
        "memory_growth": round(max(most_mb - base_mb, own_growth_mb) / base_mb, 4),
        "frame_cpu_ms_early_late": [round(early[0], 2), round(late[0], 2)],
        "cpu_growth": round(late[1] / early[1] - 1, 4),
        "cpu_s_of_both_processes": round(sum(os.times()[:4])),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--hours", type=float, default=4.0)
    parser.add_argument("--objects", type=int, help="2,500 an hour if left out")
    parser.add_argument("--scratch", type=Path, help="where the record goes until the end: 400 MB in four hours")
    options = parser.parse_args()
    objects = options.objects or round(2500 * options.hours)
    if not (options.hours >= 0.005 and 0 < objects <= 10_000 * options.hours):
        parser.error("give at least 0.005 hours, and from 1 to 10,000 objects an hour")
    with tempfile.TemporaryDirectory(dir=options.scratch) as out:
        figures = soak(3600 * options.hours, objects, Path(out))
    print(json.dumps(figures, indent=1))
    is_steady = figures["memory_growth"] < MOST_MEMORY_GROWTH and figures["cpu_growth"] < MOST_CPU_GROWTH
    return 0 if is_steady and figures["objects_found"] == figures["objects"] else 1


if __name__ == "__main__":
    sys.exit(main())
