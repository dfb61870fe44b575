"""Footage to measure on, checked against its labels before any long work."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from skysift.errors import UsageError, unreadable
from skysift.frame import Frame
from skysift.sources.card import Card
from skysift.sources.source import Source, open_source
from skysift_tools.bench.labels import Labels, read_labels

LABELS, VIDEO, IMAGES = "labels.json", "video.mp4", "images"


@dataclass(frozen=True)
class Footage:
    name: str
    source: Path
    is_stills: bool
    labels: Labels | None


def open_sets(names: Sequence[str], frame_limit: int | None) -> list[Footage]:
    """Sets with the same name are told apart by the path that was given."""
    sets = {name: _open_set(name, frame_limit) for name in names}
    uses = Counter(footage.name for footage in sets.values())
    return [replace(footage, name=name) if uses[footage.name] > 1 else footage for name, footage in sets.items()]


def check_apart(footage: Footage, out: Path) -> None:
    if out.resolve() == footage.source.resolve():
        raise UsageError(f"The results would land among the footage in {out}. Give another --out.")


def _open_set(name: str, frame_limit: int | None) -> Footage:
    path = Path(name)
    try:
        inside = next((path / part for part in (VIDEO, IMAGES) if name and (path / part).exists()), None)
        labels = read_labels(path / LABELS) if (path / LABELS).exists() else None
    except OSError as error:
        raise unreadable(error, name) from None
    if labels and not inside:
        raise UsageError(f"{name} has {LABELS}, but neither {VIDEO} nor {IMAGES}/. Put the footage beside the labels.")
    source = open_source(str(inside or name))
    first = next(source.frames())
    if source.faults:
        raise UsageError(source.faults[0])
    if labels and inside:
        _check_match(labels, inside, source, first)
        labels = labels.first(frame_limit) if frame_limit else labels
    return Footage(path.resolve().name, inside or path, first.is_still, labels)


def _check_match(labels: Labels, path: Path, source: Source, first: Frame) -> None:
    def mismatch(labelled: object, actual: object) -> UsageError:
        return UsageError(f"{path.parent / LABELS} lists {labelled}, but {path} has {actual}. Make them match.")

    if source.frame_count not in (None, len(labels.images)):
        raise mismatch(f"{len(labels.images)} frames", source.frame_count)
    if isinstance(source, Card):
        if source.has_video:
            raise mismatch("pictures", "video")
        for image, file in zip(labels.images, map(Path, source.names), strict=True):
            if Path(image.file_name).name != file.name:
                raise mismatch(f"{image.file_name} as image {image.id}", f"{file.name} there in name order")
    width, height = first.pixels.size_wh
    if (labels.images[0].width, labels.images[0].height) != (width, height):
        raise mismatch(f"a first frame of {labels.images[0].width}x{labels.images[0].height}", f"{width}x{height}")
