"""The default policy: examine ground once, and again only for a reason."""

import numpy as np

from skysift import boxes
from skysift.search.attention.changes import Changes
from skysift.search.attention.doubt import doubtful_tracks
from skysift.search.attention.ground import STRIP_OVERLAP_PX, NewGround, stale_ground
from skysift.search.examination import Examination, room_for
from skysift.search.looks import Look, count_within, look_at, total_px
from skysift.search.memory import TileMemory
from skysift.search.policies.base import Policy, Scene, Tuning
from skysift.search.policies.plain import look_in_pieces
from skysift.search.policies.stills import search_still
from skysift.search.tracks import Tracks

PACKED_SHARE = 0.75  # of a canvas, that looks can be expected to fill
SPOT_SHARE = 0.25
COVERED_CLARITY = 0.75
TRACK_SLACK_SHARE = 0.05
SECOND_OPINION_SCALE = 0.4  # objects so large that models trained on aerial views draw them better when shrunk


class Sift(Policy):
    adds_evidence = True

    def __init__(self, tuning: Tuning):
        super().__init__(tuning)
        self._new_ground = NewGround()
        self._changes = Changes()
        self._searched_at_s = 0.0
        self._cut_xyxy = boxes.NO_BOXES
        self.recent_s = tuning.revisit_s / 4

    def search(self, exam: Examination, scene: Scene) -> None:
        if exam.frame.is_still:
            search_still(exam, scene.memory, self.tuning)
            return
        time_s, tracks = exam.frame.time_s, scene.tracks
        elapsed_s, self._searched_at_s = time_s - self._searched_at_s, time_s
        self._changes.update(scene.motion, tracks, time_s, exam.frame_wh)
        ground = self._ground_looks(exam, scene, elapsed_s)
        doubtful = tracks[doubtful_tracks(tracks, exam)]
        spots = _track_looks(exam, doubtful, ground)
        if scene.motion and len(self._cut_xyxy):
            cut_xyxy = scene.motion.carry_boxes(self._cut_xyxy)
            scales = np.minimum(2 * exam.needed_scales(cut_xyxy, exam.full_scale), exam.full_scale)
            spots += map(exam.in_one_piece, exam.around(cut_xyxy, scales))
        spots += exam.around(self._changes.due(time_s))
        looks = exam.tidied(ground + spots)
        if total_px(looks) > PACKED_SHARE * exam.affordable_px():
            looks = _rationed(exam, scene.memory, ground, spots)
        look_in_pieces(exam, looks)
        if scene.motion is None:
            exam.mend_seams()
            self._cut_xyxy = boxes.NO_BOXES
        else:  # a second look now would cost a pass of its own; in the next frame it shares one
            self._cut_xyxy = room_for(exam.fragments(known=tracks[tracks.misses == 0].as_detections()))
        self._changes.clear_examined(exam)

    def skip(self, exam: Examination, scene: Scene) -> None:
        self._changes.update(scene.motion, scene.tracks, exam.frame.time_s, exam.frame_wh)
        self._cut_xyxy = scene.motion.carry_boxes(self._cut_xyxy) if scene.motion else boxes.NO_BOXES

    def _ground_looks(self, exam: Examination, scene: Scene, elapsed_s: float) -> list[Look]:
        scale = exam.full_scale
        ground = self._new_ground.due(scene.memory, elapsed_s, scale)
        ground += stale_ground(scene.memory, exam.frame.time_s, elapsed_s, self.tuning.revisit_s, scale)
        return [look_at(box, scale, exam.frame_wh) for box in ground]


def _rationed(exam: Examination, memory: TileMemory, ground: list[Look], spots: list[Look]) -> list[Look]:
    """Spots lead, as a find needs its second sighting, but with only part of the budget. Ground goes stalest first."""
    most_px = exam.affordable_px()
    spots = exam.affordable_pieces(spots)
    leading = max(count_within(spots, SPOT_SHARE * most_px), exam.frame.index % 3 == 0)
    pieces = memory.stalest_first(exam.affordable_pieces(ground), exam.frame)
    pieces = [memory.trimmed(piece, STRIP_OVERLAP_PX) for piece in pieces[: 2 * count_within(pieces, most_px) + 2]]
    return spots[:leading] + pieces + spots[leading:]


def _track_looks(exam: Examination, tracks: Tracks, ground: list[Look]) -> list[Look]:
    """Looks at the tracks that `ground` will not show clearly, each no finer than the object needs."""
    large = exam.needed_scales(tracks.boxes_xyxy, exam.full_scale) < SECOND_OPINION_SCALE * exam.full_scale
    wanted = np.flatnonzero(large | (exam.clarities(tracks.boxes_xyxy, ground) < COVERED_CLARITY))
    tracks = tracks[wanted[np.argsort(-tracks.mean_scores[wanted])]]
    scales = exam.needed_scales(tracks.boxes_xyxy, exam.full_scale)
    regions = boxes.grown(tracks.boxes_xyxy, TRACK_SLACK_SHARE * boxes.longest_sides(tracks.boxes_xyxy)[:, None])
    # What the frame's edge cut off last time lies between the box and that edge.
    frame = np.array((0, 0, *exam.frame_wh), np.float32)
    rows = np.flatnonzero(tracks.partial)
    sides = np.abs(tracks.boxes_xyxy[rows] - frame).argmin(1)
    regions[rows, sides] = frame[sides]
    return exam.around(regions, scales)
