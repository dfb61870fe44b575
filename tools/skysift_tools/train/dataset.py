"""Labelled pictures in VisDrone's layout, and the split into training and validation flights."""

import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from skysift.errors import UsageError

CLASSES = ("person", "vehicle")
IGNORE = -1
# VisDrone category to our class. Bicycles (3) and motorbikes (10) are background.
VISDRONE_CLASSES = {0: IGNORE, 1: 0, 2: 0, 4: 1, 5: 1, 6: 1, 7: IGNORE, 8: IGNORE, 9: 1, 11: IGNORE}
VALIDATION_ONE_IN = 16


@dataclass(frozen=True)
class Picture:
    path: Path
    boxes_xyxy: np.ndarray
    class_ids: np.ndarray  # IGNORE marks a region that is neither object nor background

    @property
    def flight(self) -> str:
        return self.path.stem.split("_")[0]


def read_visdrone(data: Path, labels: Path | None) -> list[Picture]:
    """`data` holds `images/` and `annotations/`, or just the pictures when `labels` names the other folder."""
    images = data / "images" if (data / "images").is_dir() else data
    labels = labels or data / "annotations"
    paths = sorted(path for path in images.glob("*") if path.suffix.lower() in (".jpg", ".jpeg", ".png"))
    if not paths:
        raise UsageError(f"{images} holds no JPEG or PNG pictures. Give a folder with images/ and annotations/.")
    return [_read_labels(path, labels / f"{path.stem}.txt") for path in paths]


def _read_labels(image: Path, labels: Path) -> Picture:
    if not labels.is_file():
        raise UsageError(f"{image.name} has no labels: {labels} is missing. Name their folder with --labels.")
    rows = []
    for number, line in enumerate(labels.read_text("utf-8-sig", errors="replace").splitlines(), 1):
        if not line.strip():
            continue
        try:
            x, y, width, height, _, category = (int(field) for field in line.split(",")[:6])
        except ValueError:
            raise UsageError(
                f"{labels}, line {number}: expected left,top,width,height,score,category but found {line[:60]!r}."
            ) from None
        if category in VISDRONE_CLASSES and width > 0 and height > 0:
            rows.append((x, y, x + width, y + height, VISDRONE_CLASSES[category]))
    table = np.array(rows, np.float32).reshape(-1, 5)
    return Picture(image, table[:, :4], table[:, 4].astype(np.int64))


def split_by_flight(pictures: list[Picture]) -> tuple[list[Picture], list[Picture]]:
    """Training and validation pictures. Pictures of one flight look alike, so a flight stays on one side."""
    flights = sorted({picture.flight for picture in pictures}, key=lambda name: zlib.crc32(name.encode()))
    if len(flights) < 2:
        raise UsageError("All pictures are of one flight (the name up to the first '_'). Validation needs a second.")
    held_out = set(flights[: max(1, len(flights) // VALIDATION_ONE_IN)])
    return [p for p in pictures if p.flight not in held_out], [p for p in pictures if p.flight in held_out]
