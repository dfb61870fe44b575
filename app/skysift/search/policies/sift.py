"""The default policy: examine ground once, and again only for a reason."""

import numpy as np

from skysift import boxes
from skysift.frame import Frame
from skysift.search.attention.changes import Changes
from skysift.search.attention.doubt import MOST_ZOOM, doubtful_tracks, is_lonely, looks_at_tracks, plain_looks
from skysift.search.attention.ground import STRIP_OVERLAP_PX, NewGround, stale_ground
from skysift.search.attention.pace import Pace
from skysift.search.examination import Examination, room_for
from skysift.search.gauge import Coarsening
from skysift.search.looks import Look, count_within, look_at, total_px
from skysift.search.memory import TileMemory
from skysift.search.motion import Motion
from skysift.search.policies.base import Policy, Scene
from skysift.search.policies.stills import search_still
from skysift.search.tracks import TRUSTED_SCORE, Tracks
from skysift.search.tuning import Tuning

PACKED_SHARE = 0.75  # of a canvas, that looks can be expected to fill
SPOT_SHARE = 0.25
CUT_ZOOM = 1.4  # the room left for a cut object is larger than the object
CHANGE_PX = 40  # on the canvas
NEWCOMER_IOU = 0.1


class Sift(Policy):
    adds_evidence = True

    def __init__(self, tuning: Tuning):
        super().__init__(tuning)
        self.recent_s = tuning.revisit_s / 4
        self.forget()

    def forget(self) -> None:
        self._pace = Pace()
        self._coarsening = Coarsening()
        self._new_ground = NewGround()
        self._changes = Changes()
        self._changed_xyxy = self._cut_xyxy = boxes.NO_BOXES
        self._newcomers = np.zeros(0, np.intp)

    def is_due(self, frame: Frame, motion: Motion) -> bool:
        scale = self.tuning.full_scale * self._coarsening.scale
        return self._pace.is_due(frame.time_s, motion, frame.pixels.size_wh, scale)

    def search(self, exam: Examination, scene: Scene) -> None:
        if exam.frame.is_still:
            search_still(exam, scene.memory)
            return
        time_s, tracks = exam.frame.time_s, scene.tracks
        self._choose_ground_scale(exam, scene)
        self._changes.carry(scene.motion, time_s, exam.frame_wh)
        if self._pace.is_beat:
            self._changes.compare(tracks, time_s, exam.frame_wh)
        is_full = self._pace.is_beat or self._pace.is_behind
        if is_full:
            ground, self._changed_xyxy = self._ground_looks(exam, scene), self._changes.due(time_s)
            doubtful = doubtful_tracks(tracks, exam)
        else:
            ground, self._changed_xyxy, doubtful = [], boxes.NO_BOXES, self._newcomers
        spots = looks_at_tracks(tracks[doubtful], exam, ground)
        spots += self._looks_at_cut(exam, scene.motion) + self._looks_at_changes(exam)
        if is_lonely(tracks, exam):
            spots += plain_looks(tracks[doubtful], self._changed_xyxy, exam)
        looks = exam.tidied(ground + spots, exam.ground_scale)
        if total_px(looks) > PACKED_SHARE * exam.affordable_px():
            looks = _rationed(exam, scene.memory, ground, spots)
        exam.look(looks)
        if scene.motion is None:
            exam.mend_seams()
            self._cut_xyxy = boxes.NO_BOXES
        else:  # a second look now would cost a pass of its own; in the next search it shares one
            self._cut_xyxy = room_for(exam.fragments(known=tracks.as_detections(tracks.misses == 0)))
        if is_full:
            self._changes.clear_examined(exam)

    def review(self, exam: Examination, tracks: Tracks) -> None:
        """What has just shown where the picture changed may be moving, and would be lost by the next beat."""
        time_s = exam.frame.time_s
        rows = np.flatnonzero(
            (tracks.sightings == 1) & (tracks.seen_at_s == time_s) & (tracks.mean_scores > TRUSTED_SCORE)
        )
        if len(rows):
            rows = rows[(boxes.iou(tracks.boxes_xyxy[rows, None], self._changed_xyxy) > NEWCOMER_IOU).any(1)]
        self._newcomers, tracks.stirred_at_s[rows] = rows, time_s
        has_objects = ((tracks.mean_scores > TRUSTED_SCORE) & (tracks.misses == 0)).any()
        self._pace.searched(time_s, has_objects, len(rows) > 0, exam.cut_short)

    def _choose_ground_scale(self, exam: Examination, scene: Scene) -> None:
        if self._coarsening.update(exam.gauge if scene.motion else None, exam.frame.time_s, exam.full_scale):
            scene.memory.carry(None)  # the ground may have fallen away before the gauge noticed
        exam.ground_scale = exam.full_scale * self._coarsening.scale

    def _ground_looks(self, exam: Examination, scene: Scene) -> list[Look]:
        scale, time_s = exam.ground_scale, exam.frame.time_s
        elapsed_s = time_s - self._pace.ground_at_s
        ground = self._new_ground.due(scene.memory, elapsed_s, scale)
        if flow := self._changes.flow_px_s:
            ground += stale_ground(scene.memory, flow, time_s, elapsed_s, self.tuning.revisit_s, scale)
        return [look_at(box, scale, exam.frame_wh) for box in ground]

    def _looks_at_changes(self, exam: Examination) -> list[Look]:
        """A small one is enlarged, as this may be the only look that it gets."""
        zooms = np.clip(CHANGE_PX / exam.full_scale / boxes.longest_sides(self._changed_xyxy), 1, MOST_ZOOM)
        return exam.around(self._changed_xyxy, zooms * exam.full_scale)

    def _looks_at_cut(self, exam: Examination, motion: Motion | None) -> list[Look]:
        if not (motion and len(self._cut_xyxy)):
            return []
        cut_xyxy = motion.carry_boxes(self._cut_xyxy)
        scales = np.minimum(CUT_ZOOM * exam.needed_scales(cut_xyxy, exam.full_scale), exam.full_scale)
        return [exam.in_one_piece(look) for look in exam.around(cut_xyxy, scales)]


def _rationed(exam: Examination, memory: TileMemory, ground: list[Look], spots: list[Look]) -> list[Look]:
    """Spots lead, as a find needs its second sighting, but with only part of the budget. Ground goes stalest first."""
    most_px = exam.affordable_px()
    spots = exam.affordable_pieces(spots)
    leading = max(count_within(spots, SPOT_SHARE * most_px), exam.frame.index % 3 == 0)
    pieces = memory.stalest_first(exam.affordable_pieces(ground), exam.frame)
    pieces = [memory.trimmed(piece, STRIP_OVERLAP_PX) for piece in pieces[: 2 * count_within(pieces, most_px) + 2]]
    return spots[:leading] + pieces + spots[leading:]
