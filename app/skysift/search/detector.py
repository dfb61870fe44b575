"""Runs canvases through the model, on one thread or several, and brings the boxes back to frame pixels."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from skysift import boxes
from skysift.detections import Candidates, Table
from skysift.frame import Pixels
from skysift.search.canvas import PASS_COST_PX, Canvas
from skysift.search.looks import SEAM_OVERLAP_PX, Look, divided, total_px
from skysift.search.packing import Packer
from skysift.search.stages import StageClock

EDGE_PX = 2.0  # on the canvas: a box this near to a crop's edge may go on beyond it
EDGE_SHARE = 0.04  # of its length, for a large box


class CanvasModel(Protocol):
    labels: list[str]
    input_wh: tuple[int, int]
    step_px: int | None
    switch_cost_px: int  # going from one input size to another takes as long as this many pixels

    def detect(self, canvas_rgb: np.ndarray) -> Candidates: ...


@dataclass
class Sightings(Table):
    """Candidates in frame pixels."""

    boxes_xyxy: np.ndarray
    label_scores: np.ndarray
    cut: np.ndarray  # by an edge of the look that is not an edge of the frame


class Detector:
    """Small canvases scale badly inside a runtime, so each thread has its own copy of the model."""

    def __init__(self, models: Sequence[CanvasModel]):
        self.labels = models[0].labels
        self.packer = Packer(models[0].input_wh, models[0].step_px, models[0].switch_cost_px)
        self.passes = 0
        self.clocks = [StageClock() for _ in models]  # the first is the calling thread's
        self._models = models
        self._workers = ThreadPoolExecutor(len(models), "detect")

    @property
    def threads(self) -> int:
        return len(self._models)

    def plan(self, looks: Sequence[Look]) -> list[Canvas]:
        """Canvases for these looks: as few as possible, but one for each thread when there is enough work."""
        pieces = [piece for look in looks for piece in self.packer.pieces(look)]
        area_px = total_px(pieces)
        shares = min(self.threads, int(area_px / (2 * PASS_COST_PX)))
        if shares < 2 or not self.packer.step_px:
            return self.packer.pack(pieces)
        pieces = [part for piece in pieces for part in _sliced(piece, round(piece.canvas_area_px * shares / area_px))]
        groups: list[list[Look]] = [[] for _ in range(shares)]
        for piece in sorted(pieces, key=lambda piece: -piece.canvas_area_px):
            min(groups, key=total_px).append(piece)
        return [canvas for group in groups for canvas in self.packer.pack(group)]

    def run(self, pixels: Pixels, canvases: Sequence[Canvas]) -> list[Sightings]:
        """Results come in the order of `canvases`, however the threads fare."""

        def share(thread: int) -> list[Sightings]:
            clock, found = self.clocks[thread], []
            if thread:
                clock.start()
            for canvas in canvases[thread :: self.threads]:
                canvas_rgb = canvas.paint(pixels)
                clock.lap("pixels")
                candidates = self._models[thread].detect(canvas_rgb)
                clock.lap("model")
                found.append(_to_frame(candidates, canvas, pixels.size_wh))
                clock.lap("boxes")
            return found

        self.clocks[0].lap("planning")
        others = [self._workers.submit(share, thread) for thread in range(1, min(self.threads, len(canvases)))]
        shares = [share(0), *(other.result() for other in others)]
        for canvas in canvases:
            self.packer.used(canvas)
        self.passes += len(canvases)
        return [shares[index % self.threads][index // self.threads] for index in range(len(canvases))]


def _sliced(look: Look, count: int) -> list[Look]:
    """Across its longer side, which makes the shortest seams."""
    if count < 2:
        return [look]
    width, height = look.canvas_wh
    most_px = 2 * (max(width, height) // count // 2) + SEAM_OVERLAP_PX
    return divided(
        look, (most_px, height + 2 * SEAM_OVERLAP_PX) if width > height else (width + 2 * SEAM_OVERLAP_PX, most_px)
    )


def _to_frame(candidates: Candidates, canvas: Canvas, frame_wh: tuple[int, int]) -> Sightings:
    """A box belongs to the slot that its centre is in; one centred on the gutter is dropped."""
    slots = np.array([(*slot[1:], *slot.look.canvas_wh, *slot.look.rect) for slot in canvas.slots], np.float32)
    slots[:, 2:4] += slots[:, :2]
    centres = boxes.centres(candidates.boxes_xyxy)
    rows, owner = boxes.overlapping_pairs(np.hstack((centres, centres)), slots[:, :4])
    on_canvas, in_frame = slots[owner, :4], slots[owner, 4:]
    corners = candidates.boxes_xyxy[rows].reshape(-1, 2, 2).clip(on_canvas[:, None, :2], on_canvas[:, None, 2:])
    longest_px = boxes.longest_sides(candidates.boxes_xyxy[rows])
    at_edge = np.abs(corners.reshape(-1, 4) - on_canvas) < np.maximum(EDGE_PX, EDGE_SHARE * longest_px)[:, None]
    cut = (at_edge & (in_frame != (0, 0, *frame_wh))).any(1)
    zoom = boxes.sizes(in_frame) / boxes.sizes(on_canvas)
    xyxy = ((corners - on_canvas[:, None, :2]) * zoom[:, None] + in_frame[:, None, :2]).reshape(-1, 4)
    return Sightings(xyxy, candidates.label_scores[rows], cut)[boxes.sizes(xyxy).min(1) >= 0.5]
