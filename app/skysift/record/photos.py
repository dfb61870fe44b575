"""The pictures of each find and candidate, as files."""

# pathlib interns every name, which costs a long search megabytes.
# ruff: noqa: PTH105, PTH108, PTH110, PTH118, PTH123, PTH202

import os
from pathlib import Path

import cv2
import numpy as np

from skysift.geo.pictures import Pictures

THUMBNAIL_QUALITY, CONTEXT_QUALITY = 90, 72
MARK_BGR = (200, 70, 255)
MARK_GAP_PX = 8


def picture_names(kind: str, number: int) -> tuple[str, str]:
    """The thumbnail, and the context picture."""
    return f"{kind}-{number}.jpg", f"{kind}-{number}-context.jpg"


def encoded(pictures: Pictures) -> tuple[bytes, bytes]:
    thumbnail, context = (cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR) for rgb in pictures[:2])
    x1, y1, x2, y2 = map(round, pictures.box_in_context_xyxy)
    cv2.rectangle(context, (x1 - MARK_GAP_PX, y1 - MARK_GAP_PX), (x2 + MARK_GAP_PX, y2 + MARK_GAP_PX), MARK_BGR, 2)
    return _jpeg(thumbnail, THUMBNAIL_QUALITY), _jpeg(context, CONTEXT_QUALITY)


def _jpeg(image_bgr: np.ndarray, quality: int) -> bytes:
    return cv2.imencode(".jpg", image_bgr, (cv2.IMWRITE_JPEG_QUALITY, quality))[1].tobytes()


def store_picture(folder: Path, name: str, jpeg: bytes) -> int:
    """No bytes remove it. Returns the size of the one that it replaced.

    Only a picture that has a predecessor to lose is written aside first; that doubles the cost.
    """
    path, partial = os.path.join(folder, name), os.path.join(folder, "partial")
    replaced_bytes = os.path.getsize(path) if (is_there := os.path.exists(path)) else 0
    if jpeg:
        with open(partial if is_there else path, "wb") as file:
            file.write(jpeg)
        if is_there:
            os.replace(partial, path)
    elif is_there:
        os.unlink(path)
    return replaced_bytes


def read_thumbnail_rgb(folder: Path, find_id: int) -> np.ndarray | None:
    try:
        with open(os.path.join(folder, picture_names("find", find_id)[0]), "rb") as file:
            jpeg = file.read()
    except OSError:
        return None
    bgr = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR) if jpeg else None
    return None if bgr is None else cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB)
