"""How many cores this process may use."""

import os


def usable_cores() -> int:
    # Only Linux says which cores a process is confined to.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
