"""Objects followed from frame to frame, and the evidence gathered on each."""

from dataclasses import dataclass

import numpy as np

from skysift import boxes
from skysift.detections import Detections, Objects, Table
from skysift.search.examination import Examination
from skysift.search.looks import clarity, needed_scales
from skysift.search.motion import Motion

LEAST_AFFINITY = 0.33
SETTLED_AFFINITY = 0.5  # the camera is followed to a fraction of a pixel, so what has not stirred is where it was
REACH_SHARE = 0.3  # of its length: how far a box is grown for matching, since tiny boxes soon stop overlapping
JITTER_SHARE = 0.08  # of its length, plus JITTER_PX: a box that shifts less than this has not moved
JITTER_PX = 1.5
COAST_S = 1.0
STIR_S = 0.35
KEEP_LOST_S = 3.0
FADE = 0.8  # the weight left to older evidence at each new look
DOUBT = 0.25  # an imagined empty look, so that several sightings outrank one
LEAST_VISIBLE_SHARE = 0.35
PARTIAL_CLARITY = 0.1
LEAST_CLARITY = 0.3
MISS_CLARITY = 0.7
BOX_SHARE = 0.3
MISS_FACTOR = 0.4


@dataclass
class Tracks(Table):
    boxes_xyxy: np.ndarray
    label_ids: np.ndarray
    ids: np.ndarray
    last_scores: np.ndarray
    mean_scores: np.ndarray  # a miss counts as 0
    weights: np.ndarray  # of the evidence in that mean; one clear look is 1
    sightings: np.ndarray
    misses: np.ndarray  # in a row
    seen_at_s: np.ndarray
    velocities_px_s: np.ndarray  # over the ground
    rest_xy: np.ndarray  # where it last stood,
    rest_at_s: np.ndarray  # and since when
    stirred_at_s: np.ndarray  # when its pixels last changed, if the policy watches for that
    partial: np.ndarray  # last seen at the edge of the frame

    @classmethod
    def start(
        cls, found: Detections, weights: np.ndarray, partial: np.ndarray, first_id: int, time_s: float
    ) -> "Tracks":
        count, xyxy = len(found), found.boxes_xyxy
        return cls(
            boxes_xyxy=xyxy,
            label_ids=found.label_ids,
            ids=np.arange(first_id, first_id + count),
            last_scores=found.scores,
            mean_scores=found.scores,
            weights=weights,
            sightings=np.ones(count, int),
            misses=np.zeros(count, int),
            seen_at_s=np.full(count, time_s),
            velocities_px_s=np.zeros((count, 2), np.float32),
            rest_xy=boxes.centres(xyxy),
            rest_at_s=np.full(count, time_s),
            stirred_at_s=np.full(count, -np.inf),
            partial=partial,
        )

    @property
    def scores(self) -> np.ndarray:
        return self.mean_scores * self.sightings / (self.sightings + DOUBT)

    def add_evidence(self, rows: np.ndarray, scores: np.ndarray | float, weights: np.ndarray | float) -> np.ndarray:
        """Returns the share that the new evidence has in the mean."""
        self.weights[rows] = self.weights[rows] * FADE**weights + weights
        share = weights / self.weights[rows]
        self.mean_scores[rows] += share * (scores - self.mean_scores[rows])
        return share

    @property
    def speeds_px_s(self) -> np.ndarray:
        return np.hypot(*self.velocities_px_s.T)

    def as_detections(self) -> Detections:
        certain = np.zeros(len(self))
        return Detections(self.boxes_xyxy, self.scores, self.label_ids, certain, certain)


def frame_clarity(boxes_xyxy: np.ndarray, exam: Examination) -> np.ndarray:
    return clarity(boxes_xyxy, np.array((0, 0, *exam.frame_wh), np.float32), exam.full_scale)


class Tracker:
    def __init__(self, adds_evidence: bool):
        self.tracks = Tracks.start(Detections.none(), np.zeros(0), np.zeros(0, bool), 0, 0.0)
        self._adds_evidence = adds_evidence
        self._next_id = 1
        self._time_s = 0.0
        self._motion_known = False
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
        self._motion_known = motion is not None
        self._seen = np.zeros(len(tracks), bool)

    def update(self, exam: Examination) -> None:
        found, tracks, frame_wh = exam.detections(), self.tracks, exam.frame_wh
        in_view = boxes.clipped(tracks.boxes_xyxy, frame_wh)
        visible = boxes.areas(in_view) > LEAST_VISIBLE_SHARE * boxes.areas(tracks.boxes_xyxy)
        settled = ~tracks.partial & (tracks.speeds_px_s == 0) & (self._time_s - tracks.stirred_at_s >= STIR_S)
        rows, matches = _match(tracks, in_view, found, settled & self._adds_evidence & self._motion_known)
        unseen_clarity = visible * exam.clarities(
            in_view, exam.looks, needed_scales(tracks.boxes_xyxy, exam.ground_scale)
        )
        unseen_clarity[rows] = 0
        tracks.misses += unseen_clarity > MISS_CLARITY
        absent = unseen_clarity > LEAST_CLARITY
        tracks.add_evidence(absent, 0.0, np.minimum(unseen_clarity[absent], 1) ** 2)
        # A glimpse at the edge of a crop, or of the frame, is poor evidence beside a clear view.
        in_frame = frame_clarity(found.boxes_xyxy, exam)
        weights = np.minimum(exam.clarities(found.boxes_xyxy, exam.looks), in_frame).clip(LEAST_CLARITY, 1) ** 2
        partial = in_frame < PARTIAL_CLARITY
        self._absorb(rows, found[matches], weights[matches], partial[matches])

        # A lost track is kept for a while, unreported, so that the object keeps its id if it shows again.
        lost = (tracks.misses > 0) | ~visible
        over = lost & ((self._time_s - tracks.seen_at_s > KEEP_LOST_S) | (tracks.misses > 2 * tracks.sightings))
        self._seen[rows] = True
        is_new = np.ones(len(found), bool)
        is_new[matches] = False
        new = Tracks.start(found[is_new], weights[is_new], partial[is_new], self._next_id, self._time_s)
        self._next_id += len(new)
        self.tracks = Tracks.join([tracks[~over], new])
        self._seen = np.concatenate((self._seen[~over], np.ones(len(new), bool)))

    def objects(self, frame_wh: tuple[int, int], is_still: bool) -> Objects:
        tracks = self.tracks
        in_view = boxes.clipped(tracks.boxes_xyxy, frame_wh)
        shown = boxes.areas(in_view) > LEAST_VISIBLE_SHARE * boxes.areas(tracks.boxes_xyxy)
        if self._adds_evidence and not is_still:
            scores = tracks.scores * MISS_FACTOR**tracks.misses
        else:
            scores, shown = tracks.last_scores, shown & (tracks.misses == 0)
        return Objects(in_view, scores, tracks.label_ids, tracks.ids, self._seen, tracks.sightings)[shown]

    def _absorb(self, rows: np.ndarray, found: Detections, weights: np.ndarray, partial: np.ndarray) -> None:
        tracks, xyxy = self.tracks, found.boxes_xyxy
        # The centre of a box cut by the frame says nothing about speed.
        whole = ~partial & ~tracks.partial[rows]
        centres = boxes.centres(xyxy)
        shift_xy = centres - tracks.rest_xy[rows]
        elapsed_s = np.maximum(self._time_s - tracks.rest_at_s[rows], 1e-3)
        jitter_px = JITTER_PX + JITTER_SHARE * boxes.longest_sides(xyxy)
        moved = whole & (np.hypot(*shift_xy.T) > jitter_px)
        if self._adds_evidence:  # a box that shifts over unchanged pixels is only being drawn differently
            moved &= self._time_s - tracks.stirred_at_s[rows] < STIR_S
        stopped = whole & ~moved & (tracks.speeds_px_s[rows] * elapsed_s > 1.5 * jitter_px)
        tracks.velocities_px_s[rows[moved]] = (shift_xy / elapsed_s[:, None])[moved]
        tracks.velocities_px_s[rows[stopped]] = 0
        anew = moved | stopped | ~whole | (np.hypot(*shift_xy.T) > jitter_px)
        tracks.rest_xy[rows[anew]] = centres[anew]
        tracks.rest_at_s[rows[anew]] = self._time_s

        share = tracks.add_evidence(rows, found.scores, weights)
        if self._adds_evidence:
            kept = np.where(
                moved | ~whole | (tracks.speeds_px_s[rows] > 0),
                0,
                1 - np.maximum(share * found.scores / tracks.mean_scores[rows], BOX_SHARE * weights),
            )
            xyxy = xyxy + kept[:, None] * (tracks.boxes_xyxy[rows] - xyxy)
        tracks.boxes_xyxy[rows] = xyxy
        tracks.last_scores[rows] = found.scores
        tracks.partial[rows] = partial
        tracks.sightings[rows] += 1
        tracks.misses[rows] = 0
        tracks.seen_at_s[rows] = self._time_s


def _match(
    tracks: Tracks, in_view_xyxy: np.ndarray, found: Detections, settled: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Pair tracks with detections, best first. Between near equals, the stronger pair wins."""
    expected, seen = (
        boxes.grown(xyxy, REACH_SHARE * boxes.longest_sides(xyxy)[:, None]) for xyxy in (in_view_xyxy, found.boxes_xyxy)
    )
    rows, matches = boxes.overlapping_pairs(expected, seen)
    affinity = boxes.iou(expected[rows], seen[matches])
    merit = affinity * (tracks.scores[rows] * found.scores[matches]) ** 0.15
    order = np.argsort(-merit, kind="stable")
    least = np.where(settled[rows], SETTLED_AFFINITY, LEAST_AFFINITY)
    order = order[((affinity > least) & (tracks.label_ids[rows] == found.label_ids[matches]))[order]]
    pairs: dict[int, int] = {}
    taken = set()
    for row, match in zip(rows[order].tolist(), matches[order].tolist(), strict=True):
        if row not in pairs and match not in taken:
            pairs[row] = match
            taken.add(match)
    return np.fromiter(pairs, np.intp), np.fromiter(pairs.values(), np.intp)
