"""What the figures were measured on."""

import platform
import re
import sys
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from skysift.board import DEVICE_TREE_MODEL
from skysift.cores import usable_cores

LIBRARIES = ("skysift", "ai-edge-litert", "tflite-runtime", "openvino", "av", "numpy", "pycocotools")


def describe() -> dict[str, Any]:
    cores = usable_cores()
    cpu = _field(Path("/proc/cpuinfo"), r"^model name\s*: (.+)") or _field(DEVICE_TREE_MODEL, r"([^\0]+)")
    return {"cpu": cpu or platform.processor() or platform.machine(), "cores": cores, "system": platform.platform()}


def versions() -> dict[str, str]:
    import cv2

    found = {"python": platform.python_version(), "opencv": cv2.__version__}
    for name in LIBRARIES:
        with suppress(PackageNotFoundError):
            found[name] = version(name)
    return found


def peak_memory_mb() -> float | None:
    """This process's largest resident size, in millions of bytes."""
    # On Linux getrusage would give the parent's peak, if that is higher.
    if peak_kib := _field(Path("/proc/self/status"), r"^VmHWM:\s*(\d+)"):
        return int(peak_kib) * 1024 / 1e6
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    with suppress(ImportError, AttributeError):
        import psutil

        return psutil.Process().memory_info().peak_wset / 1e6  # type: ignore[attr-defined]
    return None


def _field(file: Path, pattern: str) -> str | None:
    found = re.search(pattern, file.read_text(errors="replace"), re.MULTILINE) if file.is_file() else None
    return found[1] if found else None
