"""The photograph, or the frame of video, that a find's pictures were cut from."""

import io
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from skysift.errors import UsageError
from skysift.frame import Pixels, RgbPixels
from skysift.geo.find import Find
from skysift.geo.pictures import cut_pictures
from skysift.record.photos import picture_names
from skysift.sources.listing import VIDEO_SUFFIXES
from skysift.sources.seeker import Seeker
from skysift.sources.stills import STILL_SUFFIXES, read_rgb
from skysift.sources.video import Video
from skysift_tools.export.record import Record

COMPARED_WH = (24, 24)
MOST_DIFFERENCE = 2.5  # grey levels, on average; JPEG alone gives about 1
PLAY_THROUGH_S = 20.0


class Original(NamedTuple):
    path: Path
    pixels: Pixels
    is_seekable: bool  # a video in which seeking by time gave the right frame


class Reader:
    """It keeps its place in the last file, so pictures are cheapest in the order in which they were taken."""

    def __init__(self) -> None:
        self.photograph_rgb = lru_cache(1)(read_rgb)
        self._seeker: Seeker | None = None

    def frame(self, path: Path, time_s: float) -> Pixels | None:
        if not self._seeker or self._seeker.path != path:
            self.close()
            self._seeker = Seeker(path)
        return self._seeker.pixels(time_s)

    def close(self) -> None:
        if self._seeker:
            self._seeker.close()


def original_jpeg(record: Record, kind: str, number: int, footage: Sequence[Path]) -> bytes:
    with closing(Reader()) as reader:
        return _jpeg(find_original(record, kind, number, footage, reader).pixels)


def find_original(record: Record, kind: str, number: int, footage: Sequence[Path], reader: Reader) -> Original:
    """Cameras reuse file names, so a picture counts only if the stored thumbnail was cut from it."""
    find, start, is_pictured = record.flight.origins[kind, number]
    if not find.box_xyxy:
        raise UsageError("Only this small picture comes over the link. Open the aircraft's own record for more.")
    thumbnail, is_other = record.picture(picture_names(kind, number)[0]) if is_pictured else None, False
    for path in _places(start, find.source, record.results, footage):
        with suppress(UsageError, OSError):
            for original in _pictures(path, find, reader) if path.is_file() else ():
                if _shows(original.pixels, find, thumbnail):
                    return original
                is_other = True
    if start.get("is_live") and not start.get("source_path") and not is_other:
        raise UsageError("The live camera's full frames were not kept.")
    cause = "is not the one that was searched" if is_other else "was not found, or cannot be read"
    raise UsageError(f"The original {find.source} {cause}. Start with --footage FOLDER to say where it is.")


def _places(start: dict, name: str, results: Path, footage: Sequence[Path]) -> Iterator[Path]:
    """A source is the file itself, or the folder that `name` lies in."""
    parts = PureWindowsPath(name)  # which knows both kinds of slash
    if parts.anchor or ".." in parts.parts or not name:
        return
    given = str(start.get("source", ""))
    sources = [*footage, *(folder / PureWindowsPath(given).name for folder in footage)]
    sources += [Path(start["source_path"])] if start.get("source_path") else []
    sources += [Path(given), results.parent / given, results.parent, results]
    places = [source if source.name == name else source / name for source in sources]
    places += [folder / PurePosixPath(name).name for folder in footage]
    is_named = any(PureWindowsPath(str(start.get(key))).name == name for key in ("source", "source_path"))
    if is_named or parts.suffix.lower() in STILL_SUFFIXES | VIDEO_SUFFIXES:
        yield from dict.fromkeys(places + [path for path in footage if path.is_file()])


def _pictures(path: Path, find: Find, reader: Reader) -> Iterator[Original]:
    if path.suffix.lower() in STILL_SUFFIXES:
        yield Original(path, RgbPixels(reader.photograph_rgb(path)), False)
        return
    if pixels := reader.frame(path, find.time_s or 0):
        yield Original(path, pixels, True)
    deadline_s = time.monotonic() + PLAY_THROUGH_S
    with closing(Video(path)) as video:  # slow, but right whatever the time stamps say
        for frame in video.frames():
            if frame.index == find.frame_index:
                yield Original(path, frame.pixels, False)
            if frame.index >= find.frame_index or time.monotonic() > deadline_s:
                return


def _shows(pixels: Pixels, find: Find, thumbnail: bytes | None) -> bool:
    if find.box_xyxy[0] >= pixels.size_wh[0] or find.box_xyxy[1] >= pixels.size_wh[1]:
        return False
    stored_bgr = cv2.imdecode(np.frombuffer(thumbnail, np.uint8), cv2.IMREAD_COLOR) if thumbnail else None
    if stored_bgr is None:
        return True
    pair = cv2.cvtColor(stored_bgr, cv2.COLOR_BGR2RGB), cut_pictures(pixels, find.box_xyxy).thumbnail_rgb
    stored, cut = (
        cv2.resize(cv2.cvtColor(one, cv2.COLOR_RGB2GRAY), COMPARED_WH, interpolation=cv2.INTER_AREA) for one in pair
    )
    return float(cv2.absdiff(stored, cut).mean()) <= MOST_DIFFERENCE


def _jpeg(pixels: Pixels) -> bytes:
    rgb = pixels.crop_rgb((0, 0, *pixels.size_wh), pixels.size_wh)
    Image.fromarray(rgb).save(file := io.BytesIO(), "JPEG", quality=95, subsampling=0)
    return file.getvalue()
