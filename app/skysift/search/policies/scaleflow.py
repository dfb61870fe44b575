"""ScaleFlow's loop: a half-scale pass, then full scale only where the result is uncertain."""

import numpy as np

from skysift.detections import Detections
from skysift.search.examination import Examination
from skysift.search.looks import COARSE_SCALE, Look
from skysift.search.policies.base import Policy, Scene
from skysift.search.policies.plain import look_over


class ScaleFlow(Policy):
    def usual_looks(self, frame_wh: tuple[int, int], input_wh: tuple[int, int]) -> list[Look]:
        return [Look(0, 0, *frame_wh, COARSE_SCALE * self.tuning.full_scale)]

    def search(self, exam: Examination, scene: Scene) -> None:
        exam.ground_scale = COARSE_SCALE * exam.full_scale
        self.look_coarsely(exam, scene)
        exam.mend_seams()  # of the coarse pass only: as in the paper, the crops get no further round
        crops = exam.tidied(exam.around(self.unsure(exam.detections()).boxes_xyxy), exam.full_scale)
        is_all = [crop.rect for crop in crops] == [(0, 0, *exam.frame_wh)]
        exam.look(crops, packed=exam.budget.is_set or not is_all)

    def look_coarsely(self, exam: Examination, scene: Scene) -> None:
        look_over(exam, self.usual_looks(exam.frame_wh, exam.packer.input_wh), scene.memory)

    def unsure(self, found: Detections) -> Detections:
        """The clusters that need a look at full scale, the most uncertain first."""
        unsure = found[
            (found.class_uncertainty > self.tuning.class_uncertainty)
            | (found.location_uncertainty > self.tuning.location_uncertainty)
        ]
        return unsure[np.argsort(-unsure.class_uncertainty)]
