"""`skysift export --format dataset`, from a recorded flight to what training reads."""

import json
import shutil

import numpy as np
import pytest
from PIL import Image

from conftest import read_video, skysift_process
from link_rig import find
from skysift.boxes import contains
from skysift.frame import RgbPixels
from skysift.geo.find import Find
from skysift.geo.pictures import cut_pictures
from skysift.record.entries import as_line, find_entry
from skysift.record.folder import DETECTIONS, EXPORT, LOG, RECORD
from skysift.record.photos import encoded, picture_names
from skysift.sources.listing import list_card
from skysift.sources.stills import read_rgb
from skysift_tools.demo.scene import write_flight
from skysift_tools.export.record import open_records
from skysift_tools.export.sightings import Sightings
from skysift_tools.train.dataset import IGNORE, read_data

PHOTO_WH = (900, 700)


def decide(out, verdicts):
    (record,) = open_records([out])
    for number, verdict in verdicts.items():
        record.decide("find", record.flight.finds[number], verdict=verdict)
    return record


def exported(out):
    return json.loads((out / EXPORT / "dataset/labels.json").read_text())


def write_record(out, finds, **start):
    (out / RECORD).mkdir(parents=True)
    entries = [{"kind": "start", "format_version": 1, "search": None, "source": "a.png", **start}]
    entries += [find_entry("find", one) | {"is_pictured": True} for one in finds]
    (out / RECORD / LOG).write_bytes(b"".join(map(as_line, entries)))


def write_detections(out, source, frames):
    """Each frame is its time, and boxes by track."""
    with (out / DETECTIONS).open("a") as file:
        for index, (time_s, boxes) in enumerate(frames):
            about = {"label": "person", "score": 0.9, "seen": True}
            objects = [{"box": box, "track": track, **about} for track, box in boxes.items()]
            print(json.dumps({"frame": index, "source": source, "time_s": time_s, "objects": objects}), file=file)


def photo_search(folder, boxes):
    """White boxes on dark ground, each a find."""
    out, image_rgb = folder / "out", np.full((*PHOTO_WH[::-1], 3), 40, np.uint8)
    for x1, y1, x2, y2 in boxes:
        image_rgb[y1:y2, x1:x2] = 255
    Image.fromarray(image_rgb).save(folder / "a.png")
    finds = [Find(number, number, "person", 0.9, "a.png", 0, None, box) for number, box in enumerate(boxes, 1)]
    write_record(out, finds)
    write_detections(out, "a.png", [(0, dict(enumerate(boxes, 1)))])
    for one in finds:
        jpegs = encoded(cut_pictures(RgbPixels(image_rgb), one.box_xyxy))
        for name, jpeg in zip(picture_names("find", one.id), jpegs, strict=True):
            (out / RECORD / name).write_bytes(jpeg)
    return out


def test_a_recorded_flight_becomes_a_set_that_training_reads(skysift, tmp_path):
    write_flight(tmp_path / "flight.mp4", 40, (640, 448), 1)
    out = tmp_path / "out"
    assert skysift_process("run", tmp_path / "flight.mp4", "--out", out, "--threads", 1).status == 0
    numbers = sorted(open_records([out])[0].flight.finds)
    record = decide(out, dict.fromkeys(numbers[2:], "confirmed") | {numbers[0]: "rejected"})
    frames = read_video(tmp_path / "flight.mp4")
    (tmp_path / "card").mkdir()
    shutil.move(tmp_path / "flight.mp4", tmp_path / "card")

    outcome = skysift("export", out, "--format", "dataset", "--footage", "card")
    assert f"of {len(numbers) - 2} confirmed and 1 rejected finds" in outcome.stdout
    data = read_data([out / EXPORT / "dataset"])
    assert not {p.flight for p in data.training} & {p.flight for p in data.validation}
    pictures = {picture.path.stem: picture for picture in data.training + data.validation}
    assert len(pictures) > len(numbers) - 1
    assert all((p.class_ids != IGNORE).sum() == ("confirmed" in name) for name, p in pictures.items())
    for number in numbers[2:]:
        shown = record.flight.origins["find", number].find
        picture = pictures[f"flight1-confirmed-find{number}_{shown.frame_index}"]
        x, y = np.rint(shown.box_xyxy[:2] - picture.boxes_xyxy[0, :2]).astype(int)
        height, width, _ = (window := read_rgb(picture.path)).shape
        assert np.abs(frames[shown.frame_index][y : y + height, x : x + width] - window.astype(int)).mean() < 4


def test_only_the_rejected_thing_is_background(skysift, tmp_path):
    out = photo_search(tmp_path, [[440, 340, 460, 360], [480, 340, 490, 370], [400, 300, 420, 310]])
    decide(out, {1: "rejected", 2: "confirmed"})
    assert skysift("export", out, "--format", "dataset").status == 0
    labels = exported(out)
    assert [(image["width"], image["height"]) for image in labels["images"]] == [(384, 384), (386, 386)]
    regions = [one for one in labels["annotations"] if one["image_id"] == 1]
    assert [one["iscrowd"] for one in regions] == [1, 1]
    is_white = read_rgb(out / EXPORT / "dataset/images" / labels["images"][0]["file_name"])[..., 0] > 128
    for x, y, width, height in (map(round, one["bbox"]) for one in regions):
        is_white[y : y + height, x : x + width] = False
    assert is_white.sum() == is_white[182:202, 182:202].sum() == 400


@pytest.mark.parametrize("lost", ["a.png", f"out/{DETECTIONS}"])
@pytest.mark.parametrize(
    "box", [[400, 300, 412, 320], [1, 2, 13, 22], [886, 678, 898, 698], [800, 640, 890, 696], [300, 689, 320, 699]]
)
def test_a_close_picture_has_its_box_on_the_object(skysift, tmp_path, box, lost):
    decide(out := photo_search(tmp_path, [box]), {1: "confirmed"})
    (tmp_path / lost).unlink()
    assert ("only a thumbnail" if lost == "a.png" else "cut closely") in skysift(
        "export", out, "--format", "dataset"
    ).stdout
    ((image,), (annotation,)) = exported(out)["images"], exported(out)["annotations"]
    image_rgb = read_rgb(out / EXPORT / "dataset/images" / image["file_name"])
    white_xyxy = Image.fromarray(image_rgb[..., 0] > 128).getbbox()
    x, y, width, height = annotation["bbox"]
    assert (x, y, x + width, y + height) == pytest.approx(white_xyxy, abs=1.2)
    assert np.ptp(image_rgb, axis=2).max() < 10  # no mark


def test_a_neighbour_noticed_later_is_ignored_and_a_namesake_file_is_not_mixed_in(tmp_path):
    write_detections(tmp_path, "a.mp4", [(0, {1: [500, 0, 510, 10]}), (2, {1: [500, 0, 510, 10]})])
    write_detections(tmp_path, "a.mp4", [(0, {1: [0, 0, 10, 10]}), (0.5, {1: [0, 50, 10, 60], 2: [30, 50, 40, 60]})])
    one = Find(1, 1, "person", 0.9, "a.mp4", 0, 0.0, [0, 0, 10, 10])
    (sighting,) = Sightings(tmp_path / DETECTIONS, [one]).of(one)
    assert contains(sighting.neighbours[0].xyxy, np.array([30, 0, 40, 10]))


def test_an_earlier_set_is_kept_and_no_set_is_taken_for_footage(skysift, tmp_path):
    decide(out := photo_search(tmp_path, [[400, 300, 412, 320]]), {1: "rejected"})
    skysift("export", out, "--format", "dataset")
    assert "earlier-1" in skysift("export", out, "--format", "dataset", "--format", "csv").stdout
    assert (out / EXPORT / "earlier-1/dataset/labels.json").is_file() and (out / EXPORT / "search.csv").is_file()
    assert [recording.name for recording in list_card(tmp_path).recordings] == ["a.png"]


def test_with_nothing_to_cut_it_says_why(skysift, tmp_path):
    out = photo_search(tmp_path, [[400, 300, 412, 320]])
    skysift("export", out, "--format", "dataset").assert_refused("No find has been confirmed or rejected")
    decide(out, {1: "confirmed"})
    for path in tmp_path / "a.png", out / RECORD / "find-1.jpg":
        path.unlink()
    skysift("export", out, "--format", "dataset").assert_refused("neither an original", ": 1.")
    assert not (out / EXPORT).exists()
    write_record(tmp_path / "link", [find(1, box_xyxy=[])], system_id=1)
    decide(tmp_path / "link", {1: "confirmed"})
    skysift("export", "link", "--format", "dataset").assert_refused("aircraft's own record")
