"""The numbered flight folders, and making room among them."""

import json
import re
import secrets
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from skysift.boot import this_boot
from skysift.record.folder import STILLS
from skysift.record.stills import stills_in
from skysift.record.whole import make_folder, written_whole
from skysift.service.copies import Copies, version_of

NAME = re.compile(r"flight-(\d{4,})")
LATEST = ".latest.json"  # beside the flights, so that it outlives them
TOKEN = ".token"
ON_STICK = ".on-stick.jsonl"  # in a flight: its stills that were read back from a stick


def flights_in(flights: Path) -> dict[int, Path]:
    """By number, oldest first."""
    folders = (path for path in flights.glob("flight-*") if path.is_dir())
    return dict(sorted((int(match[1]), path) for path in folders if (match := NAME.fullmatch(path.name))))


def flight_folder(flights: Path, search: str | None) -> Path:
    """The folder, which exists, for a run that starts now."""
    make_folder(flights)
    latest, folders, boot_id = _latest(flights), flights_in(flights), this_boot()
    number = latest.get("number", 0)
    goes_on = (boot_id and boot_id == latest.get("boot_id")) or (search is not None and search == latest.get("search"))
    if not (goes_on and number in folders):
        number = max([number, *folders]) + 1
    with written_whole(flights / LATEST) as file:
        file.write(json.dumps({"number": number, "boot_id": boot_id, "search": search}).encode())
    make_folder(folder := flights / f"flight-{number:04}")
    token_of(flights)
    token_of(folder)
    return folder


def token_of(folder: Path) -> str:
    """Random, and made once: it tells this folder from any other of the same name."""
    with suppress(OSError, ValueError):
        if re.fullmatch("[0-9a-f]{8}", token := (folder / TOKEN).read_text()):
            return token
    try:
        with written_whole(folder / TOKEN) as file:
            file.write((token := secrets.token_hex(4)).encode())
    except OSError:  # a failing card is the one that most needs copying
        return "0" * 8
    return token


def make_room(flights: Path, wanted_bytes: int) -> bool:
    """Deletes stills that are on a stick, oldest first, until that much is free. Returns whether it is."""
    make_folder(flights)
    folders = list(flights_in(flights).values())
    for folder in folders:
        places = [*sorted(folder.glob(f"earlier-*/{STILLS}")), folder / STILLS]
        stills = [still for place in places for still in stills_in(place).values()]
        with suppress(OSError):
            copies = Copies(folder / ON_STICK).by_name
            # The newest flight may go on, and numbers its stills from its last.
            for still in stills[:-1] if folder == folders[-1] else stills:
                if shutil.disk_usage(flights).free >= wanted_bytes:
                    return True
                copy = copies.get(still.relative_to(folder).as_posix())
                if copy and copy.version == version_of(still.stat()):
                    still.unlink()
    return shutil.disk_usage(flights).free >= wanted_bytes


def _latest(flights: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError):
        latest = json.loads((flights / LATEST).read_bytes())
        if isinstance(latest, dict) and isinstance(latest.get("number"), int):
            return latest
    return {}
