"""Photographs: one file, or a folder of them in name order."""

import struct
import warnings
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from skysift.errors import UsageError
from skysift.frame import Frame, RgbPixels

STILL_SUFFIXES = {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".tif", ".tiff", ".bmp", ".webp", ".ppm", ".pgm", ".avif"}
TURNS = {  # by EXIF orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
MAX_STILL_PIXELS = 250_000_000  # the largest aerial cameras give 150 million
Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit would warn about real survey pictures
warnings.filterwarnings("ignore", module=r"PIL\.")  # remarks on odd tags, which many cameras write


def read_rgb(path: Path) -> np.ndarray:
    """The picture, upright, in 8 bits."""
    try:
        with Image.open(path) as stored:
            if stored.width * stored.height > MAX_STILL_PIXELS:
                raise UsageError(f"{path} has over {MAX_STILL_PIXELS:,} pixels. Cut it into smaller pictures.")
            image = _upright(stored)
            if image.mode.startswith(("I", "F")):  # Pillow would clip deep grey to white
                return np.dstack([_stretched(np.asarray(image, np.float32))] * 3)
            return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    except (OSError, ValueError, SyntaxError, TypeError, OverflowError) as error:
        reason = "it is not a picture" if isinstance(error, Image.UnidentifiedImageError) else error
        raise UsageError(f"Cannot read {path}: {reason}. Copy it from the camera again.") from None


def _upright(image: Image.Image) -> Image.Image:
    """Pillow's exif_transpose also rewrites every tag, and so fails on a picture with one bad tag."""
    image.load()  # which turns a TIFF, and takes its orientation away
    try:
        turn = TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, ValueError, struct.error):
        turn = None
    return image if turn is None else image.transpose(turn)


def _stretched(deep: np.ndarray) -> np.ndarray:
    """The lowest reading is black and the highest white. Pixels with no reading are black."""
    is_read = np.isfinite(deep)
    low, high = (deep[is_read].min(), deep[is_read].max()) if is_read.any() else (0, 0)
    return np.rint((np.where(is_read, deep, low) - low) * (255 / (high - low or 1))).astype(np.uint8)


class Stills:
    frame_period_s = 1.0  # stills have no rate; a power budget counts each as a second
    video_wh: tuple[int, int] | None = None

    def __init__(self, path: Path):
        entries = sorted(entry for entry in path.iterdir() if entry.name[0] != ".") if path.is_dir() else [path]
        self._paths = [entry for entry in entries if entry.suffix.lower() in STILL_SUFFIXES and not entry.is_dir()]
        if not self._paths:
            raise UsageError(
                f"{path} holds no pictures. Give a folder with JPEG, PNG or TIFF files directly in it, or one video."
            )
        self.frame_count: int | None = len(self._paths)
        self.passed_over = sorted({entry.name for entry in entries} - {picture.name for picture in self._paths})
        self.faults: list[str] = []
        self._frames = self._read()
        self._opening = list(islice(self._frames, 1))
        if not self._opening:  # refuse it before anything is written
            raise UsageError(self.faults[0] + (" No other picture there can be read." if self.faults[1:] else ""))

    def frames(self) -> Iterator[Frame]:
        while self._opening:
            yield self._opening.pop()
        yield from self._frames

    def _read(self) -> Iterator[Frame]:
        for index, path in enumerate(self._paths):
            try:
                pixels = RgbPixels(read_rgb(path))
            except UsageError as error:  # one bad file must not cost the rest of the search
                self.faults.append(str(error))
            else:
                yield Frame(pixels, index, 0.0, path.name, is_still=True)
