"""From a model's output tensors to candidate boxes in canvas pixels. Nothing is suppressed here."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from skysift.detections import Candidates
from skysift.inference.labels import LabelMap

GRID_STRIDE_PX = 4
GRID_UNIT_SIZE_PX = 24.0


class Output(NamedTuple):
    """An output tensor as the runtime holds it. Only the few rows that matter are ever dequantised."""

    stored: np.ndarray
    scale: float = 1.0
    zero_point: int = 0

    def real(self, stored: np.ndarray) -> np.ndarray:
        return (stored.astype(np.float32) - self.zero_point) * self.scale

    def level(self, real: float) -> float:
        """The stored value that `real` or more begins at."""
        level = real / self.scale + self.zero_point
        return level if self.stored.dtype.kind == "f" else math.ceil(level)


def grid_boxes(codes: Any, cell_xy: Any, xp: Any) -> Any:
    """Corner boxes from our model's codes. `xp` is numpy, or torch in training."""
    size_px = GRID_UNIT_SIZE_PX * xp.exp(codes[..., 2:])
    centre_px = (cell_xy + 0.5) * GRID_STRIDE_PX + codes[..., :2] * (size_px + 2 * GRID_STRIDE_PX) / 8
    return xp.concatenate((centre_px - size_px / 2, centre_px + size_px / 2), -1)


def decode_grid(outputs: list[Output], labels: LabelMap, floor: float, block: int = 1) -> Candidates:
    """Class logits and box codes, each 1 x rows x columns x channels.

    With a `block` of 2 they are the low band of a picture twice the size: the means of 2x2 of its cells.
    """
    logits, codes = outputs
    by_class = logits.stored.reshape(codes.stored.size // 4, labels.class_count).T
    cells, stored = _reaching(by_class, labels, logits.level(math.log(floor / (1 - floor))))
    cell_yx = np.divmod(cells, logits.stored.shape[2])
    cell_xy = np.array(cell_yx[::-1], np.float32).T * block + (block - 1) / 2
    boxes = grid_boxes(codes.real(codes.stored.reshape(-1, 4)[cells]), cell_xy, np) / block
    return Candidates(boxes, 1 / (1 + np.exp(-logits.real(stored))))


def decode_yolo(outputs: list[Output], labels: LabelMap, floor: float) -> Candidates:
    """1 x (centre, size and class scores) x anchors."""
    table = outputs[0]
    rows = table.stored.reshape(4 + labels.class_count, table.stored.shape[2])
    anchors, stored = _reaching(rows[4:], labels, table.level(floor))
    centre, size = np.hsplit(table.real(rows[:4, anchors].T), 2)
    return Candidates(np.hstack((centre - size / 2, centre + size / 2)), np.minimum(table.real(stored), 1))


def decode_yolo_end2end(outputs: list[Output], labels: LabelMap, floor: float) -> Candidates:
    """1 x boxes x (corners, score and class)."""
    rows = outputs[0].real(outputs[0].stored.reshape(outputs[0].stored.shape[1], 6))
    by_class = (np.arange(labels.class_count)[:, None] == np.rint(rows[:, 5])) * rows[:, 4]
    kept, scores = _reaching(by_class, labels, floor)
    return Candidates(rows[kept, :4], scores)


def _reaching(by_class: np.ndarray, labels: LabelMap, level: float) -> tuple[np.ndarray, np.ndarray]:
    """The columns where some label reaches `level`, and every label's value in them."""
    by_label = [by_class[ids[0]] if len(ids) == 1 else by_class[ids].max(0) for ids in labels.members.values()]
    reached = by_label[0] >= level
    for values in by_label[1:]:
        reached |= values >= level
    columns = np.flatnonzero(reached)
    return columns, np.stack([values[columns] for values in by_label], 1)


Decoder = Callable[[list[Output], LabelMap, float], Candidates]
DECODERS: dict[str, Decoder] = {
    "grid": decode_grid,
    "grid-low-band": partial(decode_grid, block=2),
    "yolo": decode_yolo,
    "yolo-end2end": decode_yolo_end2end,
}
