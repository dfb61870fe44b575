"""The types that pass between stages: tables of parallel arrays, one row an object."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from skysift.boxes import NO_BOXES

PERSON, VEHICLE = "person", "vehicle"

TableT = TypeVar("TableT", bound="Table")


class Table:
    """Row selection and joining for a dataclass whose fields are arrays of one length."""

    boxes_xyxy: np.ndarray

    def __len__(self) -> int:
        return len(self.boxes_xyxy)

    def __getitem__(self: TableT, rows: Any) -> TableT:
        return type(self)(*(column[rows] for column in vars(self).values()))

    @classmethod
    def join(cls: type[TableT], tables: Sequence[TableT]) -> TableT:
        return cls(*map(np.concatenate, zip(*(vars(table).values() for table in tables), strict=True)))


@dataclass
class Candidates(Table):
    """A model's boxes before suppression."""

    boxes_xyxy: np.ndarray
    label_scores: np.ndarray  # boxes x labels


@dataclass
class Detections(Table):
    """One row for each cluster of candidates, best first."""

    boxes_xyxy: np.ndarray
    scores: np.ndarray
    label_ids: np.ndarray
    class_uncertainty: np.ndarray
    location_uncertainty: np.ndarray

    @classmethod
    def none(cls) -> "Detections":
        empty = np.zeros(0, np.float32)
        return cls(NO_BOXES, empty, np.zeros(0, np.intp), empty, empty)

    @property
    def uncertainties(self) -> np.ndarray:
        return np.column_stack((self.class_uncertainty, self.location_uncertainty))


@dataclass
class Objects(Table):
    """What a frame is known to hold."""

    boxes_xyxy: np.ndarray
    scores: np.ndarray
    label_ids: np.ndarray
    track_ids: np.ndarray
    seen: np.ndarray  # false when the box comes from memory
    sightings: np.ndarray
    evidence: np.ndarray  # the score over all looks so far, which finds are decided on
    velocities_px_s: np.ndarray  # over the ground
