"""Choosing the reader for SOURCE."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from skysift.errors import UsageError, unreadable
from skysift.frame import Frame
from skysift.sources.cameras.names import is_camera, safe_name
from skysift.sources.card import Card
from skysift.sources.listing import UNREADABLE_SUFFIXES, Listing, Recording, list_card, subtitles_beside
from skysift.sources.stills import STILL_SUFFIXES


class Source(Protocol):
    frame_count: int | None
    frame_period_s: float
    video_wh: tuple[int, int] | None  # of the first frame, upright; photographs have no one size
    faults: list[str]  # parts that could not be read; complete once the frames are
    passed_over: list[str]  # entries of a folder that are not searched

    def frames(self) -> Iterator[Frame]: ...


class Footage(Source, Protocol):
    """A source that can be looked into before the search."""

    @property
    def is_radiometric(self) -> bool: ...


def open_source(
    name: str,
    busy_cores: int = 1,
    *,
    subtitles: Path | None = None,
    gps_order: str | None = None,
    leave_out: Path | None = None,
) -> Footage:
    """`subtitles` replace those beside a single video. `leave_out` is the results folder, should it be on the card."""
    path = Path(name)
    if is_camera(name):
        raise UsageError(f"{safe_name(name)} is live, and this needs a recording. Give a video, a picture or a folder.")
    try:
        if not name or not path.exists():
            raise UsageError(f"'{name}' does not exist. Check the path.")
        if not path.is_dir() and not path.is_file():
            raise UsageError(f"{name} is not a file. Give a video file, a picture or a folder.")
        if path.is_file() and not path.stat().st_size:
            raise UsageError(f"{name} is empty. Copy it from the camera again.")
        if path.is_dir() or path.suffix.lower() in STILL_SUFFIXES:
            if subtitles:
                raise UsageError(
                    f"{subtitles} belongs to one video, and {name} is not one. Leave --pose out: "
                    "in a folder, each video takes the .SRT file of its own name."
                )
            if path.is_dir():
                return Card(path, list_card(path, leave_out), busy_cores, gps_order)
            return Card(path, Listing([Recording(path, path.name, path.stat().st_size)]))
        if path.suffix.lower() in UNREADABLE_SUFFIXES:
            raise UsageError(f"{name} is a raw or HEIF picture, which skysift cannot read. Convert it to JPEG or TIFF.")
    except OSError as error:
        raise unreadable(error, name) from None
    from skysift.sources.video import Video

    video = Video(path, busy_cores)
    if subtitles:
        video.use_subtitles(subtitles, gps_order)
    else:
        video.find_telemetry(subtitles_beside(path), gps_order)
    return video
