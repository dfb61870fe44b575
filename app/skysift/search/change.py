"""Places that changed between two frames once the camera's motion is taken out."""

import cv2
import numpy as np

from skysift.boxes import NO_BOXES
from skysift.search.motion import Motion

LEAST_CHANGE = 14  # grey levels; sensor noise and compression stay below it
EDGE_ALLOWANCE = 0.35  # of local contrast, for resampling and parallax
BLOCK_PX = 4
NEIGHBOURS = np.ones((3, 3), np.uint8)


def changed_boxes(motion: Motion, frame_wh: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
    """Boxes in frame pixels, and the peak change in each."""
    grey = motion.grey
    height, width = grey.shape
    # Where the last frame has nothing to show, the copy stays as it is and so shows no change.
    expected = cv2.warpPerspective(
        motion.grey_before, motion.grey_homography, (width, height), grey.copy(), borderMode=cv2.BORDER_TRANSPARENT
    )
    # An edge that is merely misplaced has contrast in both frames. Something that came or went has it in one.
    contrast = cv2.min(*(cv2.morphologyEx(image, cv2.MORPH_GRADIENT, NEIGHBOURS) for image in (grey, expected)))
    excess = cv2.addWeighted(cv2.absdiff(grey, expected), 1, contrast, -EDGE_ALLOWANCE, 0)
    peaks = cv2.dilate(excess, np.ones((BLOCK_PX, BLOCK_PX), np.uint8), anchor=(0, 0))[::BLOCK_PX, ::BLOCK_PX]
    outlines, _ = cv2.findContours((peaks > LEAST_CHANGE).view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    if not outlines:
        return NO_BOXES, np.zeros(0, np.float32)
    blocks = [(x, y, x + w, y + h) for x, y, w, h in map(cv2.boundingRect, outlines)]
    strengths = np.array([peaks[y1:y2, x1:x2].max() for x1, y1, x2, y2 in blocks], np.float32)
    zoom = (BLOCK_PX * frame_wh[0] / width, BLOCK_PX * frame_wh[1] / height)
    return (np.array(blocks) * (zoom * 2)).astype(np.float32), strengths
