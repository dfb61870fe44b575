"""Decoded pictures. Decoding one costs more than training on a crop of it, so crops come from those in memory."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from skysift.sources.stills import read_rgb
from skysift.thermal import has_colour
from skysift_tools.train.dataset import Picture

BATCHES_PER_SWAP = 2
GREY_SAMPLES = 20
MOSTLY = 0.75


class Shelf:
    """When the pictures do not all fit, a window moves slowly round them."""

    def __init__(self, pictures: Sequence[Picture], most_bytes: int):
        self._pictures = pictures
        self._decoded: dict[int, np.ndarray] = {}
        self.areas_px = np.array([_area_px(picture) for picture in pictures])
        self._room = max(1, int(most_bytes / (3 * self.areas_px.mean())))
        self._places = np.random.default_rng(0).permutation(len(pictures))

    def move_to(self, batch_number: int) -> np.ndarray:
        """Which pictures this batch may use."""
        is_held = (self._places - batch_number // BATCHES_PER_SWAP) % len(self._places) < self._room
        if not is_held.all():
            self._decoded = {index: pixels for index, pixels in self._decoded.items() if is_held[index]}
        return is_held

    def pixels(self, index: int) -> np.ndarray:
        if index not in self._decoded:
            self._decoded[index] = read_rgb(self._pictures[index].path)
        return self._decoded[index]


def are_mostly_grey(pictures: Sequence[Picture]) -> bool:
    samples = np.random.default_rng(0).permutation(len(pictures))[:GREY_SAMPLES]
    return np.mean([is_grey(read_rgb(pictures[index].path)) for index in samples]).item() > MOSTLY


def is_grey(image_rgb: np.ndarray) -> bool:
    """As a thermal camera's are."""
    return not has_colour(image_rgb[:: len(image_rgb) // 32 + 1, :: image_rgb.shape[1] // 32 + 1])


def _area_px(picture: Picture) -> int:
    with Image.open(picture.path) as image:
        return image.width * image.height
