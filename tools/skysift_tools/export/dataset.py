"""Confirmed and rejected finds as a COCO data set: a window round each, with every other detection ignored."""

import io
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image
from tqdm import tqdm

from skysift.boxes import clipped, longest_sides, shortest_sides, sizes
from skysift.errors import UsageError
from skysift.frame import Pixels
from skysift.geo.find import Find
from skysift.geo.pictures import thumbnail_look, window_round
from skysift.record.folder import DETECTIONS
from skysift.search.looks import Look
from skysift_tools.export.history import KINDS
from skysift_tools.export.record import Record
from skysift_tools.export.sightings import Box, Sighting, Sightings
from skysift_tools.export.thumbnails import placed_thumbnail
from skysift_tools.ground.originals import Reader, find_original

WINDOW_PX = 384  # small enough that a random training crop usually holds the rejected thing
WINDOW_LENGTHS = 3
LEAST_BOX_PX = 2
FROM_THUMBNAIL = "Finds with only a thumbnail, as the original was not found (--footage says where it is)"
NO_PICTURE = "Finds skipped, with neither an original (--footage says where it is) nor a usable thumbnail"
FROM_LINK = "Finds skipped, as the link carries no boxes (export the aircraft's own record)"
NO_NEIGHBOURS = f"Finds cut closely, as {DETECTIONS} does not say what is round them"

ByFrame = dict[tuple[str, int], list[tuple[str, Find]]]  # kinds and finds, by source and frame

progress = partial(tqdm, leave=False, disable=None)


class Checked(NamedTuple):
    kind: str
    find: Find  # at the sighting that was shown
    label: str
    verdict: str


class Window(NamedTuple):
    jpeg: bytes
    size_wh: tuple[int, int]
    look: Look  # the part of the frame that it shows
    sighting: Sighting


class Coco:
    def __init__(self) -> None:
        self._jpegs: dict[str, bytes] = {}
        self._images: list[dict[str, Any]] = []
        self._annotations: list[dict[str, Any]] = []
        self._category_ids: dict[str, int] = {}

    def add(self, flight: str, window: Window, found: Box | None, ignored: list[Box]) -> None:
        """Pictures of one `flight` stay on one side of the split."""
        name, (width, height) = f"{flight}_{window.sighting.frame}.jpg", window.size_wh
        self._jpegs[f"images/{name}"] = window.jpeg
        image = {"id": len(self._images) + 1, "file_name": name, "width": width, "height": height, "flight": flight}
        self._images.append(image)
        rect = np.array(window.look.rect)
        for box in [found, *ignored] if found else ignored:
            xyxy = clipped(
                (box.xyxy - np.tile(rect[:2], 2)) * np.tile((width, height) / sizes(rect), 2), (width, height)
            )
            if shortest_sides(xyxy) >= LEAST_BOX_PX:
                self._annotate(box.label, xyxy, is_ignored=box is not found)

    def category_id(self, label: str) -> int:
        return self._category_ids.setdefault(label, len(self._category_ids) + 1)

    def _annotate(self, label: str, xyxy: np.ndarray, is_ignored: bool) -> None:
        self._annotations.append(
            {
                "id": len(self._annotations) + 1,
                "image_id": len(self._images),
                "category_id": self.category_id(label),
                "bbox": np.round([*xyxy[:2], *sizes(xyxy)], 2).tolist(),
                "area": round(float(sizes(xyxy).prod()), 2),
                "iscrowd": int(is_ignored),
            }
        )

    def files(self) -> dict[str, bytes]:
        """The labels come last, so that a set that was cut short has none."""
        categories = [{"id": number, "name": name} for name, number in self._category_ids.items()]
        content = {"images": self._images, "categories": categories, "annotations": self._annotations}
        return self._jpegs | {"labels.json": json.dumps(content, indent=1).encode()}


def data_set(records: Sequence[Record], footage: Sequence[Path]) -> tuple[dict[str, bytes], list[str]]:
    """The files by name, and notes for the user."""
    coco, verdicts, remarks = Coco(), Counter[str](), Counter[str]()
    for place, record in enumerate(records, 1):
        if not (checked := _checked(record)):
            continue
        by_frame = _by_frame(record)
        for one, windows in zip(checked, _windows(record, checked, footage, remarks), strict=True):
            verdicts[one.verdict] += bool(windows)
            coco.category_id(one.label)  # listed even if all were rejected, or training would learn nothing of it
            for window in windows:
                found = Box(one.label, window.sighting.box_xyxy) if one.verdict == "confirmed" else None
                ignored = window.sighting.neighbours or []
                flight = f"flight{place}-{one.verdict}-{one.kind}{one.find.id}"
                coco.add(flight, window, found, [*ignored, *_recorded_beside(by_frame, one, window.sighting)])
    notes = [f"{remark}: {count}." for remark, count in remarks.items()]
    if not verdicts:
        raise UsageError("No find has been confirmed or rejected. Check them in `skysift ground`, then export again.")
    if not verdicts.total():
        raise UsageError(" ".join(["No checked find has a picture to train on.", *notes]))
    files = coco.files()
    counts = f"{len(files) - 1} pictures of {verdicts['confirmed']} confirmed and {verdicts['rejected']} rejected finds"
    return files, [f"Data set: {counts}.", *notes, "Whatever the model missed in them is background: look first."]


def _checked(record: Record) -> list[Checked]:
    return [
        Checked(kind, record.flight.origins[kind, number].find, find.label, verdict)
        for kind in KINDS
        for number, find in sorted(record.flight.of(kind).items())
        if (verdict := record.decision(kind, find).verdict)
    ]


def _by_frame(record: Record) -> ByFrame:
    by_frame = defaultdict(list)
    for (kind, number), (find, *_) in record.flight.origins.items():
        if number in record.flight.of(kind):
            by_frame[find.source, find.frame_index].append((kind, find))
    return by_frame


def _recorded_beside(by_frame: ByFrame, checked: Checked, sighting: Sighting) -> Iterator[Box]:
    """Others that the record puts in the same frame. Those under the run's least score are not among its detections."""
    for kind, find in by_frame.get((checked.find.source, sighting.frame), ()):
        is_listed = sighting.neighbours is not None and kind == "find"
        if not is_listed and find.track_id != checked.find.track_id:
            yield Box(find.label, np.array(find.box_xyxy))


def _windows(
    record: Record, checked: list[Checked], footage: Sequence[Path], remarks: Counter[str]
) -> list[list[Window]]:
    """Of each find. The footage is read in order, twice: a find's own frame shows which file has its others."""
    sightings = Sightings(record.results / DETECTIONS, [one.find for one in checked])
    windows: list[dict[int, Window]] = [{} for _ in checked]  # by the sighting's rank
    moments = sorted((one.find.source, one.find.time_s or 0, index) for index, one in enumerate(checked))
    later: list[tuple[Path, float, int, int, Sighting]] = []
    with closing(Reader()) as reader:
        for *_, index in progress(moments, "Cutting", unit="find"):
            own, *others = sightings.of(checked[index].find)
            window, video = _own_window(record, checked[index], own, footage, reader, remarks)
            windows[index] = {0: window} if window else {}
            later += [(video, one.time_s, index, rank, one) for rank, one in enumerate(others, 1) if video]
        for video, time_s, index, rank, other in progress(sorted(later), "Cutting other sightings", unit="picture"):
            if pixels := reader.frame(video, time_s):
                windows[index][rank] = _cut(pixels, other)
    return [[own[rank] for rank in sorted(own)] for own in windows]


def _own_window(
    record: Record, checked: Checked, own: Sighting, footage: Sequence[Path], reader: Reader, remarks: Counter[str]
) -> tuple[Window | None, Path | None]:
    """Also the video in which its other sightings can be sought."""
    if not checked.find.box_xyxy:
        remarks[FROM_LINK] += 1
        return None, None
    try:
        path, pixels, is_seekable = find_original(record, checked.kind, checked.find.id, footage, reader)
    except UsageError:
        thumbnail = placed_thumbnail(record, checked.kind, checked.find.id)  # the context picture has a mark on it
        remarks[FROM_THUMBNAIL if thumbnail else NO_PICTURE] += 1
        return _window(*thumbnail, own) if thumbnail else None, None
    if own.neighbours is None:
        remarks[NO_NEIGHBOURS] += 1
    return _cut(pixels, own), path if is_seekable else None


def _cut(pixels: Pixels, sighting: Sighting) -> Window:
    side_px, box_xyxy = (
        max(WINDOW_PX, WINDOW_LENGTHS * float(longest_sides(sighting.box_xyxy))),
        sighting.box_xyxy.tolist(),
    )
    if sighting.neighbours is None:
        look = thumbnail_look(box_xyxy, pixels.size_wh)
    else:
        look = window_round(box_xyxy, (side_px, side_px), 1, pixels.size_wh)
    return _window(pixels.crop_rgb(look.rect, look.canvas_wh), look, sighting)


def _window(image_rgb: np.ndarray, look: Look, sighting: Sighting) -> Window:
    (image := Image.fromarray(image_rgb)).save(file := io.BytesIO(), "JPEG", quality=95, subsampling=0)
    return Window(file.getvalue(), image.size, look, sighting)
