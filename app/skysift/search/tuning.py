"""The settings that the search follows."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    full_scale: float = 1.0
    every: int = 1
    cluster_iou: float = 0.5
    alert_score: float = 0.4
    class_uncertainty: float = 0.02
    location_uncertainty: float = 0.05
    revisit_s: float = 5.0
