import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from skysift import boxes
from skysift.detections import Candidates
from skysift.search.canvas import GUTTER_PX
from skysift.search.clustering import cluster
from skysift.search.looks import Look, cut_to_fill, divided, look_at, merged, rects, tile_grid
from skysift.search.packing import Packer

frame_sizes = st.tuples(st.integers(1, 2500), st.integers(1, 1500))
scales = st.sampled_from([0.25, 0.35, 0.5, 0.7, 1.0, 1.5, 4.0])
seeds = st.integers(0, 10_000)


def random_boxes(rng, count, span=600, longest=120):
    corners = rng.uniform(0, span, (count, 2))
    return np.hstack((corners, corners + rng.uniform(2, longest, (count, 2)))).astype(np.float32)


def covers(looks, size_wh):
    seen = np.zeros(size_wh[::-1], bool)
    for x1, y1, x2, y2, _ in looks:
        assert 0 <= x1 < x2 <= size_wh[0] and 0 <= y1 < y2 <= size_wh[1] and x1 % 2 == y1 % 2 == 0
        seen[y1:y2, x1:x2] = True
    return seen.all()


@given(frame_sizes, scales, st.sampled_from([(320, 320), (640, 384)]))
def test_tiles_and_pieces_cover_the_frame_and_fit_the_model(size_wh, scale, tile_wh):
    whole = Look(0, 0, *size_wh, scale)
    for looks in (tile_grid(size_wh, tile_wh, scale), divided(whole, tile_wh), cut_to_fill(whole, tile_wh)):
        assert covers(looks, size_wh)
        assert all(look.canvas_wh[0] <= tile_wh[0] and look.canvas_wh[1] <= tile_wh[1] for look in looks)


def test_tiles_overlap_by_a_fifth_and_the_last_slides_back():
    assert [look.x1 for look in tile_grid((1920, 640), (640, 640), 1.0)] == [0, 512, 1024, 1280]


@given(seeds, st.integers(1, 40))
def test_merging_keeps_every_look_at_least_as_fine(seed, count):
    rng = np.random.default_rng(seed)
    looks = [look_at(box, rng.choice([0.5, 1.0]), (700, 700)) for box in random_boxes(rng, count)]
    joined = merged(looks, GUTTER_PX)
    for look in looks:
        assert any(other.scale >= look.scale and boxes.contains(*rects([other, look])) for other in joined)


@given(seeds, st.sampled_from([None, 16, 32]))
def test_packing_places_every_look_once_with_a_gutter(seed, step_px):
    rng, packer = np.random.default_rng(seed), Packer((320, 320), step_px)
    for threads in range(1, 5):
        looks = [look_at(box, 1.0, (1000, 1000)) for box in random_boxes(rng, rng.integers(1, 15), longest=310)]
        pieces = [piece for look in looks for piece in packer.pieces(look)]
        canvases = packer.pack(looks, threads)
        assert sorted(slot.look for canvas in canvases for slot in canvas.slots) == sorted(pieces)
        for canvas in canvases:
            assert canvas.size_wh in packer.stock_wh
            places = np.array([(x, y, x + look.canvas_wh[0], y + look.canvas_wh[1]) for look, x, y in canvas.slots])
            assert boxes.contains(np.array((0, 0, *canvas.size_wh)), places).all()
            assert not any(
                boxes.overlap_areas(boxes.grown(a, GUTTER_PX), b) for a, b in itertools.combinations(places, 2)
            )


@given(seeds, st.integers(0, 900), st.integers(0, 500))
def test_overlapping_pairs_are_those_with_an_overlap(seed, count_a, count_b):
    rng = np.random.default_rng(seed)
    a, b = random_boxes(rng, count_a), random_boxes(rng, count_b)
    pairs = np.column_stack(boxes.overlapping_pairs(a, b)).tolist()
    assert sorted(pairs) == np.argwhere(boxes.overlap_areas(a[:, None], b)).tolist()


def clusters_as_in_the_paper(xyxy, label_scores, threshold):
    waiting = sorted(range(len(xyxy)), key=lambda row: -label_scores[row].max())
    while waiting:
        head = waiting[0]
        same = [row for row in waiting if label_scores[row].argmax() == label_scores[head].argmax()]
        members = [row for row in same if boxes.iou(xyxy[row], xyxy[head]) > threshold]
        waiting = [row for row in waiting if row not in members]
        of_class = of_place = 0
        for row in members:
            top = label_scores[row].max()
            odds = np.append(label_scores[row], 1 - top)
            odds /= odds.sum()
            of_class -= top * (odds * np.log(odds)).sum()
            of_place += top * (1 - boxes.iou(xyxy[row], xyxy[head]))
        yield label_scores[head].max(), of_class, of_place


@given(seeds, st.integers(1, 50))
def test_clustering_matches_algorithm_1_and_equations_11_and_12(seed, count):
    rng = np.random.default_rng(seed)
    xyxy, scores = random_boxes(rng, count, span=30, longest=60), rng.uniform(0.05, 0.95, (count, 2)).astype("f")
    found = cluster(Candidates(xyxy, scores), 0.5, np.zeros(count, bool))[0]
    ours = np.column_stack((found.scores, found.class_uncertainty, found.location_uncertainty))
    assert ours == pytest.approx(np.array(list(clusters_as_in_the_paper(xyxy, scores, 0.5))), abs=1e-3)


def test_boxes_that_overlap_by_just_the_threshold_stay_finite():
    rng = np.random.default_rng(0)
    for width, height in rng.uniform(5, 90, (300, 2)):
        half = width / 2 * (1 + rng.uniform(0, 1e-7))
        xyxy = np.array([[0, 0, width, height], [0, 0, half, height]])
        found = cluster(Candidates(xyxy, np.array([[0.9], [0.8]], "f")), 0.5, np.zeros(2, bool))[0]
        assert np.isfinite(found.boxes_xyxy).all()


def test_a_crowd_clustered_in_islands_is_the_same_as_all_at_once(monkeypatch):
    rng = np.random.default_rng(0)
    crowd = Candidates(random_boxes(rng, 6000, span=2000, longest=60), rng.uniform(0.05, 1, (6000, 2)).astype("f"))
    in_islands = cluster(crowd, 0.4, np.zeros(6000, bool))[0]
    monkeypatch.setattr("skysift.search.clustering.ISLAND_BOXES", 10_000)
    assert np.array_equal(in_islands.boxes_xyxy, cluster(crowd, 0.4, np.zeros(6000, bool))[0].boxes_xyxy)
