"""Coverage cells as polygons."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np

from skysift.geo.grid import BLOCK_CELLS, Block, Cover, cell_deg

SHEET_BLOCKS = 384  # along a side: over 20 km. Outlines are cut at a sheet's edge, and so at 180 degrees.

Ring = list[list[float]]  # longitude and latitude, closed
Polygon = list[Ring]  # the outer ring anticlockwise, then its holes


def coverage_polygons(blocks: Iterable[Block], with_holes: bool = True) -> dict[Cover, list[Polygon]]:
    """Without holes, polygons are cut open at each gap, which a map that ignores holes would paint over."""
    from rasterio.features import shapes  # 35 MB, which a CSV or GPX does not need

    polygons: dict[Cover, list[Polygon]] = defaultdict(list)
    for origin_xy, cells in sheets(blocks, SHEET_BLOCKS):
        cuts = [] if with_holes else _rows_where_holes_begin(shapes(cells, mask=cells > 0))
        for top, bottom in pairwise([0, *cuts, len(cells)]):
            band, band_xy = cells[top:bottom], np.add(origin_xy, (0, top))
            for shape, value in shapes(band, mask=band > 0):
                rings = [np.column_stack(cell_deg(*(ring + band_xy).T)[::-1]).round(7) for ring in shape["coordinates"]]
                polygons[Cover(int(value))].append([ring.tolist() for ring in rings])
    return dict(sorted(polygons.items(), reverse=True))


def sheets(blocks: Iterable[Block], side_blocks: int) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Neighbouring blocks as one grid, and the cell at its north-west corner."""
    groups: dict[tuple[int, int], list[Block]] = defaultdict(list)
    blocks = list(blocks)
    west, north = (min((block[axis] for block in blocks), default=0) for axis in (0, 1))
    for block in blocks:
        groups[(block.x - west) // side_blocks, (block.y - north) // side_blocks].append(block)
    for group in groups.values():
        corners_xy = np.array([block[:2] for block in group]) * BLOCK_CELLS
        origin_xy = corners_xy.min(0)
        cells = np.zeros((corners_xy.max(0) - origin_xy + BLOCK_CELLS)[::-1], np.uint8)
        for (x, y), block in zip(corners_xy - origin_xy, group, strict=True):
            cells[y : y + BLOCK_CELLS, x : x + BLOCK_CELLS] = block.cells
        yield origin_xy, cells


def _rows_where_holes_begin(shapes: Iterable[tuple[dict, float]]) -> list[int]:
    holes = (ring for shape, _ in shapes for ring in shape["coordinates"][1:])
    return sorted({int(min(y for _, y in ring)) for ring in holes})
