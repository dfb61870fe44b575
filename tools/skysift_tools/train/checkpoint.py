"""A run's saved state."""

import hashlib
import io
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from skysift.errors import UsageError
from skysift.record.whole import written_whole
from skysift_tools.train.dataset import DataSet

CHECKPOINT_FILE = "checkpoint.pt"


@dataclass
class Run:
    data: str  # its fingerprint
    classes: list[str]
    asked_start: str
    start: str
    start_weights: dict[str, torch.Tensor]
    terms: str
    lost_classes: list[str]
    is_tuning: bool
    least_rate_share: float
    steps: int
    steps_done: int = 0
    weights: dict[str, torch.Tensor] | None = None  # the best so far, for another run to start from
    trainer: dict[str, Any] | None = None
    resolution: str = "full"


def fingerprint(data: DataSet) -> str:
    """It stays the same when the data is moved, or copied to another machine."""
    digest = hashlib.sha256(repr(data.classes).encode())
    for picture in data.training:
        digest.update(ascii(picture.path.name).encode() + picture.boxes_xyxy.tobytes() + picture.class_ids.tobytes())
    return digest.hexdigest()


def read_checkpoint(out: Path) -> Run | None:
    if not (path := out / CHECKPOINT_FILE).exists():
        return None
    try:
        return Run(**torch.load(path, map_location="cpu"))
    except Exception:  # unpickling raises whatever it trips on
        raise UsageError(f"{path} is corrupt, or from another version of skysift. Give another --out.") from None


def write_checkpoint(out: Path, run: Run) -> None:
    stored = io.BytesIO()
    torch.save(vars(run), stored)  # to a file, it would hide the cause of a failure
    with written_whole(out / CHECKPOINT_FILE) as file:
        file.write(stored.getbuffer())
