"""Batches of random training crops: which picture, where in it and how large."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import cv2
import numpy as np

from skysift import boxes
from skysift.detections import PERSON, Objects
from skysift.inference.decoders import GRID_STRIDE_PX
from skysift.inference.labels import usual_label
from skysift.search.canvas import GUTTER_GREY, GUTTER_PX
from skysift.search.packing import STOCK_WH
from skysift_tools.train import augment, paste
from skysift_tools.train.augment import Labels
from skysift_tools.train.dataset import IGNORE, Picture
from skysift_tools.train.shelf import Shelf, is_grey


class Shape(NamedTuple):
    crops: int
    size_wh: tuple[int, int]
    zooms: tuple[float, float]
    object_sizes_px: tuple[float, float]  # the object that a crop is aimed at is zoomed into this range
    size_power: float  # how much large objects are preferred


SMALL = Shape(24, (192, 192), (0.5, 1.8), (6, 150), 0.5)
LARGE = Shape(9, (320, 320), (0.9, 2.6), (36, 260), 2)
PACKED = Shape(26, STOCK_WH[0], (0.5, 1.8), (6, 80), 0.5)
SHAPES = (SMALL, PACKED, SMALL, LARGE)  # batch by batch
LEAST_AIM_PX = 104  # a smaller piece may miss its object, or the model would learn that small pieces hold one
ZOOM_LIMITS = (0.35, 2.6)
BACKGROUND_SHARE = 0.22  # of a data set's crops; the rest are aimed at objects
PERSON_WEIGHT = 1.8
OPEN_BOXES = 8  # a picture with no more is open ground, and its labels are likely to be complete
HARD_SHARE = 0.55  # of crops of open ground: aimed at a false find
MINING_PX = 60e6
MINING_ZOOMS = (1.0, 0.5)
MINING_SCORE = 0.1

Finder = Callable[[np.ndarray, float], Objects]  # a picture and a zoom in


class Batch(NamedTuple):
    images_rgb: np.ndarray  # crops x height x width x 3, uint8
    counted: np.ndarray  # crops x rows x columns x classes: false where background must not be assumed
    boxes_xyxy: np.ndarray
    class_ids: np.ndarray
    crop_ids: np.ndarray
    merits: np.ndarray  # the most that each object should score


class CropSampler:
    def __init__(self, pictures: Sequence[Picture], classes: Sequence[str], most_bytes: int):
        self.classes = classes
        self._pictures = pictures
        self._shelf = Shelf(pictures, most_bytes)
        self._sources = np.unique([picture.source for picture in pictures], return_inverse=True)[1]
        self._background = len(classes)
        self._people = [i for i, name in enumerate(classes) if usual_label(name) == PERSON]
        self._is_open = np.array([(picture.class_ids != IGNORE).sum() <= OPEN_BOXES for picture in pictures])
        self._odds = {shape: self._aim_odds(shape) for shape in set(SHAPES)}
        self._false_finds: dict[int, np.ndarray] = {}  # by picture: rows of x, y, zoom and score
        order = np.random.default_rng(0).permutation(np.flatnonzero(self._shelf.move_to(0)))
        self._props = paste.Props([(pictures[i], partial(self._shelf.pixels, i)) for i in order], classes)

    def batch(self, number: int, stream: int = 0) -> Batch:
        rng = np.random.default_rng((number, stream))
        shape = SHAPES[number % len(SHAPES)]
        is_held = self._shelf.move_to(number)
        odds = np.cumsum(self._odds[shape] * is_held[:, None])
        hard = [index for index in self._false_finds if is_held[index]]
        width, height = shape.size_wh
        images = np.full((shape.crops, height, width, 3), GUTTER_GREY, np.uint8)
        counted = np.ones((shape.crops, height // GRID_STRIDE_PX, width // GRID_STRIDE_PX, self._background), bool)
        objects, crop_ids = [], []
        for crop_id in range(shape.crops):
            for x1, y1, x2, y2 in _row(width, height, rng) if shape == PACKED else _layout(width, rng):
                index, aim = divmod(int(np.searchsorted(odds, rng.uniform(0, odds[-1]))), self._background + 1)
                index, target_xyxy, zoom = self._aimed(index, aim, shape, hard, rng)
                images[crop_id, y1:y2, x1:x2], labels = self._piece(index, target_xyxy, zoom, (x2 - x1, y2 - y1), rng)
                labels.boxes_xyxy += (x1, y1, x1, y1)
                for class_id in self._pictures[index].unlabelled_ids:
                    counted[crop_id, ..., class_id][_cells_of(np.array((x1, y1, x2, y2)))] = False
                for region in labels.boxes_xyxy[labels.class_ids == IGNORE]:
                    counted[crop_id][_cells_of(region)] = False
                objects.append(labels[labels.class_ids != IGNORE])
                crop_ids += [crop_id] * len(objects[-1])
        found = Labels.join(objects)
        # A whole view of a vehicle should outscore a cut one. Any part of a person deserves the full score.
        merits = np.where(np.isin(found.class_ids, self._people), np.float32(1), np.sqrt(found.wholeness))
        return Batch(images, counted, found.boxes_xyxy, found.class_ids, np.array(crop_ids, np.int64), merits)

    def mine(self, find: Finder, number: int) -> None:
        """Search some open ground, so that later crops can aim at what was wrongly found."""
        usable = np.flatnonzero(self._is_open & self._shelf.move_to(number))
        if not len(usable):
            return
        odds = self._odds[SMALL][usable, self._background]
        order = np.random.default_rng(number).choice(usable, len(usable), replace=False, p=odds / odds.sum())
        areas_px = self._shelf.areas_px[order]
        for index in order[np.cumsum(areas_px) - areas_px < MINING_PX]:
            self._false_finds.pop(index, None)
            rows = np.vstack([self._wrong(index, find(self._shelf.pixels(index), zoom), zoom) for zoom in MINING_ZOOMS])
            if len(rows):
                self._false_finds[index] = rows

    def _wrong(self, index: int, found: Objects, zoom: float) -> np.ndarray:
        picture = self._pictures[index]
        touches = boxes.overlap_areas(found.boxes_xyxy[:, None], picture.boxes_xyxy).any(1)
        found = found[~touches & (found.scores >= MINING_SCORE) & ~np.isin(found.label_ids, picture.unlabelled_ids)]
        return np.column_stack((boxes.centres(found.boxes_xyxy), np.full(len(found), zoom), found.scores))

    def _aim_odds(self, shape: Shape) -> np.ndarray:
        """Pictures x (classes, then background). Square roots keep a crowd, or one large data set, from filling all."""
        odds = np.ones((len(self._pictures), self._background + 1))
        for row, picture in zip(odds, self._pictures, strict=True):
            is_object = picture.class_ids != IGNORE
            weights = _object_weights(picture.boxes_xyxy[is_object], shape)
            row[:-1] = np.sqrt(np.bincount(picture.class_ids[is_object], weights, self._background))
        for source in range(self._sources.max() + 1):
            rows = self._sources == source
            totals = odds[rows].sum(0)
            shares = np.where(np.isin(range(self._background), self._people), PERSON_WEIGHT, 1) * (totals[:-1] > 0)
            shares = np.append(shares / max(shares.sum(), 1) * (1 - BACKGROUND_SHARE), BACKGROUND_SHARE)
            odds[rows] *= shares / shares.sum() / totals.clip(1e-9) * math.sqrt(self._shelf.areas_px[rows].sum())
        return odds

    def _aimed(
        self, index: int, aim: int, shape: Shape, hard: list[int], rng: np.random.Generator
    ) -> tuple[int, np.ndarray | None, float]:
        """The picture, the box in it that must show, and the zoom."""
        picture = self._pictures[index]
        if aim != self._background:
            targets = picture.boxes_xyxy[picture.class_ids == aim]
            weights = np.cumsum(_object_weights(targets, shape))
            box = targets[np.searchsorted(weights, rng.uniform(0, weights[-1]))]
            size_px = boxes.longest_sides(box)
            wanted_px = np.clip(size_px * math.exp(rng.uniform(*np.log(shape.zooms))), *shape.object_sizes_px)
            return index, box, np.clip(wanted_px / size_px, *ZOOM_LIMITS)
        if self._is_open[index] and hard and rng.random() < HARD_SHARE:
            # The worse of two draws, so that confident mistakes come up most.
            draws = [(i, rng.choice(self._false_finds[i])) for i in (hard[j] for j in rng.integers(len(hard), size=2))]
            index, (x, y, zoom, _) = max(draws, key=lambda draw: draw[1][3])
            return index, np.array((x, y, x, y)), zoom * math.exp(rng.normal(0, 0.2))
        return index, None, math.exp(rng.uniform(*np.log(SMALL.zooms)))

    def _piece(
        self,
        index: int,
        target_xyxy: np.ndarray | None,
        zoom: float,
        size_wh: tuple[int, int],
        rng: np.random.Generator,
    ) -> tuple[np.ndarray, Labels]:
        picture, pixels = self._pictures[index], self._shelf.pixels(index)
        picture_wh = np.array(pixels.shape[1::-1])
        linear = augment.orientation(self._is_open[index] and augment.can_turn_freely(picture), rng) * zoom
        reach = np.abs(np.linalg.inv(linear)) @ size_wh / 2
        if target_xyxy is None:
            centre = rng.uniform(0, picture_wh)
        else:  # mostly whole, however large it is
            slack = np.maximum(0.8 * np.maximum(reach, LEAST_AIM_PX / 2 / zoom) - 0.4 * boxes.sizes(target_xyxy), 0)
            centre = boxes.centres(target_xyxy) + rng.uniform(-slack, slack)
        margin = np.minimum(0.9 * reach, picture_wh / 2)  # keeps the crop mostly on the picture
        shift = np.array(size_wh) / 2 - linear @ np.clip(centre, margin, picture_wh - margin)
        piece = augment.warped(pixels, linear, shift, size_wh)
        labels = augment.moved_labels(picture, linear, shift, size_wh)
        if not (grey := is_grey(pixels)):
            paste.half_hide(piece, labels.boxes_xyxy[np.isin(labels.class_ids, self._people)], rng)
            if self._is_open[index] and not len(labels):
                labels = self._props.scatter(piece, rng) or labels
        return augment.degraded(piece, grey, rng), labels


def halved(batch: Batch) -> Batch:
    """The same batch as a half-scale look shows it."""
    crops, rows, columns, classes = batch.counted.shape
    return batch._replace(
        images_rgb=halved_pictures(batch.images_rgb),
        counted=batch.counted.reshape(crops, rows // 2, 2, columns // 2, 2, classes).min((2, 4)),
        boxes_xyxy=batch.boxes_xyxy / 2,
    )


def halved_pictures(images_rgb: np.ndarray) -> np.ndarray:
    return np.stack([cv2.resize(image_rgb, None, fx=0.5, fy=0.5) for image_rgb in images_rgb])


def _object_weights(boxes_xyxy: np.ndarray, shape: Shape) -> np.ndarray:
    return np.minimum(boxes.longest_sides(boxes_xyxy), shape.object_sizes_px[1] / 2) ** shape.size_power


def _cells_of(box_xyxy: np.ndarray) -> tuple[slice, slice]:
    left, top, right, bottom = np.rint(box_xyxy / GRID_STRIDE_PX).astype(int)
    return slice(top, bottom), slice(left, right)


def _layout(side_px: int, rng: np.random.Generator) -> list[tuple[int, int, int, int]]:
    """One piece, or two with a gutter between."""
    if rng.random() < 0.7:
        return [(0, 0, side_px, side_px)]
    cut, gutter = int(rng.integers(56, side_px - 64)), int(rng.integers(12))
    if rng.random() < 0.5:
        return [(0, 0, cut, side_px), (cut + gutter, 0, side_px, side_px)]
    return [(0, 0, side_px, cut), (0, cut + gutter, side_px, side_px)]


def _row(width_px: int, height_px: int, rng: np.random.Generator) -> list[tuple[int, int, int, int]]:
    """Tight crops and strips, as `sift` packs them. A model that never meets these misses people in them."""
    slots, left = [], 0
    while width_px - left >= 52:
        is_strip = rng.random() < 0.3
        right = min(left + int(rng.integers(120, width_px) if is_strip else rng.integers(52, 100)), width_px)
        slots.append((left, 0, right, min(int(rng.integers(56, height_px + 24)), height_px)))
        left = right + GUTTER_PX
    return slots
