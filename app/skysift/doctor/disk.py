"""Whether a flight can be written, and for how long."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from skysift.doctor.findings import Finding, failure, ok, warning
from skysift.keeping import record_reserve_bytes
from skysift.record import recorder, stills
from skysift.record.spacing import GUESSED_CROSSING_S
from skysift.settings import Settings

RECORD_BYTES_PER_S = 100_000  # with many finds and their pictures
STILL_BYTES_PER_PX = 0.25  # of ground from the air; what a camera sees on the bench packs far smaller
STILL_EVERY_S = GUESSED_CROSSING_S * (1 - stills.OVERLAPS[0])
FLIGHT_MIN = 30
CLEARING = "Copy old flights off and delete them, or fit a larger card."


def disk_findings(out: Path, settings: Settings, size_wh: tuple[int, int]) -> Iterator[Finding]:
    """Nothing is left behind, not even the folder."""
    try:
        folder = next(path for path in (out.absolute(), *out.absolute().parents) if path.exists())
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(bytes(4096))
            os.fsync(file.fileno())
        free_bytes = shutil.disk_usage(folder).free
    except OSError as error:
        cure = "Check the folder's owner, and that its disk is neither full nor read-only. Or give another --out."
        yield failure(f"Cannot write to {out}: {error.strerror}.", cure)
        return
    words, spare_bytes = f"{out.absolute()} has {free_bytes / 1e9:.1f} GB free", free_bytes - recorder.RESERVE_BYTES
    if spare_bytes <= 0:
        yield failure(f"{words}, so only finds would be kept.", CLEARING)
        return
    yield _room(f"{words}: the record has", spare_bytes, "record_mb", settings.record_mb, RECORD_BYTES_PER_S)
    if settings.stills:
        bytes_per_s = STILL_BYTES_PER_PX * size_wh[0] * size_wh[1] / STILL_EVERY_S
        spare_bytes = max(free_bytes - record_reserve_bytes(settings), 0)
        yield _room(
            f"Stills, one every {STILL_EVERY_S:g} s, have", spare_bytes, "stills_mb", settings.stills_mb, bytes_per_s
        )


def _room(what: str, spare_bytes: int, key: str, most_mb: float, bytes_per_s: float) -> Finding:
    minutes = min(spare_bytes, most_mb * 1e6) / bytes_per_s / 60
    words = f"{what} room for about {minutes:.0f} minutes."
    if minutes >= FLIGHT_MIN:
        return ok(words)
    return warning(words, CLEARING if spare_bytes < most_mb * 1e6 else f"Raise {key}, which is {most_mb:g}.")
