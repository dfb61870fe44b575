"""Choosing the reader for SOURCE."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from skysift.errors import UsageError
from skysift.frame import Frame
from skysift.sources.stills import STILL_SUFFIXES, Stills

# FFmpeg would open these, and give only their thumbnail or one tile.
UNREADABLE_SUFFIXES = {".heic", ".heif", ".dng", ".arw", ".cr2", ".cr3", ".nef", ".orf", ".raf", ".rw2", ".iiq"}


class Source(Protocol):
    frame_count: int | None
    frame_period_s: float
    video_wh: tuple[int, int] | None  # of the first frame, upright; photographs have no one size
    faults: list[str]  # parts that could not be read; complete once the frames are
    passed_over: list[str]  # entries of a folder that are not searched

    def frames(self) -> Iterator[Frame]: ...


def open_source(name: str, busy_cores: int = 1) -> Source:
    path = Path(name)
    if re.match(r"[a-z][a-z0-9]+://|/dev/video", name) or (name == "camera" and not path.exists()):
        raise UsageError("Cameras and streams are not supported yet. Give a video file, a picture or a folder.")
    try:
        if not name or not path.exists():
            raise UsageError(f"'{name}' does not exist. Check the path.")
        if path.is_file() and not path.stat().st_size:
            raise UsageError(f"{name} is empty. Copy it from the camera again.")
        if path.is_dir() or path.suffix.lower() in STILL_SUFFIXES:
            return Stills(path)
        if path.suffix.lower() in UNREADABLE_SUFFIXES:
            raise UsageError(f"{name} is a raw or HEIF picture, which skysift cannot read. Convert it to JPEG or TIFF.")
        if not path.is_file():
            raise UsageError(f"{name} is not a file. Give a video file, a picture or a folder.")
    except OSError as error:
        raise UsageError(f"Cannot read {name}: {error.strerror}. Check the path and its permissions.") from None
    from skysift.sources.video import Video

    return Video(path, busy_cores)
