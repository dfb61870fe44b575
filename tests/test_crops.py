from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from skysift.detections import Objects
from skysift_tools.train import augment, paste
from skysift_tools.train.crops import PACKED, SHAPES, CropSampler, halved
from skysift_tools.train.dataset import IGNORE, Picture
from skysift_tools.train.shelf import are_mostly_grey

CLASSES = ("person", "vehicle")
ROOM_BYTES = 10**9


def picture(path, boxes_xyxy=(), class_ids=(), source=0, ground_rgb=(10, 0, 0), unlabelled=()):
    image_rgb = np.full((400, 400, 3), ground_rgb, np.uint8)
    for x1, y1, x2, y2 in (*boxes_xyxy, *unlabelled):
        image_rgb[y1:y2, x1:x2] = 255
    Image.fromarray(image_rgb).save(path)
    return Picture(path, np.array(boxes_xyxy, np.float32).reshape(-1, 4), np.array(class_ids, np.int64), source=source)


@pytest.fixture
def undegraded(monkeypatch):
    monkeypatch.setattr(augment, "degraded", lambda piece, *_: piece)
    monkeypatch.setattr(paste, "HIDDEN_SHARE", 0)


@pytest.mark.parametrize("box", [(150, 180, 172, 230), (150, 180, 190, 220)])
def test_boxes_fit_their_objects_at_any_angle_and_size(tmp_path, box, undegraded):
    sampler = CropSampler([picture(tmp_path / "a.png", [box], [0])], ["vehicle"], ROOM_BYTES)
    covered, tight = [], []
    for batch in map(sampler.batch, range(8)):
        for crop_id in np.flatnonzero(np.bincount(batch.crop_ids) == 1):
            x1, y1, x2, y2 = np.rint(batch.boxes_xyxy[batch.crop_ids == crop_id][0]).astype(int)
            white = batch.images_rgb[crop_id, ..., 1] > 160
            covered.append(white[y1:y2, x1:x2].sum() / white.sum())
            tight.append(white[y1:y2, x1:x2].any(0).mean() * white[y1:y2, x1:x2].any(1).mean())
    assert len(covered) > 50
    assert np.quantile(covered, 0.1) > 0.9
    assert np.quantile(tight, 0.1) > 0.7


def test_packed_batches_hold_tight_crops_between_gutters(tmp_path, undegraded):
    sampler = CropSampler([picture(tmp_path / "a.png", [(190, 190, 200, 210)], [0])], ["vehicle"], ROOM_BYTES)
    batch = sampler.batch(SHAPES.index(PACKED))
    assert batch.images_rgb.shape[1:] == (96, 352, 3)
    is_gutter = (batch.images_rgb == 114).all((1, 3))
    pieces = (is_gutter[:, :-1] < is_gutter[:, 1:]).sum()
    assert 2 * len(batch.images_rgb) < pieces
    assert 0.2 < len(batch.boxes_xyxy) / pieces < 0.8


def test_a_halved_batch_keeps_its_boxes_on_their_objects(tmp_path, undegraded):
    sampler = CropSampler([picture(tmp_path / "a.png", [(150, 180, 190, 220)], [0])], ["vehicle"], ROOM_BYTES)
    batch = sampler.batch(0)
    batch.counted[0, 5, 7] = False
    half = halved(batch)
    assert np.abs(half.images_rgb - batch.images_rgb.reshape(-1, 96, 2, 96, 2, 3).mean((2, 4))).max() <= 0.5
    assert half.counted.shape[1:3] == (24, 24) and not half.counted[0, 2, 3]
    x, y = ((half.boxes_xyxy[:, :2] + half.boxes_xyxy[:, 2:]) / 2).astype(int).T
    assert (half.images_rgb[half.crop_ids, y, x] == 255).all()


def test_objects_come_in_sizes_from_6_to_250_pixels(tmp_path):
    one = picture(tmp_path / "a.png", [(20, 20, 26, 30), (100, 200, 220, 260)], [0, 1])
    sampler = CropSampler([one], CLASSES, ROOM_BYTES)
    boxes = np.vstack([sampler.batch(number).boxes_xyxy for number in range(24)])
    sizes_px = (boxes[:, 2:] - boxes[:, :2]).max(1)
    assert np.histogram(sizes_px, (0, 8, 16, 64, 128, 240, 400))[0].min() > 0


def test_ignored_regions_and_unlabelled_classes_are_not_background(tmp_path, undegraded):
    people = picture(tmp_path / "a.png", [(10, 10, 20, 30), (100, 100, 300, 300)], [0, IGNORE], ground_rgb=(60, 0, 0))
    cars = picture(tmp_path / "b.png", [(10, 10, 20, 30)], [1], source=1, ground_rgb=(0, 60, 0))
    empty = picture(tmp_path / "c.png", source=2, ground_rgb=(0, 0, 60))
    batch = CropSampler(
        [replace(people, unlabelled_ids=(1,)), replace(cars, unlabelled_ids=(0,)), empty], CLASSES, ROOM_BYTES
    ).batch(0)

    def counted_on(colour_rgb):
        return batch.counted[(batch.images_rgb[:, 2::4, 2::4] == colour_rgb).all(-1)].mean(0)

    assert counted_on((60, 0, 0))[0] > 0.5 > 0.02 > counted_on((60, 0, 0))[1]
    assert counted_on((0, 60, 0)) == pytest.approx((0, 1), abs=0.02)
    assert counted_on((0, 0, 60)) == pytest.approx((1, 1), abs=0.02)
    assert counted_on((255, 255, 255)).max() < 0.1


def test_crops_aim_at_what_the_model_wrongly_finds(tmp_path, undegraded):
    rock = (20, 20, 30, 30)
    sampler = CropSampler([picture(tmp_path / "a.png", unlabelled=[rock])], CLASSES, ROOM_BYTES)

    def share_with_rock():
        return np.mean([(sampler.batch(0, stream).images_rgb[..., 1] > 200).any((1, 2)) for stream in range(8)])

    before = share_with_rock()
    found = Objects(np.array([rock], np.float32), np.array([0.8]), *[np.zeros(1, int)] * 6)
    sampler.mine(lambda *_: found, 0)
    assert share_with_rock() > before + 0.15


def test_a_set_too_large_for_memory_is_still_all_used(tmp_path, undegraded):
    pictures = [picture(tmp_path / f"{n}.png", ground_rgb=(n, 0, 200)) for n in range(12)]
    sampler = CropSampler(pictures, CLASSES, 3 * 400 * 400 * 3)
    batches = [sampler.batch(number).images_rgb for number in range(24)]
    used = [set(np.unique(rgb[(rgb[..., 1] == 0) & (rgb[..., 2] == 200), 0])) for rgb in batches]
    assert max(map(len, used)) == 3
    assert set.union(*used) == set(range(12))


def test_grey_pictures_stay_grey_and_tiny_ones_are_usable(tmp_path):
    Image.fromarray(np.arange(40 * 30, dtype=np.uint16).reshape(30, 40)).save(tmp_path / "a.png")
    tiny = Picture(tmp_path / "a.png", np.array([[5, 5, 15, 25]], np.float32), np.array([0]))
    batch = CropSampler([tiny], CLASSES, ROOM_BYTES).batch(0)
    assert len(batch.class_ids) > 10
    assert not np.ptp(batch.images_rgb, axis=-1).any()


def test_colour_pictures_among_grey_ones_keep_their_colour(tmp_path):
    grounds = [(90, 90, 90), (40, 160, 40)] * 10  # as a DJI card alternates them
    pictures = [picture(tmp_path / f"{n}.png", ground_rgb=ground) for n, ground in enumerate(grounds)]
    assert are_mostly_grey(pictures[::2]) and not are_mostly_grey(pictures)
    centres_rgb = CropSampler(pictures, CLASSES, ROOM_BYTES).batch(0).images_rgb[:, 30, 30]
    assert 0.2 < (np.ptp(centres_rgb, axis=1) > 20).mean() < 0.8


@pytest.mark.parametrize("seed", range(3))
def test_a_cut_out_person_is_pasted_inside_the_box_returned(seed):
    rng = np.random.default_rng(seed)
    street_rgb = rng.integers(90, 100, (120, 120, 3), np.uint8)
    rows, columns = np.mgrid[:120, :120]
    is_person = np.abs(rows - 60) / 30 + np.abs(columns - 60) / 12 < 1.05
    street_rgb[is_person] = rng.integers(180, 256, (is_person.sum(), 1))
    (cut_rgba,) = paste.cut_out(street_rgb, np.array([[48, 30, 72, 90]]), paste.PEOPLE)
    for _ in range(20):
        ground_rgb = np.zeros((192, 192, 3), np.uint8)
        if (box := paste.paste_object(ground_rgb, cut_rgba, paste.PEOPLE, rng)) is not None:
            x1, y1, x2, y2 = box.astype(int)
            assert ground_rgb[y1:y2, x1:x2].sum() > 0.75 * ground_rgb.sum() > 0
