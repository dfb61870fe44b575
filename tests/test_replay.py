"""`skysift replay`, on the stored reference flight and on flights made here."""

import json
import shutil

import pytest

from reference_flight import REFERENCE, rewrite_start
from skysift.record.flight import read_flight
from skysift.record.flown import flown_entry
from skysift.record.folder import DETECTIONS, LOG, RECORD, SUMMARY
from skysift.record.outputs import VIDEO
from skysift.settings import load_settings
from skysift_tools.sim.camera import Camera
from skysift_tools.sim.recording import write_calibration


@pytest.fixture
def flown(tmp_path):
    return shutil.copytree(REFERENCE, tmp_path / "<b>flown")


@pytest.fixture
def replay(skysift, tmp_path):
    def call(*arguments, status=0):
        outcome = skysift("replay", *arguments)
        assert outcome.status == status, outcome
        return json.loads((tmp_path / "skysift-replay/changes.json").read_text()) | {"said": outcome.stdout}

    return call


def kinds(changes, of="counts"):
    return {(group, kind): count for group, counts in changes[of].items() for kind, count in counts.items() if count}


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_the_reference_flight_gives_its_finds_again_and_is_left_as_it_was(replay, flown):
    before = contents(flown)
    changes = replay(flown)
    assert kinds(changes) == {("people", "same"): 4, ("others", "same"): 1}
    assert max(one["moved_m"] for one in changes["changes"]) < 1
    assert changes["costs"]["replay"]["frames"] == changes["costs"]["flight"]["frames"]
    assert contents(flown) == before


def test_losses_come_first_with_pictures_and_the_control_clears_the_recording(replay, flown, tmp_path):
    changes = replay(flown, "--set", "classes.person=ignore", "--set", "camera.pitch_deg=-45")
    assert [(one["kind"], one["label"]) for one in changes["changes"]] == [("lost", "person")] * 4 + [
        ("moved", "vehicle")
    ]
    assert kinds(changes, "control_counts") == {("people", "same"): 4, ("others", "same"): 1}
    assert kinds(changes, "settings_counts") == kinds(changes)
    assert changes["settings"]["camera.pitch_deg"] == {"flown": -60, "replayed": -45}
    page = (tmp_path / "skysift-replay/changes.html").read_text()
    assert page.count("<img") == 2 * 6 and "&lt;b&gt;flown" in page
    assert page.count("Replay:</b> no find") == 4 and "matches the flight" in page
    assert "classes.person ignore (was not set)" in changes["said"]


def test_what_the_video_never_held_is_not_called_lost(replay, flown):
    clip = flown / VIDEO / "clip-0001.ts"
    clip.write_bytes(clip.read_bytes()[:50_000])
    (flown / SUMMARY).unlink()
    (flown / DETECTIONS).unlink()
    changes = replay(flown)
    assert changes["counts"]["people"]["unrecorded"] and "cost is unknown" in changes["said"]


def test_a_damaged_video_is_replayed_as_far_as_it_can_be(replay, flown):
    with (flown / VIDEO / "clip-0001.ts").open("r+b") as clip:
        clip.seek(150_000)
        clip.write(bytes(60_000))
    assert "is damaged" in replay(flown, status=2)["notes"][-1]


def test_an_old_record_opens_whole_and_replays_with_the_settings_given(replay, flown, tmp_path):
    new = ("settings", "backend", "calibration")
    rewrite_start(flown, lambda start: {key: value for key, value in start.items() if key not in new})
    flight = read_flight(flown / RECORD / LOG)
    assert len(flight.finds) == 5 and flight.is_completed and not flight.damaged_lines
    changes = replay(flown, "--no-control")
    assert "holds no settings" in changes["said"]
    assert kinds(changes) == {("people", "moved"): 4, ("others", "moved"): 1}  # matched with no positions at all


def test_a_live_flight_is_replayed_from_video_stills_or_source(skysift, replay, flight, tmp_path, station):
    source = shutil.copy(flight, tmp_path / "a.mp4")
    options = "--realtime --set video=true --set stills=true --set record_mb=10 --set stills_mb=10 --set alert_score=1"
    assert skysift("run", source, "--out", "live", *options.split()).status == 0
    changes = replay("live", "--set", "alert_score=0.4", "--no-control", "--set", f"link={station.url}")
    assert changes["from"] == "video" and {kind for _, kind in kinds(changes)} == {"gained"}
    assert not station.drain().messages
    shutil.rmtree(tmp_path / "live" / VIDEO)
    assert replay("live")["from"] == "source"
    (tmp_path / "card").mkdir()
    source.rename(tmp_path / "card/a.mp4")
    assert replay("live")["from"] == "stills"
    assert replay("live", "--footage", "card")["from"] == "source"
    skysift("replay", "live", "--from", "source").assert_refused("a.mp4 is gone", "--footage", "--from stills")


def test_bad_usage_names_the_cause_and_the_cure(skysift, flown, tmp_path):
    skysift("replay", tmp_path / "nowhere").assert_refused("holds no flight record")
    skysift("replay", flown, "--out", flown / "again").assert_refused("leaves as it is", "--out")
    skysift("replay", flown, "--set", "camera.delay_s=1").assert_refused("pose already", "--pose")
    rewrite_start(flown, lambda start: start | {"settings": start["settings"] | {"elevation": "/boot/hills.tif"}})
    skysift("replay", flown).assert_refused("hills.tif is not on this computer", "--set elevation=")
    shutil.rmtree(flown / VIDEO)
    skysift("replay", flown).assert_refused("nothing to replay", "no video", "no stills", "video=true")


def test_the_record_keeps_the_calibration_and_no_secret(tmp_path):
    write_calibration(calibration := tmp_path / "lens.yaml", Camera())
    given = "camera.source=rtsp://me:SECRET@cam/SECRET", "link_key_file=SECRET.key", f"camera.calibration={calibration}"
    entry = flown_entry(load_settings("desktop", assignments=given)[0], "litert")
    assert "SECRET" not in json.dumps(entry) and entry["calibration"] == calibration.read_text()
