"""Which pictures are held out. Pictures of one flight look alike, so a flight stays on one side."""

import re
import zlib
from collections import Counter
from pathlib import Path

import numpy as np

SMALL_SET_SHARE = 0.15
LARGE_SET_ONE_IN = 16
ENOUGH_PICTURES = 150  # past this many, more validation pictures cost more than they tell
FEWEST_PICTURES = 15


def flight_of(path: Path) -> str:
    return _original(path).split("_")[0]


def _original(path: Path) -> str:
    """Roboflow's altered copies of a picture differ only after `.rf.`."""
    return path.stem.partition(".rf.")[0]


def _wanted(count: int) -> int:
    return max(1, count // LARGE_SET_ONE_IN, min(round(count * SMALL_SET_SHARE), ENOUGH_PICTURES))


def _shuffled(flights: list[str]) -> list[str]:
    """The same order on every machine, and hardly changed by a new flight."""
    return sorted(set(flights), key=lambda name: (zlib.crc32(name.encode(errors="replace")), name))


def hold_flights(flights: list[str], class_counts: np.ndarray, one_in_16: bool = False) -> np.ndarray:
    """Which pictures to hold out, given each one's flight and boxes of each class. None, if no flight will do.

    `one_in_16` takes that many of the flights whatever their size, and more only if they are too little to score on.
    """
    order, sizes, names = _shuffled(flights), Counter(flights), np.array(flights)
    wanted = _wanted(len(flights))
    held = np.zeros(len(flights), bool)
    if one_in_16 and len(order) > 1:
        first = np.isin(names, order[: max(1, len(order) // LARGE_SET_ONE_IN)])
        held = first if class_counts[~first].any() or not class_counts.any() else held
        wanted = min(wanted, FEWEST_PICTURES)
    # Flights that fit come first. Then the smallest of the others, up to half of the set.
    for flight in sorted(order, key=lambda flight: sizes[flight] if sizes[flight] > 1.5 * wanted else 0):
        needs_objects = class_counts.any() and not class_counts[held].any()
        if held.sum() >= wanted and not needs_objects:
            break
        more = held | (names == flight)
        is_useful = class_counts[more].any() or not needs_objects
        has_some = held.sum() >= wanted / 2 and not needs_objects
        if is_useful and more.sum() <= (1.5 * wanted if has_some else len(flights) / 2):
            held = more if _leaves_every_class(class_counts, more, held) else held
    for counts in class_counts.T:  # a class that validation lacks has no score
        for flight in sorted(set(names[counts > 0]), key=lambda flight: (sizes[flight], flight)):
            if counts[held].any():
                break
            more = held | (names == flight)
            if more.sum() <= len(flights) / 2 and _leaves_every_class(class_counts, more, held):
                held = more
    return held


def _leaves_every_class(class_counts: np.ndarray, more: np.ndarray, held: np.ndarray) -> bool:
    return bool((class_counts[~more].any(0) == class_counts[~held].any(0)).all())


def are_enough(held: np.ndarray, class_counts: np.ndarray) -> bool:
    return bool(held.sum() >= _wanted(len(held)) / 2 and (class_counts[held].any() or not class_counts.any()))


def hold_block(paths: list[Path], class_counts: np.ndarray) -> np.ndarray:
    """The last run of pictures, in name order, that has a fair share of the objects. It has few neighbours outside."""
    keys = [_natural(path) for path in paths]
    ranks = {key: rank for rank, key in enumerate(sorted(set(keys)))}
    places, length = np.array([ranks[key] for key in keys]), _wanted(len(ranks))
    counts = np.zeros((len(ranks) + 1, class_counts.shape[1]))
    np.add.at(counts, places + 1, class_counts)
    before = counts.cumsum(0)
    inside, total = before[length:] - before[:-length], before[-1]
    shares = inside.sum(1) / max(total.sum(), 1)
    is_fair = np.abs(shares * len(ranks) / length - 1) <= 0.5
    classes_kept = (inside < total).sum(1)
    is_divided = (shares > 0) & (shares < 1)
    start = np.lexsort((np.arange(len(inside)), is_fair, (inside > 0).sum(1), classes_kept, is_divided, shares < 1))[-1]
    return (places >= start) & (places < start + length) & (len(ranks) > 1)


def _natural(path: Path) -> str:
    """frame9 comes before frame10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(path.parent / _original(path)).lower())
