"""Photographs."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import Image, TiffImagePlugin
from PIL.ExifTags import Base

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
DARKEST_DEEP_LEVEL = 64  # of 255: what 14 bits reach, when stored in 16
JPEG_START = b"\xff\xd8"
UNKNOWN_KIND = "it is not a picture, or is damaged, or is of a kind that skysift cannot read"
Image.MAX_IMAGE_PIXELS = None  # Pillow's own limit would warn about real survey pictures
warnings.filterwarnings("ignore", module=r"PIL\.")  # remarks on odd tags, which many cameras write


def read_still(path: Path, index: int, source: str) -> Frame:
    pixels, tags, is_radiometric = _read(path)
    pose = still_pose(tags, pixels.size_wh)
    return Frame(pixels, index, 0.0, source, is_still=True, pose=pose, utc_s=tags.utc_s, is_radiometric=is_radiometric)


def read_rgb(path: Path) -> np.ndarray:
    """The picture, upright, in 8 bits."""
    return _read(path)[0].image_rgb


def is_radiometric_still(path: Path) -> bool:
    """Only its header is read."""
    with _opened(path) as stored:
        return _is_deep_grey(stored)


def check_size(path: Path, width_px: int, height_px: int) -> None:
    if width_px * height_px > MAX_STILL_PIXELS:
        raise UsageError(f"{path} has over {MAX_STILL_PIXELS:,} pixels. Cut it into smaller pictures.")


def _read(path: Path) -> tuple[RgbPixels, Tags, bool]:
    with _opened(path) as stored:
        if isinstance(stored, TiffImagePlugin.TiffImageFile):
            _check_tiff(path, stored)
        is_deep_colour = re.search(r"RGB[AX]?;16", str(getattr(stored, "tile", "")))  # only its decoder tells
        image, tags = _upright(stored)
        pixels, is_radiometric = _pixels(image), _is_deep_grey(image)
    if is_deep_colour and pixels.image_rgb.max() < DARKEST_DEEP_LEVEL:  # Pillow keeps only the top 8 bits
        raise UsageError(f"{path} is nearly black: it uses few of its 16 bits. Export it with its levels stretched.")
    return pixels, tags, is_radiometric


def _check_tiff(path: Path, tiff: TiffImagePlugin.TiffImageFile) -> None:
    """Pillow would give noise for the first two kinds and part of the third, without a word."""
    is_planar = tiff.tag_v2.get(Base.PlanarConfiguration) == 2 and len(tiff.getbands()) > 1
    is_compressed = tiff.info.get("compression") != "raw"
    if is_compressed and tiff.mode in ("I", "F") and tiff.tag_v2.prefix == TiffImagePlugin.MM:
        raise UsageError(f"{path} holds compressed big-endian readings. Save it uncompressed, or little-endian.")
    if is_planar and not is_compressed and max(tiff.tag_v2.get(Base.BitsPerSample, (1,))) > 8:
        raise UsageError(f"{path} holds 16-bit colours in separate planes. Save it interleaved, or compressed.")
    if _has_second_picture(path):
        raise UsageError(f"{path} holds several pictures. Save each of its pages as a file of its own.")


def _has_second_picture(path: Path) -> bool:
    """A thumbnail, an overview or a mask is none."""
    with suppress(Exception), Image.open(path) as pages:  # no second page, or one that Pillow cannot read
        first_px = pages.width * pages.height
        pages.seek(1)
        return pages.width * pages.height >= first_px and pages.mode != "1"
    return False


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    try:
        # Given a name, Pillow maps the file, which scrambles a TIFF that is stored on its side.
        with path.open("rb") as file, Image.open(_without_blank_end(file)) as stored:
            check_size(path, *stored.size)
            yield stored
    except UsageError:
        raise
    except Image.UnidentifiedImageError:
        raise UsageError(f"Cannot read {path}: {UNKNOWN_KIND}. Copy it again, or convert it to JPEG.") from None
    except MemoryError:
        raise UsageError(f"{path} does not fit in memory. Search it on a larger computer.") from None
    except Exception as error:  # Pillow's decoders raise errors of many kinds, and none may end a batch
        raise UsageError(f"Cannot read {path}: {error}. Copy it from the camera again.") from None


def _without_blank_end(file: BinaryIO) -> BinaryIO:
    """After a loss of power a JPEG may have its full length and end in zeros, which would decode without a word."""
    is_blank = file.read(2) == JPEG_START and file.seek(-1, io.SEEK_END) and file.read() == b"\0"
    file.seek(0)
    return io.BytesIO(file.read().rstrip(b"\0")) if is_blank else file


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
