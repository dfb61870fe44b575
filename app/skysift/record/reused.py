"""The picture that an encoder is given. A new one for each frame fragments glibc's heap by hundreds of megabytes."""

from collections.abc import Sequence

import av
import numpy as np


def refilled(picture: av.VideoFrame | None, yuv: Sequence[np.ndarray]) -> av.VideoFrame:
    """Give back what it last returned, or None for a new size. libx264 keeps a copy of its own."""
    height, width = yuv[0].shape
    picture = picture or av.VideoFrame(width, height, "yuv420p")
    for plane, source in zip(picture.planes, yuv, strict=True):
        rows = np.frombuffer(memoryview(plane), np.uint8).reshape(-1, plane.line_size)
        rows[: plane.height, : plane.width] = source
    return picture
