"""How `sift` examines a photograph: coarsely where the gauge, or the people in it, show that people are large."""

import math
from dataclasses import replace

import numpy as np

from skysift import boxes
from skysift.detections import PERSON, Detections
from skysift.search.attention.specks import speck_boxes
from skysift.search.examination import Examination
from skysift.search.looks import COARSE_SCALE, SEAM_OVERLAP_PX, Look, divided, look_at
from skysift.search.matching import pair_greedily
from skysift.search.memory import TileMemory
from skysift.search.policies.plain import look_over

LEAST_PROBED_PX = 4_000_000  # below this there is little to save
PIECE_WH = (1984, 592)
NEAR_SCALE = 0.31
UPPER_SHARE = 0.5
LEAST_WITNESSES = 2  # as one may be false
BEYOND_DOUBT_SHARE = 1.65  # of the alert score, for the best of them; posts and motorbikes score less
COARSE_PX = 32  # people this long, at full scale, show well at COARSE_SCALE,
NEAR_PX = 52  # and people this long at NEAR_SCALE
MOST_SPECKS = 12
SPECK_ZOOM = 1.3
SURE_SCORE = 0.7
CLOSER_PX = 36  # on the canvas
CLOSER_ZOOMS = (0.5, 1.5)
MOST_CLOSER = 32
CLEAR_PX = 20  # on the canvas: a coarse view of a smaller object counts for less
SAME_IOU = 0.4


def search_still(exam: Examination, memory: TileMemory) -> None:
    (width, height), scale = exam.frame_wh, exam.full_scale
    exam.ground_scale = scale * (exam.gauge.ample_scale(scale) if exam.gauge else 1)
    whole = Look(0, 0, width, height, exam.ground_scale)
    is_worth_probing = not exam.gauge and whole.canvas_area_px >= LEAST_PROBED_PX and PERSON in exam.labels
    if exam.budget.is_set:
        look_over(exam, [whole], memory)
    elif is_worth_probing and _searched_coarsely(exam):
        return
    else:
        _look_in_pieces(exam, whole)
    exam.mend_seams()


def _searched_coarsely(exam: Examination) -> bool:
    """False, with nothing kept, unless the picture turns out to hold large people."""
    (width, height), scale = exam.frame_wh, exam.full_scale
    split_px, overlap_px = UPPER_SHARE * height, SEAM_OVERLAP_PX / scale
    _look_in_pieces(exam, look_at((0, 0, width, split_px + overlap_px), COARSE_SCALE * scale, exam.frame_wh))
    # Ground lower in the picture is no farther off, so people there are no smaller.
    lower = look_at((0, split_px - overlap_px, width, height), NEAR_SCALE * scale, exam.frame_wh)
    _look_in_pieces(exam, lower)
    if _witnessed_row_px(exam, exam.detections()) and not _witnessed_row_px(exam, exam.detections(), NEAR_PX):
        _look_in_pieces(exam, lower._replace(scale=COARSE_SCALE * scale))
    exam.mend_seams()
    coarse = exam.detections()
    exam.discard_sightings()
    if not (row_px := _witnessed_row_px(exam, coarse)):
        return False
    far = look_at((0, 0, width, row_px), COARSE_SCALE * scale, exam.frame_wh)
    specks_xyxy = speck_boxes(exam.frame.pixels, far, MOST_SPECKS)
    looks = _closer_looks(exam, coarse) + exam.around(
        specks_xyxy, np.full(len(specks_xyxy), SPECK_ZOOM * scale), room=1
    )
    exam.look(looks)
    found = _combined(coarse, exam.holds(coarse.boxes_xyxy, looks), exam.detections(), scale)
    exam.discard_sightings()
    is_large = boxes.longest_sides(found.boxes_xyxy) * scale >= COARSE_PX
    best_score = found.scores[exam.are_people(found.label_ids) & is_large].max(initial=0)
    if best_score < BEYOND_DOUBT_SHARE * exam.alert_score or not _witnessed_row_px(exam, found):
        return False
    exam.ground_scale = NEAR_SCALE * scale
    exam.conclude(found)
    return True


def _look_in_pieces(exam: Examination, look: Look) -> None:
    """A 4K picture in one pass needs more memory than a small board has."""
    is_large = look.canvas_area_px > math.prod(PIECE_WH) and exam.packer.step_px
    exam.look(divided(look, PIECE_WH) if is_large else [look], packed=False)


def _witnessed_row_px(exam: Examination, found: Detections, least_px: int = COARSE_PX) -> float | None:
    """The row by which enough people are this long. Vehicles say nothing: a far lorry looks like a near car."""
    people = found[exam.are_people(found.label_ids) & (found.scores >= exam.alert_score)]
    rows_px = np.sort(people.boxes_xyxy[boxes.longest_sides(people.boxes_xyxy) * exam.full_scale >= least_px, 3])
    return float(rows_px[LEAST_WITNESSES - 1]) if len(rows_px) >= LEAST_WITNESSES else None


def _closer_looks(exam: Examination, coarse: Detections) -> list[Look]:
    lengths_px = boxes.longest_sides(coarse.boxes_xyxy) * exam.full_scale
    is_person = exam.are_people(coarse.label_ids)
    wanted = (is_person & (coarse.scores < SURE_SCORE)) | (lengths_px * COARSE_SCALE < CLEAR_PX)
    rows = np.flatnonzero(wanted)[np.argsort(-(coarse.scores + is_person)[wanted])][:MOST_CLOSER]
    scales = np.clip(CLOSER_PX / lengths_px[rows], *CLOSER_ZOOMS) * exam.full_scale
    return [exam.in_one_piece(look) for look in exam.around(coarse.boxes_xyxy[rows], scales)]


def _combined(coarse: Detections, held: np.ndarray, fine: Detections, scale: float) -> Detections:
    """The mean of the two views of each object. A view that missed it counts as a score of 0."""

    def coarse_shares(found: Detections) -> np.ndarray:
        weights = np.minimum(boxes.longest_sides(found.boxes_xyxy) * scale * COARSE_SCALE / CLEAR_PX, 1) ** 2
        return weights / (weights + 1)

    rows, matches = boxes.overlapping_pairs(coarse.boxes_xyxy, fine.boxes_xyxy)
    iou = boxes.iou(coarse.boxes_xyxy[rows], fine.boxes_xyxy[matches])
    pairs: dict[int, int] = {}
    pair_greedily(pairs, rows, matches, iou * (iou > SAME_IOU) * (coarse.label_ids[rows] == fine.label_ids[matches]))
    rows, matches = np.fromiter(pairs, np.intp), np.fromiter(pairs.values(), np.intp)
    shares, xyxy = coarse_shares(coarse), coarse.boxes_xyxy.copy()
    held[rows] = True
    scores = coarse.scores * np.where(held, shares, 1)
    scores[rows] += (1 - shares[rows]) * fine.scores[matches]
    xyxy[rows] += (1 - shares[rows, None]) * (fine.boxes_xyxy[matches] - xyxy[rows])
    new = fine[np.delete(np.arange(len(fine)), matches)]
    return Detections.join(
        [replace(coarse, boxes_xyxy=xyxy, scores=scores), replace(new, scores=new.scores * (1 - coarse_shares(new)))]
    )
