"""Which tracks become finds."""

import numpy as np

from skysift.detections import Objects
from skysift.frame import Frame, RgbPixels
from skysift.geo.finds import Finds

PIXELS = RgbPixels(np.zeros((2, 2, 3), np.uint8))


def show(finds, index, *rows, is_still=False):
    """Each row is a track's id, score, sightings and whether it was seen. Returns the new finds' tracks."""
    track_ids, scores, sightings, seen = map(np.array, zip(*rows, strict=True))
    xyxy = np.full((len(rows), 4), float(index))
    objects = Objects(xyxy, scores, np.zeros(len(rows), int), track_ids, seen, sightings, scores)
    return [find.track_id for find in finds.update(Frame(PIXELS, index, index / 10, "a", is_still), objects)]


def test_in_video_a_find_needs_two_sightings_and_is_announced_once():
    finds = Finds(["person"], 0.5)
    assert [show(finds, index, (7, 0.6 + index / 10, index + 1, True)) for index in range(4)] == [[], [7], [], []]


def test_in_a_photograph_one_sighting_is_a_find():
    finds = Finds(["person"], 0.5)
    assert show(finds, 0, (1, 0.5, 1, True), (2, 0.49, 1, True), is_still=True) == [1]
    assert finds.by_track[1].time_s is None


def test_a_weak_track_is_announced_when_it_grows_strong_but_not_from_memory():
    finds = Finds(["person"], 0.5)
    assert show(finds, 0, (1, 0.3, 5, True), (2, 0.9, 5, False)) == []
    assert show(finds, 1, (1, 0.6, 6, True), (2, 0.9, 6, True)) == [1, 2]


def test_a_find_keeps_its_number_and_its_best_sighting():
    finds = Finds(["person"], 0.5)
    show(finds, 0, (9, 0.6, 2, True), (4, 0.6, 2, True))
    show(finds, 1, (9, 0.8, 3, True))
    show(finds, 2, (9, 0.7, 4, True), (5, 0.6, 2, True))
    assert {track: find.id for track, find in finds.by_track.items()} == {9: 1, 4: 2, 5: 3}
    best = finds.by_track[9]
    assert (best.score, best.frame_index, best.time_s, best.box_xyxy) == (0.8, 1, 0.1, [1] * 4)
