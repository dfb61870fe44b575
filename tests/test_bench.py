"""`skysift bench`: its scores, its comparison, and the command from end to end."""

import json
import os
import shutil
import signal
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from conftest import PATIENCE_S, SKYSIFT, wait_until
from labelled import FRAMES, coco
from skysift.frame import Frame, RgbPixels, Yuv420Pixels
from skysift.geo.find import Find
from skysift.search.policies import POLICIES
from skysift_tools.bench.accuracy import score_boxes
from skysift_tools.bench.comparison import compare, overall
from skysift_tools.bench.figures import Figures
from skysift_tools.bench.labels import Labels, read_labels
from skysift_tools.bench.methods import Method, named
from skysift_tools.bench.tracking import score_tracks
from skysift_tools.bench.views import SHIFTS_XY, View
from skysift_tools.bench.worker import Trace


def results_in(out):
    results = json.loads((out / "results.json").read_text())
    return results, [{row["name"]: row for row in one["methods"]} for one in results["sets"]]


def test_a_labelled_video_is_scored_compared_and_drawn(skysift, video_set, tmp_path):
    outcome = skysift("bench", video_set, "--only", "sift,whole,whole-x0.25-every2", "--budgets-ms", "1000")
    assert outcome.status == 0, outcome
    out = tmp_path / "skysift-bench"
    results, (rows,) = results_in(out)
    assert list(rows) == ["sift", "whole", "whole-x0.25-every2", "sift-1000ms"]
    assert results["completed"] and results["format_version"] == 1 and results["machine"]["cpu"]
    whole, cheap = rows["whole"], rows["whole-x0.25-every2"]
    assert whole["frames"] == FRAMES and whole["ap50"] > max(cheap["ap50"], 50)
    assert whole["found"] > whole["objects"] / 2
    assert whole["looked_share"] == pytest.approx(1, abs=0.05)
    assert cheap["looked_share"] == pytest.approx(1 / 32, abs=0.01)
    assert sum(whole["stage_cpu_ms"].values()) == pytest.approx(whole["cpu_ms"], abs=0.01)
    assert "within_budget_share" in rows["sift-1000ms"] and "within_budget_share" not in whole
    assert set(results["sets"][0]["comparison"]) == {"whole", "simple"}
    assert (out / "report.md").read_text() in outcome.stdout
    assert Image.open(out / "accuracy.png").width and Image.open(out / "budget.png").width


def test_shifted_and_shrunk_boxes_are_scored_where_the_labels_are(skysift, stills_set, tmp_path):
    only = "whole,whole-every2"
    assert skysift("bench", stills_set, "--only", only, "--shifts", 2, "--repeats", 2, "--shrink", 0.8).status == 0
    _, (rows,) = results_in(tmp_path / "skysift-bench")
    assert list(rows) == ["whole"] and "found" not in rows["whole"]
    assert len(rows["whole"]["cpu_ms_by_repeat"]) == len(rows["whole"]["accuracy_by_shift"]) == 2
    assert min(rows["whole"]["accuracy_by_shift"]) > 40


@pytest.mark.parametrize("shift_xy", SHIFTS_XY[:3])
@pytest.mark.parametrize("shrink", [1, 0.5])
@pytest.mark.parametrize("is_yuv", [False, True])
def test_a_view_maps_back_to_the_source(shift_xy, shrink, is_yuv):
    grey = np.zeros((80, 120), np.uint8)
    grey[40:60, 30:50] = 255
    chroma = np.full((40, 60), 128, np.uint8)
    pixels = Yuv420Pixels(grey, chroma, chroma) if is_yuv else RgbPixels(np.dstack([grey] * 3))
    view = View(shrink, shift_xy)
    shown = view.of(Frame(pixels, 0, 0.0, "")).pixels
    ys, xs = np.nonzero(shown.crop_rgb((0, 0, *shown.size_wh), shown.size_wh)[..., 0] > 128)
    box_xyxy = np.array([[xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]])
    assert view.to_source(box_xyxy, (120, 80)).tolist() == [[30, 40, 50, 60]]


def test_unlabelled_footage_is_timed_without_the_scoring_libraries(video_set, tmp_path):
    for name in ("pycocotools", "matplotlib", "platformdirs"):
        (tmp_path / f"{name}.py").write_text("raise ImportError")
    variables = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])}
    command = [*SKYSIFT, "bench", video_set / "video.mp4", "--frames", "2", "--out", tmp_path / "out"]
    subprocess.run(command, env=variables, check=True, timeout=2 * PATIENCE_S)
    _, (rows,) = results_in(tmp_path / "out")
    assert list(rows) == list(POLICIES)
    assert all(row["frames"] == 2 and "ap50" not in row for row in rows.values())


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not hand a parent's peak down")
def test_memory_is_the_runs_own_and_earlier_results_are_kept(skysift, stills_set, tmp_path):
    out, ballast = tmp_path / "out", np.ones(500_000_000, np.uint8)
    out.mkdir()
    (out / "report.md").write_text("earlier")
    outcome = skysift("bench", stills_set / "images", "--only", "resize", "--out", out, "--set", "every=3")
    assert 10 < results_in(out)[1][0]["resize"]["peak_memory_mb"] < ballast.nbytes / 1e6
    assert (out / "earlier-1/report.md").read_text() == "earlier" and "earlier-1" in outcome.stdout
    assert "does not use: every" in outcome.stdout


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_stopping_keeps_what_was_measured(video_set, tmp_path):
    command = [*SKYSIFT, "bench", video_set / "video.mp4", "--only", "grid", "--out", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        wait_until((tmp_path / "results.json").exists)
        process.send_signal(signal.SIGTERM)
        said, complaints = process.communicate(timeout=PATIENCE_S)
    results, (rows,) = results_in(tmp_path)
    assert (process.returncode, complaints) == (130, "") and "Stopped early" in said
    assert "whole" in rows and not results["completed"]


@pytest.mark.skipif(sys.platform != "linux", reason="moves the cache folder through XDG_CACHE_HOME")
def test_real_sahi_is_installed_and_runs_our_model(skysift, video_set, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    outcome = skysift("bench", video_set, "--only", "sahi", "--frames", 2)
    if "No matching distribution" in outcome.stderr:
        pytest.skip("SAHI cannot be downloaded here")
    assert outcome.status == 0, outcome
    results, (rows,) = results_in(tmp_path / "skysift-bench")
    assert results["versions"]["sahi"] == "0.12.8"
    assert rows["sahi"]["passes_per_frame"] == 3  # two slices, and the shrunk picture
    assert rows["sahi"]["ap50"] > 50 and "found" not in rows["sahi"]


@pytest.mark.skipif(sys.platform != "linux", reason="moves the cache folder through XDG_CACHE_HOME")
def test_the_rest_runs_when_sahi_cannot_be_installed(skysift, stills_set, tmp_path, monkeypatch):
    (tmp_path / "cache").write_text("not a folder")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    skysift("bench", stills_set / "images", "--only", "sahi,whole").assert_refused("SAHI could not be installed")
    results, (rows,) = results_in(tmp_path / "skysift-bench")
    assert list(rows) == ["whole"] and results["completed"] and len(results["faults"]) == 1


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        (["missing"], "does not exist"),
        (["--only", "sift,fast"], "'fast'"),
        (["--only", "whole-every2"], "photographs"),
        (["--budgets-ms", "5,0"], "--budgets-ms"),
        (["--shrink", "nan"], "--shrink"),
        (["--model", "none"], "no model"),
        (["--sahi-python", "none"], "--sahi-python"),
        (["--set", "classes.person=a", "--set", "classes.vehicle=b"], "the model reports a, b"),
    ],
)
def test_bad_arguments_are_refused_before_any_work(skysift, stills_set, tmp_path, arguments, word):
    skysift("bench", stills_set, *arguments).assert_refused(word)
    assert not (tmp_path / "skysift-bench").exists()


@pytest.mark.parametrize(
    ("old", "new", "word"),
    [
        ('"info"', "info", "not JSON"),
        ('"annotations"', '"boxes"', "'annotations' is missing"),
        ('"bbox": [', '"bbox": [1, ', "bbox"),
        ('"id": 0', '"id": 1', "from 0"),
        ('"image_id": 0', '"image_id": 7', "not listed"),
        ('"images": [', '"images": [{"id": 1, "file_name": "b.png", "width": 1, "height": 1}, ', "2 frames"),
        ("a.png", "b.png", "b.png"),
        ('"width": 800', '"width": 400', "400x448"),
    ],
)
def test_bad_labels_are_refused_before_any_work(skysift, stills_set, tmp_path, old, new, word):
    labels = shutil.copytree(stills_set, tmp_path / "set") / "labels.json"
    labels.write_text(labels.read_text().replace(old, new), "utf-8")
    skysift("bench", labels.parent).assert_refused("labels.json", word)
    assert not (tmp_path / "skysift-bench").exists()


@pytest.mark.parametrize("name", ["fly-town-720p", "clip-group3"])
def test_scores_equal_the_reference_scorers(skysift, shared, tmp_path, name):
    """The reference scores what `skysift run` writes, so this also shows that both commands search alike."""
    frames, folder = 6, shared / "data" / name
    content = json.loads((folder / "labels.json").read_text())
    content["images"] = content["images"][:frames]
    content["annotations"] = [label for label in content["annotations"] if label["image_id"] < frames]
    (tmp_path / "labels.json").write_text(json.dumps(content))
    skysift("run", folder / "video.mp4", "--policy", "whole", "--scale", 0.5, "--every", 5, "--min-score", 0.05)
    command = [sys.executable, shared / "bench/score.py", "labels.json", "skysift-out/detections.jsonl"]
    expected = json.loads(subprocess.check_output(command, cwd=tmp_path))
    expected.pop("ap", None)
    skysift("bench", folder, "--only", "whole-x0.5-every5", "--frames", frames)
    (row,) = results_in(tmp_path / "skysift-bench")[1][0].values()
    assert {key: round(row[key], 1) for key in expected} == expected and any(expected.values())
    lines = [json.loads(line) for line in (tmp_path / "skysift-out/detections.jsonl").read_text().splitlines()]
    scores = score_boxes(read_labels(tmp_path / "labels.json"), lines[:frames])
    assert {key: round(value, 1) for key, value in scores.items()} == expected


HERE, THERE, NOWHERE, MARSH = [0, 0, 10, 20], [50, 0, 60, 20], [200, 0, 210, 20], [300, 0, 400, 100]


def labels_of(rows, **info):
    return Labels.model_validate(coco(rows, ["video.mp4"] * 5, **info))


def line(frame, *objects):
    listed = [{"box": box, "label": "person", "track": track, "score": score} for box, track, score in objects]
    return {"frame": frame, "time_s": frame / 10, "objects": listed}


def test_finds_are_true_repeated_false_or_not_counted():
    rows = [(0, "person", 1, HERE), (0, "person", 2, THERE, 1), (1, "person", 2, THERE), (1, "person", 3, HERE)]
    labels = labels_of([*rows, (0, "person", 9, MARSH, 1)])
    announced = [("person", box) for box in (HERE, HERE, THERE, NOWHERE, [310, 0, 320, 20])] + [("vehicle", NOWHERE)]
    finds = [Find(1, 1, label, 0.9, "", 0, 0.0, box) for label, box in announced]
    scores = score_tracks(labels, [], finds, 0.25)
    assert [scores[key] for key in ("objects", "found", "repeated_finds", "false_finds")] == [3, 2, 1, 1]
    assert "false_finds" not in score_tracks(labels_of(rows, single_target=True), [], finds, 0.25)


def test_delay_counts_from_the_first_label_and_a_switch_needs_the_old_track_gone():
    labels = labels_of([(frame, "person", 1, HERE) for frame in range(1, 5)])
    near = [0, 2, 10, 22]
    lines = [line(0), line(1, (HERE, 7, 0.1)), line(2, (HERE, 7, 0.9)), line(3, (near, 7, 0.9), (HERE, 8, 0.9))]
    assert score_tracks(labels, lines, [], 0.25)["id_switches"] == 0
    scores = score_tracks(labels, [*lines, line(4, (HERE, 8, 0.9))], [], 0.25)
    assert scores["id_switches"] == 1 and scores["first_detection_median_s"] == pytest.approx(0.1)


def test_no_boxes_score_nothing_and_no_labels_give_no_score():
    rows = [(0, "person", 1, HERE)]
    assert score_boxes(labels_of(rows), [line(0)]) == {"ap50": 0, "ap50_person": 0}
    assert score_boxes(labels_of(rows, single_target=True), [line(0)])["target_recall"] == 0
    assert score_boxes(labels_of([]), [line(0, (HERE, 1, 0.9))]) == {}


def row_of(name, ap50, cpu_ms):
    return Figures(*named(name), [Trace([cpu_ms / 1000], [1])], [{"ap50": ap50}]).row()


def test_the_simple_rival_is_the_cheapest_that_is_as_accurate():
    grid = [row_of("whole", 70, 40), row_of("whole-every2", 65, 20), row_of("whole-x0.5", 50, 10)]
    matched, beaten = (compare([row_of("sift", ap50, 5), row_of("stp", 90, 1), *grid]) for ap50 in (65, 71))
    assert matched["simple"] == {"method": "whole-every2", "cost_ratio": 4, "accuracy_gain": 0, "is_as_accurate": True}
    assert beaten["simple"] == {"method": "whole", "cost_ratio": 8, "accuracy_gain": 1, "is_as_accurate": False}
    assert overall([matched, beaten, {}])["simple"] == {"sets": 2, "cost_ratio": 5.6569, "accuracy_gain": 0.5}
    assert compare(grid) == {}


def test_time_is_the_median_of_repeats_and_accuracy_the_mean_of_shifts():
    traces = [Trace([cpu_s] * 2, [0.0119, 0.0121]) for cpu_s in (0.001, 0.002, 0.009)]
    row = Figures(Method("sift", budget_ms=10), traces, [{"ap50": 60}, {"ap50": 60}, {"ap50": 63}]).row()
    assert (row["cpu_ms"], row["ap50"], row["within_budget_share"]) == (2, 61, 0.5)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_labels_saved_by_windows_tools_read_the_same(video_set, tmp_path, encoding):
    (tmp_path / "labels.json").write_text((video_set / "labels.json").read_text(), encoding)
    assert read_labels(tmp_path / "labels.json") == read_labels(video_set / "labels.json")
