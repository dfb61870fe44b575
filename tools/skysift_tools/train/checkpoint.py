"""A run's saved state."""

import hashlib
import pickle
from pathlib import Path
from typing import Any

import torch

from skysift.errors import UsageError
from skysift_tools.train.dataset import DataSet

CHECKPOINT_FILE = "checkpoint.pt"


def fingerprint(data: DataSet) -> str:
    """It stays the same when the data is moved, or copied to another machine."""
    digest = hashlib.sha256(repr(data.classes).encode())
    for picture in data.training:
        digest.update(ascii(picture.path.name).encode() + picture.boxes_xyxy.tobytes() + picture.class_ids.tobytes())
    return digest.hexdigest()


def read_checkpoint(out: Path) -> dict[str, Any] | None:
    if not (path := out / CHECKPOINT_FILE).exists():
        return None
    try:
        return torch.load(path, map_location="cpu")
    except (RuntimeError, OSError, EOFError, pickle.UnpicklingError):
        raise UsageError(f"{path} is corrupt. Delete it to train afresh, or give another --out.") from None


def write_checkpoint(out: Path, state: dict[str, Any]) -> None:
    partial = out / "checkpoint.partial"
    torch.save(state, partial)
    partial.replace(out / CHECKPOINT_FILE)
