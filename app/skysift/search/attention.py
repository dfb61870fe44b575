"""Reasons to look somewhere: new ground, stale ground, change, and tracks in doubt. Boxes are in frame pixels."""

import math
from functools import cache

import cv2
import numpy as np

from skysift import boxes
from skysift.search.change import BLOCK_PX, changed_boxes
from skysift.search.examination import Examination
from skysift.search.memory import NEVER_S, TileMemory
from skysift.search.motion import Motion
from skysift.search.tracks import PARTIAL_CLARITY, TRUSTED_SCORE, Tracks

Box = list[float]

STRIP_OVERLAP_PX = 36  # into examined ground, so that what the frame's edge cut is seen whole
STRIP_OVERLAP_SHARE = 0.04  # of the frame, if that is more: a sharper camera shows the same object larger
STRIP_PATIENCE_PX_S = 2.4  # depth x waiting time that a strip must gather
SLIVER_PX = 8
LONGEST_WAIT_S = 1.0
SWEEP_BANDS = 6
PROMPT_CHANGES = 4
PROMPT_SHARE = 0.03  # of the picture; larger changes are mostly light or parallax
CHANGE_WAIT_S = 0.3
CHANGE_RETRY_S = 1.0
WORTH_SCORE = 0.15
DRIFT_SHARE = 0.2
SPEED_DOUBT = 0.3
CLEAR_WEIGHT = 1.3
STRIP_DEPTH_PX = 96
FIRST_CHECK_S = 0.95
COMPARE_S = 0.09  # over a shorter time, a walker moves too little to show
MOVER_S = 0.25


class NewGround:
    """Strips along the edges where unexamined ground has come in. A thin one waits until it is worth a look."""

    def __init__(self) -> None:
        self._debt_px_s = [0.0] * 4
        self._waited_s = [0.0] * 4

    def due(self, memory: TileMemory, elapsed_s: float, scale: float) -> list[Box]:
        unseen = memory.never_examined()
        if cv2.countNonZero(unseen) > unseen.size / 2:
            return [[0, 0, *memory.frame_wh]]
        zones = _edge_zones(memory.rows, memory.columns)
        overlap_px = max(STRIP_OVERLAP_PX, STRIP_OVERLAP_SHARE * min(memory.frame_wh) * scale)
        strips = []
        for edge in sorted(range(4), key=lambda edge: -cv2.countNonZero(unseen & zones[edge])):
            cells = unseen & zones[edge]
            x, y, width, height = cv2.boundingRect(cells)
            if width:
                mean_depth_px = cv2.countNonZero(cells) / max(width, height) * memory.cell_wh[0] * scale
                self._debt_px_s[edge] += max(mean_depth_px - SLIVER_PX, 0) * elapsed_s
                self._waited_s[edge] += elapsed_s
                if self._debt_px_s[edge] < STRIP_PATIENCE_PX_S and self._waited_s[edge] < LONGEST_WAIT_S:
                    continue
                depth_px = (
                    (y + height, memory.rows - y, x + width, memory.columns - x)[edge] * memory.cell_wh[0] * scale
                )
                # A round depth fills a canvas, so the extra is context for free.
                rounded_px = max(STRIP_DEPTH_PX, 32 * math.ceil((depth_px + overlap_px) / 32))
                strips.append(memory.box(x, y, width, height, (rounded_px - depth_px - 2) / scale))
                unseen[memory.cells(strips[-1])] = 0
            self._debt_px_s[edge] = self._waited_s[edge] = 0
        return strips


@cache
def _edge_zones(rows: int, columns: int) -> list[np.ndarray]:
    """For each edge, the cells nearest to it."""
    y, x = np.mgrid[:rows, :columns]
    nearest = np.argmin((y, rows - 1 - y, x, columns - 1 - x), axis=0)
    return [(nearest == edge).view(np.uint8) for edge in range(4)]


def stale_ground(memory: TileMemory, time_s: float, elapsed_s: float, revisit_s: float, scale: float) -> list[Box]:
    """Bands that cannot wait another frame, and one early, so that a hover's sweep is spread over several frames."""
    early_s = max(revisit_s - SWEEP_BANDS * elapsed_s, revisit_s / 2 - elapsed_s)
    if time_s - memory.oldest_s() <= early_s:
        return []
    examined_at_s = memory.examined_at_s
    age_s = time_s - examined_at_s
    age_s[(examined_at_s == NEVER_S) | (age_s <= early_s)] = 0
    bands: list[Box] = []
    while (oldest_s := age_s.max()) > 0 and (not bands or oldest_s + elapsed_s > revisit_s + 1e-6):
        top = int(age_s.max(1).argmax())
        rows = slice(top, top + memory.rows // SWEEP_BANDS + 1)
        x, y, width, height = cv2.boundingRect((age_s[rows] > 0).view(np.uint8))
        bands.append(memory.box(x, top + y, width, height, STRIP_OVERLAP_PX / 2 / scale))
        age_s[memory.cells(bands[-1])] = age_s[rows] = 0
    return bands


class Changes:
    """Changes that await a look. The strongest few go at once; the rest wait a little, so restless ground pools."""

    def __init__(self) -> None:
        self._boxes_xyxy = boxes.NO_BOXES
        self._due_at_s = np.zeros(0)
        self._compared_at_s = 0.0
        self._since_compared: Motion | None = None

    def update(self, motion: Motion | None, tracks: Tracks, time_s: float, frame_wh: tuple[int, int]) -> None:
        """Take in this frame's changes. One that a trusted track accounts for is marked on that track instead."""
        if motion is None:
            self._keep(np.zeros(len(self._boxes_xyxy), bool))
            self._compared_at_s, self._since_compared = time_s, None
            return
        if len(self._boxes_xyxy):
            self._boxes_xyxy = boxes.clipped(motion.carry_boxes(self._boxes_xyxy), frame_wh)
            self._keep(boxes.areas(self._boxes_xyxy) > 0)
        self._since_compared = self._since_compared.then(motion) if self._since_compared else motion
        if (elapsed_s := time_s - self._compared_at_s) < COMPARE_S:
            return
        changed = changed_boxes(self._since_compared, frame_wh)
        self._compared_at_s, self._since_compared = time_s, None
        if not len(changed):
            return
        block_px = BLOCK_PX * motion.shrink
        reach_px = 0.15 * boxes.longest_sides(tracks.boxes_xyxy) + elapsed_s * tracks.speeds_px_s + block_px
        near = boxes.grown(tracks.boxes_xyxy, reach_px[:, None])
        change, track = boxes.overlapping_pairs(changed, near)
        owned = (boxes.share_inside(changed[change], near[track]) > 0.85) & (tracks.scores[track] > TRUSTED_SCORE)
        owned &= tracks.misses[track] == 0
        touched = owned | (boxes.share_inside(tracks.boxes_xyxy[track], changed[change]) > 0.5)
        tracks.stirred_at_s[track[touched]] = time_s
        changed = np.delete(changed, change[owned], 0)
        small = boxes.areas(changed) < PROMPT_SHARE * frame_wh[0] * frame_wh[1]
        prompt = small & (np.cumsum(small) <= PROMPT_CHANGES)
        waiting = boxes.contains(boxes.grown(self._boxes_xyxy, block_px), changed[:, None]).any(1)
        news = prompt | ~waiting
        self._boxes_xyxy = np.concatenate((self._boxes_xyxy, changed[news]))
        self._due_at_s = np.concatenate((self._due_at_s, time_s + CHANGE_WAIT_S * ~prompt[news]))

    def due(self, time_s: float) -> np.ndarray:
        return self._boxes_xyxy[self._due_at_s <= time_s + 1e-6]

    def clear_examined(self, exam: Examination) -> None:
        """What was due has been looked at, perhaps in pieces. If a budget cut it, it is tried for a while longer."""
        if len(self._boxes_xyxy):
            waiting = self._due_at_s + CHANGE_RETRY_S * exam.cut_short > exam.frame.time_s + 1e-6
            self._keep(waiting & ~exam.holds(self._boxes_xyxy, exam.looks, exam.full_scale))

    def _keep(self, rows: np.ndarray) -> None:
        self._boxes_xyxy, self._due_at_s = self._boxes_xyxy[rows], self._due_at_s[rows]


def doubtful_tracks(tracks: Tracks, exam: Examination) -> np.ndarray:
    """Which are unconfirmed, have only now come fully into view, may have strayed from their box or may be gone."""
    unseen_s, speeds_px_s, scores = exam.frame.time_s - tracks.seen_at_s, tracks.speeds_px_s, tracks.mean_scores
    in_frame = exam.frame_clarities(tracks.boxes_xyxy)
    strayed = SPEED_DOUBT * speeds_px_s * unseen_s > DRIFT_SHARE * boxes.sizes(tracks.boxes_xyxy).min(1)
    stirring = (tracks.stirred_at_s > tracks.seen_at_s) & ((speeds_px_s == 0) | (unseen_s > MOVER_S))
    entering = tracks.partial & (in_frame > PARTIAL_CLARITY)
    unconfirmed = (tracks.sightings == 1) | ((tracks.weights < CLEAR_WEIGHT) & (in_frame >= 1))
    # Slow movement shows no change, so an object is checked again after twice as long as it has been seen to stand.
    unchecked = (scores > TRUSTED_SCORE) & (
        unseen_s > np.maximum(2 * (tracks.seen_at_s - tracks.rest_at_s), FIRST_CHECK_S)
    )
    in_doubt = (tracks.misses == 0) & (scores > WORTH_SCORE) & (strayed | stirring | entering | unconfirmed | unchecked)
    just_missed = (tracks.misses == 1) & (scores > TRUSTED_SCORE)
    in_view = boxes.share_inside(tracks.boxes_xyxy, np.array((0, 0, *exam.frame_wh), np.float32)) > 0.6
    return in_view & (in_doubt | just_missed)
