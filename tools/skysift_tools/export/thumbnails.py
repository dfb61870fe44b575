"""A stored thumbnail, put back in its place in a frame that is lost."""

from collections.abc import Sequence

import cv2
import numpy as np

from skysift.geo.pictures import THUMBNAIL_PX, context_zoom, thumbnail_look
from skysift.record.photos import MARK_BGR, MARK_GAP_PX, picture_names
from skysift.search.looks import Look
from skysift_tools.export.record import Record

MARK_DIFFERENCE = 200  # summed over the colours; JPEG washes a thin line out
LEAST_MARK_SHARE = 0.3  # in a corner of the frame, half of the mark is cut off


def placed_thumbnail(record: Record, kind: str, number: int) -> tuple[np.ndarray, Look] | None:
    """Its pixels, no larger than they were in the frame, and the part of the frame that they show."""
    find, _, is_pictured = record.flight.origins[kind, number]
    thumbnail_bgr, context_bgr = (_decoded(record.picture(name)) for name in picture_names(kind, number))
    if not is_pictured or thumbnail_bgr is None or context_bgr is None:
        return None
    if not (reach_wh := _context_reach_wh(context_bgr, find.box_xyxy)):
        return None
    look = thumbnail_look(find.box_xyxy, reach_wh)
    size_wh = [min(side, THUMBNAIL_PX) for side in look.canvas_wh]
    return cv2.resize(cv2.cvtColor(thumbnail_bgr, cv2.COLOR_BGR2RGB), size_wh, interpolation=cv2.INTER_AREA), look


def _decoded(jpeg: bytes | None) -> np.ndarray | None:
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR) if jpeg else None


def _context_reach_wh(context_bgr: np.ndarray, box_xyxy: Sequence[float]) -> tuple[int, int] | None:
    """Where the context picture ends in the frame, by the mark drawn on it.

    Near the frame's edge a thumbnail is off centre, and the record does not say where that edge is. The context
    picture is wider, so it ends at any edge that matters.
    """
    zoom, corners = context_zoom(box_xyxy), np.reshape(box_xyxy, (2, 2))
    width, height = np.rint((corners[1] - corners[0]) / zoom).astype(int) + 2 * MARK_GAP_PX
    outline = np.pad(np.zeros((height - 1, width - 1), np.float32), 1, constant_values=1)
    likeness = np.maximum(1 - np.abs(context_bgr - np.array(MARK_BGR)).sum(2) / MARK_DIFFERENCE, 0)
    padded = np.pad(likeness.astype(np.float32), MARK_GAP_PX + 1)
    if min(np.subtract(padded.shape, outline.shape)) < 0:
        return None
    _, best, _, mark_xy = cv2.minMaxLoc(cv2.matchTemplate(padded, outline, cv2.TM_CCORR))
    if best < LEAST_MARK_SHARE * outline.sum():
        return None
    right, bottom = corners[0] + (np.subtract(context_bgr.shape[1::-1], mark_xy) + 1) * zoom
    return round(right), round(bottom)
