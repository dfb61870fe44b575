"""The files of a data set, and which label file goes with which picture."""

import os
import re
import unicodedata
from collections.abc import Iterable
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import Literal

from skysift.sources.listing import is_hidden
from skysift.sources.stills import STILL_SUFFIXES

Part = Literal["training", "validation", "test"]
PARTS: dict[str, Part] = {
    **dict.fromkeys(("train", "training"), "training"),
    **dict.fromkeys(("val", "valid", "validation"), "validation"),
    **dict.fromkeys(("test", "testing"), "test"),
}
PICTURE_FOLDERS = ("images", "jpegimages", "imgs", "img")
LABEL_FOLDERS = ("labels", "annotations")


def folded(name: str) -> str:
    """For comparing names. macOS may store an accented letter as two characters, where other systems use one."""
    return unicodedata.normalize("NFC", name.lower())


def list_files(root: Path) -> list[Path]:
    """Every file below `root` in name order, through links, without hidden ones such as macOS's `._` twins."""
    files: list[Path] = []
    visited = set(root.resolve().parents)
    for folder, folders, names in os.walk(root, followlinks=True):
        is_new = (real := Path(folder).resolve()) not in visited
        visited.add(real)
        folders[:] = _shown(folders) if is_new else []
        files += [Path(folder, name) for name in _shown(names) if is_new]
    return sorted(files)


def _shown(names: list[str]) -> list[str]:
    return sorted(name for name in names if not is_hidden(name))


def pictures_among(files: Iterable[Path]) -> list[Path]:
    return [path for path in files if path.suffix.lower() in STILL_SUFFIXES]


def part_named(*names: str) -> Part | None:
    """The part that the last telling name stands for: `valid`, `instances_val2017`, `VisDrone2019-DET-test-dev`."""
    words = re.findall("[a-z]+", " ".join(names).lower())
    return next((PARTS[word] for word in reversed(words) if word in PARTS), None)


def shared_start(parts: Iterable[str], others: Iterable[str]) -> int:
    """How many leading parts are the same."""
    return sum(takewhile(bool, map(eq, parts, others)))


class Tree:
    def __init__(self, root: Path, labels: Path | None = None):
        """`labels` is a file or folder to use in place of the labels under `root`."""
        self.root, self.labels = root, labels
        files = list_files(root)
        self.pictures = pictures_among(files)
        self._label_files = files if labels is None else [labels] if labels.is_file() else list_files(labels)
        self._listings: dict[Path, dict[str, Path]] = {}
        self._labels_by_folder: dict[Path, dict[str, Path]] = {}
        self._pictures_by_name: dict[str, list[Path]] = {}
        for path in self.pictures:
            self._pictures_by_name.setdefault(folded(path.name), []).append(path)

    def files(self, *suffixes: str) -> list[Path]:
        """The files that may hold labels, the shallowest first."""
        found = (path for path in self._label_files if path.suffix.lower() in suffixes)
        return sorted(found, key=lambda path: len(path.parts))

    def folders(self, path: Path) -> tuple[str, ...]:
        """The folders between the root and a file."""
        return path.parent.parts[len(self.root.parts) :] if path.is_relative_to(self.root) else path.parent.parts[-1:]

    def part(self, path: Path) -> Part | None:
        return part_named(*self.folders(path))

    def pictures_called(self, written: str) -> list[Path]:
        """The pictures that match most of the end of a path, which may have been written on another computer."""
        parts = folded(written).replace("\\", "/").split("/")[::-1]

        def matched(path: Path) -> int:
            return shared_start(parts, map(folded, path.parts[::-1]))

        found = self._pictures_by_name.get(parts[0], [])
        most = max(map(matched, found), default=0)
        return [path for path in found if matched(path) == most]

    def label_file(self, picture: Path, suffix: str) -> Path | None:
        folder = picture.parent
        if folder not in self._labels_by_folder:
            listings = map(self._listing, reversed(self._label_folders(picture)))
            self._labels_by_folder[folder] = {name: path for listing in listings for name, path in listing.items()}
        return self._labels_by_folder[folder].get(folded(picture.stem) + suffix)

    def _label_folders(self, picture: Path) -> list[Path]:
        """Where a picture's labels may be, the likeliest first."""
        if self.labels:
            below = [name for name in self.folders(picture) if name.lower() not in PICTURE_FOLDERS]
            return [self.labels.joinpath(*below), self.labels]
        folder = picture.parent
        top = next((above for above in picture.parents if above.name.lower() in PICTURE_FOLDERS), None)
        twins = [twin / folder.relative_to(top) for twin in self._label_folders_in(top.parent)] if top else []
        return [*twins, folder, *self._label_folders_in(folder)]

    def _label_folders_in(self, folder: Path) -> list[Path]:
        return [self._listing(folder)[name] for name in LABEL_FOLDERS if name in self._listing(folder)]

    def _listing(self, folder: Path) -> dict[str, Path]:
        if folder not in self._listings:
            self._listings[folder] = {folded(path.name): path for path in folder.glob("*")}
        return self._listings[folder]
