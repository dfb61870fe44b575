"""The flight record: power cuts, full disks, and runs that carry on a search."""

import errno
import json
import shutil
import subprocess
import time
from contextlib import closing, suppress
from dataclasses import replace
from itertools import accumulate

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from conftest import SKYSIFT, read_results, wait_until
from link_rig import find
from skysift.command import search
from skysift.console import Console
from skysift.errors import UsageError
from skysift.geo.appearance import CELLS, Appearance
from skysift.geo.grid import Block
from skysift.geo.pictures import Pictures
from skysift.record import recorder, resume
from skysift.record.entries import as_line, block_entry, find_entry
from skysift.record.flight import Flight, read_flight
from skysift.record.folder import LOG, RECORD
from skysift.record.recorder import Recorder, Worth
from skysift_tools.sim import recording
from skysift_tools.sim.actors import Actor
from skysift_tools.sim.camera import Camera
from skysift_tools.sim.render import Renderer
from skysift_tools.sim.sensors import Avionics, Errors
from skysift_tools.sim.simulation import surveyed
from skysift_tools.sim.survey import Survey

NOISE = np.random.default_rng(0).integers(0, 256, (288, 384, 3), np.uint8)
PICTURES = Pictures(NOISE[:96, :96], NOISE, [1, 2, 3, 4])
LINES = [as_line(find_entry("find", find(number, source="Überflug.mp4"))) for number in (1, 2, 3)]
ACTORS = [
    Actor("person", (25, -6), look=1),
    Actor("person", (25, -3), look=1),
    Actor("vehicle", (45, 5)),
    Actor("person", (60, 2), look=4),
]


def recorded(folder, errors_seed=0, stills_every_s=None):
    camera = Camera((800, 450), hfov_deg=34.0, frames_per_s=5)
    simulation = surveyed(
        Survey(lanes=1, lane_length_m=60), camera, avionics=Avionics(errors=Errors.drawn(errors_seed)), actors=ACTORS
    )
    times_s = np.arange(0, 6, stills_every_s) if stills_every_s else simulation.frame_times_s
    folder.mkdir(exist_ok=True)
    recording.record(simulation, folder, times_s, map(Renderer(simulation).picture, times_s), bool(stills_every_s))
    return folder


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    return recorded(tmp_path_factory.mktemp("video"))


@pytest.fixture(scope="module")
def card(tmp_path_factory, video):
    folder = recorded(tmp_path_factory.mktemp("card"), stills_every_s=1.0) / "stills"
    (folder / "clips").mkdir()
    shutil.copy(video / "flight.mp4", folder / "clips")
    (folder / "0.jpg").write_text("not a picture")
    Image.fromarray(NOISE).save(folder / "z.png")
    return folder


def flown(folder):
    return folder / "flight.mp4", "--pose", folder / "flight.tlog", "--config", folder / "skysift.yaml"


def sure(finds):
    return [find for find in finds if find["score"] > 0.6]


class StoppingConsole(Console):
    def __init__(self, frame_count):
        super().__init__()
        self._frame_count = frame_count

    def progress(self, frames, source):
        for count, frame in enumerate(frames, 1):
            if count == self._frame_count:
                self.stop.set()
            yield frame


def test_cut_at_any_byte_it_gives_every_whole_find_and_can_be_added_to(tmp_path):
    whole, ends = b"".join(LINES), list(accumulate(map(len, LINES)))
    for length in range(len(whole) + 1):
        for padding in (b"", b"\0" * 64):  # as some file systems leave
            (tmp_path / LOG).write_bytes(whole[:length] + padding)
            expected = [number for number, end in enumerate(ends, 1) if length >= end - 1]
            assert list(read_flight(tmp_path / LOG).finds) == expected
        if length % 97 == 0:
            with closing(Recorder(tmp_path, 10**6, True)) as writer:
                writer.add(find_entry("find", find(9)), Worth.FIND)
            assert list(read_flight(tmp_path / LOG).finds) == [*expected, 9]


@given(st.integers(0, len(LINES[1]) - 2), st.binary(min_size=1, max_size=4))
def test_a_garbled_line_is_never_read_as_another_find(tmp_path, at, noise):
    garbled = LINES[1][:at] + noise + LINES[1][at + 1 :]
    (tmp_path / LOG).write_bytes(LINES[0] + garbled + LINES[2])
    finds = read_flight(tmp_path / LOG).finds
    assert {1, 3} <= set(finds) and all(one == find(number, source="Überflug.mp4") for number, one in finds.items())


APPEARANCE = Appearance((50, 0, 0), np.zeros((CELLS, CELLS), np.int8), (0, 0))
ENTRIES = [
    {"kind": "start", "format_version": 1, "is_live": True},
    *(find_entry(kind, find(1), APPEARANCE) for kind in ("find", "candidate")),
    block_entry(Block(1, 2, np.zeros((16, 16), np.uint8))),
    {"kind": "track", "is_first": True, "lat_deg": 47, "lon_deg": 8, "alt_amsl_m": None, "utc_s": None},
    {"kind": "told", "ids": [1]},
    {"kind": "promoted", "id": 1},
    {"kind": "progress", "done": "a.jpg", "new_faults": []},
    {"kind": "end", "completed": True},
]
JSON_VALUES = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=4) | st.just("AAAAAAAA"),  # base64, but not zlib
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["ground", "lat_deg"]), inner),
    max_leaves=3,
)


@given(JSON_VALUES)
def test_any_value_in_a_whole_line_costs_at_most_that_line(tmp_path, value):
    """The check stops garbled lines short of the parser, so these have a good one."""
    for entry in ENTRIES:
        for key in entry:
            flight = Flight()
            with suppress(UsageError):
                flight.take_line(as_line(entry | {key: value}), tmp_path)
            flight.take_line(as_line({name: entry[name] for name in entry if name != key}), tmp_path)
            flight.take_line(LINES[2], tmp_path)
            assert 3 in flight.finds


def test_a_later_format_is_refused_and_an_unknown_entry_is_passed_over(tmp_path):
    (tmp_path / LOG).write_bytes(as_line({"kind": "weather"}) + LINES[0])
    assert list(read_flight(tmp_path / LOG).finds) == [1]
    (tmp_path / LOG).write_bytes(as_line({"kind": "start", "format_version": 2}))
    with pytest.raises(UsageError, match="Upgrade"):
        read_flight(tmp_path / LOG)


@pytest.mark.parametrize("limit", ["setting", "disk"])
def test_short_of_room_it_keeps_every_find_and_peoples_pictures_longest(tmp_path, monkeypatch, limit):
    if limit == "disk":
        monkeypatch.setattr(recorder, "RESERVE_BYTES", 0)
        usage = shutil.disk_usage(tmp_path)
        monkeypatch.setattr(shutil, "disk_usage", lambda path: usage._replace(free=2_000_000 - size_of(tmp_path)))
    with closing(Recorder(tmp_path, 2_000_000 if limit == "setting" else 10**9, False)) as writer:
        for number in range(1, 101):
            writer.add(find_entry("find", find(number)), Worth.FIND)
            writer.add_pictures("find", number, PICTURES, Worth.PERSON_PICTURE if number % 2 else Worth.DETAIL)
    assert len(read_flight(tmp_path / LOG).finds) == 100 and size_of(tmp_path) < 2_000_000
    pictured = sorted(int(path.stem.split("-")[1]) for path in tmp_path.glob("*-context.jpg"))
    assert pictured[:10] == list(range(1, 11)) and all(number % 2 for number in pictured[-3:])


def size_of(folder):
    return sum(path.stat().st_size for path in folder.iterdir() if path.name != "partial")


def test_finds_wait_out_a_full_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "RETRY_S", 0.01)
    with closing(Recorder(tmp_path, 10**6, True)) as writer:
        real = writer._log

        class Full:
            def write(self, data):
                real.write(data[:20])
                raise OSError(errno.ENOSPC, "No space left on device")

        writer._log = Full()
        writer.add(find_entry("find", find(1)), Worth.FIND)
        wait_until(lambda: writer.error)
        assert "No space left" in writer.faults[0]
        writer.add(find_entry("find", find(2)), Worth.FIND)
        writer._log = real
    assert list(read_flight(tmp_path / LOG).finds) == [1, 2] and not writer.faults


def test_a_run_leaves_placed_finds_with_pictures_a_track_and_coverage(skysift, video, tmp_path):
    assert skysift("run", *flown(video), "--out", "out").status == 0
    results, flight = read_results(tmp_path / "out"), read_flight(tmp_path / "out" / RECORD / LOG)
    assert len(sure(results.finds)) == 4 and {find["position"] for find in results.finds} == {"ground"}
    assert [(one.id, one.frame_index) for one in flight.finds.values()] == [
        (one["id"], one["frame"]) for one in results.finds
    ]
    sizes = {Image.open(tmp_path / "out" / one[key]).size for one in results.finds for key in ("thumbnail", "context")}
    assert (96, 96) in sizes and min(sizes - {(96, 96)}) >= (320, 240)
    assert flight.is_completed and len(flight.tracks[0]) >= 5 and results.summary["examined_m2"] > 2000


def test_with_the_cameras_angles_unknown_finds_are_at_the_aircraft_and_say_so(skysift, video, tmp_path):
    outcome = skysift("run", *flown(video)[:3], "--out", "out")
    assert "No camera angles" in outcome.stdout and "camera.pitch_deg" in outcome.stdout
    assert {(one["position"], one["error_m"]) for one in read_results(tmp_path / "out").finds} == {("aircraft", None)}


def test_past_the_end_of_the_log_finds_are_still_reported(skysift, video, tmp_path):
    assert "No position" in skysift("run", *flown(video), "--set", "pose_offset_s=500", "--out", "out").stdout
    assert [one["position"] for one in sure(read_results(tmp_path / "out").finds)] == ["unknown"] * 4


def test_overlapping_photographs_give_each_object_once(skysift, card, tmp_path):
    (tmp_path / "stills").mkdir()
    for path in sorted(card.glob("*.[jJ][pP][gG]"))[1:]:
        shutil.copy(path, tmp_path / "stills")
    assert skysift("run", "stills", "--out", "out").status == 0
    results = read_results(tmp_path / "out")
    assert sum(one["score"] > 0.6 for line in results.frames for one in line["objects"]) >= 10
    assert len(sure(results.finds)) == 4 and {one["height_source"] for one in sure(results.finds)} == {"rays"}


def test_a_named_search_goes_on_over_flights_and_no_other_does(skysift, video, tmp_path):
    second = recorded(tmp_path / "second", errors_seed=1)
    skysift("run", *flown(video), "--out", "out", "--set", "search=ridge")
    first_ids = [one["id"] for one in sure(read_results(tmp_path / "out").finds)]
    assert "Carrying on" in skysift("run", *flown(second), "--out", "out", "--set", "search=ridge").stdout
    assert [one["id"] for one in sure(read_results(tmp_path / "out").finds)] == first_ids
    assert "earlier-1" in skysift("run", *flown(second), "--out", "out", "--set", "search=lake").stdout


@pytest.mark.parametrize("frame_count", [3, 20])
def test_a_card_that_was_cut_short_is_resumed_to_the_same_result(skysift, card, tmp_path, frame_count):
    """Stopped among the photographs, or in the video."""
    skysift("run", card, "--out", "whole").assert_refused("0.jpg")
    assert not search(str(card), tmp_path / "out", StoppingConsole(frame_count)).completed
    with (tmp_path / "out/detections.jsonl").open("a") as torn:
        torn.write('{"frame": 9')
    outcome = skysift("run", card, "--out", "out")
    outcome.assert_refused("0.jpg")
    whole, resumed = read_results(tmp_path / "whole"), read_results(tmp_path / "out")
    assert "Carrying on" in outcome.stdout and resumed.frames == whole.frames
    assert [(one["id"], one["label"]) for one in resumed.finds] == [(one["id"], one["label"]) for one in whole.finds]
    assert [resumed.summary[key] for key in ("frames", "completed", "faults")] == [
        whole.summary[key] for key in ("frames", "completed", "faults")
    ]
    assert "earlier-1" in skysift("run", card, "--out", "out").stdout


def test_a_card_is_not_resumed_with_other_settings(skysift, card, tmp_path):
    search(str(card), tmp_path / "out", StoppingConsole(3))
    assert "earlier-1" in skysift("run", card, "--out", "out", "--policy", "whole").stdout


def test_killed_in_flight_and_restarted_it_gives_no_object_a_second_number(skysift, video, station, tmp_path):
    arguments = [*map(str, flown(video)), "--realtime", "--out", "out", "--link", station.url]
    with subprocess.Popen([*SKYSIFT, "run", *arguments], cwd=tmp_path, stdout=subprocess.DEVNULL) as process:
        station.until(lambda heard: len({text.split(":")[0] for text in heard.find_texts}) >= 2)
        wait_until(lambda: 1 not in read_flight(tmp_path / "out" / RECORD / LOG).untold_ids)
        process.kill()
    before = read_flight(tmp_path / "out" / RECORD / LOG)
    told_ids = set(before.finds) - before.untold_ids
    assert {int(text.split(":")[0][5:]) for text in station.drain().find_texts} <= set(before.finds)
    station.messages.clear()
    assert "Carrying on" in skysift("run", *arguments).stdout
    assert len(sure(read_results(tmp_path / "out").finds)) == 4
    assert not {int(text.split(":")[0][5:]) for text in station.drain().find_texts} & told_ids
    assert all(json.loads(line) for line in (tmp_path / "out/detections.jsonl").read_text().splitlines())


@pytest.mark.parametrize(
    ("clock_ago_s", "uptime_ago_s", "goes_on"),
    [(20, 20, True), (3000, 3000, False), (20, -900, False), (86_400, 20, False)],
)
def test_a_live_search_is_carried_on_only_soon_after_and_in_the_same_boot(tmp_path, clock_ago_s, uptime_ago_s, goes_on):
    run = resume.Identity("camera", None, True, None)
    then = {"clock_s": time.time() - clock_ago_s, "uptime_s": time.monotonic() - uptime_ago_s}
    (tmp_path / RECORD).mkdir()
    (tmp_path / RECORD / LOG).write_bytes(as_line({"kind": "start", **vars(run), **then}))
    assert bool(resume.flight_to_continue(tmp_path, run)) == goes_on
    assert not resume.flight_to_continue(tmp_path, replace(run, source="other"))


def test_a_person_found_while_the_link_was_down_is_announced_after_a_restart(skysift, video, station, tmp_path):
    arguments = [*map(str, flown(video)), "--realtime", "--out", "out"]
    log = tmp_path / "out" / RECORD / LOG
    with subprocess.Popen([*SKYSIFT, "run", *arguments], cwd=tmp_path, stdout=subprocess.DEVNULL) as process:
        wait_until(lambda: log.exists() and read_flight(log).finds)
        process.kill()
    skysift("run", *arguments, "--link", station.url)
    assert any(text.startswith("Find 1: person") for text in station.drain().find_texts)
    assert not read_flight(log).untold_ids


def test_finds_of_the_video_in_hand_outlast_a_resumed_run_that_cannot_read_it(skysift, card, tmp_path):
    shutil.copytree(card, tmp_path / "card")
    search(str(tmp_path / "card"), tmp_path / "out", StoppingConsole(30))
    before, video = read_results(tmp_path / "out").finds, tmp_path / "card/clips/flight.mp4"
    video.write_bytes(b"\1" * video.stat().st_size)
    assert "Carrying on" in skysift("run", "card", "--out", "out").stdout
    assert read_results(tmp_path / "out").finds[: len(before)] == before and before[-1]["source"] == "clips/flight.mp4"


def test_a_card_that_is_pulled_out_is_unfinished_and_resumes(skysift, card, tmp_path):
    class Pulling(Console):
        def progress(self, frames, source):
            yield next(frames)
            (tmp_path / "card").rename(tmp_path / "pocket")
            yield from frames

    shutil.copytree(card, tmp_path / "card")
    summary = search(str(tmp_path / "card"), tmp_path / "out", Pulling())
    assert not summary.completed and "Put the card back" in summary.faults[0]
    (tmp_path / "pocket").rename(tmp_path / "card")
    assert "Carrying on" in skysift("run", "card", "--out", "out").stdout
    assert read_results(tmp_path / "out").summary["frames"] == 6 + 31 + 1
