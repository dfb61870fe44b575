"""Pictures that are the same file under two names."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

SAMPLE_BYTES = 4096


def copied(paths: Sequence[Path], others: Sequence[Path]) -> set[Path]:
    """Those of `paths` with the same bytes as one of `others`. Only files that agree so far are read further."""
    for mark in (_size, _middle, _digest):
        mark_once = cache(mark)
        shared = set(map(mark_once, paths)) & set(map(mark_once, others)) if paths else set()
        paths, others = ([path for path in side if shared and mark_once(path) in shared] for side in (paths, others))
    return set(paths)


def _size(path: Path) -> object:
    return path.stat().st_size


def _middle(path: Path) -> object:
    with path.open("rb") as file:
        file.seek(path.stat().st_size // 2)
        return hash(file.read(SAMPLE_BYTES))


def _digest(path: Path) -> object:
    return hashlib.sha256(path.read_bytes()).digest()
