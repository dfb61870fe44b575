"""Pasting people and vehicles on open ground, at any angle and half hidden.

Labelled ones are mostly in streets. Without this, wild ground would teach that none is ever there.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import cv2
import numpy as np

from skysift import boxes
from skysift.detections import PERSON, VEHICLE
from skysift.inference.labels import usual_label
from skysift_tools.train.augment import Labels, turn
from skysift_tools.train.dataset import Picture
from skysift_tools.train.shelf import is_grey


class Kind(NamedTuple):
    filled_shares: tuple[float, float]  # of its box, for a clean cut-out
    pasted_px: tuple[float, float]
    pasted_share: float  # of bare pieces
    is_person: bool


PEOPLE = Kind((0.33, 0.7), (12, 90), 0.6, True)
VEHICLES = Kind((0.65, 0.97), (18, 150), 0.45, False)
KINDS = {PERSON: PEOPLE, VEHICLE: VEHICLES}
LENGTH_RANGE_PX = (36, 200)  # of an object worth cutting out
MARGIN_PX = 8
SCRAP_PX = 24
LEAST_DETAIL_LEVELS = 14
CUT_OUT_PICTURES = 1000
CUT_OUTS = 300
LITTER_PICTURES = 40
MOST_LITTER = 3
HIDDEN_SHARE = 0.1  # of pieces with people
HIDDEN_FROM_PX = 20

Lazy = tuple[Picture, Callable[[], np.ndarray]]  # a picture, and how to get its pixels


class Props:
    """People, vehicles and litter from the training pictures themselves."""

    def __init__(self, pictures: Sequence[Lazy], classes: Sequence[str]):
        self._cut_outs = {}
        for label, kind in KINDS.items():
            class_ids = [class_id for class_id, name in enumerate(classes) if usual_label(name) == label]
            if cut_outs := list(islice(_cut_all(pictures, class_ids, kind), CUT_OUTS)):
                self._cut_outs[kind] = cut_outs
        self._litter_rgb = [pixels() for _, pixels in pictures[:LITTER_PICTURES]] if self._cut_outs else []

    def scatter(self, piece_rgb: np.ndarray, rng: np.random.Generator) -> Labels | None:
        """Returns the objects put there."""
        if not self._cut_outs:
            return None
        for choice in rng.integers(len(self._litter_rgb), size=rng.integers(MOST_LITTER + 1)):
            _paste_litter(piece_rgb, self._litter_rgb[choice], rng)
        if people := self._cut_outs.get(PEOPLE):
            for choice in rng.integers(len(people), size=rng.integers(3)):
                _paste_decoy(piece_rgb, people[choice][0], rng)
        pasted = []
        for kind, cut_outs in reversed(self._cut_outs.items()):  # people last, so that no vehicle covers one
            count = (rng.integers(1, 4) if kind.is_person else 1) * (rng.random() < kind.pasted_share)
            for cut_rgba, class_id in (cut_outs[choice] for choice in rng.integers(len(cut_outs), size=count)):
                if (box := paste_object(piece_rgb, cut_rgba, kind, rng)) is not None:
                    pasted.append(Labels(box[None], np.array([class_id]), np.ones(1, np.float32)))
        return Labels.join(pasted) if pasted else None


def half_hide(piece_rgb: np.ndarray, people_xyxy: np.ndarray, rng: np.random.Generator) -> None:
    if rng.random() < HIDDEN_SHARE:
        for box in people_xyxy[boxes.longest_sides(people_xyxy) > HIDDEN_FROM_PX][:3]:
            _overgrow(piece_rgb, box, rng)


def _cut_all(pictures: Sequence[Lazy], class_ids: Sequence[int], kind: Kind) -> Iterator[tuple[np.ndarray, int]]:
    choices = ((pixels, each, _fit_to_cut(picture, each, kind)) for picture, pixels in pictures for each in class_ids)
    for pixels, class_id, chosen in islice((choice for choice in choices if len(choice[2])), CUT_OUT_PICTURES):
        if not is_grey(image_rgb := pixels()):
            yield from ((cut_rgba, class_id) for cut_rgba in cut_out(image_rgb, chosen[:6], kind))


def _fit_to_cut(picture: Picture, class_id: int, kind: Kind) -> np.ndarray:
    """The boxes of large, long objects that touch no other box. People must be upright."""
    boxes_xyxy = picture.boxes_xyxy
    sizes = boxes.sizes(boxes_xyxy)
    width, length = (sizes if kind.is_person else np.sort(sizes)).T
    large = (length >= LENGTH_RANGE_PX[0]) & (length <= LENGTH_RANGE_PX[1]) & (width >= 14) & (length > 1.5 * width)
    chosen = boxes_xyxy[(picture.class_ids == class_id) & large]
    return chosen[(boxes.overlap_areas(chosen[:, None], boxes_xyxy) > 0).sum(1) == 1]


def cut_out(image_rgb: np.ndarray, boxes_xyxy: np.ndarray, kind: Kind) -> Iterable[np.ndarray]:
    """As RGBA, for each object whose outline GrabCut finds cleanly."""
    least_filled, most_filled = kind.filled_shares
    for x1, y1, x2, y2 in boxes.grown(boxes_xyxy, MARGIN_PX).astype(int):
        patch = np.ascontiguousarray(image_rgb[max(y1, 0) : y2, max(x1, 0) : x2])
        if patch.shape[:2] != (y2 - y1, x2 - x1) or patch.mean() < 60:
            continue
        mask = np.zeros(patch.shape[:2], np.uint8)
        inner = mask[MARGIN_PX:-MARGIN_PX, MARGIN_PX:-MARGIN_PX]
        inner[:] = cv2.GC_PR_FGD
        cv2.setRNGSeed(0)
        cv2.grabCut(patch, mask, (0, 0, 0, 0), np.zeros((1, 65)), np.zeros((1, 65)), 2, cv2.GC_INIT_WITH_MASK)
        mask &= 1
        _, _, width, height = cv2.boundingRect(mask)
        fills_box = height >= 0.88 * inner.shape[0] and width >= 0.7 * inner.shape[1]
        # A flat silhouette would teach that shadows are people.
        has_detail = cv2.meanStdDev(patch, mask=cv2.erode(mask, np.ones((3, 3))))[1].max() > LEAST_DETAIL_LEVELS
        if (
            fills_box
            and has_detail
            and least_filled < inner.mean() < most_filled
            and cv2.connectedComponents(mask)[0] == 2
        ):
            yield np.dstack((patch, mask * 255))[5:-5, 5:-5]


def paste_object(
    piece_rgb: np.ndarray, cut_rgba: np.ndarray, kind: Kind, rng: np.random.Generator
) -> np.ndarray | None:
    """Returns its box, if it fits."""
    if rng.random() < 0.4:  # other clothes or paint
        cut_rgba = cut_rgba[..., [*rng.permutation(3), 3]]
    gain = rng.uniform(0.8, 1.3) * (max(piece_rgb.mean(), 20) / 110) ** 0.4
    return _paste(piece_rgb, cut_rgba, gain, rng, kind)


def _paste_decoy(piece_rgb: np.ndarray, cut_rgba: np.ndarray, rng: np.random.Generator) -> None:
    """Ground or a shadow in a person's outline, so that the outline alone means nothing."""
    if rng.random() < 0.4:
        _paste(piece_rgb, np.rint(cut_rgba * (0, 0, 0, rng.uniform(0.37, 0.65))).astype(np.uint8), 1, rng)
        return
    ground_rgb = cv2.resize(_scrap(piece_rgb, rng), cut_rgba.shape[1::-1])
    _paste(piece_rgb, np.dstack((ground_rgb, cut_rgba[..., 3])), 1, rng)


def _paste_litter(piece_rgb: np.ndarray, other_rgb: np.ndarray, rng: np.random.Generator) -> None:
    """A scrap of another picture, so that not everything that stands out is a person."""
    size_wh = (int(rng.integers(16, 48)), 48)
    outline = np.zeros(size_wh[::-1], np.uint8)
    corners = rng.uniform(0, size_wh, (rng.choice((5, 9, 40)), 2)).astype(np.int32)
    cv2.fillConvexPoly(outline, cv2.convexHull(corners), 255)
    _paste(piece_rgb, np.dstack((cv2.resize(_scrap(other_rgb, rng), size_wh), outline)), rng.uniform(0.6, 1.8), rng)


def _overgrow(piece_rgb: np.ndarray, box_xyxy: np.ndarray, rng: np.random.Generator) -> None:
    """Put leaves, twigs or wires in front of an object, in the colours of what is round it."""
    size_px = float(boxes.longest_sides(box_xyxy))
    x1, y1, x2, y2 = boxes.clipped(boxes.grown(box_xyxy, size_px / 2), piece_rgb.shape[1::-1]).astype(int)
    under = piece_rgb[y1:y2, x1:x2]
    size_wh = under.shape[1::-1]
    if rng.random() < 0.6:
        blotches = cv2.resize(
            rng.random((rng.integers(6, 20),) * 2, np.float32), size_wh, interpolation=cv2.INTER_CUBIC
        )
        cover = np.clip((blotches - rng.uniform(0.5, 0.7)) * 10, 0, 1)
    else:
        lines = np.zeros(size_wh[::-1], np.uint8)
        for start, end in rng.uniform(0, size_wh, (rng.integers(3, 9), 2, 2)).astype(int).tolist():
            cv2.line(lines, start, end, 255, max(1, round(size_px * rng.uniform(0.01, 0.07))), cv2.LINE_AA)
        cover = lines.astype(np.float32) / 255
    front = cv2.convertScaleAbs(cv2.resize(_scrap(piece_rgb, rng), size_wh), alpha=rng.uniform(0.6, 1.3))
    under[:] = cv2.blendLinear(front, np.ascontiguousarray(under), cover, 1 - cover)


def _scrap(image_rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    y, x = (rng.integers(max(1, side - SCRAP_PX)) for side in image_rgb.shape[:2])
    return image_rgb[y : y + SCRAP_PX, x : x + SCRAP_PX]


def _paste(
    piece_rgb: np.ndarray, cut_rgba: np.ndarray, gain: float, rng: np.random.Generator, kind: Kind = PEOPLE
) -> np.ndarray | None:
    cut_rgba = _posed(cut_rgba, kind, rng)
    side = len(cut_rgba)
    left, top, width, height = cv2.boundingRect((cut_rgba[..., 3] > 90).astype(np.uint8))
    if side >= min(piece_rgb.shape[:2]) or min(width, height) < 3:
        return None
    alpha = cv2.GaussianBlur(cut_rgba[..., 3].astype(np.float32) / 255, (3, 3), rng.uniform(0.3, 0.7))
    if rng.random() < 0.2:  # partly hidden by what was there
        alpha *= np.clip(cv2.resize(rng.random((6, 6), np.float32), (side, side)) * 8 - 2.2, 0, 1)
    y, x = (int(rng.integers(limit - side)) for limit in piece_rgb.shape[:2])
    under = piece_rgb[y : y + side, x : x + side]
    light = 1 - alpha
    if rng.random() < 0.5:  # a shadow
        offset = np.column_stack((np.eye(2), rng.uniform(-0.08, 0.08, 2) * side))
        light *= 1 - rng.uniform(0.2, 0.6) * cv2.warpAffine(alpha, offset, (side, side))
    under[:] = np.clip(under * light[..., None] + cut_rgba[..., :3] * (gain * alpha)[..., None], 0, 255)
    return np.array((left, top, left + width, top + height), np.float32) + np.array((x, y, x, y), np.float32)


def _posed(cut_rgba: np.ndarray, kind: Kind, rng: np.random.Generator) -> np.ndarray:
    """On a square, at any angle. A person may crouch."""
    scale = min(math.exp(rng.uniform(*np.log(kind.pasted_px))) / max(cut_rgba.shape[:2]), 1.5)
    squat = rng.uniform(0.5, 1) if kind.is_person and rng.random() < 0.35 else 1
    angle_rad = rng.uniform(0, math.tau) if rng.random() < 0.65 else rng.normal(0, 0.1)
    linear = turn(angle_rad) * (rng.choice((-1, 1)) * rng.uniform(0.9, 1.25), squat)
    side = int(math.hypot(*cut_rgba.shape[:2]) * 1.1)
    warp = np.column_stack((linear, side / 2 - linear @ cut_rgba.shape[1::-1] / 2))
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    return cv2.resize(cv2.warpAffine(cut_rgba, warp, (side, side)), None, fx=scale, fy=scale, interpolation=method)
