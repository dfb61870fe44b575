"""Objects followed from frame to frame, and the evidence gathered on each."""

from dataclasses import dataclass

import numpy as np

from skysift import boxes
from skysift.detections import Detections, Objects, Table
from skysift.search.examination import Examination
from skysift.search.motion import Motion

LEAST_AFFINITY = 0.2
REACH_SHARE = 0.3  # of its length: how far a box is grown for matching, since tiny boxes soon stop overlapping
JITTER_SHARE = 0.08  # of its length, plus JITTER_PX: a box that shifts less than this has not moved
JITTER_PX = 1.5
COAST_S = 1.0
KEEP_LOST_S = 3.0
FADE = 0.8  # the weight left to older evidence at each new look
DOUBT = 0.25  # an imagined empty look, so that several sightings outrank one
SURE_SIZE_PX = 40  # on the canvas: an object this long needs no finer look
LEAST_VISIBLE_SHARE = 0.35
FRAME_EDGE_PX = 2


@dataclass
class Tracks(Table):
    boxes_xyxy: np.ndarray
    label_ids: np.ndarray
    ids: np.ndarray
    last_scores: np.ndarray
    score_sums: np.ndarray
    look_counts: np.ndarray  # faded like `score_sums`
    sightings: np.ndarray
    misses: np.ndarray  # in a row
    seen_at_s: np.ndarray
    velocities_px_s: np.ndarray  # over the ground
    rest_xy: np.ndarray  # where it last stood,
    rest_at_s: np.ndarray  # and since when
    partial: np.ndarray  # last seen at the edge of the frame

    @classmethod
    def start(cls, found: Detections, first_id: int, time_s: float, frame_wh: tuple[int, int]) -> "Tracks":
        count, xyxy = len(found), found.boxes_xyxy
        return cls(
            boxes_xyxy=xyxy.copy(),
            label_ids=found.label_ids,
            ids=np.arange(first_id, first_id + count),
            last_scores=found.scores.copy(),
            score_sums=found.scores.copy(),
            look_counts=np.ones(count, np.float32),
            sightings=np.ones(count, int),
            misses=np.zeros(count, int),
            seen_at_s=np.full(count, time_s),
            velocities_px_s=np.zeros((count, 2), np.float32),
            rest_xy=boxes.centres(xyxy),
            rest_at_s=np.full(count, time_s),
            partial=at_frame_edge(xyxy, frame_wh),
        )

    @property
    def scores(self) -> np.ndarray:
        return self.score_sums / (self.look_counts + DOUBT)

    @property
    def speeds_px_s(self) -> np.ndarray:
        return np.hypot(*self.velocities_px_s.T)

    def needed_scales(self, full_scale: float) -> np.ndarray:
        return np.minimum(SURE_SIZE_PX / boxes.longest_sides(self.boxes_xyxy), full_scale)


def at_frame_edge(boxes_xyxy: np.ndarray, frame_wh: tuple[int, int]) -> np.ndarray:
    return ~boxes.contains(boxes.grown(np.array((0, 0, *frame_wh)), -FRAME_EDGE_PX), boxes_xyxy)


class Tracker:
    def __init__(self, adds_evidence: bool):
        self.tracks = Tracks.start(Detections.none(), 0, 0.0, (0, 0))
        self._adds_evidence = adds_evidence
        self._next_id = 1
        self._time_s = 0.0
        self._seen = np.zeros(0, bool)

    def forget(self) -> None:
        self.tracks = self.tracks[:0]

    def predict(self, motion: Motion | None, time_s: float) -> None:
        tracks = self.tracks
        if motion:
            tracks.boxes_xyxy = motion.carry_boxes(tracks.boxes_xyxy)
            tracks.rest_xy = motion.carry_points(tracks.rest_xy)
        coasting = self._time_s - tracks.seen_at_s < COAST_S
        step_xy = tracks.velocities_px_s * (coasting * (time_s - self._time_s))[:, None]
        tracks.boxes_xyxy += np.hstack((step_xy, step_xy))
        self._time_s = time_s
        self._seen = np.zeros(len(tracks), bool)

    def update(self, exam: Examination) -> None:
        found, tracks, frame_wh = exam.detections(), self.tracks, exam.frame_wh
        in_view = boxes.clipped(tracks.boxes_xyxy, frame_wh)
        visible = boxes.areas(in_view) > LEAST_VISIBLE_SHARE * boxes.areas(tracks.boxes_xyxy)
        rows, matches = _match(tracks, in_view, found)
        missed = visible & exam.holds(in_view, exam.looks, tracks.needed_scales(exam.ground_scale))
        missed[rows] = False
        tracks.misses += missed
        tracks.score_sums[missed] *= FADE
        tracks.look_counts[missed] = tracks.look_counts[missed] * FADE + 1
        self._absorb(rows, found[matches], frame_wh)

        # A lost track is kept for a while, unreported, so that the object keeps its id if it shows again.
        lost = (tracks.misses > 0) | ~visible
        over = lost & ((self._time_s - tracks.seen_at_s > KEEP_LOST_S) | (tracks.misses > 2 * tracks.sightings))
        self._seen[rows] = True
        is_new = np.ones(len(found), bool)
        is_new[matches] = False
        new = Tracks.start(found[is_new], self._next_id, self._time_s, frame_wh)
        self._next_id += len(new)
        self.tracks = Tracks.join([tracks[~over], new])
        self._seen = np.concatenate((self._seen[~over], np.ones(len(new), bool)))

    def objects(self, frame_wh: tuple[int, int], is_still: bool) -> Objects:
        tracks = self.tracks
        in_view = boxes.clipped(tracks.boxes_xyxy, frame_wh)
        shown = boxes.areas(in_view) > LEAST_VISIBLE_SHARE * boxes.areas(tracks.boxes_xyxy)
        if self._adds_evidence and not is_still:
            scores = tracks.scores * 0.4**tracks.misses
        else:
            scores, shown = tracks.last_scores, shown & (tracks.misses == 0)
        return Objects(in_view, scores, tracks.label_ids, tracks.ids, self._seen, tracks.sightings)[shown]

    def _absorb(self, rows: np.ndarray, found: Detections, frame_wh: tuple[int, int]) -> None:
        tracks, xyxy = self.tracks, found.boxes_xyxy
        partial = at_frame_edge(xyxy, frame_wh)
        # The centre of a box cut by the frame says nothing about speed.
        whole = ~partial & ~tracks.partial[rows]
        centres = boxes.centres(xyxy)
        shift_xy = centres - tracks.rest_xy[rows]
        elapsed_s = np.maximum(self._time_s - tracks.rest_at_s[rows], 1e-3)
        jitter_px = JITTER_PX + JITTER_SHARE * boxes.longest_sides(xyxy)
        moved = whole & (np.hypot(*shift_xy.T) > jitter_px)
        stopped = whole & ~moved & (tracks.speeds_px_s[rows] * elapsed_s > 1.5 * jitter_px)
        tracks.velocities_px_s[rows[moved]] = (shift_xy / elapsed_s[:, None])[moved]
        tracks.velocities_px_s[rows[stopped]] = 0
        anew = moved | stopped | ~whole
        tracks.rest_xy[rows[anew]] = centres[anew]
        tracks.rest_at_s[rows[anew]] = self._time_s

        if self._adds_evidence:
            earlier = FADE * tracks.score_sums[rows]
            kept_share = np.where(anew, 0, np.minimum(earlier / (earlier + found.scores), 0.5))
            xyxy = xyxy + kept_share[:, None] * (tracks.boxes_xyxy[rows] - xyxy)
        # A glimpse of half an object is poor evidence once all of it shows.
        fade = np.where(tracks.partial[rows], 0.3, FADE)
        tracks.score_sums[rows] = tracks.score_sums[rows] * fade + found.scores
        tracks.look_counts[rows] = tracks.look_counts[rows] * fade + 1
        tracks.boxes_xyxy[rows] = xyxy
        tracks.last_scores[rows] = found.scores
        tracks.partial[rows] = partial
        tracks.sightings[rows] += 1
        tracks.misses[rows] = 0
        tracks.seen_at_s[rows] = self._time_s


def _match(tracks: Tracks, in_view_xyxy: np.ndarray, found: Detections) -> tuple[np.ndarray, np.ndarray]:
    """Pair tracks with detections, best first. Between near equals, the stronger pair wins."""
    expected, seen = (
        boxes.grown(xyxy, REACH_SHARE * boxes.longest_sides(xyxy)[:, None]) for xyxy in (in_view_xyxy, found.boxes_xyxy)
    )
    rows, matches = boxes.overlapping_pairs(expected, seen)
    affinity = boxes.iou(expected[rows], seen[matches])
    merit = affinity * (tracks.scores[rows] * found.scores[matches]) ** 0.15
    order = np.argsort(-merit, kind="stable")
    order = order[((affinity > LEAST_AFFINITY) & (tracks.label_ids[rows] == found.label_ids[matches]))[order]]
    pairs: dict[int, int] = {}
    taken = set()
    for row, match in zip(rows[order].tolist(), matches[order].tolist(), strict=True):
        if row not in pairs and match not in taken:
            pairs[row] = match
            taken.add(match)
    return np.fromiter(pairs, np.intp), np.fromiter(pairs.values(), np.intp)
