"""A picture's size, from its header."""

from pathlib import Path

from PIL import Image
from PIL.ExifTags import Base

from skysift.sources.tags import read_tags

PNG_END_BYTES = 70_000  # EXIF data is at most 64 kB


def upright_size_wh(path: Path) -> tuple[tuple[int, int], bool]:
    """The size that `read_rgb` gives, and whether it turns the picture on its side to get there."""
    with Image.open(path) as image:
        width, height = image.size
        if image.format == "PNG" and not _may_be_turned(image, path):
            return (width, height), False
        if image.format == "TIFF":  # some versions of Pillow have turned `size` already
            width, height = (image.getexif()[tag] for tag in (Base.ImageWidth, Base.ImageLength))
        is_sideways = read_tags(image).is_sideways
    return (height, width) if is_sideways else (width, height), is_sideways


def _may_be_turned(png: Image.Image, path: Path) -> bool:
    """A PNG's tags may follow its pixels, and Pillow decodes them all to look."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - PNG_END_BYTES))
        end = file.read()
    has_late_tags = b"eXIf" in end or b"Raw profile type exif" in end
    return has_late_tags or any(key in png.info for key in ("exif", "xmp", "Raw profile type exif"))
