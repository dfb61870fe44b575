"""Ground heights from SRTM and GeoTIFF files.

The files are resampled, a small tile at a time, onto one grid of latitude and longitude. A query is then plain
array arithmetic, whatever the files' number, size and coordinate systems.
"""

import math
import re
import warnings
import zipfile
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import rasterio
from numpy.typing import ArrayLike
from rasterio._err import CPLE_BaseError  # which rasterio raises, but exports nowhere else
from rasterio.errors import CRSError, NotGeoreferencedWarning, RasterioError
from rasterio.warp import transform, transform_bounds
from rasterio.windows import Window

from skysift.errors import UsageError, unreadable
from skysift.geo.earth import metres_per_degree, offset_ne_m, wrapped_deg

WGS84 = "EPSG:4326"
SUFFIXES = {".hgt", ".zip", ".tif", ".tiff"}
QUALITY_LAYER = re.compile(r".*_(num|hem)", re.IGNORECASE)  # ASTER and Copernicus put these beside the heights
READ_ERRORS = (RasterioError, CPLE_BaseError, CRSError, OSError)
GDAL_OPTIONS = {
    "GDAL_DISABLE_READDIR_ON_OPEN": "EMPTY_DIR",  # no side-car files, which could name a URL
    "GDAL_CACHEMAX": 16_000_000,
}
METRES_PER_UNIT = {
    **dict.fromkeys(("m", "metre", "metres", "meter", "meters"), 1.0),
    **dict.fromkeys(("ft", "foot", "feet", "international foot"), 0.3048),
    **dict.fromkeys(("us survey foot", "us survey feet", "us-ft", "ftus", "foot_us"), 1200 / 3937),
    **dict.fromkeys(("cm", "centimetre", "centimeter"), 0.01),
}
LOWEST_M, HIGHEST_M = -500, 9000  # beyond these is a void that the file does not declare
FINEST_STEP_M = 1.0  # a photogrammetric model's centimetres would need hundreds of tiles for one frame
COARSEST_STEP_DEG = 1 / 1200
TILE_STEPS = 128
TILE_POSTS = TILE_STEPS + 1
TILES_KEPT = 256  # 17 MB
PROJECTED_POSTS = 17  # along a tile's side; between them, a projection is straight to about a centimetre
ON_POST = 1e-4  # of a step
KEY_ROW = 2**24  # more than there are tiles round the world
CURE = "Give an SRTM .hgt file, a GeoTIFF of heights, or a folder of them."


class Elevation:
    """Where files overlap the finest is used, and coarser ones fill its voids. For use by one thread."""

    def __init__(self, path: Path | str):
        self.faults: list[str] = []  # files of a folder that are not used, and parts that could not be read
        self._rasters = sorted(self._find_rasters(Path(path)), key=lambda raster: raster.spacing_m)
        self.spacing_m = self._rasters[0].spacing_m
        self._origin_deg, self._step_deg = self._rasters[0].grid_deg()
        self._tiles_m = np.empty((TILES_KEPT * TILE_POSTS, TILE_POSTS), np.float32)  # one below another
        self._slots: OrderedDict[int, int] = OrderedDict()  # by tile key, the least recently used first

    def heights_m(self, lat_deg: ArrayLike, lon_deg: ArrayLike) -> np.ndarray:
        """Bilinear, in the files' own vertical datum. NaN outside them and in voids."""
        lats_deg, lons_deg = np.broadcast_arrays(np.asarray(lat_deg, float), np.asarray(lon_deg, float))
        heights_m = np.full(lats_deg.shape, np.nan)
        is_place = (np.abs(lats_deg) <= 90) & (np.abs(lons_deg) <= 360)
        rows = (lats_deg[is_place] - self._origin_deg[0]) / self._step_deg[0]
        columns = (lons_deg[is_place] - self._origin_deg[1]) / self._step_deg[1]
        heights_m[is_place] = self._on_grid_m(rows, columns)
        return heights_m

    def _on_grid_m(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        tile_rows, tile_columns = np.floor(rows / TILE_STEPS), np.floor(columns / TILE_STEPS)
        point_keys = (tile_rows * KEY_ROW + tile_columns).astype(np.int64)
        keys, tile_numbers = np.unique(point_keys, return_inverse=True)
        if len(keys) > TILES_KEPT:
            heights_m, is_early = np.empty(len(rows)), tile_numbers < len(keys) // 2
            for half in (is_early, ~is_early):
                heights_m[half] = self._on_grid_m(rows[half], columns[half])
            return heights_m
        slots = np.array([self._slot(key) for key in keys.tolist()], int)[tile_numbers]
        rows = rows - tile_rows * TILE_STEPS + slots * TILE_POSTS
        return _bilinear(self._tiles_m, rows, columns - tile_columns * TILE_STEPS)

    def _slot(self, key: int) -> int:
        if key not in self._slots:
            tile_row = round(key / KEY_ROW)
            tile_m = self._resampled_m(tile_row, key - tile_row * KEY_ROW)
            slot = len(self._slots) if len(self._slots) < TILES_KEPT else self._slots.popitem(last=False)[1]
            self._tiles_m[slot * TILE_POSTS : (slot + 1) * TILE_POSTS] = tile_m
            self._slots[key] = slot
        self._slots.move_to_end(key)
        return self._slots[key]

    def _resampled_m(self, tile_row: int, tile_column: int) -> np.ndarray:
        steps = np.linspace(0, TILE_STEPS, PROJECTED_POSTS)
        lats_deg = (self._origin_deg[0] + (tile_row * TILE_STEPS + steps) * self._step_deg[0]).clip(-90, 90)
        lons_deg = self._origin_deg[1] + (tile_column * TILE_STEPS + steps) * self._step_deg[1]
        tile_m = np.full((TILE_POSTS, TILE_POSTS), np.nan)
        for raster in self._rasters:
            if raster.touches(lats_deg, lons_deg) and (is_void := np.isnan(tile_m)).any():
                try:
                    tile_m[is_void] = raster.tile_m(lats_deg, lons_deg)[is_void]
                except READ_ERRORS:  # in flight, a bad block must cost only its own heights
                    if (fault := _damaged(raster.path)) not in self.faults:
                        self.faults.append(fault)
        return tile_m

    def _find_rasters(self, path: Path) -> list["_Raster"]:
        try:
            if not path.exists():
                raise UsageError(f"{path} does not exist. {CURE}")
            if not path.is_dir():
                return _rasters_in(path)
            files = sorted(file for file in path.iterdir() if file.suffix.lower() in SUFFIXES and file.name[0] != ".")
        except OSError as error:
            raise unreadable(error, path) from None
        rasters = []
        for file in files:
            try:
                rasters += [] if QUALITY_LAYER.fullmatch(file.stem) else _rasters_in(file)
            except UsageError as error:
                self.faults.append(str(error))
        if not rasters:
            raise UsageError(self.faults[0] if self.faults else f"{path} holds no elevation files. {CURE}")
        return rasters


class _Raster:
    """One file. It is open only while it is read, since a folder may hold thousands."""

    def __init__(self, path: Path, zipped_name: str = ""):
        self.path = path
        self._gdal_name = f"/vsizip/{{{path.resolve()}}}/{zipped_name}" if zipped_name else str(path.resolve())
        self._driver = "SRTMHGT" if zipped_name or path.suffix.lower() == ".hgt" else "GTiff"
        try:
            with self._opened() as file:
                _check_holds_heights(file, path)
                self._crs, self._shape = file.crs, file.shape
                self._map_from_pixel = np.array(file.transform[:6]).reshape(2, 3)
                unit_m = _height_unit_m(file, path)
                self._scale_m, self._offset_m = file.scales[0] * unit_m, file.offsets[0] * unit_m
                self._measure()
                if not zipped_name:  # a zip that is cut off does not open at all
                    _check_end(file, path)
        except READ_ERRORS:
            if self._driver == "SRTMHGT":
                raise UsageError(
                    f"{path} is not a whole SRTM tile, or has lost the name that places it, such as N47E008.hgt. "
                    "Download it again and keep its name."
                ) from None
            raise UsageError(f"{path} is not a readable GeoTIFF with a place on Earth. {CURE}") from None

    def grid_deg(self) -> tuple[tuple[float, float], tuple[float, float]]:
        """The origin and steps of a grid that suits this file. On its own posts, resampling changes nothing."""
        per_degree_m = metres_per_degree(self._centre_deg[0])
        (lon_step, skew, _), (_, lat_step, _) = np.abs(self._map_from_pixel)
        if self._crs.is_geographic and not skew and self.spacing_m >= FINEST_STEP_M:
            lon_deg, lat_deg = self._map_from_pixel @ (0.5, 0.5, 1)
            lat_step, lon_step = (step / math.ceil(step / COARSEST_STEP_DEG - ON_POST) for step in (lat_step, lon_step))
            return (lat_deg, lon_deg), (lat_step, lon_step)
        step_m = max(self.spacing_m / 4, FINEST_STEP_M)  # finer than the posts, so that ridges keep their height
        lat_step, lon_step = (min(step_m / degree_m, COARSEST_STEP_DEG) for degree_m in per_degree_m)
        return self._centre_deg, (lat_step, lon_step)

    def touches(self, lats_deg: np.ndarray, lons_deg: np.ndarray) -> bool:
        west, south, east, north = self._bounds_deg
        width_deg = east - west if east > west else east - west + 360
        apart_deg = abs(wrapped_deg((lons_deg[0] + lons_deg[-1]) / 2 - west - width_deg / 2))
        return lats_deg[0] <= north and lats_deg[-1] >= south and 2 * apart_deg <= width_deg + np.ptp(lons_deg)

    def tile_m(self, lats_deg: np.ndarray, lons_deg: np.ndarray) -> np.ndarray:
        """Heights at a tile's posts, given the few latitudes and longitudes that are to be projected."""
        tile_m = np.full((TILE_POSTS, TILE_POSTS), np.nan)
        with self._opened() as file:
            posts = self._posts(lats_deg, lons_deg)
            last = np.reshape(self._shape, (2, 1, 1)) - 1
            is_inside = ((posts >= -0.5 - ON_POST) & (posts <= last + 0.5 + ON_POST)).all(axis=0)
            if not is_inside.any():
                return tile_m
            rows, columns = posts.clip(0, last)[:, is_inside]  # an edge post stands for its whole pixel
            stride = max(int(FINEST_STEP_M / 2 / self.spacing_m), 1)
            wanted_rows, wanted_columns = (
                np.arange(int(along.min()), min(math.ceil(along.max()) + stride, size), stride)
                for along, size in zip((rows, columns), self._shape, strict=True)
            )
            window_m = self._read_m(file, wanted_rows, wanted_columns, stride)
        rows, columns = (
            ((along - wanted[0]) / stride).clip(0, len(wanted) - 1)
            for along, wanted in ((rows, wanted_rows), (columns, wanted_columns))
        )
        tile_m[is_inside] = _bilinear(window_m, rows, columns)
        return tile_m

    def _posts(self, lats_deg: np.ndarray, lons_deg: np.ndarray) -> np.ndarray:
        """The file's row and column at each of the tile's posts. GDAL has allowed for pixel-is-point already."""
        all_lons_deg, all_lats_deg = np.meshgrid(lons_deg, lats_deg)
        map_xy = np.array(transform(WGS84, self._crs, all_lons_deg.ravel(), all_lats_deg.ravel()))
        if self._crs.is_geographic:  # a file may count longitude from 0 to 360
            map_xy[0] = np.unwrap(map_xy[0], period=360)
            map_xy[0] -= 360 * np.round((map_xy[0].mean() - self._centre_xy[0]) / 360)
        pixel_xy = np.linalg.solve(self._map_from_pixel[:, :2], map_xy - self._map_from_pixel[:, 2:])
        sparse = pixel_xy[::-1].reshape(2, PROJECTED_POSTS, PROJECTED_POSTS) - 0.5
        between = np.linspace(0, PROJECTED_POSTS - 1, TILE_POSTS)
        weights = (1 - np.abs(between[:, None] - np.arange(PROJECTED_POSTS))).clip(0)
        return weights @ sparse @ weights.T

    def _read_m(self, file: rasterio.DatasetReader, rows: np.ndarray, columns: np.ndarray, stride: int) -> np.ndarray:
        """Rows are skipped here, not by GDAL, which would look for overviews wherever the file says they are."""
        spans = [(rows[0], len(rows))] if stride == 1 else [(row, 1) for row in rows]
        windows = (Window(columns[0], top, columns[-1] - columns[0] + 1, height) for top, height in spans)
        stored = np.ma.vstack([file.read(1, window=window, masked=True)[:, ::stride] for window in windows])
        heights_m = np.ma.filled(stored.astype(float), np.nan) * self._scale_m + self._offset_m
        return np.where((heights_m > LOWEST_M) & (heights_m < HIGHEST_M), heights_m, np.nan)

    def _measure(self) -> None:
        height, width = self._shape
        corners_xy = self._map_from_pixel @ ((0, width, 0, width), (0, 0, height, height), (1, 1, 1, 1))
        self._bounds_deg = transform_bounds(self._crs, WGS84, *corners_xy.min(axis=1), *corners_xy.max(axis=1))
        self._centre_xy = corners_xy.mean(axis=1)
        neighbours_xy = self._centre_xy[:, None] + np.insert(self._map_from_pixel[:, :2], 0, 0, axis=1)
        lons_deg, lats_deg = np.array(transform(self._crs, WGS84, *neighbours_xy))
        if not (np.isfinite([*self._bounds_deg, *lons_deg]).all() and (np.abs(lats_deg) <= 91).all()):
            raise CRSError("its coordinates do not suit its coordinate system")
        self._centre_deg = float(lats_deg[0]), float(lons_deg[0])
        self.spacing_m = float(np.hypot(*offset_ne_m(*self._centre_deg, lats_deg, lons_deg)).max())

    @contextmanager
    def _opened(self) -> Iterator[rasterio.DatasetReader]:
        """The driver is named, or a file in one of GDAL's other formats could point at the network."""
        with rasterio.Env(**GDAL_OPTIONS), warnings.catch_warnings():
            warnings.simplefilter("ignore", NotGeoreferencedWarning)
            with rasterio.open(self._gdal_name, driver=self._driver) as file:
                yield file


def _rasters_in(path: Path) -> list[_Raster]:
    if not path.is_file():
        raise UsageError(f"{path} is not a file. {CURE}")
    if path.suffix.lower() != ".zip":
        return [_Raster(path)]
    try:
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if name.lower().endswith(".hgt") and Path(name).name[0] != "."]
    except (zipfile.BadZipFile, OSError):
        raise UsageError(_damaged(path)) from None
    if not names:
        raise UsageError(f"{path} holds no .hgt file. If it holds GeoTIFFs, unpack it and give their folder.")
    return [_Raster(path, name) for name in names]


def _check_holds_heights(file: rasterio.DatasetReader, path: Path) -> None:
    if file.count > 2 or file.dtypes[0].startswith("complex") or (file.dtypes[0] == "uint8" and file.scales[0] == 1):
        raise UsageError(
            f"{path} is a picture, such as a map or a hillshade, not heights. "
            "Give the elevation model itself (DEM, DTM or DSM), with one band of 16 bits or more."
        )
    if not file.crs or file.transform.is_identity or file.transform.is_degenerate:
        raise UsageError(
            f"{path} does not say where it is on Earth. Export it as a GeoTIFF with its coordinate system inside."
        )


def _check_end(file: rasterio.DatasetReader, path: Path) -> None:
    """A download that stopped early is better found before the flight."""
    try:
        file.read(1, window=Window(file.width - 1, file.height - 1, 1, 1))
    except READ_ERRORS:
        raise UsageError(_damaged(path)) from None


def _height_unit_m(file: rasterio.DatasetReader, path: Path) -> float:
    unit = (file.units[0] or "").strip().lower()
    if unit in METRES_PER_UNIT:
        return METRES_PER_UNIT[unit]
    if not unit and (not file.crs.is_projected or file.crs.linear_units_factor[1] == 1):
        return 1.0
    cause = f"gives heights in '{unit}'" if unit else "has a map in feet, and does not say what its heights are in"
    raise UsageError(f"{path} {cause}. Name the unit, m or ft, with: rio edit-info --bidx 1 --units ft FILE")


def _damaged(path: Path) -> str:
    return f"{path} is damaged or cut off. Download it again."


def _bilinear(grid: np.ndarray, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """A point on a post is not spoilt by a void or an edge next to it."""
    top, left = (rows + ON_POST).astype(int), (columns + ON_POST).astype(int)
    down, across = rows - top, columns - left
    width, values = grid.shape[1], grid.ravel()
    upper_left = top * width + left
    lower_left, to_right = upper_left + width * (down > ON_POST), across > ON_POST
    upper = values[upper_left] * (1 - across) + values[upper_left + to_right] * across
    lower = values[lower_left] * (1 - across) + values[lower_left + to_right] * across
    return upper + (lower - upper) * down
