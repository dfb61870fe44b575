"""How `sift` examines a photograph: coarse-to-fine where a cheap probe shows that people are large."""

import numpy as np

from skysift import boxes
from skysift.search.examination import Examination
from skysift.search.looks import SEAM_OVERLAP_PX, Look, look_at
from skysift.search.memory import TileMemory
from skysift.search.policies.base import Tuning
from skysift.search.policies.plain import look_in_pieces, look_over
from skysift.search.policies.scaleflow import COARSE_SCALE, look_closer

LEAST_PROBED_PX = 4_000_000  # below this there is little to save
PROBE_SCALE = 0.25
EVIDENCE_SCORE = 0.35
LEAST_WITNESSES = 2
MOST_FAR_SHARE = 0.375  # with more of the picture left at full scale, the extra passes eat the saving
BANDS = 8  # the picture divides only at these rows, so that the runtime meets few sizes
LARGE_PX = 48  # at full scale: people this long are seen as well at half of it


def search_still(exam: Examination, memory: TileMemory, tuning: Tuning) -> None:
    (width, height), scale = exam.frame_wh, exam.full_scale
    whole = Look(0, 0, width, height, scale)
    top_px = None
    if whole.canvas_area_px >= LEAST_PROBED_PX and "person" in exam.labels and not exam.budget.is_set:
        exam.look([whole._replace(scale=PROBE_SCALE * scale)])
        top_px = _large_people_from_px(exam)
        exam.discard_sightings()  # so coarse a view makes more false boxes than true ones
    if top_px is None:
        look_over(exam, [whole], memory)
    else:
        # Higher in the picture the ground may be farther off, and people smaller.
        far = look_at((0, 0, width, top_px + SEAM_OVERLAP_PX / scale), scale, exam.frame_wh)
        exam.ground_scale = COARSE_SCALE * scale
        near = look_at((0, top_px - SEAM_OVERLAP_PX / scale, width, height), exam.ground_scale, exam.frame_wh)
        look_in_pieces(exam, [near], over_px=0)
        look_closer(exam, tuning)
        look_in_pieces(exam, [far], over_px=0)
    exam.mend_seams()


def _large_people_from_px(exam: Examination) -> float | None:
    """A row at which people are large. Vehicles say nothing: a far lorry looks like a near car."""
    found = exam.detections()
    people = found[(found.label_ids == exam.labels.index("person")) & (found.scores >= EVIDENCE_SCORE)]
    tops_px = np.sort(people.boxes_xyxy[boxes.longest_sides(people.boxes_xyxy) * exam.full_scale >= LARGE_PX, 1])
    # The highest witness is not relied on, as it may be false.
    if len(tops_px) < LEAST_WITNESSES or tops_px[1] > MOST_FAR_SHARE * exam.frame_wh[1]:
        return None
    band_px = exam.frame_wh[1] / BANDS
    return float(np.ceil(tops_px[1] / band_px) * band_px)
