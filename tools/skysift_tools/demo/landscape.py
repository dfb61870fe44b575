"""The ground: fields, a road, a track and trees, as one tall picture."""

from dataclasses import dataclass

import cv2
import numpy as np

from skysift_tools.demo.sprites import PITCH_RAD, PX_PER_M, SHADOW_DEPTH, Rgb

ROAD_HALF_PX = 3.3 * PX_PER_M
VERGE_PX = 4.5 * PX_PER_M  # kept clear on each side of the road
TRACK_HALF_PX = 1.4 * PX_PER_M
FORESHORTENING = float(np.sin(PITCH_RAD))
GRASS_RGB = (104, 128, 70)
FIELDS_RGB = ((176, 160, 104), (88, 122, 62), (140, 118, 90), (128, 146, 76), (158, 154, 96))
FIELD_DEPTH_PX = 430
PX2_PER_TREE = 45_000


@dataclass(frozen=True)
class Route:
    """A line that winds up the picture."""

    middle_x: float
    swing_px: float
    wavelength_px: float
    phase_rad: float

    def x_at(self, y: np.ndarray | float) -> np.ndarray:
        return self.middle_x + self.swing_px * np.sin(2 * np.pi * np.asarray(y) / self.wavelength_px + self.phase_rad)

    def heading_rad(self, y: float) -> float:
        return float(np.arctan2(self.x_at(y - 1) - self.x_at(y), 1 / FORESHORTENING))


def paint(size_wh: tuple[int, int], road: Route, track: Route, clear_xy: np.ndarray, seed: int) -> np.ndarray:
    """No tree stands near a point of `clear_xy`."""
    rng = np.random.default_rng(seed)
    width, height = size_wh
    xs, ys = np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32)[:, None]
    grain, tufts, patches, swathes = (_noise(rng, size_wh, size_px) for size_px in (1.7, 6, 30, 170))
    road_px, track_px = (np.abs(xs - route.x_at(ys).astype(np.float32)) for route in (road, track))
    ragged_px = 1.2 * tufts + 1.5 * patches

    ground = np.full((height, width, 3), GRASS_RGB, np.float32)
    _fields(ground, rng, road, np.minimum(road_px - ROAD_HALF_PX - VERGE_PX, track_px - 2 * TRACK_HALF_PX) + ragged_px)
    _cover(ground, (172, 156, 124), 0.35 * _ramp(TRACK_HALF_PX - track_px + ragged_px, 8))
    _cover(ground, (186, 170, 140), 0.85 * _ramp(8 - np.abs(track_px - 0.55 * TRACK_HALF_PX) + ragged_px, 6))
    _cover(ground, (160, 152, 132), _ramp(ROAD_HALF_PX + 12 - road_px + ragged_px, 7))
    ground *= (1 + 0.04 * grain + 0.025 * tufts + 0.025 * patches + 0.04 * swathes)[..., None]
    ground[..., 0] += 3 * swathes + 2 * patches  # drier grass

    wear = np.cos(road_px * (4 * np.pi / ROAD_HALF_PX))
    asphalt = 122 + 2 * grain + 1.2 * patches + 3 * swathes - 2 * wear
    _cover(ground, asphalt[..., None] * np.array([1, 1.01, 1.04], np.float32), _ramp(ROAD_HALF_PX - road_px, 1.5))
    lines = _ramp(1.8 - np.abs(road_px - ROAD_HALF_PX + 6), 1.2) + _ramp(1.8 - road_px, 1.2) * (ys % 90 < 40)
    _cover(ground, (222, 222, 214), 0.8 * lines)

    image_rgb = ground.clip(0, 255).astype(np.uint8)
    trees = []
    for x, y in rng.uniform((0, 0), size_wh, (width * height // PX2_PER_TREE, 2)):
        for at_xy in rng.normal((x, y), (45, 28), (rng.integers(1, 4), 2)):
            radius_px = rng.uniform(1.3, 2.8) * PX_PER_M
            room_px = min(
                abs(at_xy[0] - road.x_at(at_xy[1])) - ROAD_HALF_PX - VERGE_PX / 2,
                abs(at_xy[0] - track.x_at(at_xy[1])) - TRACK_HALF_PX,
                np.linalg.norm(clear_xy - at_xy, axis=1).min(initial=np.inf) - 85,
            )
            if room_px > radius_px:
                trees.append((at_xy, radius_px))
    _trees(image_rgb, rng, sorted(trees, key=lambda tree: tree[0][1]))
    return image_rgb


def _fields(ground: np.ndarray, rng: np.random.Generator, road: Route, inside_px: np.ndarray) -> None:
    height, width = inside_px.shape
    xs = np.arange(width, dtype=np.float32)
    for side in (-1, 1):
        top = -int(rng.integers(FIELD_DEPTH_PX // 2))
        for number in range(int(rng.integers(len(FIELDS_RGB))), height):
            bottom = top + int(FIELD_DEPTH_PX * rng.uniform(0.7, 1.4))
            rows = slice(max(top, 0), min(bottom, height))
            ys = np.arange(rows.start, rows.stop, dtype=np.float32)[:, None]
            angle_rad = rng.choice((0.0, np.pi / 2)) + rng.normal(0, 0.08)
            furrows = np.sin((xs * float(np.cos(angle_rad)) + ys * float(np.sin(angle_rad))) * rng.uniform(0.5, 0.8))
            crop_rgb = (1 + 0.045 * furrows)[..., None] * np.array(FIELDS_RGB[number % len(FIELDS_RGB)], np.float32)
            edge_px = np.minimum(inside_px[rows], np.minimum(ys - top, bottom - ys) - 8)
            _cover(ground[rows], crop_rgb, _ramp(edge_px, 6) * (side * (xs - road.x_at(ys)) > 0))
            if (top := bottom) >= height:
                break


def _trees(image_rgb: np.ndarray, rng: np.random.Generator, trees: list[tuple[np.ndarray, float]]) -> None:
    shade = np.zeros(image_rgb.shape[:2], np.uint8)
    leaves = []
    for at_xy, radius_px in trees:
        green_rgb = rng.normal((76, 102, 54), (4, 3, 2)) * rng.uniform(0.85, 1.1)
        boughs = rng.normal(size=(26, 1, 3))
        boughs *= 0.7 / np.linalg.norm(boughs, axis=2, keepdims=True)
        twigs = rng.normal(0, 0.14, (26, round(radius_px), 3))
        # Each leaf is lit by where it is on the crown, and on its own bough.
        lights = 0.85 + (0.4 * boughs + 1.1 * twigs) @ (-0.5, -0.7, 0.5) + rng.normal(0, 0.07, twigs.shape[:2])
        points = (boughs + twigs).reshape(-1, 3)
        for index in np.argsort(points[:, 2]):
            x, y = at_xy + radius_px * points[index, :2]
            leaves.append(((int(x), int(y)), (green_rgb * max(0.3, lights.flat[index])).tolist()))
            cv2.circle(
                shade, (int(x + 0.6 * radius_px), int(at_xy[1] + 0.7 * (y - at_xy[1] + 0.6 * radius_px))), 3, (255,), -1
            )
    through = 1 - cv2.GaussianBlur(shade, (0, 0), 1.8).astype(np.float32) * (SHADOW_DEPTH / 255)
    image_rgb[:] = image_rgb * through[..., None]
    for centre_xy, colour_rgb in leaves:
        cv2.circle(image_rgb, centre_xy, 2, colour_rgb, -1, cv2.LINE_AA)


def _noise(rng: np.random.Generator, size_wh: tuple[int, int], size_px: float) -> np.ndarray:
    shape = (int(size_wh[1] / size_px / FORESHORTENING) + 2, int(size_wh[0] / size_px) + 2)
    return cv2.resize(rng.standard_normal(shape, np.float32), size_wh, interpolation=cv2.INTER_CUBIC)


def _ramp(inside_px: np.ndarray, softness_px: float) -> np.ndarray:
    return (inside_px / softness_px).clip(0, 1)


def _cover(ground: np.ndarray, colour_rgb: Rgb | np.ndarray, share: np.ndarray) -> None:
    ground += (np.asarray(colour_rgb, np.float32) - ground) * share[..., None]
