"""Tracks that need another look."""

import numpy as np

from skysift import boxes
from skysift.search.examination import Examination
from skysift.search.tracks import PARTIAL_CLARITY, TRUSTED_SCORE, Tracks

WORTH_SCORE = 0.15  # weaker tracks are looked at only in passing
CLEAR_WEIGHT = 1.3  # more evidence than one clear look gives
SPEED_DOUBT = 0.3  # the share of a speed that may be wrong,
DRIFT_SHARE = 0.2  # and the share of its width that a box may so drift
MOVER_S = 0.25  # the longest that a moving object goes unseen
FIRST_CHECK_S = 0.95


def doubtful_tracks(tracks: Tracks, exam: Examination) -> np.ndarray:
    """Which are unconfirmed, have only now come fully into view, may have strayed from their box or may be gone."""
    unseen_s, speeds_px_s, scores = exam.frame.time_s - tracks.seen_at_s, tracks.speeds_px_s, tracks.mean_scores
    in_frame = exam.frame_clarities(tracks.boxes_xyxy)
    strayed = SPEED_DOUBT * speeds_px_s * unseen_s > DRIFT_SHARE * boxes.sizes(tracks.boxes_xyxy).min(1)
    stirring = (tracks.stirred_at_s > tracks.seen_at_s) & ((speeds_px_s == 0) | (unseen_s > MOVER_S))
    entering = tracks.partial & (in_frame > PARTIAL_CLARITY)
    unconfirmed = (tracks.sightings == 1) | ((tracks.weights < CLEAR_WEIGHT) & (in_frame >= 1))
    # Slow movement shows no change, so an object is checked again after twice as long as it has been seen to stand.
    unchecked = (scores > TRUSTED_SCORE) & (
        unseen_s > np.maximum(2 * (tracks.seen_at_s - tracks.rest_at_s), FIRST_CHECK_S)
    )
    in_doubt = (tracks.misses == 0) & (scores > WORTH_SCORE) & (strayed | stirring | entering | unconfirmed | unchecked)
    just_missed = (tracks.misses == 1) & (scores > TRUSTED_SCORE)
    in_view = boxes.share_inside(tracks.boxes_xyxy, np.array((0, 0, *exam.frame_wh), np.float32)) > 0.6
    return in_view & (in_doubt | just_missed)
