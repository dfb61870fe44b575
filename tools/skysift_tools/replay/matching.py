"""Which finds of two searches of one flight are the same object. In doubt they are not, so that a loss is shown."""

import json
import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from skysift import boxes
from skysift.detections import PERSON
from skysift.geo.earth import offset_ne_m
from skysift.geo.find import Find
from skysift.record.folder import DETECTIONS
from skysift_tools.replay.results import Results

KINDS = ("lost", "unrecorded", "gained", "moved", "same")
LEAST_OVERLAP = 0.4  # of the smaller box
MOVED_M = 2.0
RECORDED_WITHIN_S = 1.0

Moment = tuple[str, int, float]  # source, frame and time
Track = tuple[int, int]  # a restart numbers its tracks afresh, so each stretch of frames is counted


class Change(NamedTuple):
    kind: str
    before: Find | None
    after: Find | None
    moved_m: float | None = None
    remark: str = ""

    @property
    def find(self) -> Find:
        find = self.before or self.after
        assert find
        return find


class Seen(NamedTuple):
    """What one search had at the spot where the other made a find."""

    find_id: int | None
    score: float
    overlap: float


class Side:
    def __init__(self, results: Results, flown_names: Mapping[str, str]):
        self.results = results
        self.finds = results.flight.finds
        self.times_s: dict[str, list[float]] = defaultdict(list)  # of its frames, by source; filled by `at_finds_of`
        self._flown_names = flown_names

    def moment(self, source: str, frame_index: int, time_s: float | None) -> Moment:
        return self._flown_names.get(source, source), frame_index, time_s or 0.0

    def at_finds_of(self, other: "Side") -> dict[int, Seen]:
        """By the other's find. The detections are read once, and only what bears on a find is kept."""
        own, wanted = self._by_moment(), other._by_moment()
        find_ids: dict[Track, int] = {}
        hits: dict[int, tuple[Track, float, float]] = {}
        self.times_s.clear()
        for stretch, moment, objects in self._lines():
            self.times_s[moment[0]].append(moment[2])
            for find in own.get(moment, ()):
                if any(one["track"] == find.track_id for one in objects):
                    find_ids[stretch, find.track_id] = find.id
            for find in wanted.get(moment, ()):
                alike = [(_overlap(find, one["box"]), one) for one in objects if one["label"] == find.label]
                overlap, best = max(alike, key=lambda pair: pair[0], default=(0.0, {}))
                if overlap > hits.get(find.id, (0, 0, 0))[2]:
                    hits[find.id] = (stretch, best["track"]), best["score"], overlap
        for times_s in self.times_s.values():
            times_s.sort()
        return {number: Seen(find_ids.get(track), *rest) for number, (track, *rest) in hits.items()}

    def has_frames_near(self, find: Find) -> bool:
        times_s, time_s = self.times_s.get(find.source, []), find.time_s or 0.0
        index = bisect_left(times_s, time_s - RECORDED_WITHIN_S)
        return index < len(times_s) and times_s[index] <= time_s + RECORDED_WITHIN_S

    def _by_moment(self) -> dict[Moment, list[Find]]:
        finds = defaultdict(list)
        for find in self.finds.values():
            finds[self.moment(find.source, find.frame_index, find.time_s)].append(find)
        return finds

    def _lines(self) -> Iterator[tuple[int, Moment, list[dict]]]:
        stretch, last = 0, ("", math.inf)
        with suppress(OSError), (self.results.folder / DETECTIONS).open("rb") as file:
            for text in file:
                with suppress(ValueError, KeyError, TypeError):  # a power cut tears the last line
                    line = json.loads(text)
                    stretch += line["source"] != last[0] or line["frame"] <= last[1]
                    last = line["source"], line["frame"]
                    yield stretch, self.moment(line["source"], line["frame"], line["time_s"]), line["objects"]


def compare(before: Side, after: Side, is_video: bool) -> list[Change]:
    """People first, and losses first. Only with `is_video` can a find have been left out of the recording."""
    in_after, in_before = after.at_finds_of(before), before.at_finds_of(after)
    # Boxes in one frame are the better evidence, and hold even when a changed setting moves every find.
    links = [(-seen.overlap, old, seen.find_id) for old, seen in in_after.items() if seen.find_id]
    links += [(-seen.overlap, seen.find_id, new) for new, seen in in_before.items() if seen.find_id]
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    unrecorded = {number for number, find in before.finds.items() if is_video and not after.has_frames_near(find)}
    for _, old_id, new_id in sorted([*links, *_neighbours(before.finds, after.finds)]):
        if old_id not in pairs and new_id not in taken:
            pairs[old_id] = new_id
            taken.add(new_id)
    changes = [_paired(before.finds[old_id], after.finds[new_id]) for old_id, new_id in pairs.items()]
    changes += [
        Change("unrecorded" if number in unrecorded else "lost", find, None, None, _why(in_after.get(number), "replay"))
        for number, find in before.finds.items()
        if number not in pairs
    ]
    changes += [
        Change("gained", None, find, None, _why(in_before.get(number), "flight"))
        for number, find in after.finds.items()
        if number not in taken
    ]
    return sorted(changes, key=lambda one: (one.find.label != PERSON, KINDS.index(one.kind), one.find.id))


def _overlap(find: Find, box_xyxy: list[float]) -> float:
    """Their IoU, or 0 if they are not one object's. Two models may draw a tiny person at very different sizes."""
    own, other = np.array(find.box_xyxy), np.array(box_xyxy, float)
    is_one = max(boxes.share_inside(own, other), boxes.share_inside(other, own)) >= LEAST_OVERLAP
    return float(boxes.iou(own, other)) * bool(is_one)


def _neighbours(before: Mapping[int, Find], after: Mapping[int, Find]) -> Iterator[tuple[float, int, int]]:
    """Pairs in which one lies within the other's radius, and how far apart they are."""
    placed = [(find, find.place) for find in after.values() if find.place and find.place.error_m]
    if not placed:
        return
    lats_deg, lons_deg, radii_m = np.array([(at.lat_deg, at.lon_deg, at.error_m) for _, at in placed]).T
    for old in before.values():
        if old.place and old.place.error_m:
            apart_m = np.hypot(*offset_ne_m(old.place.lat_deg, old.place.lon_deg, lats_deg, lons_deg))
            for index in np.flatnonzero(apart_m <= np.maximum(radii_m, old.place.error_m)):
                if placed[index][0].label == old.label:
                    yield float(apart_m[index]), old.id, placed[index][0].id


def _paired(old: Find, new: Find) -> Change:
    then, now = (find.place if find.place and find.place.error_m else None for find in (old, new))
    if not (then and now):
        remark = "It has lost its position." if then else "It now has a position." if now else ""
        return Change("moved" if remark else "same", old, new, None, remark)
    apart_m = then.apart_m(now)
    remark = "It was moving, and may have been placed at another moment." * (old.is_moving or new.is_moving)
    return Change("moved", old, new, apart_m, remark) if apart_m > MOVED_M else Change("same", old, new, apart_m)


def _why(seen: Seen | None, other: str) -> str:
    if seen and seen.find_id:
        return f"In that frame the {other} has it as part of its find {seen.find_id}, so this may be a repeat."
    return f"In that frame the {other} scores it {seen.score:.2f}, but gives it no find of its own." if seen else ""
