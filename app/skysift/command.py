"""`skysift run`."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from skysift.errors import UsageError, unreadable, unwritable

if TYPE_CHECKING:
    from skysift.console import Console
    from skysift.record.summary import Summary
    from skysift.sources.source import Source

INTERRUPTED_STATUS = 130
PATH = click.Path(path_type=Path)


@click.command()
@click.argument("source")
@click.option("--out", type=PATH, default="skysift-out", metavar="DIR", show_default=True, help="Results folder.")
@click.option("--board", metavar="NAME|FILE", help="Board profile. Detected if left out.")
@click.option("--config", type=PATH, metavar="FILE", help="YAML file of settings.")
@click.option("--model", metavar="NAME|PATH", help="Shipped model, model card, .tflite file or OpenVINO folder.")
@click.option("--backend", metavar="litert|openvino", help="Runtime. The board's if left out.")
@click.option("--threads", metavar="N", help="Threads that run the model.")
@click.option("--policy", metavar="NAME", help="sift (default), scaleflow, stp, tiles, one-tile, whole or resize.")
@click.option("--scale", metavar="S", help="Shrink the frame by this factor first.")
@click.option("--every", metavar="N", help="Search every Nth frame and track in between.")
@click.option("--min-score", metavar="P", help="Leave out objects under this score, from 0 to 1.")
@click.option("--budget-ms", metavar="MS", help="Time allowed for each frame.")
@click.option("--power-budget-w", metavar="W", help="Power allowed, by the board's meter or else by estimate.")
@click.option("--link", metavar="URL", help="MAVLink: udpout:HOST:PORT, udpin:HOST:PORT, tcp:HOST:PORT or DEVICE,BAUD.")
@click.option("--pose", metavar="FILE", help="The video's .tlog or DJI .SRT, which give its finds coordinates.")
@click.option("--realtime", is_flag=True, default=None, help="Play a video at its own speed, dropping late frames.")
@click.option("--annotate", is_flag=True, default=None, help="Write a video or pictures with boxes and looks.")
@click.option("--set", "assignments", multiple=True, metavar="KEY=VALUE", help="Any other setting. Repeatable.")
def run(source: str, out: Path, **options: Any) -> None:
    """Search a video, a picture, a folder of them, the board's `camera`, a /dev/video device or a stream."""
    from skysift.console import Console
    from skysift.sources.cameras.names import is_camera

    console = Console()
    conclude(search(source, out, console, **options), out, console, has_an_end=not is_camera(source))


def search(
    source_name: str, out: Path, console: "Console", source: "Source | None" = None, **options: Any
) -> "Summary":
    """A `source` that is already open is taken to be live."""
    from skysift.opening import open_job
    from skysift.settings import load_settings

    with ExitStack() as stack:
        try:
            settings, preferred_backend = load_settings(**options)
        except OSError as error:
            raise unreadable(error) from None
        job = open_job(source_name, out, settings, preferred_backend, console, stack, source=source)
        try:
            with console.stopping_on_signals():
                return job.into(out)
        except OSError as error:
            raise unwritable(error, out) from None


def conclude(summary: "Summary", out: Path, console: "Console", has_an_end: bool = True) -> None:
    console.say(f"{summary.in_words(has_an_end)}\nResults are in {out}.")
    if summary.faults:
        more = f" {len(summary.faults) - 1} more are listed in summary.json." if summary.faults[1:] else ""
        raise UsageError(summary.faults[0] + more)
    if not summary.completed:
        raise SystemExit(INTERRUPTED_STATUS)
