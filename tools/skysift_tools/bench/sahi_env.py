"""SAHI's virtual environment. It borrows skysift's libraries, so that both run the very same runtime."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

import skysift
import skysift_tools
from skysift_tools.bench.launch import Failure, Python

VERSION = "0.12.8"
# Its other requirements are borrowed. Left to pip, its OpenCV would need a desktop's libraries.
REQUIREMENTS = ("pyyaml", "requests", "shapely>=2")
PROBE = "import sahi, skysift_tools.bench.sahi_engine; print(sahi.__version__)"


def given(executable: Path) -> tuple[Python, str]:
    """The interpreter, and its version of SAHI."""
    tag = Python(str(executable)).call("-c", "import sys; print(sys.implementation.cache_tag)").strip()
    if tag != sys.implementation.cache_tag:
        raise Failure(f"it is {tag}, and cannot borrow the libraries of skysift's {sys.implementation.cache_tag}")
    python = Python(str(executable), {"PYTHONPATH": _lent_path()})
    return python, python.call("-c", PROBE).split()[-1]


def cached(say: Callable[[str], None]) -> tuple[Python, str]:
    """Made on first use, and again if it no longer works."""
    from platformdirs import user_cache_path

    folder = user_cache_path("skysift", appauthor=False) / f"sahi-{VERSION}-{sys.implementation.cache_tag}"
    executable = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            try:
                return given(executable)
            except Failure:
                say(f"Installing SAHI {VERSION} into {folder}.")
            Python().call("-m", "venv", "--clear", str(folder))
            pip = Python(str(executable), {"PYTHONPATH": ""})
            for packages in (("--no-deps", f"sahi=={VERSION}"), REQUIREMENTS):
                pip.call("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile", *packages)
            return given(executable)
    except OSError as error:
        raise Failure(f"cannot write to {folder.parent}: {error.strerror}") from None


def _lent_path() -> str:
    ours = [str(Path(package.__path__[0]).parent) for package in (skysift, skysift_tools)]
    libraries = [entry for entry in sys.path if Path(entry).name in ("site-packages", "dist-packages")]
    return os.pathsep.join(dict.fromkeys(ours + libraries))
