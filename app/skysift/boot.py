"""Linux's word for which boot this is, which holds when a board's clock jumps."""

from pathlib import Path

BOOT_ID = Path("/proc/sys/kernel/random/boot_id")


def this_boot() -> str | None:
    try:
        return BOOT_ID.read_text().strip()
    except OSError:
        return None
