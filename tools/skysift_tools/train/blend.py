"""Keeping no more of a fine-tuning's change than its gain needs.

A few pictures of one place make a network forget people everywhere else, and their own validation cannot show it.
Weights part of the way back to the start forget far less, and often score as well.
"""

import copy
from collections.abc import Sequence

import numpy as np

from skysift_tools.train.dataset import DataSet
from skysift_tools.train.finders import FloatModel
from skysift_tools.train.network import Trainable
from skysift_tools.train.validate import ap50, find_all, mean_points, mistakes

SHARES = (0.25, 0.5, 0.75, 1.0)
KEPT_GAIN_SHARE = 0.85
SLACK_POINTS = 0.5


def least_change(start: Trainable, tuned: Trainable, data: DataSet, alert_score: float) -> tuple[Trainable, float]:
    """The blend, and the share of the change that it has."""

    def merits(network: Trainable) -> tuple[float, float]:
        finds = find_all(FloatModel(network, data.classes, exact=False), data.validation)
        return mean_points(ap50(finds, data.validation, data.classes)), -mistakes(finds, data.validation, alert_score)

    blends = [_blended(start, tuned, share) for share in SHARES]
    chosen = first_good_enough(merits(start), [merits(network) for network in blends])
    return blends[chosen], SHARES[chosen]


def first_good_enough(before: Sequence[float], after: Sequence[Sequence[float]]) -> int:
    """Of rows of AP50 and another merit: the first with most of the best gain in both, or else the best in AP50."""
    table = np.array(after)
    best = table.max(0)
    slack = np.maximum((1 - KEPT_GAIN_SHARE) * (best - before), (SLACK_POINTS, 0))
    is_enough = (table >= best - slack).all(1)
    return int(is_enough.argmax() if is_enough.any() else table[:, 0].argmax())


def _blended(start: Trainable, tuned: Trainable, share: float) -> Trainable:
    blend = copy.deepcopy(tuned)
    for name, value in blend.state_dict().items():
        if value.is_floating_point():
            value.lerp_(start.state_dict()[name].to(value.device), 1 - share)
    return blend
