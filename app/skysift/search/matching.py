"""Which detection is which track."""

import numpy as np

from skysift import boxes
from skysift.detections import Detections
from skysift.search.tracks import TRUSTED_SCORE, Tracks

REACH_SHARE = 0.3  # of its length: how far a box is grown for matching, since tiny boxes soon stop overlapping
LEAST_AFFINITY = 0.33
SETTLED_AFFINITY = 0.5  # the camera is followed to a fraction of a pixel, so what has not stirred is where it was
TOP_SPEED_LENGTHS_S = 6.0  # a sprinter, or a car at 100 km/h
STILL_LENGTHS_S = 0.3
LONGEST_LEAP_LENGTHS = 4.0
LIKE_SIZE_RATIO = 1.4


def overlapping(tracks: Tracks, in_view_xyxy: np.ndarray, found: Detections, settled: np.ndarray) -> dict[int, int]:
    """Rows of `tracks` to rows of `found`, best first. Between near equals the stronger pair wins."""
    pairs: dict[int, int] = {}
    expected, seen = (boxes.grown_by_share(xyxy, REACH_SHARE) for xyxy in (in_view_xyxy, found.boxes_xyxy))
    rows, matches = boxes.overlapping_pairs(expected, seen)
    affinity = boxes.iou(expected[rows], seen[matches])
    allowed = affinity > np.where(settled[rows], SETTLED_AFFINITY, LEAST_AFFINITY)
    allowed &= tracks.label_ids[rows] == found.label_ids[matches]
    pair_greedily(pairs, rows, matches, allowed * affinity * (tracks.scores[rows] * found.scores[matches]) ** 0.15)
    return pairs


def add_leaps(
    pairs: dict[int, int], tracks: Tracks, found: Detections, may_leap: np.ndarray, time_s: float, sway_px: float
) -> None:
    """At a low frame rate, or under unknown motion, a mover is clear of its old box before its speed is known."""
    loose = may_leap & (tracks.misses == 0) & (tracks.last_scores >= TRUSTED_SCORE)
    # What has stood still and is now hidden must not take over a neighbour, who would go unreported.
    loose &= (tracks.sightings == 1) | (tracks.speeds_px_s > STILL_LENGTHS_S * boxes.longest_sides(tracks.boxes_xyxy))
    unclaimed = found.scores >= TRUSTED_SCORE
    loose[list(pairs)] = unclaimed[list(pairs.values())] = False
    if loose.any() and unclaimed.any():
        rows, matches = np.flatnonzero(loose), np.flatnonzero(unclaimed)
        ranges_xyxy = boxes.grown(boxes.grown_by_share(tracks.boxes_xyxy[rows], LONGEST_LEAP_LENGTHS), sway_px)
        near_rows, near_matches = boxes.overlapping_pairs(ranges_xyxy, found.boxes_xyxy[matches])
        rows, matches = rows[near_rows], matches[near_matches]
        pair_greedily(pairs, rows, matches, _leap_merits(tracks[rows], found[matches], time_s, sway_px))


def _leap_merits(tracks: Tracks, found: Detections, time_s: float, sway_px: float) -> np.ndarray:
    """For each row, how well the detection could be that track, moved."""
    lengths_px = boxes.longest_sides(tracks.boxes_xyxy)
    reach_px = lengths_px * np.minimum(TOP_SPEED_LENGTHS_S * (time_s - tracks.seen_at_s), LONGEST_LEAP_LENGTHS)
    # Only for a first sighting: a find that leapt so far might take over a stranger, who would go unreported.
    reach_px += sway_px * (tracks.sightings == 1)
    leap_px = np.hypot(*(boxes.centres(found.boxes_xyxy) - boxes.centres(tracks.boxes_xyxy)).T)
    alike = np.abs(np.log(boxes.longest_sides(found.boxes_xyxy) / lengths_px)) < np.log(LIKE_SIZE_RATIO)
    return (alike & (leap_px < reach_px) & (tracks.label_ids == found.label_ids)) / (1 + leap_px / lengths_px)


def pair_greedily(pairs: dict[int, int], rows: np.ndarray, matches: np.ndarray, merits: np.ndarray) -> None:
    order = np.argsort(-merits, kind="stable")[: np.count_nonzero(merits)]
    taken = set(pairs.values())
    for row, found in zip(rows[order].tolist(), matches[order].tolist(), strict=True):
        if row not in pairs and found not in taken:
            pairs[row] = found
            taken.add(found)
