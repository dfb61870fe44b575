"""Places that changed between two frames once the camera's motion is taken out."""

import cv2
import numpy as np

from skysift.boxes import NO_BOXES
from skysift.search.motion import Motion

LEAST_CHANGE = 10  # grey levels; sensor noise and compression stay below it
EDGE_ALLOWANCE = 0.15  # of local contrast, for resampling and slight parallax
BLOCK_PX = 4
MOST_CHANGES = 200  # beyond this the whole picture counts as changed
NEIGHBOURS = np.ones((3, 3), np.uint8)
BLOCK = np.ones((BLOCK_PX, BLOCK_PX), np.uint8)


def changed_boxes(motion: Motion, frame_wh: tuple[int, int]) -> np.ndarray:
    """In frame pixels, strongest first."""
    grey = motion.grey
    height, width = grey.shape
    # Where the last frame has nothing to show, the copy stays as it is and so shows no change.
    expected = cv2.warpPerspective(
        motion.grey_before, motion.grey_homography, (width, height), grey.copy(), borderMode=cv2.BORDER_TRANSPARENT
    )
    contrast = cv2.morphologyEx(expected, cv2.MORPH_GRADIENT, NEIGHBOURS)
    excess = cv2.addWeighted(cv2.absdiff(grey, expected), 1, contrast, -EDGE_ALLOWANCE, 0)
    peaks = np.ascontiguousarray(cv2.dilate(excess, BLOCK, anchor=(0, 0))[::BLOCK_PX, ::BLOCK_PX])
    outlines, _ = cv2.findContours((peaks > LEAST_CHANGE).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    if not outlines:
        return NO_BOXES
    if len(outlines) > MOST_CHANGES:
        return np.array([(0, 0, *frame_wh)], np.float32)
    blocks = [(x, y, x + w, y + h) for x, y, w, h in map(cv2.boundingRect, outlines)]
    blocks.sort(key=lambda block: -int(peaks[block[1] : block[3], block[0] : block[2]].max()))
    return np.array(blocks, np.float32) * (BLOCK_PX * motion.shrink)
