"""Places that changed, queued for a look."""

import numpy as np

from skysift import boxes
from skysift.search.change import BLOCK_PX, LARGE_SHARE, ChangeFinder
from skysift.search.examination import Examination
from skysift.search.motion import Motion
from skysift.search.tracks import TRUSTED_SCORE, Tracks

PROMPT_CHANGES = 8
PROMPT_SHARE = 0.03  # of the picture; larger changes are mostly light or parallax
USUAL_CHANGES = 3  # on restless ground, which is also what a walker who has not been found yet makes
SHADOW_SHARE = 0.3  # of its length, round a mover
CHANGE_WAIT_S = 0.3
CHANGE_RETRY_S = 1.0


class Changes:
    """Changes that await a look. The strongest few go at once; the rest wait a little, so restless ground pools."""

    def __init__(self) -> None:
        self._boxes_xyxy = boxes.NO_BOXES
        self._due_at_s = np.zeros(0)
        self._finder = ChangeFinder()
        self._compared_at_s = 0.0
        self.flow_px_s: list[float] | None = None  # of the ground through the picture, between the last two compared
        self._since_compared: Motion | None = None

    def carry(self, motion: Motion | None, time_s: float, frame_wh: tuple[int, int]) -> None:
        if motion is None:
            self._keep(np.zeros(len(self._boxes_xyxy), bool))
            self._compared_at_s, self._since_compared = time_s, None
            self._finder = ChangeFinder()
            return
        if len(self._boxes_xyxy):
            self._boxes_xyxy = boxes.clipped(motion.carry_boxes(self._boxes_xyxy), frame_wh)
            self._keep(boxes.areas(self._boxes_xyxy) > 0)
        self._since_compared = motion.after(self._since_compared)

    def compare(self, tracks: Tracks, time_s: float, frame_wh: tuple[int, int]) -> None:
        """Take in what changed since the last comparison, and mark the tracks that it touches."""
        motion, elapsed_s = self._since_compared, time_s - self._compared_at_s
        self._compared_at_s, self._since_compared = time_s, None
        self.flow_px_s = None
        if motion:
            middle_xy = np.array([frame_wh], np.float32) / 2
            self.flow_px_s = ((motion.carry_points(middle_xy) - middle_xy)[0] / elapsed_s).tolist()
        if motion is None or not len(found := self._finder.find(motion, frame_wh)):
            return
        changed = found.boxes_xyxy
        block_px = BLOCK_PX * motion.shrink
        change, track = boxes.overlapping_pairs(changed, tracks.boxes_xyxy)
        inside = boxes.overlap_areas(changed[change], tracks.boxes_xyxy[track])
        least = np.minimum(boxes.areas(changed[change]), boxes.areas(tracks.boxes_xyxy[track]))
        tracks.stirred_at_s[track[inside > 0.4 * least]] = time_s
        # A trusted track accounts for change along its own path, and gets a look that suits its size.
        trusted = np.flatnonzero((tracks.scores > TRUSTED_SCORE) & (tracks.misses == 0))
        now = tracks.boxes_xyxy[trusted]
        before = now - np.tile(tracks.velocities_px_s[trusted] * elapsed_s, 2)
        paths = np.hstack((np.minimum(now, before)[:, :2], np.maximum(now, before)[:, 2:]))
        margins_px = 1.5 * block_px + SHADOW_SHARE * boxes.longest_sides(now) * (tracks.speeds_px_s[trusted] > 0)
        owned = boxes.contains(boxes.grown(paths, margins_px[:, None]), changed[:, None])
        tracks.stirred_at_s[trusted[owned.any(0)]] = time_s
        found = found[~owned.any(1)]
        usual = ~found.novel & (boxes.areas(found.boxes_xyxy) < LARGE_SHARE * frame_wh[0] * frame_wh[1])
        changed = found.boxes_xyxy[found.novel | usual & (np.cumsum(usual) <= USUAL_CHANGES)]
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
            self._keep(self._due_at_s + CHANGE_RETRY_S * exam.cut_short > exam.frame.time_s + 1e-6)
        if len(self._boxes_xyxy):
            self._keep(~exam.holds(self._boxes_xyxy, exam.looks, exam.full_scale))

    def _keep(self, rows: np.ndarray) -> None:
        self._boxes_xyxy, self._due_at_s = self._boxes_xyxy[rows], self._due_at_s[rows]
