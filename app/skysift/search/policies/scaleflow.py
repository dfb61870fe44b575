"""ScaleFlow's loop: a half-scale pass, then full scale only where the result is uncertain."""

import numpy as np

from skysift.detections import Detections
from skysift.search.canvas import GUTTER_PX
from skysift.search.examination import Examination
from skysift.search.looks import Look, merged
from skysift.search.policies.base import Policy, Scene, Tuning
from skysift.search.policies.plain import look_over

COARSE_SCALE = 0.5


def uncertain(found: Detections, tuning: Tuning) -> np.ndarray:
    return (found.class_uncertainty > tuning.class_uncertainty) | (
        found.location_uncertainty > tuning.location_uncertainty
    )


class ScaleFlow(Policy):
    def search(self, exam: Examination, scene: Scene) -> None:
        whole = Look(0, 0, *exam.frame_wh, exam.full_scale)
        exam.ground_scale = COARSE_SCALE * exam.full_scale
        look_over(exam, [whole._replace(scale=exam.ground_scale)], scene.memory)
        coarse = exam.detections()
        doubtful = coarse[uncertain(coarse, self.tuning)]
        closer = merged(exam.around(doubtful.boxes_xyxy[np.argsort(-doubtful.class_uncertainty)]), GUTTER_PX)
        if sum(look.canvas_area_px for look in closer) > 0.8 * whole.canvas_area_px and not exam.budget.is_set:
            closer = [whole]
        exam.look(closer)
        exam.mend_seams()
