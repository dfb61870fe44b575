"""`skysift reproduce`."""

from pathlib import Path

import click

from skysift.command import PATH
from skysift.errors import UsageError
from skysift.inference.card import BackendName
from skysift_tools.extras import require
from skysift_tools.train.command import NEEDED_MODULES


@click.command()
@click.argument("sets", nargs=-1, metavar="[SET]...")
@click.option("--models", type=PATH, default="papers/models", metavar="DIR", show_default=True, help="Compared models.")
@click.option("--backend", type=click.Choice(["openvino", "litert"]), default="openvino", show_default=True)
@click.option("--frames", type=click.IntRange(1), metavar="N", help="Use only the first N of each set.")
@click.option("--out", type=PATH, default="skysift-papers", metavar="DIR", show_default=True, help="Results folder.")
def reproduce(sets: tuple[str, ...], models: Path, backend: BackendName, frames: int | None, out: Path) -> None:
    """Rerun the comparisons of ScaleFlow and of the tiling paper.

    Each SET is a labelled folder, as for `skysift bench`. ScaleFlow's comparisons run on photographs, and the tiling
    paper's on video.
    """
    require((*NEEDED_MODULES, "matplotlib"), "Reproducing the papers", "bench,train")
    from skysift_tools.papers import job

    try:
        job.reproduce(sets, models, backend, frames, out)
    except OSError as error:
        raise UsageError(f"Cannot use {error.filename or out}: {error.strerror}. Mend that, and run again.") from None
