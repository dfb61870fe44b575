"""Every method is a small policy on the one engine."""

from skysift.search.policies.base import Policy
from skysift.search.policies.plain import Resize, Tiles, Whole
from skysift.search.policies.scaleflow import ScaleFlow
from skysift.search.policies.selective import OneTile, SelectiveTiles
from skysift.search.policies.sift import Sift

POLICIES: dict[str, type[Policy]] = {
    "sift": Sift,
    "scaleflow": ScaleFlow,
    "stp": SelectiveTiles,
    "tiles": Tiles,
    "one-tile": OneTile,
    "whole": Whole,
    "resize": Resize,
}
