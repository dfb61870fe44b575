"""`skysift run` from end to end."""

import json
import os
import signal
import subprocess
import sys
from collections import Counter

import av
import numpy as np
import pytest
from PIL import Image

from conftest import (
    FLIGHT_FRAMES,
    FLIGHT_WH,
    PATIENCE_S,
    SKYSIFT,
    noise_pictures,
    read_results,
    read_video,
    skysift_process,
    wait_until,
    write_video,
)
from skysift.search.policies import POLICIES

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and file names")


@pytest.fixture(scope="module")
def long_video(tmp_path_factory, flight):
    """In real time it shows the flight, then goes on for longer than any test."""
    pictures = read_video(flight)
    pictures += pictures[-1:] * 200
    times_ms = range(0, 250 * len(pictures), 250)
    return write_video(tmp_path_factory.mktemp("long") / "long.mp4", pictures, times_ms=times_ms)


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_all_reported(station, results, budget_w):
    station.drain()
    assert results.summary["finds"] == len(results.finds) > 0 == results.summary["finds_unsent"]
    assert Counter(tuple(text.split()[1:3]) for text in station.find_texts) == {
        (f"{find['id']}:", find["label"]): 3 if find["label"] == "person" else 1 for find in results.finds
    }
    values = {message.name: message.value for message in station.of("NAMED_VALUE_FLOAT")}
    assert station.of("HEARTBEAT") and values["PWR_EST_W"] > 0 and values["BUDGET_W"] == budget_w


@pytest.mark.parametrize("backend", ["litert", "openvino"])
def test_a_flight_is_searched_recorded_and_reported(flight, station, tmp_path, backend):
    options = ("--backend", backend, "--link", station.url, "--power-budget-w", 100)
    outcome = skysift_process("run", flight, "--out", tmp_path, *options)
    assert (outcome.status, outcome.stderr) == (0, "")
    assert f"on {backend}" in outcome.stdout and "Found " in outcome.stdout and "estimated" in outcome.stdout
    results = read_results(tmp_path)
    assert_all_reported(station, results, budget_w=100)
    assert {find["label"] for find in results.finds} == {"person", "vehicle"}
    assert [line["frame"] for line in results.frames] == list(range(FLIGHT_FRAMES))
    assert results.summary.items() >= {"format_version": 1, "frames": FLIGHT_FRAMES, "dropped": 0}.items()
    assert results.summary["passes"] > 0 and results.summary["detect_cpu_s"] > 0
    boxes = np.array([one["box"] for line in results.frames for one in line["objects"]])
    assert (boxes >= 0).all() and (boxes <= FLIGHT_WH * 2).all() and (boxes[:, 2:] > boxes[:, :2]).all()


@pytest.mark.parametrize("backend", ["litert", "openvino"])
def test_real_4k_footage_is_reported(skysift, shared, station, tmp_path, backend):
    with av.open(str(shared / "data/fly-people-4k/video.mp4")) as whole, av.open(str(tmp_path / "a.mp4"), "w") as part:
        stream = part.add_stream_from_template(whole.streams.video[0])
        for _, packet in zip(range(6), whole.demux(video=0), strict=False):
            packet.stream = stream
            part.mux(packet)
    assert skysift("run", "a.mp4", "--out", "out", "--backend", backend, "--link", station.url).status == 0
    results = read_results(tmp_path / "out")
    assert_all_reported(station, results, budget_w=0)
    assert "person" in {find["label"] for find in results.finds}


@pytest.mark.parametrize("threads", [1, 2])
def test_a_second_run_gives_the_same_result_and_keeps_the_first(skysift, flight, tmp_path, threads):
    out = tmp_path / "out"
    skysift("run", flight, "--out", out, "--threads", threads)
    first = {name: (out / name).read_bytes() for name in ("detections.jsonl", "finds.geojson", "summary.json")}
    assert "earlier-1" in skysift("run", flight, "--out", out, "--threads", threads).stdout
    assert {name: (out / "earlier-1" / name).read_bytes() for name in first} == first
    assert all((out / name).read_bytes() == first[name] for name in ("detections.jsonl", "finds.geojson"))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("missing.mp4", ["missing.mp4", "does not exist"]),
        ("empty.mp4", ["empty.mp4", "is empty"]),
        ("text.mp4", ["text.mp4", "not a video"]),
        ("text.jpg", ["text.jpg", "not a picture"]),
        ("ruined", ["a.jpg", "not a picture"]),
        ("/dev/video-none", ["camera"]),
        ("a.png --pose a.tlog", ["a.tlog", "one video"]),
        ("a.png --pose a.csv", ["--pose", ".tlog"]),
        ("a.png --set camera.pitch_deg=90", ["camera.pitch_deg", "0"]),
        ("a.png --set camera.calibration=missing.yaml", ["missing.yaml"]),
        ("a.png --set elevation=missing.tif", ["missing.tif"]),
        ("a.png --set home=north", ["home", "LATITUDE"]),
        ("a.png --board pi9", ["pi9", "pi5"]),
        ("a.png --board board.yaml", ["board.yaml", "'treads'", "'threads'"]),
        ("a.png --config config.yaml", ["config.yaml", "'polcy'", "'policy'"]),
        ("a.png --config missing.yaml", ["missing.yaml"]),
        ("a.png --set min_scor=0.3", ["'min_scor'", "'min_score'"]),
        ("a.png --set classes.persn=keep", ["persn", "person"]),
        ("a.png --policy shift", ["--policy", "sift"]),
        ("a.png --min-score 30", ["--min-score", "1"]),
        ("a.png --backend cuda", ["--backend", "litert"]),
        ("a.png --model best.pt", ["yolo export model=best.pt"]),
        ("a.png --model missing", ["missing", "default"]),
        ("a.png --link udpout:14550", ["udpout:HOST:PORT"]),
        ("a.png --link=", ["--link"]),
        ("a.png --anotate", ["--annotate"]),
        ("a.png --out a.png", ["it is a file"]),
        ("", ["SOURCE"]),
        *(
            pytest.param(f"a.png {flag} {'x' * 300}", ["xxx"], id=f"overlong {flag}")
            for flag in ("--model", "--board", "--config", "--out")
        ),
    ],
)
def test_bad_input_gets_one_message_and_leaves_earlier_results_alone(skysift, tmp_path, arguments, words):
    Image.new("RGB", (64, 48)).save(tmp_path / "a.png")
    for name, text in {
        "empty.mp4": "",
        "text.mp4": "Not a video.\n" * 100,
        "text.jpg": "Not a picture.",
        "ruined/a.jpg": "Not a picture.",
        "board.yaml": "settings:\n  treads: 2",
        "config.yaml": "polcy: tiles",
        "skysift-out/detections.jsonl": "precious",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    before = files_in(tmp_path)
    skysift("run", *arguments.split()).assert_refused(*words)
    assert files_in(tmp_path) == before


def test_a_refusal_is_the_processs_exit_status(tmp_path):
    skysift_process("run", tmp_path / "missing.mp4").assert_refused("does not exist")


def test_a_cut_off_video_keeps_and_reports_its_finds(skysift, flight, station, tmp_path):
    pictures = read_video(flight)
    path = write_video(tmp_path / "a.mp4", pictures + pictures[::-1], muxer={"movflags": "faststart"})
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    skysift("run", path, "--out", "out", "--link", station.url).assert_refused("a.mp4", "cut off")
    results = read_results(tmp_path / "out")
    assert results.summary["faults"]
    assert_all_reported(station, results, budget_w=0)


@posix_only
def test_a_folder_is_searched_past_a_bad_picture_and_each_picture_is_annotated(skysift, flight, tmp_path):
    names = ["A.JPG", "a.png", "a.png.jpg", "café %d.jpeg", "x" * 251 + ".png"]
    (tmp_path / "in").mkdir()
    for name in names:
        Image.fromarray(read_video(flight)[5]).save(tmp_path / "in" / name, "PNG")
    for name in ("b.jpg", "notes.txt"):
        (tmp_path / "in" / name).write_text("Not a picture.")
    outcome = skysift("run", "in", "--out", "out", "--annotate")
    outcome.assert_refused("b.jpg")
    assert "notes.txt" in outcome.stdout
    results = read_results(tmp_path / "out")
    assert [line["source"] for line in results.frames] == names
    assert {find["source"] for find in results.finds} == set(names)
    boxes = [[one["box"] for one in line["objects"]] for line in results.frames]
    assert all(same == boxes[0] for same in boxes)
    assert [Image.open(path).size for path in (tmp_path / "out/annotated").iterdir()] == [FLIGHT_WH] * len(names)


@pytest.mark.parametrize("size_wh", [(1, 1), (3, 5), (66_001, 1), (2, 3001), (333, 201)], ids=str)
def test_pictures_of_any_size(skysift, tmp_path, size_wh):
    Image.fromarray(noise_pictures(1, size_wh)[0]).save(tmp_path / "a.png")
    assert skysift("run", "a.png", "--annotate")[::2] == (0, "")
    Image.open(tmp_path / "skysift-out/annotated/a.png.jpg").load()


@pytest.mark.parametrize(
    ("size_wh", "pix_fmt"), [((1, 1), "yuv444p"), ((2, 2), "yuv420p"), ((4000, 2), "yuv420p"), ((65, 49), "yuv444p")]
)
def test_videos_of_any_size(skysift, tmp_path, size_wh, pix_fmt):
    write_video(tmp_path / "a.mkv", noise_pictures(3, size_wh), "ffv1", pix_fmt)
    assert skysift("run", "a.mkv", "--annotate")[::2] == (0, "")
    assert len(read_video(tmp_path / "skysift-out/annotated.mp4")) == 3


@pytest.mark.parametrize("policy", POLICIES)
def test_every_policy_runs_with_scale_and_every(skysift, tmp_path, policy):
    write_video(tmp_path / "a.mp4", noise_pictures(3, (202, 102)))
    assert skysift("run", "a.mp4", "--policy", policy, "--scale", 0.7, "--every", 2)[::2] == (0, "")
    assert len(read_results(tmp_path / "skysift-out").frames) == 3


def test_each_annotated_frame_keeps_its_own_colours(skysift, tmp_path):
    colours_rgb = np.repeat(np.eye(3, dtype=np.uint8) * 150 + 30, 4, axis=0)
    write_video(tmp_path / "a.mp4", [np.full((102, 202, 3), colour, np.uint8) for colour in colours_rgb])
    assert skysift("run", "a.mp4", "--annotate", "--policy", "whole").status == 0
    shown_rgb = np.array([picture[10:70, 10:190] for picture in read_video(tmp_path / "skysift-out/annotated.mp4")])
    assert np.abs(shown_rgb - colours_rgb[:, None, None].astype(int)).max() < 12


def test_the_annotated_video_plays_and_shows_the_finds(skysift, flight, tmp_path):
    out = tmp_path / "résultats 100%d"
    assert skysift("run", flight, "--out", out, "--annotate").status == 0
    pictures = read_video(out / "annotated.mp4")
    assert len(pictures) == FLIGHT_FRAMES and pictures[0].shape[1::-1] == FLIGHT_WH
    person = next(find for find in read_results(out).finds if find["label"] == "person")
    x1, y1, x2, y2 = (max(int(side), 0) for side in np.add(person["box"], (-4, -4, 4, 4)))
    around = pictures[person["frame"]][y1:y2, x1:x2].astype(int)
    assert (np.abs(around - (255, 70, 200)).max(2) < 70).any()
    skysift("run", out / "annotated.mp4", "--out", out).assert_refused("among the results")


def test_an_annotated_video_follows_uneven_times_and_a_change_of_size(skysift, tmp_path):
    parts = [
        write_video(tmp_path / f"{width}.ts", noise_pictures(3, (width, 48)), times_ms=[0, 30, 900])
        for width in (64, 96)
    ]
    (tmp_path / "joined.ts").write_bytes(b"".join(part.read_bytes() for part in parts))
    skysift("run", "joined.ts", "--annotate")
    assert len(read_video(tmp_path / "skysift-out/annotated.mp4")) == 6


def test_real_time_drops_and_counts_late_frames(skysift, tmp_path):
    write_video(tmp_path / "a.mp4", noise_pictures(100), times_ms=range(100))
    outcome = skysift("run", "a.mp4", "--realtime", "--scale", 4, "--policy", "whole", "--annotate")
    frames, summary, _ = read_results(tmp_path / "skysift-out")
    assert summary["dropped"] > 0 and f"{summary['dropped']} frames were dropped" in outcome.stdout
    assert len(frames) == summary["frames"] == 100 - summary["dropped"] and frames[-1]["frame"] == 99
    assert len(read_video(tmp_path / "skysift-out/annotated.mp4")) == len(frames)


def test_min_score_leaves_out_weaker_objects(skysift, flight, tmp_path):
    skysift("run", flight, "--min-score", 0.5)
    scores = [one["score"] for line in read_results(tmp_path / "skysift-out").frames for one in line["objects"]]
    assert min(scores) >= 0.5


def test_a_power_budget_too_low_to_search_in_is_told_to_the_pilot(skysift, station, tmp_path):
    Image.new("RGB", (64, 48)).save(tmp_path / "a.png")
    assert "budget too low" in skysift("run", "a.png", "--power-budget-w", 1, "--link", station.url).stdout
    assert any("budget too low" in message.text for message in station.drain().of("STATUSTEXT"))


@pytest.fixture
def launch(tmp_path):
    processes = []
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may themselves be under nohup

    def launched(*arguments):
        command = [*SKYSIFT, "run", *map(str, arguments), "--out", str(tmp_path / "out")]
        processes.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        return processes[-1]

    yield launched
    signal.signal(signal.SIGHUP, before)
    for process in processes:
        with process:
            process.kill()


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_leaves_whole_results(skysift, launch, long_video, station, tmp_path, name):
    process = launch(long_video, "--realtime", "--annotate", "--link", station.url)
    station.until(lambda heard: heard.find_texts)
    skysift("run", long_video, "--out", "out").assert_refused("Another run")
    process.send_signal(getattr(signal, name))
    stdout, stderr = process.communicate(timeout=PATIENCE_S)
    assert (process.returncode, stderr) == (130, "") and "Stopped early" in stdout
    results = read_results(tmp_path / "out")
    assert not results.summary["completed"]
    assert len(results.frames) == results.summary["frames"] == len(read_video(tmp_path / "out/annotated.mp4"))
    assert_all_reported(station, results, budget_w=0)


@posix_only
def test_results_are_on_disk_before_a_slow_link_drains_and_ctrl_c_skips_the_wait(launch, flight, station, tmp_path):
    (tmp_path / "in").mkdir()
    for index, picture in enumerate(read_video(flight)):
        Image.fromarray(picture).save(tmp_path / f"in/{index}.bmp")
    process = launch(tmp_path / "in", "--link", station.url, "--set", "link_bytes_per_s=100", "--min-score", 0.1)
    assert any("Sending the last" in line for line in process.stdout)
    assert read_results(tmp_path / "out").summary["finds_unsent"] > 0
    process.send_signal(signal.SIGINT)
    assert "were not sent" in process.communicate(timeout=PATIENCE_S)[0]
    summary = read_results(tmp_path / "out").summary
    assert summary["finds_unsent"] == summary["finds"] - len(station.drain().find_texts) > 0


@posix_only
def test_a_closed_terminal_does_not_end_the_search(launch, flight, tmp_path):
    process = launch(flight)
    process.stdout.close()
    wait_until(lambda: process.poll() is not None)
    assert (process.returncode, process.stderr.read()) == (0, "")
    assert read_results(tmp_path / "out").summary["frames"] == FLIGHT_FRAMES


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file size limit")
def test_a_full_disk_is_named_and_the_pilot_still_gets_the_finds(flight, station, tmp_path, monkeypatch):
    import resource

    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))

    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # or Python would leave cut-off caches behind

    outcome = skysift_process("run", flight, "--out", tmp_path, "--link", station.url, preexec_fn=limit_files)
    outcome.assert_refused("Cannot write", "Free some space")
    assert station.drain().find_texts


def test_names_that_the_terminal_cannot_show(tmp_path):
    Image.new("RGB", (64, 48)).save(tmp_path / "北.png")
    outcome = skysift_process(
        "run", tmp_path / "北.png", "--out", tmp_path / "北", env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert outcome[::2] == (0, "")
    assert json.loads((tmp_path / "北/detections.jsonl").read_text())["source"] == "北.png"


def test_help(skysift):
    assert "run" in skysift().stdout and "--power-budget-w" in skysift("run", "--help").stdout
