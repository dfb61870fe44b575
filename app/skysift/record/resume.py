"""Whether a run carries on the search that its results folder holds, or begins another."""

import secrets
import time
from dataclasses import dataclass
from pathlib import Path

from skysift.boot import this_boot
from skysift.record.entries import FORMAT_VERSION, Entry
from skysift.record.flight import Flight, read_flight
from skysift.record.folder import LOG, RECORD

RESTART_WITHIN_S = 600.0
SAME_BOOT_S = 5.0


@dataclass(frozen=True)
class Identity:
    """What a run is of."""

    source: str
    search: str | None  # the user's name for it
    is_live: bool
    fingerprint: str | None  # of a folder's files and the settings


def now() -> Entry:
    return {"clock_s": round(time.time(), 2), "uptime_s": round(time.monotonic(), 2)}


def flight_to_continue(out: Path, run: Identity) -> Flight | None:
    log = out / RECORD / LOG
    flight = read_flight(log) if log.is_file() else None
    if not (flight and flight.start) or flight.start["search"] != run.search:
        return None
    goes_on = run.search or _is_restart(flight, run) or (is_cut_short(flight, run) and flight.progress.get("done"))
    return flight if goes_on else None


def is_cut_short(flight: Flight, run: Identity) -> bool:
    """Its last run was of this same folder, and did not reach the end."""
    is_same = run.fingerprint and run.fingerprint == flight.start.get("fingerprint") == flight.progress.get(
        "fingerprint"
    )
    return bool(is_same) and not flight.is_completed


def start_entry(flight: Flight, run: Identity) -> Entry:
    entry = {
        "kind": "start",
        "format_version": FORMAT_VERSION,
        "search_id": flight.start.get("search_id") or secrets.randbits(32),
        "source_path": str(Path(run.source).resolve()) if Path(run.source).exists() else None,
    }
    return entry | vars(run) | now() | {"is_resumed": is_cut_short(flight, run), "boot_id": this_boot()}


def _is_restart(flight: Flight, run: Identity) -> bool:
    """A board's clock jumps when it gets the time, so Linux's word for which boot this is comes first.

    Elsewhere both clocks must agree, since one with no battery wakes up at the time it was switched off.
    """
    if not (run.is_live and flight.start["is_live"]) or flight.is_completed or flight.start["source"] != run.source:
        return False
    by_clock_s, by_uptime_s = (value - flight.alive[key] for key, value in now().items())
    boot_id = flight.start.get("boot_id")
    is_same_boot = boot_id == this_boot() if boot_id else abs(by_clock_s - by_uptime_s) < SAME_BOOT_S
    return is_same_boot and 0 <= by_uptime_s < RESTART_WITHIN_S
