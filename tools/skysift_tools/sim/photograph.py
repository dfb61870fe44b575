"""A labelled aerial photograph as the ground: north up, with generated farmland around it."""

import json
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from skysift.errors import UsageError, unreadable
from skysift.inference.labels import USUAL_LABELS
from skysift_tools.sim.actors import Actor
from skysift_tools.sim.tiles import TILE_PX, Ground, Tile

MOST_SIDE_PX = 32_000  # OpenCV warps nothing larger


@dataclass(frozen=True)
class Photograph:
    halvings_rgb: list[np.ndarray]  # the picture, then each half the size of the last
    m_per_px: float
    north_west_ne_m: np.ndarray
    actors: list[Actor]
    surroundings: Ground

    def paint(self, tile: Tile) -> np.ndarray:
        halvings = np.clip(np.rint(np.log2(tile.m_per_px / self.m_per_px)), 0, len(self.halvings_rgb) - 1)
        image_rgb = self.halvings_rgb[int(halvings)]
        down, across = np.divide(image_rgb.shape[:2], self.halvings_rgb[0].shape[:2]) / self.m_per_px
        north_m, east_m = tile.corner_ne_m - self.north_west_ne_m
        warp = [(across * tile.m_per_px, 0, across * east_m - 0.5), (0, -down * tile.m_per_px, -down * north_m - 0.5)]
        flags, tile_rgb = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, self.surroundings.paint(tile)
        return cv2.warpAffine(image_rgb, np.array(warp), (TILE_PX, TILE_PX), tile_rgb, flags, cv2.BORDER_TRANSPARENT)


def read_photograph(
    path: Path, labels_path: Path, m_per_px: float, centre_ne_m: np.ndarray, surroundings: Ground
) -> Photograph:
    """Its labelled people and vehicles become actors. Other classes are part of the ground."""
    halvings_rgb = [_read_rgb(path)]
    while min(halvings_rgb[-1].shape[:2]) >= 16:
        halvings_rgb.append(cv2.resize(halvings_rgb[-1], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    height, width = halvings_rgb[0].shape[:2]
    north_m, west_m = north_west_ne_m = centre_ne_m + np.array([height, -width]) * m_per_px / 2
    actors = [
        Actor(
            label,
            (north_m - (y + box_h / 2) * m_per_px, west_m + (x + box_w / 2) * m_per_px),
            painted_size_ne_m=(box_h * m_per_px, box_w * m_per_px),
        )
        for label, (x, y, box_w, box_h) in _read_labels(labels_path, path.name, (width, height))
    ]
    return Photograph(halvings_rgb, m_per_px, north_west_ne_m, actors, surroundings)


def _read_rgb(path: Path) -> np.ndarray:
    try:
        with Image.open(path) as image:
            if max(image.size) > MOST_SIDE_PX:
                raise UsageError(f"{path} is over {MOST_SIDE_PX:,} pixels long. Crop it.")
            return np.asarray(ImageOps.exif_transpose(image).convert("RGB"))
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise UsageError(f"Cannot read the photograph {path}: {error}. Give a JPEG, PNG or TIFF.") from None


def _read_labels(path: Path, file_name: str, size_wh: tuple[int, int]) -> list[tuple[str, list[float]]]:
    try:
        coco = json.loads(path.read_bytes())
        images = [one for one in coco["images"] if one["file_name"].replace("\\", "/").split("/")[-1] == file_name]
        if not images:
            raise UsageError(f"{path} does not list {file_name}. Give the labels of that photograph.")
        if (images[0]["width"], images[0]["height"]) != size_wh:
            raise UsageError(f"{path} gives {file_name} another size than it has. Label it at its present size.")
        labels = {category["id"]: USUAL_LABELS.get(category["name"].lower()) for category in coco["categories"]}
        return [
            (label, np.array(one["bbox"], float).reshape(4).tolist())
            for one in coco["annotations"]
            if one["image_id"] == images[0]["id"] and not one.get("iscrowd") and (label := labels[one["category_id"]])
        ]
    except OSError as error:
        raise unreadable(error, path) from None
    except (ValueError, KeyError, TypeError, AttributeError):
        raise UsageError(f"{path} is not COCO JSON with images, categories and boxes. Export it as that.") from None
