"""The default policy: examine ground once, and again only for a reason."""

import numpy as np

from skysift import boxes
from skysift.detections import Detections
from skysift.search import attention
from skysift.search.canvas import GUTTER_PX
from skysift.search.change import changed_boxes
from skysift.search.examination import Examination
from skysift.search.looks import Look, look_at, merged
from skysift.search.policies.base import Policy, Scene, Tuning
from skysift.search.policies.plain import look_over

WHOLE_FRAME_SHARE = 0.75
TRACK_CONTEXT_PX = 16


class Sift(Policy):
    adds_evidence = True

    def __init__(self, tuning: Tuning):
        super().__init__(tuning)
        self._new_ground = attention.NewGround()
        self._searched_at_s = 0.0

    def search(self, exam: Examination, scene: Scene) -> None:
        time_s, scale, frame_wh, tracks = exam.frame.time_s, exam.full_scale, exam.frame_wh, scene.tracks
        elapsed_s, self._searched_at_s = time_s - self._searched_at_s, time_s
        whole = Look(0, 0, *frame_wh, scale)
        if scene.motion is None:
            look_over(exam, [whole], scene.memory)
            exam.mend_seams()
            return
        ground = self._new_ground.due(scene.memory, elapsed_s, scale)
        ground += attention.stale_ground(scene.memory, time_s, elapsed_s, self.tuning.revisit_s, scale)
        looks = [look_at(box, scale, frame_wh) for box in ground]
        due = attention.doubtful_tracks(tracks, time_s, frame_wh)
        changes, _ = changed_boxes(scene.motion, frame_wh)
        lengths = boxes.longest_sides(tracks.boxes_xyxy)[:, None]
        near = boxes.grown(tracks.boxes_xyxy, 0.3 * lengths + 8)
        live = (tracks.scores > 0.2) & (tracks.misses == 0)
        on = (boxes.share_inside(changes[:, None], near) > 0.9) & live
        due |= on.any(0) & (tracks.speeds_px_s == 0)
        due |= on.any(0) & (time_s - tracks.seen_at_s > MOVER_S)
        looks += exam.around(changes[~on.any(1)])
        due &= ~exam.holds(boxes.clipped(tracks.boxes_xyxy, frame_wh), looks)
        for box, s in zip(
            boxes.grown(tracks.boxes_xyxy, 0.2 * lengths)[due], tracks.needed_scales(scale)[due].tolist()
        ):
            looks.append(look_at(boxes.grown(box, TRACK_CONTEXT_PX / s).tolist(), s, frame_wh))
        looks = merged(looks, GUTTER_PX)
        if sum(look.canvas_area_px for look in looks) > WHOLE_FRAME_SHARE * whole.canvas_area_px:
            looks = [whole]
        exam.look(looks)
        exam.mend_seams(
            known=Detections(tracks.boxes_xyxy, tracks.scores, tracks.label_ids, tracks.scores, tracks.scores)
        )


MOVER_S = 0.25
