"""`skysift train`."""

import ctypes
import platform
from importlib.util import find_spec
from pathlib import Path

import click

from skysift.command import PATH
from skysift.errors import UsageError

NEEDED_MODULES = ("torch", "litert_torch", "nncf", "openvino", "pycocotools", "psutil", "huggingface_hub")
M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4


@click.command()
@click.argument("data", type=PATH)
@click.option("--labels", type=PATH, metavar="DIR", help="The annotations, if they are not in DATA/annotations.")
@click.option("--out", type=PATH, default="skysift-model", metavar="DIR", show_default=True, help="Model folder.")
@click.option("--steps", type=click.IntRange(1), default=40_000, metavar="N", show_default=True, help="Batches.")
@click.option("--threads", type=click.IntRange(1), metavar="N", help="CPU threads. All cores if left out.")
@click.option("--from-scratch", is_flag=True, help="Start from random weights instead of downloading ImageNet's.")
def train(data: Path, labels: Path | None, out: Path, steps: int, threads: int | None, from_scratch: bool) -> None:
    """Train a detector on pictures labelled in VisDrone's format, and export it in int8.

    Run it again with the same --out to carry on from the last checkpoint.
    """
    if missing := [name for name in NEEDED_MODULES if not find_spec(name)]:
        raise UsageError(f"Training needs {missing[0]}. In skysift's folder, run `pip install '.[train]'`.")
    from skysift_tools.train.dataset import read_visdrone, split_by_flight

    training, validation = split_by_flight(read_visdrone(data, labels))
    click.echo(f"{len(training)} pictures for training, {len(validation)} from other flights for validation.")
    _keep_freed_memory()
    from skysift_tools.train.job import train_and_export

    scores = train_and_export(training, validation, out, steps, threads, from_scratch)
    click.echo("Validation AP50: " + ", ".join(f"{score} {name}" for name, score in scores.items()) + ".")
    click.echo(f"Use it with: skysift run SOURCE --model {out}")


def _keep_freed_memory() -> None:
    """glibc hands each large tensor back to the kernel, and faulting it in again takes half of a step."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_MAX, 0)
        libc.mallopt(M_TRIM_THRESHOLD, -1)
