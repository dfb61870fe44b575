"""Small solid models drawn as a drone sees them: from above and behind, in sunlight, with shadows."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

PX_PER_M = 19.0
PITCH_RAD = np.radians(42)  # below the horizon
SUPERSAMPLE = 4
SHADOW_DEPTH = 0.5
# Model axes: x right, y away from the camera, z up.
TO_CAMERA = np.array([0, -np.cos(PITCH_RAD), np.sin(PITCH_RAD)])
TO_SUN = np.array([-0.45, -0.25, 0.86])
IMAGE_FROM_MODEL = PX_PER_M * np.array([[1, 0], [0, -np.sin(PITCH_RAD)], [0, -np.cos(PITCH_RAD)]])

Rgb = Sequence[float]


@dataclass(frozen=True)
class Part:
    """A flat face, or with `width_m` a rounded rod through its points. Trim lies on the face, and is drawn with it."""

    points_m: np.ndarray
    colour_rgb: Rgb
    width_m: float = 0.0
    trim: Sequence["Part"] = ()
    layer: int = 0  # higher layers are drawn later, whatever their depth


@dataclass(frozen=True)
class Sprite:
    paint_rgb: np.ndarray  # already multiplied by its coverage
    through: np.ndarray  # the share of the ground's light that body and shadow let through
    corner_xy: np.ndarray  # this and the box are relative to where the model stands
    box_xyxy: np.ndarray

    def paste(self, image_rgb: np.ndarray, at_xy: np.ndarray) -> None:
        corner_xy = at_xy + self.corner_xy
        x1, y1 = np.maximum(np.floor(corner_xy), 0).astype(int)
        region = image_rgb[y1:, x1:][: max(0, int(corner_xy[1]) + self.through.shape[0] - y1)]
        region = region[:, : max(0, int(corner_xy[0]) + self.through.shape[1] - x1)]
        if not region.size:
            return
        shift, size_wh = np.column_stack((np.eye(2), corner_xy - (x1, y1))), region.shape[1::-1]
        through = cv2.warpAffine(self.through, shift, size_wh, borderValue=(1.0,))
        region[:] = (region * through[..., None] + cv2.warpAffine(self.paint_rgb, shift, size_wh)).clip(0, 255)


def draw(parts: Sequence[Part], heading_rad: float) -> Sprite:
    """The model faces its own +y. Headings turn clockwise from straight up the picture."""
    cos, sin = np.cos(heading_rad), np.sin(heading_rad)
    turn = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
    body = turn @ IMAGE_FROM_MODEL
    shadow = turn @ (np.eye(3) - np.outer((0, 0, 1), TO_SUN / TO_SUN[2])) @ IMAGE_FROM_MODEL
    points_m = np.vstack([part.points_m for part in parts])
    outline_xy = np.vstack((points_m @ body, points_m @ shadow))
    corner_xy = np.floor(outline_xy.min(0)) - 8
    width, height = (outline_xy.max(0) + 8 - corner_xy).astype(int).tolist()
    paint = np.zeros((height * SUPERSAMPLE, width * SUPERSAMPLE, 4), np.uint8)
    shade = np.zeros(paint.shape[:2], np.uint8)

    def fill(image: np.ndarray, part: Part, projection: np.ndarray, colour: Rgb, thinned: float = 0.0) -> None:
        width_px = part.width_m * PX_PER_M * SUPERSAMPLE
        points_xy = np.rint((part.points_m @ projection - corner_xy) * SUPERSAMPLE - thinned * width_px / 3)
        if part.width_m:
            cv2.polylines(image, [points_xy.astype(np.int32)], False, colour, max(1, round(width_px * (1 - thinned))))
        else:
            cv2.fillPoly(image, [points_xy.astype(np.int32)], colour)

    for part in sorted(parts, key=lambda part: (part.layer, part.points_m.mean(0) @ turn @ TO_CAMERA)):
        fill(shade, part, shadow, (255,))
        if part.width_m:  # a thinner, brighter stroke on the sunny side makes a rod look round
            fill(paint, part, body, _lit(part.colour_rgb, 0.6))
            fill(paint, part, body, _lit(part.colour_rgb, 1.0), thinned=0.35)
        elif (normal := _normal(part.points_m) @ turn) @ TO_CAMERA > 0:
            for piece in (part, *part.trim):
                fill(paint, piece, body, _lit(piece.colour_rgb, 0.55 + 0.52 * max(0, normal @ TO_SUN)))

    x, y, box_w, box_h = cv2.boundingRect(paint[..., 3].copy())
    small = cv2.resize(paint, (width, height), interpolation=cv2.INTER_AREA).astype(np.float32)
    shadow_share = cv2.GaussianBlur(cv2.resize(shade, (width, height), interpolation=cv2.INTER_AREA), (0, 0), 0.9) / 255
    through = (1 - small[..., 3] / 255) * (1 - SHADOW_DEPTH * shadow_share)
    box_xyxy = np.array([x, y, x + box_w, y + box_h]) / SUPERSAMPLE + np.tile(corner_xy, 2)
    return Sprite(small[..., :3].copy(), through.astype(np.float32), corner_xy, box_xyxy)


def _normal(points_m: np.ndarray) -> np.ndarray:
    """Outward, for corners that run anticlockwise as seen from outside."""
    normal = np.cross(points_m, np.roll(points_m, -1, 0)).sum(0)
    return normal / max(float(np.linalg.norm(normal)), 1e-9)


def _lit(colour_rgb: Rgb, light: float) -> Rgb:
    return (*(min(255.0, float(channel * light)) for channel in colour_rgb), 255.0)
