"""What an object and the ground round it look like, to tell whether two sightings are of one thing."""

import math
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

import cv2
import numpy as np

from skysift import boxes
from skysift.frame import Pixels
from skysift.geo.earth import offset_ne_m
from skysift.geo.ground import Ground
from skysift.geo.view import View, is_one_take_off
from skysift.search.looks import look_at

SWATCH_PX, SWATCH_BOX_PX = 24, 14
SURROUND_GREY = 120.0  # exposure differs between passes, so the surround is brought to this
LIGHTNESS_SHARE = 0.4  # sun and shade change it more than hue
LIKE_COLOURS = 17.0  # in CIELAB
CELLS, CELL_M = 32, 0.4
PATCH_M = CELLS * CELL_M
UNKNOWN = -128
SHADING_CELLS = 2.0  # broader shading than this is the same three metres on
OBJECT_SHARE, OBJECT_MARGIN_M = 0.55, 0.6  # of its length: the object is left out of its ground
REACH_CELLS = 10
LEAST_ZOOM, MOST_ZOOM = 1.04, 2.0  # less moves no cell, and more leaves too few
SAME_SPOT_M, OTHER_SPOT_M = 1.0, 1.8
LIFT_DOUBT_M = 0.35  # in the height of its middle, which moves its foot along each line of sight
LEAST_SHARED_CELLS = 150
LEAST_CONTRAST = 0.75  # the root of grey levels; less is noise
LIKE_GROUND, UNLIKE_GROUND, CLEAR_LEAD = 0.32, 0.2, 0.1  # correlations; 1 in 3,000 unrelated spots passes
SOUTH_M, EAST_M = CELL_M * np.mgrid[-REACH_CELLS : REACH_CELLS + 1, -REACH_CELLS : REACH_CELLS + 1]
CELL_CORNERS = np.array([(0, 0), (CELLS, 0), (CELLS, CELLS), (0, CELLS)], np.float32)
FROM_MIDDLE_M = CELL_M * np.hypot(*np.mgrid[:CELLS, :CELLS] - (CELLS - 1) / 2)


Colour = tuple[float, float, float]


class Spot(Enum):
    SAME = "same"
    OTHER = "other"
    UNTOLD = "untold"  # snow, water, or a road edge that looks alike all along


class Eye(NamedTuple):
    """Where the camera was, and how far below it the ground was taken to be."""

    lat_deg: float
    lon_deg: float
    up_m: float
    take_off_m: float
    depth_m: float


class Appearance(NamedTuple):
    colour_lab: Colour
    ground: np.ndarray  # cells x cells of int8, north up: the fine texture round the object
    lean_ne: tuple[float, float]  # of the line of sight, in metres out for each metre down
    is_cut: bool = False  # by the picture's edge, so that its colour may be only that of the trousers
    eye: Eye | None = None


def appearance_of(
    pixels: Pixels, box_xyxy: Sequence[float], all_xyxy: np.ndarray, view: View, foot_m: np.ndarray, ground: Ground
) -> Appearance:
    length_m = max(box_xyxy[2] - box_xyxy[0], box_xyxy[3] - box_xyxy[1]) * float(view.metres_per_px(foot_m))
    north_m, east_m, down_m = foot_m.tolist()
    texture = _texture(pixels, view.pixels(_patch_corners_m(foot_m, ground)), all_xyxy, length_m)
    eye = Eye(view.pose.lat_deg, view.pose.lon_deg, view.up_m, view.take_off_m, down_m)
    return Appearance(colour_of(pixels, box_xyxy), texture, (north_m / down_m, east_m / down_m), eye=eye)


def sights_apart_m(a: Appearance, b: Appearance) -> float:
    """How far apart the two lines of sight meet the ground, at worst, whichever has its height right."""
    if not (eyes := _eyes(a, b)):
        return math.inf
    first, second = eyes
    between_m = np.array(offset_ne_m(*first[:2], *second[:2]))
    return max(
        math.dist(np.multiply(a.lean_ne, first.up_m - up_m), between_m + np.multiply(b.lean_ne, second.up_m - up_m))
        for up_m in (eye.up_m - eye.depth_m for eye in eyes)
    )


def colour_gap(a: Colour, b: Colour) -> float:
    """Under 1, the colours agree."""
    lightness, *hue = np.subtract(a, b).tolist()
    return math.hypot(LIGHTNESS_SHARE * lightness, *hue) / LIKE_COLOURS


def compare_ground(a: Appearance, b: Appearance, stricter: float = 0) -> tuple[Spot, float]:
    """Also how far apart the two stand, by their ground. It does not depend on the GPS."""
    (known_a, texture_a), (known_b, texture_b) = _unpacked(a.ground), _unpacked(_ground_to_scale(b, a))
    padded_known, padded = (np.pad(image, REACH_CELLS) for image in (known_a, texture_a))
    shared, energy_a, energy_b, product = (
        cv2.matchTemplate(image, template, cv2.TM_CCORR)
        for image, template in (
            (padded_known, known_b),
            (padded**2, known_b),
            (padded_known, texture_b**2),
            (padded, texture_b),
        )
    )
    is_told = (shared > LEAST_SHARED_CELLS) & (np.minimum(energy_a, energy_b) > LEAST_CONTRAST**2 * shared)
    if not is_told[REACH_CELLS, REACH_CELLS]:
        return Spot.UNTOLD, math.nan
    likeness = np.where(is_told, product / np.sqrt(np.maximum(energy_a * energy_b, 1)), 0)
    north, east = np.subtract(a.lean_ne, b.lean_ne).tolist()
    lifts_m = np.clip((east * EAST_M - north * SOUTH_M) / (north**2 + east**2 + 1e-6), -LIFT_DOUBT_M, LIFT_DOUBT_M)
    shifts_m = np.hypot(EAST_M - lifts_m * east, SOUTH_M + lifts_m * north)
    near, far = likeness[shifts_m <= SAME_SPOT_M].max(), likeness[shifts_m >= OTHER_SPOT_M].max(initial=0)
    apart_m = float(shifts_m.flat[likeness.argmax()])
    if near >= max(LIKE_GROUND + stricter, far + CLEAR_LEAD) and apart_m <= SAME_SPOT_M:
        return Spot.SAME, apart_m
    is_other = near < UNLIKE_GROUND or likeness.max() >= max(LIKE_GROUND, near + CLEAR_LEAD)
    return Spot.OTHER if is_other else Spot.UNTOLD, apart_m


def colour_of(pixels: Pixels, box_xyxy: Sequence[float]) -> Colour:
    """The mean of what stands out from its surround, since much of a box is ground."""
    x1, y1, x2, y2 = box_xyxy
    margin = (SWATCH_PX - SWATCH_BOX_PX) // 2
    x_px, y_px = (side * margin / SWATCH_BOX_PX for side in (x2 - x1, y2 - y1))
    rect = look_at((x1 - x_px, y1 - y_px, x2 + x_px, y2 + y_px), 1, pixels.size_wh).rect
    swatch = pixels.crop_rgb(rect, (SWATCH_PX, SWATCH_PX)).astype(np.float32)
    surround = np.median(np.concatenate((swatch[0], swatch[-1], swatch[:, 0], swatch[:, -1])), 0)
    inside = swatch[margin:-margin, margin:-margin].reshape(-1, 3)
    weights = ((inside - surround) ** 2).sum(1) + 1
    gain = min(max(SURROUND_GREY / (float(surround.mean()) + 1), 0.7), 1.4)
    colour_rgb = (weights @ inside / weights.sum() * gain / 255).clip(0, 1).astype(np.float32)
    return tuple(cv2.cvtColor(colour_rgb[None, None], cv2.COLOR_RGB2Lab)[0, 0].tolist())


def _eyes(a: Appearance, b: Appearance) -> tuple[Eye, Eye] | None:
    """If their heights can be compared."""
    return (a.eye, b.eye) if a.eye and b.eye and is_one_take_off(a.eye.take_off_m, b.eye.take_off_m) else None


def _ground_to_scale(one: Appearance, other: Appearance) -> np.ndarray:
    """A wrong height draws the ground too large or small. One spot has one height, so `other`'s will do for both."""
    if not (eyes := _eyes(one, other)):
        return one.ground
    own, its = eyes
    zoom = (own.up_m - its.up_m + its.depth_m) / own.depth_m
    if not LEAST_ZOOM < max(zoom, 1 / max(zoom, 1e-3)) < MOST_ZOOM:
        return one.ground
    known, texture = _unpacked(one.ground)
    warp = cv2.getRotationMatrix2D(((CELLS - 1) / 2,) * 2, 0, zoom)
    known, texture = (cv2.warpAffine(image, warp, (CELLS, CELLS)) for image in (known, texture))
    return np.where(known > 0.99, 8 * texture, UNKNOWN).astype(np.int8)


def _patch_corners_m(foot_m: np.ndarray, ground: Ground) -> np.ndarray:
    """Tilted as the ground is, or a slope would look longer from below than from above."""
    east_m, south_m = ((CELL_CORNERS - CELLS / 2) * CELL_M).T
    corners_m = foot_m + np.column_stack((-south_m, east_m, np.zeros(4)))
    depths_m = ground.depths_m(corners_m[:, 0], corners_m[:, 1])
    corners_m[:, 2] += np.nan_to_num(depths_m - depths_m.mean())
    return corners_m


def _texture(pixels: Pixels, corners_xy: np.ndarray, all_xyxy: np.ndarray, length_m: float) -> np.ndarray:
    if not np.isfinite(corners_xy).all():
        return np.full((CELLS, CELLS), UNKNOWN, np.int8)
    # Drawn at three times the size and then averaged, or fine grain would alias differently in each view.
    scale = min(1, 3 * CELLS / float(np.ptp(corners_xy, axis=0).max()))
    look = look_at((*corners_xy.min(0), *corners_xy.max(0)), scale, pixels.size_wh)
    grey = cv2.cvtColor(pixels.crop_rgb(look.rect, look.canvas_wh), cv2.COLOR_RGB2GRAY).astype(np.float32)
    zoom_xy = np.divide(look.canvas_wh, np.subtract(look[2:4], look[:2]))
    # Neighbours are no ground: in rows of people or cars, every spot has the same ones.
    near_xyxy = all_xyxy[boxes.overlap_areas(all_xyxy, np.array(look.rect)) > 0]
    for x1, y1, x2, y2 in np.rint((near_xyxy - look[:2] * 2) * np.tile(zoom_xy, 2)).clip(0).astype(int).tolist():
        grey[y1:y2, x1:x2] = np.nan
    corners_xy = (corners_xy - look[:2]) * zoom_xy - 0.5
    warp = cv2.getPerspectiveTransform(corners_xy.astype(np.float32), 3 * CELL_CORNERS - 0.5)
    fine = cv2.warpPerspective(grey, warp, (3 * CELLS, 3 * CELLS), borderValue=(math.nan,))
    cells = cv2.resize(fine, (CELLS, CELLS), interpolation=cv2.INTER_AREA)
    known = np.isfinite(cells) & (FROM_MIDDLE_M > OBJECT_SHARE * length_m + OBJECT_MARGIN_M)  # noqa: SIM300
    cells = np.where(known, cells, 0).astype(np.float32)
    shading, weights = (cv2.GaussianBlur(image, (0, 0), SHADING_CELLS) for image in (cells, known.astype(np.float32)))
    # The root keeps one bright neighbour, which may have left since, from outvoting the ground.
    texture = cells - shading / np.maximum(weights, 1e-3)
    return np.where(known, np.rint(8 * np.sign(texture) * np.sqrt(np.abs(texture))).clip(-127, 127), UNKNOWN).astype(
        np.int8
    )


def _unpacked(ground: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    known = (ground != UNKNOWN).astype(np.float32)
    return known, ground * known / 8
