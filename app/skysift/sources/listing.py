"""Which files on a memory card are footage, in name order. No file is opened."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from skysift.errors import unreadable
from skysift.sources.stills import STILL_SUFFIXES

VIDEO_SUFFIXES = {
    *(".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".wmv", ".flv", ".3gp", ".mxf"),
    *(".ts", ".mts", ".m2ts", ".mpg", ".mpeg", ".h264", ".264", ".h265", ".265", ".hevc", ".mjpeg", ".mjpg"),
}
# FFmpeg would open these, and give only their thumbnail or one tile.
UNREADABLE_SUFFIXES = {".heic", ".heif", ".dng", ".arw", ".cr2", ".cr3", ".nef", ".orf", ".raf", ".rw2", ".iiq", ".gpr"}
PROXY_SUFFIXES = {".thm", ".lrf", ".lrv", ".scr"}
SYSTEM_NAMES = {
    *("system volume information", "$recycle.bin", "recycler", "lost+found", "lost.dir", "__macosx", "@eadir"),
    *("thumbs.db", "desktop.ini"),
}
PROXY_FOLDERS = {("misc", "thm"), ("m4root", "thmbnl"), ("m4root", "sub")}  # by parent and name; DJI's and Sony's
RESULTS_MARK = "detections.jsonl"
OUR_RESULTS = re.compile(
    r"annotated(\.mp4)?|skysift-(record|export|decisions\.jsonl|boundary\.geojson)|earlier-\d+|detections\.jsonl"
    r"|summary\.json|(finds|candidates)\.\w+"
)


@dataclass(frozen=True)
class Recording:
    path: Path
    name: str  # below the card's folder, with forward slashes
    size_bytes: int
    is_video: bool = False
    subtitles: Path | None = None


@dataclass
class Listing:
    recordings: list[Recording] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def list_card(root: Path, leave_out: Path | None = None) -> Listing:
    """A link to a folder that was already listed, or to one above the card, is not followed."""
    listing = Listing()
    out = Path(os.path.realpath(leave_out)) if leave_out else None
    visited = set(root.resolve().parents)

    def walk(folder: Path, prefix: str, is_left_out: bool) -> None:
        if (real := folder.resolve()) in visited:
            return
        visited.add(real)
        is_left_out |= real == out and bool(prefix)
        entries = _entries(real, holds_results=real == out)
        subtitles = _subtitles_by_stem(entries)
        still_stems = {stem for stem, suffix in map(_split, entries) if suffix in STILL_SUFFIXES}
        video_stems = {stem for stem, suffix in map(_split, entries) if suffix in VIDEO_SUFFIXES}
        for entry in entries:
            (stem, suffix), name, path = _split(entry), prefix + entry.name, folder / entry.name
            is_video = suffix in VIDEO_SUFFIXES
            try:
                if entry.is_dir():
                    walk(path, f"{name}/", is_left_out)
                elif is_video or suffix in STILL_SUFFIXES:
                    size_bytes = entry.stat().st_size
                    if is_left_out or not entry.is_file():
                        listing.passed_over.append(name)
                    else:
                        paired = folder / subtitles[stem] if is_video and stem in subtitles else None
                        listing.recordings.append(Recording(path, name, size_bytes, is_video, paired))
                else:
                    has_twin = suffix in UNREADABLE_SUFFIXES and stem in still_stems
                    if not (is_left_out or has_twin or (suffix == ".srt" and stem in video_stems)):
                        listing.passed_over.append(name)
            except OSError as error:
                listing.faults.append(str(unreadable(error, path)))

    walk(root, "", is_left_out=False)
    return listing


def subtitles_beside(video: Path) -> Path | None:
    try:
        with os.scandir(video.parent) as entries:
            name = _subtitles_by_stem(entries).get(video.stem.lower())
    except OSError:  # a file can be readable in a folder that cannot be listed
        return None
    return video.with_name(name) if name else None


def is_hidden(name: str) -> bool:
    return name.startswith(".") or name.lower() in SYSTEM_NAMES


def _entries(folder: Path, holds_results: bool) -> list[os.DirEntry[str]]:
    with os.scandir(folder) as found:
        entries = sorted(found, key=lambda entry: entry.name)
    holds_results |= any(entry.name == RESULTS_MARK for entry in entries)
    return [
        entry
        for entry in entries
        if not is_hidden(entry.name)
        and _split(entry)[1] not in PROXY_SUFFIXES
        and (folder.name.lower(), entry.name.lower()) not in PROXY_FOLDERS
        and not (holds_results and OUR_RESULTS.fullmatch(entry.name))
    ]


def _subtitles_by_stem(entries: Iterable[os.DirEntry[str]]) -> dict[str, str]:
    return {_split(entry)[0]: entry.name for entry in entries if _split(entry)[1] == ".srt"}


def _split(entry: os.DirEntry[str]) -> tuple[str, str]:
    """The stem and suffix, in lower case."""
    stem, dot, suffix = entry.name.lower().rpartition(".")
    return (stem, dot + suffix) if dot else (suffix, "")
