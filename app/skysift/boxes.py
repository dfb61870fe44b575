"""Geometry of axis-aligned boxes, held as rows of x1, y1, x2, y2. Pairwise functions broadcast."""

import numpy as np

NO_BOXES = np.zeros((0, 4), np.float32)
DIRECT_PAIRS = 150_000


def sizes(boxes: np.ndarray) -> np.ndarray:
    return boxes[..., 2:] - boxes[..., :2]


def centres(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def areas(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def longest_sides(boxes: np.ndarray) -> np.ndarray:
    return np.maximum(boxes[..., 2] - boxes[..., 0], boxes[..., 3] - boxes[..., 1])


def shortest_sides(boxes: np.ndarray) -> np.ndarray:
    return np.minimum(boxes[..., 2] - boxes[..., 0], boxes[..., 3] - boxes[..., 1])


def grown(boxes: np.ndarray, margin: np.ndarray | float) -> np.ndarray:
    """`margin` is one number, or an array that broadcasts against rows of x, y."""
    return np.concatenate((boxes[..., :2] - margin, boxes[..., 2:] + margin), -1)


def grown_by_share(boxes: np.ndarray, share: float) -> np.ndarray:
    """Of each box's longest side."""
    return grown(boxes, share * longest_sides(boxes)[:, None])


def clipped(boxes: np.ndarray, size_wh: tuple[int, int]) -> np.ndarray:
    return np.minimum(np.maximum(boxes, 0), np.array(size_wh * 2, boxes.dtype))


def sides_nearest_edge(boxes: np.ndarray, size_wh: tuple[int, int]) -> np.ndarray:
    """For each box, the index of the side that is nearest to its edge of the frame."""
    return np.abs(boxes - (0, 0, *size_wh)).argmin(1)


def overlap_areas(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    sides = np.maximum(np.minimum(a[..., 2:], b[..., 2:]) - np.maximum(a[..., :2], b[..., :2]), 0)
    return sides[..., 0] * sides[..., 1]


def iou(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    overlap = overlap_areas(a, b)
    return overlap / (areas(a) + areas(b) - overlap + 1e-9)


def share_inside(inner: np.ndarray, outer: np.ndarray) -> np.ndarray:
    return overlap_areas(inner, outer) / (areas(inner) + 1e-9)


def contains(outer: np.ndarray, inner: np.ndarray) -> np.ndarray:
    within = (outer[..., :2] <= inner[..., :2]) & (outer[..., 2:] >= inner[..., 2:])
    return within[..., 0] & within[..., 1]


def overlapping_pairs(a: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Indices into `a` and `b` of every pair that overlaps, in no set order."""
    if len(a) * len(b) > DIRECT_PAIRS and len(a) > 1:
        # Each half of `a` meets only the part of `b` near it, so a crowd does not cost its size squared.
        middles = centres(a)
        found = []
        for half in np.array_split(np.argsort(middles[:, np.ptp(middles, axis=0).argmax()]), 2):
            near = np.flatnonzero(((b[:, :2] < a[half, 2:].max(0)) & (b[:, 2:] > a[half, :2].min(0))).all(1))
            i, j = overlapping_pairs(a[half], b[near])
            found.append((half[i], near[j]))
        i, j = map(np.concatenate, zip(*found, strict=True))
        return i, j
    (left, top, right, bottom), (x1, y1, x2, y2) = a.T[..., None], np.ascontiguousarray(b.T)
    return np.divmod(np.flatnonzero((left < x2) & (right > x1) & (top < y2) & (bottom > y1)), max(len(b), 1))
