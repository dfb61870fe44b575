"""Places that changed, queued for a look."""

import numpy as np

from skysift import boxes
from skysift.search.change import BLOCK_PX, changed_boxes
from skysift.search.examination import Examination
from skysift.search.motion import Motion
from skysift.search.tracks import TRUSTED_SCORE, Tracks

PROMPT_CHANGES = 4
PROMPT_SHARE = 0.03  # of the picture; larger changes are mostly light or parallax
CHANGE_WAIT_S = 0.3
CHANGE_RETRY_S = 1.0
COMPARE_S = 0.09  # over a shorter time, a walker moves too little to show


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
