"""What each command costs, from launch to exit, on a usual input and on one ten times as large.

Run it as `python tests/command_figures.py`, on Linux or macOS. It simulates its own inputs, and takes about five
minutes. Words after it choose rows, such as `export ground`. docs/performance.md holds the results.
"""

import asyncio
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import aiohttp

from conftest import SKYSIFT, read_results
from flash_rig import make_card
from labelled import coco
from skysift.geo.grid import BLOCK_CELLS, CELLS_ROUND_WORLD
from skysift.record.entries import as_line, from_line
from skysift.record.folder import LOG, RECORD
from skysift.record.photos import picture_names
from skysift_tools.export.record import open_records
from skysift_tools.sim.options import Options
from skysift_tools.sim.recording import CONFIG, STILLS, TLOG, TRUTH, VIDEO, write_tlog

SEED = 41  # which nothing was tuned to
VIDEO_S, PHOTOGRAPHS, LOG_MIN, FINDS, PICTURES = 10, 20, 5, 1000, 100  # the usual sizes
SPEED_M_PER_S, PEOPLE_PER_S, VEHICLES_PER_S = 10, 1.2, 0.8
ONE_THREAD = ("--threads", 1)
# A child's peak memory starts at its parent's, so a small process stands between this one and the command.
METER = """
import resource, signal, subprocess, sys
signal.signal(signal.SIGTERM, lambda *_: None)
status = subprocess.call(sys.argv[1:])
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(f"\\n{status} {used.ru_utime + used.ru_stime} {used.ru_maxrss * (1 if sys.platform == 'darwin' else 1024)}")
"""


class Cost(NamedTuple):
    wall_s: float
    cpu_s: float
    peak_mb: float


def measure(*arguments, until: Callable[[str], bool] | None = None, statuses=(0,)) -> Cost:
    """`until` is given each line of output, and ends a command that would go on."""
    command, lines, began_s, ended_s = [*SKYSIFT, *map(str, arguments)], [], time.monotonic(), None
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "start_new_session": True}
    with subprocess.Popen([sys.executable, "-S", "-c", METER, *command], stdin=subprocess.DEVNULL, **options) as meter:
        try:
            for line in meter.stdout:
                lines.append(line)
                if until and not ended_s and until(line):
                    ended_s = time.monotonic()
                    os.killpg(meter.pid, signal.SIGTERM)
        except BaseException:
            os.killpg(meter.pid, signal.SIGKILL)
            raise
    status, cpu_s, peak_bytes = map(float, lines[-1].split())
    if not (ended_s if until else status in statuses):
        sys.exit(f"{' '.join(command)} failed:\n{''.join(lines[:-1])}")
    return Cost((ended_s or time.monotonic()) - began_s, cpu_s, peak_bytes / 1e6)


def fetching(path=None):
    """For `until`: takes the ground station's page and its first state, and then `path`."""

    async def fetch(url):
        async with aiohttp.ClientSession(url, raise_for_status=True) as session:
            await (await session.get("/")).read()
            async with session.ws_connect("/changes", max_msg_size=0) as socket:
                await socket.receive_str()
            if path:
                await (await session.get(path)).read()
        return True

    return lambda line: "http" in line and asyncio.run(fetch(line.split()[-1]))


def survey(duration_s):
    """Options for the simulator. It flies one lane, so that the length sets the time."""
    objects = {"people": round(PEOPLE_PER_S * duration_s), "vehicles": round(VEHICLES_PER_S * duration_s)}
    return {"seed": SEED, "lanes": 1, "lane_length_m": SPEED_M_PER_S * duration_s, **objects}


def flags(options):
    return [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]


def labelled(recording, names):
    """A recording's truth in COCO's form, with its pictures repeated as often as there are `names`."""
    objects = [feature["properties"] for feature in json.loads((recording / TRUTH).read_bytes())["features"]]
    count = len(list(recording.glob(f"{STILLS}/*"))) or len(names)
    rows = [
        (index, one["label"], one["id"], box)
        for one in objects
        for frame, box in one["boxes"].items()
        for index in range(int(frame), len(names), count)
    ]
    content = coco(rows, names)
    for image in content["images"]:
        image["width"], image["height"] = Options().size
    return json.dumps(content)


def side_by_side(flown, find_count, out):
    """A real record over and over, each time further east, until it has that many finds."""
    (out / RECORD).mkdir(parents=True)
    start, *entries, end = map(from_line, (flown / RECORD / LOG).read_bytes().splitlines())
    last_ids = {kind: max(one["id"] for one in entries if one["kind"] == kind) for kind in ("find", "candidate")}
    xs = [one["x"] for one in entries if one["kind"] == "coverage"]
    lines = [start | {"search": out.name}]
    for copy in range(-(-find_count // last_ids["find"])):
        east_blocks = copy * (max(xs) - min(xs) + 1)
        east_deg = east_blocks * BLOCK_CELLS * 360 / CELLS_ROUND_WORLD
        for entry in json.loads(json.dumps(entries)):
            kind = {"promoted": "candidate"}.get(entry["kind"], entry["kind"])
            if kind in last_ids:
                number, entry["id"] = entry["id"], entry["id"] + copy * last_ids[kind]
                if kind == "find" and entry["id"] > find_count:
                    continue
                for old, new in zip(picture_names(kind, number), picture_names(kind, entry["id"]), strict=True):
                    with suppress(FileNotFoundError, FileExistsError):
                        os.link(flown / RECORD / old, out / RECORD / new)
            if kind == "coverage":
                entry["x"] += east_blocks
            if place := entry if kind == "track" else entry.get("place"):
                place["lon_deg"] += east_deg
            lines.append(entry)
    (out / RECORD / LOG).write_bytes(b"".join(map(as_line, [*lines, end])))
    return out


class Made(NamedTuple):
    folder: Path
    cost: Cost


class Size:
    """The inputs of one size. Each is made when first needed, mostly by a command that is timed too."""

    def __init__(self, scratch, times, usual=None):
        self.scratch, self.times = scratch, times
        self.usual, self.large = usual or self, self
        if usual:
            usual.large = self

    def folder(self):
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def make(self, *arguments, **options):
        return Made(out := self.folder(), measure(*arguments, "--out", out, **options))

    def cost(self, *arguments, **options):
        return self.make(*arguments, **options).cost

    @cached_property
    def video(self):
        return self.make("sim", *flags(survey(VIDEO_S * self.times)))

    @cached_property
    def stills(self):
        return self.make("sim", *flags(survey(PHOTOGRAPHS * self.times) | {"stills_every_s": 1}))

    def search(self, log=None):
        folder = self.video.folder
        return "run", folder / VIDEO, "--pose", log or folder / TLOG, "--config", folder / CONFIG, *ONE_THREAD

    @cached_property
    def searched(self):
        return self.make(*self.search())

    @cached_property
    def record(self):
        return side_by_side(self.large.searched.folder, FINDS * self.times, self.folder() / "search")

    def search_stills(self):
        return self.cost("run", self.stills.folder / STILLS, "--config", self.stills.folder / CONFIG, *ONE_THREAD)

    def search_at_end_of_log(self):
        lanes, log = {"lanes": self.times, "people": 0, "vehicles": 0}, self.folder() / TLOG
        write_tlog(log, Options(**survey(60 * LOG_MIN) | lanes).build()[0])
        return self.cost(*self.usual.search(log), "--set", f"pose_offset_s={60 * LOG_MIN * self.times - VIDEO_S}")

    def resume(self):
        out = shutil.copytree(self.record, self.folder() / "search", copy_function=_linked_picture)
        return measure(*self.usual.search(), "--set", f"search={self.record.name}", "--out", out)

    def export(self, *formats):
        return self.cost("export", self.record, *(f"--format={name}" for name in formats))

    def export_checked(self):
        (record,) = open_records([self.searched.folder])
        for find in record.flight.finds.values():
            record.decide("find", find, verdict="confirmed")
        return self.cost("export", self.searched.folder, "--format", "dataset")

    def ground(self, path=None):
        return measure("ground", self.record, "--port", 0, until=fetching(path))

    def replay(self):
        return self.cost("replay", self.searched.folder, "--set", "alert_score=0.6", "--no-control")

    def mark(self):
        return measure("sim", "--out", self.video.folder, "--mark", self.searched.folder)

    def train(self):
        data, stills = self.folder(), self.large.stills.folder
        names = [f"{index:04}.jpg" for index in range(PICTURES * self.times)]
        for name, picture in zip(names, cycle(sorted(stills.glob(f"{STILLS}/*"))), strict=False):
            # Bytes after the picture's end, or the copies would be known as copies.
            (data / name).write_bytes(picture.read_bytes() + name.encode())
        (data / "labels.json").write_text(labelled(stills, names))
        return self.cost("train", data, "--steps", 1, *ONE_THREAD, until=lambda line: "Validating" in line)

    def bench(self):
        folder, frame_count = self.folder(), read_results(self.searched.folder).summary["frames"]
        os.link(self.video.folder / VIDEO, folder / "video.mp4")
        (folder / "labels.json").write_text(labelled(self.video.folder, ["video.mp4"] * frame_count))
        return self.cost("bench", folder, "--only", "sift", *ONE_THREAD)

    def doctor(self):
        return self.cost("doctor", self.video.folder / VIDEO, *ONE_THREAD, statuses=(0, 1))

    def flash(self):
        return measure("flash", "--board", "pi5", "--dry-run", make_card(self.folder()))


def _linked_picture(source, target):
    (shutil.copy if Path(source).name == LOG else os.link)(source, target)


VIDEOS, STILL_SETS, RECORDS = (VIDEO_S, "s of 720p"), (PHOTOGRAPHS, "photographs"), (FINDS, "finds")
ROWS = {  # the usual input, if it has a size, and what to time
    "`--help`": (None, lambda size: measure("--help")),
    "`hil --list`": (None, lambda size: measure("hil", "--list")),
    "`flash --dry-run`": (None, Size.flash),
    "`doctor VIDEO`": (None, Size.doctor),
    "`demo`, which flies in real time": (None, lambda size: size.cost("demo")),
    "`sim`": (VIDEOS, lambda size: size.video.cost),
    "`sim --stills-every-s`": (STILL_SETS, lambda size: size.stills.cost),
    "`sim --mark`": (VIDEOS, Size.mark),
    "`run VIDEO --pose`": (VIDEOS, lambda size: size.searched.cost),
    "`run VIDEO --pose --annotate`": (VIDEOS, lambda size: size.cost(*size.search(), "--annotate")),
    "`run FOLDER`": (STILL_SETS, Size.search_stills),
    f"`run`, {VIDEO_S} s at the end of a log": ((LOG_MIN, "minutes of .tlog"), Size.search_at_end_of_log),
    f"`run`, {VIDEO_S} s added to a search": (RECORDS, Size.resume),
    "`export`, the usual four": (RECORDS, Size.export),
    "`export --format csv`": (RECORDS, lambda size: size.export("csv")),
    "`export --format caltopo`": (RECORDS, lambda size: size.export("caltopo")),
    "`export --format html`": (RECORDS, lambda size: size.export("html")),
    "`ground`, to its page and state": (RECORDS, Size.ground),
    "`ground`, to its report": (RECORDS, lambda size: size.ground("/export/html")),
    "`export --format dataset`, every find confirmed": (VIDEOS, Size.export_checked),
    "`replay --no-control`": (VIDEOS, Size.replay),
    "`bench --only sift`": (VIDEOS, Size.bench),
    "`train`, to the end of its first step": ((PICTURES, "pictures"), Size.train),
}


def main(words):
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"XDG_DATA_HOME": scratch, "OMP_NUM_THREADS": "1", "PYTHONUNBUFFERED": "1"}
        usual = Size(scratch, 1)
        sizes = usual, Size(scratch, 10, usual)
        print("| Command | Usual input, and ten times it | Wall, s | CPU, s | Peak memory, MB |\n|---|---|---|---|---|")
        for name, (amount, cost_of) in ROWS.items():
            if not words or any(word in name for word in words):
                wall_s, cpu_s, peak_mb = zip(*map(cost_of, sizes[: 2 if amount else 1]), strict=True)
                given = f"{amount[0]:,} and {10 * amount[0]:,} {amount[1]}" if amount else ""
                figures = ((wall_s, ".1f"), (cpu_s, ".1f"), (peak_mb, ".0f"))
                cells = (" / ".join(format(one, form) for one in pair) for pair, form in figures)
                print(f"| {name} | {given} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
