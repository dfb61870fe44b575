"""Tracks that need another look, and how to look at them."""

import numpy as np

from skysift import boxes
from skysift.search.examination import Examination
from skysift.search.looks import Look
from skysift.search.tracks import TRUSTED_SCORE, Tracks

WORTH_SHARE = 0.7  # of the alert score; weaker tracks are looked at only while there are few looks
FEW_LOOKS = 6
CLEAR_WEIGHT = 1.3  # more evidence than one clear look gives
AMPLE_WEIGHT = 2.2
DISPUTED_WEIGHT = 4.5
SURE_SHARE = 1.5
SPEED_DOUBT = 0.3  # the share of a speed that may be wrong,
DRIFT_SHARE = 0.2  # and the share of its width that a box may so drift
FIRST_CHECK_S = 1.9
CREEP_PX_S = 3.0  # too slow to show as change
PERSON_PX = 30  # on the canvas: models tell smaller people from clutter better when they are enlarged
MOST_ZOOM = 1.8
SECOND_OPINION_SCALE = 0.4  # objects so large that models trained on aerial views draw them better when shrunk
COVERED_CLARITY = 0.7
FEW_PEOPLE = 2
FEW_PLAIN_LOOKS = 2
PLAIN_ROOM = 1.7
SLACK_SHARE = 0.05
RUN_LENGTHS_S = 1.5


def doubtful_tracks(tracks: Tracks, exam: Examination) -> np.ndarray:
    """The rows that are unconfirmed, have just come into view, may have strayed or may be gone; strongest first."""
    unseen_s, scores = exam.frame.time_s - tracks.seen_at_s, tracks.mean_scores
    drift_px = DRIFT_SHARE * boxes.shortest_sides(tracks.boxes_xyxy)
    inside = boxes.share_inside(tracks.boxes_xyxy, exam.frame_xyxy)
    is_clear = exam.frame_clarities(tracks.boxes_xyxy) >= 1
    moving = (SPEED_DOUBT * tracks.speeds_px_s * unseen_s > drift_px) | (tracks.stirred_at_s > tracks.seen_at_s)
    entering = tracks.partial & (inside > 0.85)
    unconfirmed = (tracks.sightings == 1) | (tracks.weights < CLEAR_WEIGHT) & is_clear
    # An object is checked again after twice as long as it has been seen to stand.
    patience_s = np.maximum(2 * np.maximum(tracks.seen_at_s - tracks.rest_at_s, drift_px / CREEP_PX_S), FIRST_CHECK_S)
    trusted, present = scores > TRUSTED_SCORE, tracks.misses == 0
    in_doubt = present & (moving | entering | unconfirmed) | trusted & np.where(
        present, unseen_s > patience_s, tracks.misses == 1
    )
    undecided = present & is_clear & (tracks.weights < AMPLE_WEIGHT) & (scores < SURE_SHARE * exam.alert_score)
    disputed = _disputed(tracks, exam) & is_lonely(tracks, exam)
    rows = np.flatnonzero((inside > 0.6) & (in_doubt | undecided | disputed))
    worth = WORTH_SHARE * exam.alert_score
    merits = np.where(disputed, tracks.best_scores, np.where(in_doubt, scores, scores * worth))[rows]
    count = max(np.count_nonzero(merits > worth), round(FEW_LOOKS * exam.roominess**2))
    return rows[np.argsort(-merits)[:count]]


def is_lonely(tracks: Tracks, exam: Examination) -> bool:
    """With few people in view, one more may be the only sign of anyone there, and is worth extra looks."""
    found = exam.are_people(tracks.label_ids) & (tracks.scores >= exam.alert_score) & (tracks.misses == 0)
    return int(np.count_nonzero(exam.frame_clarities(tracks.boxes_xyxy[found]) > 0)) <= FEW_PEOPLE


def _disputed(tracks: Tracks, exam: Examination) -> np.ndarray:
    """People whom one look would have made a find, and another not. One bad look must not lose them."""
    wavering = (tracks.best_scores >= exam.alert_score) & (tracks.scores < exam.alert_score)
    looked_again = (tracks.sightings + tracks.misses > 1) & (tracks.weights < DISPUTED_WEIGHT) & (tracks.misses < 3)
    return wavering & looked_again & exam.are_people(tracks.label_ids)


def looks_at_tracks(tracks: Tracks, exam: Examination, ground: list[Look]) -> list[Look]:
    """Each at the size that a model sees best, unless `ground` will show it well enough."""
    lengths_px = boxes.longest_sides(tracks.boxes_xyxy)
    scales = exam.needed_scales(tracks.boxes_xyxy, exam.full_scale)
    zooms = np.minimum(PERSON_PX / lengths_px, MOST_ZOOM * exam.full_scale)
    scales = np.maximum(scales, zooms * exam.are_people(tracks.label_ids))
    may_run = (tracks.sightings == 1) & (tracks.stirred_at_s >= tracks.seen_at_s)
    slack = SLACK_SHARE + may_run * np.minimum(RUN_LENGTHS_S * (exam.frame.time_s - tracks.seen_at_s), 1)
    regions = boxes.grown(tracks.boxes_xyxy, (slack * lengths_px)[:, None])
    wanted = (scales < SECOND_OPINION_SCALE * exam.full_scale) | (exam.clarities(regions, ground) < COVERED_CLARITY)
    # What the frame's edge cut off last time lies between the box and that edge.
    rows = np.flatnonzero(tracks.partial)
    sides = boxes.sides_nearest_edge(tracks.boxes_xyxy[rows], exam.frame_wh)
    regions[rows, sides] = exam.frame_xyxy[sides]
    return exam.around(regions[wanted], scales[wanted])


def plain_looks(doubtful: Tracks, changed_xyxy: np.ndarray, exam: Examination) -> list[Look]:
    """Wide looks at full scale, as `whole` would have, since a tight or enlarged crop sometimes hides a tiny person.

    Disputed people always get one. So do the strongest few of the changes and of the people not yet found.
    """
    is_tiny = boxes.longest_sides(doubtful.boxes_xyxy) * exam.full_scale < PERSON_PX
    unfound = exam.are_people(doubtful.label_ids) & is_tiny & (doubtful.scores < exam.alert_score)
    disputed = unfound & _disputed(doubtful, exam)
    small_xyxy = changed_xyxy[boxes.longest_sides(changed_xyxy) * exam.full_scale < 2 * PERSON_PX]
    others_xyxy = np.concatenate((small_xyxy, doubtful.boxes_xyxy[unfound & ~disputed]))[:FEW_PLAIN_LOOKS]
    return exam.around(np.concatenate((doubtful.boxes_xyxy[disputed], others_xyxy)), room=PLAIN_ROOM)
