"""`skysift train`."""

import ctypes
import platform
import shlex
import sys
from pathlib import Path

import click

from skysift.command import PATH
from skysift.errors import UsageError
from skysift_tools.extras import require

NEEDED_MODULES = ("torch", "litert_torch", "nncf", "openvino", "pycocotools", "psutil", "safetensors")
M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4


@click.command()
@click.argument("data", type=PATH, nargs=-1, required=True)
@click.option("--labels", type=PATH, metavar="DIR", help="The first DATA's labels, if they are kept elsewhere.")
@click.option(
    "--class",
    "renames",
    multiple=True,
    metavar="OLD=NEW",
    help="Rename or merge a class. NEW may be 'ignore' or 'background'. Repeatable.",
)
@click.option("--out", type=PATH, default="skysift-model", metavar="DIR", show_default=True, help="Model folder.")
@click.option(
    "--start",
    metavar="MODEL",
    help="A model that skysift trained, or 'imagenet'. If left out, 'default', or 'thermal' for grey pictures.",
)
@click.option("--from-scratch", is_flag=True, help="Start from random weights.")
@click.option("--light", is_flag=True, help="Prune the starting model to the light size first.")
@click.option(
    "--network",
    "kind",
    type=click.Choice(["standard", "equivariant", "pconv", "dronetv3"]),
    help="If left out, the starting model's. The papers' three start from random weights unless --start is given.",
)
@click.option(
    "--resolution",
    type=click.Choice(["full", "half", "both"]),
    help="Train on crops as they are, halved, or each in turn. If left out, full.",
)
@click.option("--steps", type=click.IntRange(1), metavar="N", help="If left out, 20 for each training picture.")
@click.option("--threads", type=click.IntRange(1), metavar="N", help="CPU threads. All cores if left out.")
def train(
    data: tuple[Path, ...],
    labels: Path | None,
    renames: tuple[str, ...],
    out: Path,
    start: str | None,
    from_scratch: bool,
    light: bool,
    kind: str | None,
    resolution: str | None,
    steps: int | None,
    threads: int | None,
) -> None:
    """Train a detector on your own pictures, and export it in int8.

    Each DATA is a folder in COCO, YOLO, VOC or VisDrone layout. Run the same command again to carry on from where it
    stopped.
    """
    require(NEEDED_MODULES, "Training", "train")
    if start and from_scratch:
        raise UsageError("Give --start or --from-scratch, not both.")
    if malformed := [rename for rename in renames if "=" not in rename]:
        raise UsageError(f"--class {malformed[0]}: write it as OLD=NEW, such as --class car=vehicle.")
    from skysift_tools.train.dataset import read_data

    data_set = read_data(data, labels, dict(rename.rpartition("=")[::2] for rename in renames))
    _keep_freed_memory()
    from skysift_tools.train.job import Job, train_and_ship
    from skysift_tools.train.report import results
    from skysift_tools.train.team import joined_team
    from skysift_tools.train.weights import RANDOM

    about = {"command": shlex.join(["skysift", *sys.argv[1:]]), "data": data_set.notes}
    with joined_team() as team:
        if team.leads:
            click.echo("\n".join([*data_set.notes, f"Classes: {', '.join(data_set.classes)}."]))
        job = Job(data_set, out, RANDOM if from_scratch else start, steps, threads, light, about, kind, resolution)
        card = train_and_ship(job, team)
    if card:
        click.echo("\n".join(results(card, out)))


def _keep_freed_memory() -> None:
    """glibc hands each large tensor back to the kernel, and faulting it in again takes half of a step."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_MAX, 0)
        libc.mallopt(M_TRIM_THRESHOLD, -1)
