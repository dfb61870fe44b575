"""What a run's detections add to a find: its other sightings, and its neighbours in each."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from skysift.boxes import centres, grown
from skysift.geo.find import Find

MOST_SIGHTINGS = 3
APART_S = 1.0
REACH_S = 3.0  # from the sighting that was checked; later, its track may have passed to something else
NEIGHBOUR_S = 1.0  # a frame is searched in parts, so a neighbour may be noticed this much later
NEIGHBOUR_MARGIN_PX = 2.0
SAME_BOX_PX = 0.02  # detections are rounded


class Box(NamedTuple):
    label: str
    xyxy: np.ndarray
    score: float = 0.0
    is_seen: bool = True


class Line(NamedTuple):
    frame: int
    time_s: float
    boxes: dict[int, Box]  # by track


class Sighting(NamedTuple):
    frame: int
    time_s: float
    box_xyxy: np.ndarray
    neighbours: list[Box] | None  # None when unknown


class Sightings:
    def __init__(self, detections: Path, finds: Sequence[Find]):
        """Only the lines near `finds` are kept."""
        times_s: dict[str, list[float]] = {}
        for find in finds:
            times_s.setdefault(find.source, []).append(find.time_s or 0.0)
        # A search that was carried on may hold two files of one name, each with its own tracks.
        self._plays: dict[str, list[list[Line]]] = {source: [] for source in times_s}
        last: tuple[str, int] | None = None
        for source, line in _lines(detections):
            if source in times_s:
                if not last or last[0] != source or last[1] >= line.frame:
                    self._plays[source].append([])
                if any(abs(line.time_s - time_s) <= REACH_S + NEIGHBOUR_S for time_s in times_s[source]):
                    self._plays[source][-1].append(line)
            last = source, line.frame

    def of(self, find: Find) -> list[Sighting]:
        """The find's own sighting, and then others that are well apart."""
        for play in self._plays[find.source]:
            if own := next((line for line in play if _holds(line, find)), None):
                tracked = [line for line in play if find.track_id in line.boxes]
                return [_sighting(line, tracked, find.track_id) for line in _spaced(own, tracked, find.track_id)]
        return [Sighting(find.frame_index, find.time_s or 0.0, np.array(find.box_xyxy), None)]


def _lines(path: Path) -> Iterator[tuple[str, Line]]:
    with suppress(OSError), path.open("rb") as file:
        for text in file:
            with suppress(ValueError, KeyError, TypeError):  # a power cut tears the last line
                entry = json.loads(text)
                boxes = {
                    one["track"]: Box(one["label"], np.array(one["box"], float), one["score"], one["seen"])
                    for one in entry["objects"]
                }
                yield entry["source"], Line(entry["frame"], entry["time_s"], boxes)


def _holds(line: Line, find: Find) -> bool:
    box = line.boxes.get(find.track_id) if line.frame == find.frame_index else None
    return box is not None and bool(np.abs(box.xyxy - find.box_xyxy).max() <= SAME_BOX_PX)


def _spaced(own: Line, tracked: list[Line], track_id: int) -> list[Line]:
    chosen = [own]
    for line in sorted(tracked, key=lambda line: -line.boxes[track_id].score):
        box = line.boxes[track_id]
        is_same = box.is_seen and box.label == own.boxes[track_id].label and abs(line.time_s - own.time_s) <= REACH_S
        if is_same and all(abs(line.time_s - other.time_s) >= APART_S for other in chosen):
            chosen.append(line)
    return chosen[:MOST_SIGHTINGS]


def _sighting(line: Line, tracked: list[Line], track_id: int) -> Sighting:
    """A neighbour from another frame keeps its place beside the find, which takes out the camera's motion."""
    box_xyxy, neighbours = line.boxes[track_id].xyxy, {}
    near = [other for other in tracked if abs(other.time_s - line.time_s) <= NEIGHBOUR_S]
    for other in sorted(near, key=lambda other: -abs(other.time_s - line.time_s)):  # the nearest in time stands
        shift_xyxy = np.tile(centres(box_xyxy) - centres(other.boxes[track_id].xyxy), 2)
        for key, box in other.boxes.items():
            neighbours[key] = Box(box.label, grown(box.xyxy + shift_xyxy, NEIGHBOUR_MARGIN_PX))
    del neighbours[track_id]
    return Sighting(line.frame, line.time_s, box_xyxy, list(neighbours.values()))
