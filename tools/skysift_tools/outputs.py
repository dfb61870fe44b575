"""A tool's output folder."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from skysift.record.folder import claimed, move_aside


@contextmanager
def claimed_afresh(out: Path, source: Path, names: Sequence[str], say: Callable[[str], object]) -> Iterator[None]:
    """Holds the folder, with what an earlier run left under these names moved aside."""
    with claimed(out, source, names):
        if aside := move_aside(out, names):
            say(f"The earlier results in {out} are now in {aside}.")
        yield
