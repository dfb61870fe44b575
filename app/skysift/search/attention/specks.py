"""Specks that stand out from the ground round them, as a person too small for a coarse look does."""

import cv2
import numpy as np

from skysift.frame import Pixels
from skysift.search.looks import Look

SPECK_WH = (3, 5)  # at the look's scale
SURROUND_WH = (11, 13)
CELL_PX = 8
CLUTTER_CELLS = (5, 5)
LEAST_CONTRAST = 6  # grey levels
CELL = np.ones((CELL_PX, CELL_PX), np.uint8)
NEIGHBOURS = np.ones((3, 3), np.uint8)


def speck_boxes(pixels: Pixels, look: Look, most: int) -> np.ndarray:
    """In frame pixels, the plainest first."""
    grey = cv2.cvtColor(pixels.crop_rgb(look.rect, look.canvas_wh), cv2.COLOR_RGB2GRAY)
    contrast = cv2.absdiff(cv2.blur(grey, SPECK_WH), cv2.blur(grey, SURROUND_WH), grey)
    contrast = cv2.dilate(contrast, CELL, anchor=(0, 0))[::CELL_PX, ::CELL_PX]
    # Along an edge, or in a bush, the neighbouring cells have as much contrast.
    merits = contrast - 1.5 * cv2.blur(contrast.astype(np.float32), CLUTTER_CELLS)
    rows, columns = np.nonzero((merits == cv2.dilate(merits, NEIGHBOURS)) & (merits > LEAST_CONTRAST))
    best = np.argsort(-merits[rows, columns], kind="stable")[:most]
    corners_xy = np.column_stack((columns[best], rows[best])) * CELL_PX
    cells_xyxy = np.hstack((corners_xy, corners_xy + CELL_PX)) / look.scale + look.rect[:2] * 2
    return cells_xyxy.astype(np.float32)
