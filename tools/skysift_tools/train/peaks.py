"""ScaleFlow's rule for its two thresholds: the upper edge of the low peak in the histogram of uncertainties."""

import numpy as np

BINS = 40
RANGE_QUANTILE = 0.995  # a few outliers would squeeze the rest into the first bins
DEVIATIONS = 2  # the paper's alpha
MOST_VALLEY_SHARE = 0.5  # of the lower peak
NOISE_DEVIATIONS = 3  # of that peak's count
LEAST_SIDE_SHARE = 0.05


def two_peak_thresholds(uncertainties: np.ndarray) -> tuple[float, float] | None:
    """From rows of class and location uncertainty. None unless both have two peaks."""
    valleys = [valley(column) for column in uncertainties.T]
    if None in valleys:
        return None
    low = uncertainties[(uncertainties < np.array(valleys)).all(1)]
    return upper_edge(low) if len(low) >= LEAST_SIDE_SHARE * len(uncertainties) else None


def upper_edge(peak: np.ndarray) -> tuple[float, float]:
    by_class, by_location = peak.mean(0) + DEVIATIONS * peak.std(0)
    return round(float(by_class), 4), round(float(by_location), 4)


def histogram(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return np.histogram(values, BINS, (0, np.quantile(values, RANGE_QUANTILE) or 1))


def valley(values: np.ndarray) -> float | None:
    """The bimodal method: smooth until at most two peaks are left, and take the lowest point between them.

    Any ripple would pass for a second peak, so the valley must be deep, with a fair share of the values on each side.
    """
    counts, edges = histogram(values)
    heights = counts.astype(float)
    while len(peaks := _peaks(heights)) > 2:
        heights = np.convolve(np.pad(heights, 1, "edge"), (0.25, 0.5, 0.25), "valid")
    if len(peaks) < 2:
        return None
    lowest = peaks[0] + heights[peaks[0] : peaks[1]].argmin()
    place = float(edges[lowest : lowest + 2].mean())
    peak = heights[peaks].min()
    is_deep = heights[lowest] <= min(MOST_VALLEY_SHARE * peak, peak - NOISE_DEVIATIONS * np.sqrt(peak))
    return place if is_deep and LEAST_SIDE_SHARE <= (values < place).mean() <= 1 - LEAST_SIDE_SHARE else None


def _peaks(heights: np.ndarray) -> np.ndarray:
    """A flat top counts once, at its end."""
    slopes = np.sign(np.diff(np.pad(heights, 1, constant_values=-1)))
    turns = np.flatnonzero(slopes)
    return turns[1:][np.diff(slopes[turns]) < 0] - 1
