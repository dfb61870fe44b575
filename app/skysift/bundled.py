"""The `models` and `boards` folders that ship with skysift."""

from pathlib import Path


def bundled_folder(name: str) -> Path:
    package = Path(__file__).parent
    in_wheel = package / name
    return in_wheel if in_wheel.is_dir() else package.parents[1] / name
