"""Turning a thermal camera's readings into 8-bit grey, much as its own gain control would.

It is histogram equalisation with a very blurred histogram. Each of a few quantiles adds one soft step to the curve, so
the curve is nearly straight across the ground, and beyond it flattens without clipping. What covers few pixels takes
few grey levels however hot or cold it is. Every width comes from the picture, so the unit does not matter.
"""

import math

import numpy as np

SAMPLES = 4096
QUANTILES = 64
# A step's half-width, in the span of the picture's most even quarter. It gives HIT-UAV's contrast.
WIDTH_IN_SPANS = 5.0
NOISE_LEVELS = 3.0  # the gain stops where the noise's standard deviation reaches this many grey levels
LEAST_NOISE_COUNTS = 0.3  # rounding to whole counts
MOST_WARM_BOOST = 4.0
LEAST_READ_SHARE = 0.05  # with less left, what looked like a no-data border is the ground itself
SETTLE_S = 1.0
MOST_LAG_LEVELS = 48.0
MEMORY_S = 4 * SETTLE_S  # frames further back move the curve by under one grey level

LEVELS = np.arange(255) + 0.5  # a curve is the readings at which the grey passes each of these
STEP_SHAPE_WIDTHS = np.array([-20, -6, -3, -1.7, -1, -0.5, 0, 0.5, 1, 1.7, 3, 6, 20])  # where the curve is worked out


def tone_mapped(readings: np.ndarray) -> np.ndarray:
    """One picture by itself. Pixels that are not finite are black."""
    return _grey(readings, _curve(readings))


class SteadyTone:
    """For video, where a jump in gain would pass for change everywhere."""

    def __init__(self) -> None:
        self._curve: np.ndarray | None = None
        self._time_s = 0.0

    def mapped(self, readings: np.ndarray, time_s: float) -> np.ndarray:
        curve = _curve(readings)
        if self._curve is not None:
            curve = _eased(self._curve, curve, abs(time_s - self._time_s))
        self._curve, self._time_s = curve, time_s
        return _grey(readings, curve)


def _curve(readings: np.ndarray) -> np.ndarray:
    sample, noise = _sample(readings)
    if not sample.size:
        return LEVELS
    quantiles = sample[((np.arange(QUANTILES) + 0.5) * sample.size / QUANTILES).astype(int)]
    span = (quantiles[QUANTILES // 4 :] - quantiles[: -QUANTILES // 4]).min()
    least_noise = LEAST_NOISE_COUNTS if readings.dtype.kind in "iu" else 1e-6 * (np.abs(quantiles).max() or 1)
    width = max(WIDTH_IN_SPANS * span, max(noise, least_noise) * 127.5 / NOISE_LEVELS)
    middle = quantiles[QUANTILES // 2]
    steps = (quantiles - middle) / width
    # A small warm patch, such as a road or an island, gets more than its share, so that people on it stand out.
    crowding = (1 / (1 + (steps[:, None] - steps) ** 2)).sum(1)
    weights = np.where(steps > 0, np.minimum(np.sqrt(crowding.max() / crowding), MOST_WARM_BOOST), 1)
    points = np.sort((steps[1::2, None] + STEP_SHAPE_WIDTHS).ravel())
    offsets = points[:, None] - steps
    rise = np.einsum("ij,j", offsets / np.sqrt(1 + offsets * offsets), weights / weights.sum())
    return middle + width * np.interp(LEVELS, 127.5 * (1 + rise), points)


def _sample(readings: np.ndarray) -> tuple[np.ndarray, float]:
    """Some of the readings in order, and the standard deviation of their noise."""
    flat, stride = readings.ravel(), readings.size // SAMPLES + 1
    while math.gcd(stride, readings.shape[1]) > 1:  # or it would see only a few columns
        stride += 1
    # Two pixels apart, since a camera's own filtering makes next neighbours alike.
    trios = flat.take(np.arange(0, flat.size, stride) + np.array([[-2], [0], [2]]), mode="clip")
    trios = trios.compress(np.isfinite(trios).all(0), axis=1).astype(float)
    if not trios.size:
        return trios, 0.0
    for extreme in (trios.min(), trios.max()):  # a run of either is a no-data border, or saturation
        is_extreme = trios == extreme
        is_read = ~is_extreme.any(0)
        if is_extreme.all(0).any() and is_read.mean() > LEAST_READ_SHARE:
            trios = trios.compress(is_read, axis=1)
    left, centre, right = trios
    roughness = np.abs(left + right - 2 * centre)
    # The roughest tenth is edges. For Gaussian noise the rest averages 1.6 standard deviations.
    return np.sort(centre), float(np.sort(roughness)[: math.ceil(0.9 * roughness.size)].mean()) / 1.6


def _eased(before: np.ndarray, wanted: np.ndarray, elapsed_s: float) -> np.ndarray:
    """The lag is bounded: when the shutter recalibrates or the view swings, the old curve may show nothing at all."""
    lag_levels = np.abs(np.interp(wanted, before, LEVELS) - LEVELS).mean()
    kept = min(math.exp(-elapsed_s / SETTLE_S), MOST_LAG_LEVELS / max(lag_levels, 1))
    points = np.union1d(before, wanted)
    levels = kept * np.interp(points, before, LEVELS) + (1 - kept) * np.interp(points, wanted, LEVELS)
    return np.interp(LEVELS, levels, points)


def _grey(readings: np.ndarray, curve: np.ndarray) -> np.ndarray:
    if readings.dtype.kind == "u" and readings.itemsize == 2:
        counts_per_level = np.diff(np.ceil(curve).clip(0, 2**16), prepend=0, append=2**16).astype(int)
        return np.arange(256, dtype=np.uint8).repeat(counts_per_level).take(readings, mode="clip")
    grey = np.empty(readings.shape, np.uint8)
    for row, grey_row in zip(readings, grey, strict=True):  # by rows, since an orthophoto's indices would fill memory
        grey_row[:] = curve.searchsorted(row, "right") * np.isfinite(row)
    return grey
