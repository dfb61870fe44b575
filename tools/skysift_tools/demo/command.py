"""`skysift demo`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from skysift.command import PATH, conclude, search
from skysift.errors import UsageError

if TYPE_CHECKING:
    from skysift.console import Console
    from skysift.record.summary import Summary


@click.command()
@click.argument("source", required=False)
@click.option("--out", type=PATH, default="skysift-demo", metavar="DIR", show_default=True, help="Results folder.")
def demo(source: str | None, out: Path) -> None:
    """Search a rendered flight, or SOURCE, and show what the pilot would see."""
    from skysift.console import Console
    from skysift.record.folder import ANNOTATED_PICTURES, ANNOTATED_VIDEO

    console = Console()
    summary = _search_rendered(out, console) if source is None else _search_watched(source, out, console)
    for name, what in ((ANNOTATED_VIDEO, "video"), (ANNOTATED_PICTURES, "pictures")):
        if (out / name).exists():
            console.say(f"Annotated {what}, with boxes and where the detector looked: {out / name}")
    conclude(summary, out, console)


def _search_rendered(out: Path, console: "Console") -> "Summary":
    from tempfile import TemporaryDirectory

    from skysift.record.folder import FINDS
    from skysift_tools.demo import marking, scene

    console.say(
        "This scene is rendered, not filmed, and is easier than real footage. The model, search and MAVLink are real.\n"
        "To try your own footage: skysift demo VIDEO\n"
        "Rendering the flight..."
    )
    # Not in `out`, where it could take the place of a user's file.
    with TemporaryDirectory(prefix="skysift-", ignore_cleanup_errors=True) as folder:
        flight = Path(folder) / "rendered-flight.mp4"
        try:
            truth = scene.write_flight(flight)
        except OSError as error:
            raise UsageError(f"Cannot write {flight}: {error.strerror}. Free some space, or set TMPDIR.") from None
        summary = _search_watched(str(flight), out, console)
    if summary.completed:  # otherwise ground that was never reached would count as missed
        console.say(marking.in_words(truth, out / FINDS))
    return summary


def _search_watched(source: str, out: Path, console: "Console") -> "Summary":
    from skysift_tools.demo.pilot import listening

    with listening(console.say) as link:
        console.say(f"Lines marked 'pilot' are MAVLink messages, received from {link}.")
        summary = search(source, out, console, annotate=True, link=link)
    console.say("")
    return summary
