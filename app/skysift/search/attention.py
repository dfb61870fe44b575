"""Reasons to look somewhere. Each gives boxes in frame pixels."""

from functools import cache

import cv2
import numpy as np

from skysift import boxes
from skysift.search.change import changed_boxes
from skysift.search.memory import NEVER_S, TileMemory
from skysift.search.motion import Motion
from skysift.search.tracks import Tracks, at_frame_edge

Box = tuple[float, float, float, float]

STRIP_OVERLAP_PX = 44  # into examined ground, so that what the frame's edge cut is seen whole
STRIP_PATIENCE = 0.6  # pixels of depth x seconds of waiting that a strip must gather
SLIVER_PX = 8
LONGEST_WAIT_S = 0.5
SWEEP_BANDS = 6
WORTH_SCORE = 0.12
DRIFT_SHARE = 0.25
SPEED_DOUBT = 0.3
CONFIRM_SIGHTINGS = 2


class NewGround:
    """Strips along the edges where unexamined ground has come in. A thin one waits until it is worth a look."""

    def __init__(self) -> None:
        self._debt_px_s = np.zeros(4)
        self._waited_s = np.zeros(4)

    def due(self, memory: TileMemory, elapsed_s: float, scale: float) -> list[Box]:
        unseen = (memory.examined_at_s == NEVER_S).view(np.uint8)
        if np.count_nonzero(unseen) > unseen.size / 2:
            return [(0, 0, *memory.frame_wh)]
        zones = _edge_zones(memory.rows, memory.columns)
        strips = []
        for edge in np.argsort([-np.count_nonzero(unseen & zone) for zone in zones]):
            cells = unseen & zones[edge]
            x, y, width, height = cv2.boundingRect(cells)
            if width:
                mean_depth_px = np.count_nonzero(cells) / max(width, height) * memory.cell_wh[0] * scale
                self._debt_px_s[edge] += max(mean_depth_px - SLIVER_PX, 0) * elapsed_s
                self._waited_s[edge] += elapsed_s
                if self._debt_px_s[edge] < STRIP_PATIENCE and self._waited_s[edge] < LONGEST_WAIT_S:
                    continue
                strip = np.array((x, y, x + width, y + height)) * np.tile(memory.cell_wh, 2)
                strips.append(tuple(boxes.grown(strip, STRIP_OVERLAP_PX / scale).tolist()))
                unseen[memory.cells(strips[-1])] = 0
            self._debt_px_s[edge] = self._waited_s[edge] = 0
        return strips


@cache
def _edge_zones(rows: int, columns: int) -> list[np.ndarray]:
    """For each edge, the cells nearest to it."""
    y, x = np.mgrid[:rows, :columns]
    nearest = np.argmin((y, rows - 1 - y, x, columns - 1 - x), axis=0)
    return [(nearest == edge).view(np.uint8) for edge in range(4)]


def stale_ground(memory: TileMemory, time_s: float, elapsed_s: float, revisit_s: float, scale: float) -> list[Box]:
    """Bands that cannot wait another frame, and one early, so that a hover's sweep is spread over several frames."""
    examined_at_s = memory.examined_at_s
    age_s = np.where(examined_at_s == NEVER_S, 0, time_s - examined_at_s)
    early_s = revisit_s - SWEEP_BANDS * elapsed_s
    stale = (age_s > max(early_s, revisit_s / 2)).view(np.uint8)
    bands = []
    while stale.any():
        top = int(np.where(stale, age_s, 0).max(1).argmax())
        rows = slice(top, top + memory.rows // SWEEP_BANDS + 1)
        if bands and age_s[rows][stale[rows] > 0].max() + elapsed_s <= revisit_s:
            break
        x, y, width, height = cv2.boundingRect(stale[rows])
        band = np.array((x, top + y, x + width, top + y + height)) * np.tile(memory.cell_wh, 2)
        bands.append(tuple(boxes.grown(band, STRIP_OVERLAP_PX / 2 / scale).tolist()))
        stale[memory.cells(bands[-1])] = stale[rows] = 0
    return bands


def doubtful_tracks(tracks: Tracks, time_s: float, frame_wh: tuple[int, int]) -> np.ndarray:
    """Which tracks are unconfirmed, have only now come fully into view, or may have strayed from their box."""
    unseen_s = time_s - tracks.seen_at_s
    drift_px = SPEED_DOUBT * tracks.speeds_px_s * unseen_s
    strayed = drift_px > DRIFT_SHARE * boxes.sizes(tracks.boxes_xyxy).min(1)
    entering = tracks.partial & ~at_frame_edge(tracks.boxes_xyxy, frame_wh)
    unconfirmed = tracks.sightings + tracks.misses < CONFIRM_SIGHTINGS
    just_missed = (tracks.misses == 1) & (tracks.scores > 0.25)
    in_view = boxes.share_inside(tracks.boxes_xyxy, np.array((0, 0, *frame_wh))) > 0.5
    return (
        in_view
        & (tracks.scores > WORTH_SCORE)
        & ((tracks.misses == 0) & (strayed | entering | unconfirmed) | just_missed)
    )
