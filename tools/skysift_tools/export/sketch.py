"""The report's map, as numbers for an SVG, and how much of an area was examined."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from rasterio.features import rasterize
from rasterio.transform import Affine

from skysift.geo.earth import offset_ne_m
from skysift.geo.grid import Block, Cover, cell_xy
from skysift_tools.export.boundary import Area
from skysift_tools.export.outlines import sheets
from skysift_tools.export.search import Search

WIDTH, MOST_HEIGHT, LEAST_HEIGHT, MARGIN = 1000, 640, 300, 50
LEAST_SPAN_M = 60.0
MOST_LABELS, LETTER_WH = 100, (10, 13)
SHARE_SHEET_BLOCKS = 32  # a long boundary is slow to draw, so it is drawn once for many blocks


def sketch(search: Search, finds: Sequence[dict[str, Any]]) -> dict[str, Any] | None:
    """None when nothing has a position. Points are longitude and latitude."""
    placed = [find for find in finds if find["point"]]
    lines = [[(one.lon_deg, one.lat_deg) for one in line] for track in search.tracks for line in track.lines]
    covers = {cover: [ring for rings in polygons for ring in rings] for cover, polygons in search.coverage.items()}
    borders = [ring for area in search.areas for ring in area.rings]
    groups: list[Any] = [*lines, *borders, *(ring for rings in covers.values() for ring in rings)]
    if not (points := [find["point"] for find in placed] + [point for group in groups for point in group]):
        return None

    def metres(points_deg: Any) -> np.ndarray:
        north_m, east_m = offset_ne_m(points[0][1], points[0][0], *np.array(points_deg, float).T[::-1])
        return np.column_stack((east_m, -north_m))

    all_m = metres(points)
    span_m, middle_m = np.maximum(np.ptp(all_m, axis=0), LEAST_SPAN_M), (all_m.min(0) + all_m.max(0)) / 2
    per_m = float(min((np.array((WIDTH, MOST_HEIGHT)) - 2 * MARGIN) / span_m))
    height = max(round(span_m[1] * per_m) + 2 * MARGIN, LEAST_HEIGHT)

    def drawn(points_deg: Any) -> list[list[float]]:
        return ((metres(points_deg) - middle_m) * per_m + (WIDTH / 2, height / 2)).round(1).tolist()

    def path(parts: Iterable[Any]) -> str:
        return "".join("M" + " ".join(f"{x},{y}" for x, y in drawn(part)) for part in parts)

    marks_xy = drawn([find["point"] for find in placed]) if placed else []
    marks = [(find, *xy, (find["error_m"] or 0) * per_m) for find, xy in zip(placed, marks_xy, strict=True)]
    bar_m = _round_length(WIDTH / 5 / per_m)
    return {
        "width": WIDTH,
        "height": height,
        "examined": path(covers.get(Cover.EXAMINED, ())),
        "unverified": path(covers.get(Cover.UNVERIFIED, ())),
        "boundary": path(borders),
        "track": path(lines),
        "marks": marks[::-1],
        "labels": _clear_of_each_other(marks[:MOST_LABELS]),
        "bar_m": bar_m,
        "bar": round(bar_m * per_m),
    }


def examined_shares(area: Area, blocks: Iterable[Block]) -> tuple[float, float]:
    """Of the area: with a measured height, and with a guessed one."""
    rings_xy = [np.column_stack(cell_xy(*np.array(ring).T[::-1])) for ring in area.rings]
    origin_xy, far_xy = rings_xy[0].min(0), rings_xy[0].max(0)
    sizes = [abs(np.sum(x[:-1] * y[1:] - x[1:] * y[:-1])) / 2 for x, y in ((ring - origin_xy).T for ring in rings_xy)]
    shape = {"type": "Polygon", "coordinates": [ring.tolist() for ring in rings_xy]}
    counts = np.zeros(len(Cover))
    for corner_xy, cells in sheets(blocks, SHARE_SHEET_BLOCKS):
        if (corner_xy + cells.shape[::-1] > origin_xy).all() and (corner_xy < far_xy).all():
            inside = rasterize([shape], cells.shape, transform=Affine.translation(*corner_xy), dtype="uint8")
            counts += np.bincount(cells[inside > 0], minlength=len(Cover))
    shares = counts / max(sizes[0] - sum(sizes[1:]), counts.sum(), 1)
    return float(shares[Cover.EXAMINED]), float(shares[Cover.UNVERIFIED])


def _clear_of_each_other(marks: list[Any]) -> list[Any]:
    """Numbers that overprint would be misread. The first marks matter most."""
    kept: list[Any] = []
    for find, x, y, _ in marks:
        width = LETTER_WH[0] * len(str(find["mark"]))
        if all(abs(y - top) > LETTER_WH[1] or x > left + wide or left > x + width for _, left, top, wide in kept):
            kept.append((find, x, y, width))
    return kept


def _round_length(most_m: float) -> float:
    power = 10 ** math.floor(math.log10(most_m))
    return max(step * power for step in (1, 2, 5) if step * power <= most_m)
