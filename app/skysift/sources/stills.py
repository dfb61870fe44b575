"""Photographs: one file, or a folder of them in name order."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from skysift.errors import UsageError
from skysift.frame import Frame, RgbPixels

STILL_SUFFIXES = {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".tif", ".tiff", ".bmp", ".webp", ".ppm", ".pgm", ".avif"}
MAX_STILL_PIXELS = 250_000_000  # the largest aerial cameras give 150 million
Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit would warn about real survey pictures


def read_rgb(path: Path) -> np.ndarray:
    """The picture, upright, in 8 bits."""
    try:
        with Image.open(path) as image:
            if image.width * image.height > MAX_STILL_PIXELS:
                raise UsageError(f"{path} has over {MAX_STILL_PIXELS:,} pixels. Cut it into smaller pictures.")
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith(("I", "F")):  # Pillow would clip deep grey to white
                deep = np.nan_to_num(np.asarray(image, np.float32))
                grey = (deep - deep.min()) * (255 / (np.ptp(deep) or 1))
                return np.dstack([grey.round().astype(np.uint8)] * 3)
            return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    except (OSError, ValueError, SyntaxError) as error:
        reason = "it is not a picture" if isinstance(error, Image.UnidentifiedImageError) else error
        raise UsageError(f"Cannot read {path}: {reason}. Copy it from the camera again.") from None


class Stills:
    frame_period_s = 1.0  # stills have no rate; a power budget counts each as a second

    def __init__(self, path: Path):
        entries = sorted(entry for entry in path.iterdir() if entry.name[0] != ".") if path.is_dir() else [path]
        self._paths = [entry for entry in entries if entry.suffix.lower() in STILL_SUFFIXES and not entry.is_dir()]
        if not self._paths:
            raise UsageError(
                f"{path} holds no pictures. Give a folder with JPEG, PNG or TIFF files directly in it, or one video."
            )
        if not path.is_dir():
            read_rgb(path)  # refuse it before anything is written
        self.frame_count: int | None = len(self._paths)
        self.passed_over = sorted({entry.name for entry in entries} - {picture.name for picture in self._paths})
        self.faults: list[str] = []

    def frames(self) -> Iterator[Frame]:
        for index, path in enumerate(self._paths):
            try:
                pixels = RgbPixels(read_rgb(path))
            except UsageError as error:  # one bad file must not cost the rest of the search
                self.faults.append(str(error))
            else:
                yield Frame(pixels, index, 0.0, path.name, is_still=True)
