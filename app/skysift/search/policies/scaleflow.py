"""ScaleFlow's loop: a half-scale pass, then full scale only where the result is uncertain."""

import numpy as np

from skysift.search.examination import Examination
from skysift.search.looks import Look
from skysift.search.policies.base import Policy, Scene
from skysift.search.policies.plain import look_over
from skysift.search.tuning import Tuning

COARSE_SCALE = 0.5


def look_closer(exam: Examination, tuning: Tuning) -> None:
    """Crop and merge: look at full scale at each cluster so far that is uncertain, the most uncertain first."""
    found = exam.detections()
    unsure = found[
        (found.class_uncertainty > tuning.class_uncertainty)
        | (found.location_uncertainty > tuning.location_uncertainty)
    ]
    exam.look(exam.tidied(exam.around(unsure.boxes_xyxy[np.argsort(-unsure.class_uncertainty)])))


class ScaleFlow(Policy):
    def usual_looks(self, frame_wh: tuple[int, int], input_wh: tuple[int, int]) -> list[Look]:
        return [Look(0, 0, *frame_wh, COARSE_SCALE * self.tuning.full_scale)]

    def search(self, exam: Examination, scene: Scene) -> None:
        exam.ground_scale = COARSE_SCALE * exam.full_scale
        look_over(exam, self.usual_looks(exam.frame_wh, exam.packer.input_wh), scene.memory)
        look_closer(exam, self.tuning)
        exam.mend_seams()
