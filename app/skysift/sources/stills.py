"""Photographs."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image

from skysift.errors import UsageError
from skysift.frame import Frame, RgbPixels
from skysift.sources.still_pose import still_pose
from skysift.sources.tags import Tags, read_tags
from skysift.sources.tone import tone_mapped

STILL_SUFFIXES = {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".tif", ".tiff", ".bmp", ".webp", ".ppm", ".pgm", ".avif"}
TURNS: dict[float, Image.Transpose] = {  # by EXIF orientation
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


def read_still(path: Path, index: int, source: str) -> Frame:
    with _opened(path) as stored:
        image, tags = _upright(stored)
        pixels, is_radiometric = _pixels(image), _is_deep_grey(image)
    pose = still_pose(tags, pixels.size_wh)
    return Frame(pixels, index, 0.0, source, is_still=True, pose=pose, utc_s=tags.utc_s, is_radiometric=is_radiometric)


def read_rgb(path: Path) -> np.ndarray:
    """The picture, upright, in 8 bits."""
    with _opened(path) as stored:
        return _pixels(_upright(stored)[0]).image_rgb


def is_radiometric_still(path: Path) -> bool:
    """Only its header is read."""
    with _opened(path) as stored:
        return _is_deep_grey(stored)


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    try:
        with Image.open(path) as stored:
            if stored.width * stored.height > MAX_STILL_PIXELS:
                raise UsageError(f"{path} has over {MAX_STILL_PIXELS:,} pixels. Cut it into smaller pictures.")
            yield stored
    except (OSError, ValueError, SyntaxError, TypeError, OverflowError) as error:
        reason = "it is not a picture" if isinstance(error, Image.UnidentifiedImageError) else error
        raise UsageError(f"Cannot read {path}: {reason}. Copy it from the camera again.") from None


def _upright(image: Image.Image) -> tuple[Image.Image, Tags]:
    """Pillow's exif_transpose also rewrites every tag, and so fails on a picture with one bad tag."""
    if image.format == "TIFF":
        tags = read_tags(image)
        image.load()  # which turns a TIFF, and takes its orientation away
        return image, tags
    image.load()  # a PNG's tags may follow its pixels
    tags = read_tags(image)
    turn = TURNS.get(tags.orientation)
    return image if turn is None else image.transpose(turn), tags


def _is_deep_grey(image: Image.Image) -> bool:
    return image.mode.startswith(("I", "F"))


def _pixels(image: Image.Image) -> RgbPixels:
    if _is_deep_grey(image):
        return RgbPixels.from_grey(tone_mapped(np.asarray(image)))
    return RgbPixels(np.asarray(image if image.mode == "RGB" else image.convert("RGB")))
