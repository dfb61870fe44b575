"""`skysift export`."""

from pathlib import Path

import click

from skysift.command import PATH
from skysift.errors import unwritable

FORMATS = ("geojson", "kml", "gpx", "csv")
FILE_NAMES = {name: f"search.{name}" for name in FORMATS} | {"caltopo": "coverage.geojson", "html": "report.html"}
DATASET = "dataset"  # a format, and its folder


@click.command()
@click.argument("results", metavar="DIR...", type=PATH, nargs=-1, required=True)
@click.option(
    "--format",
    "formats",
    type=click.Choice([*FILE_NAMES, DATASET], case_sensitive=False),
    multiple=True,
    help="Repeatable. The first four if left out. html is the report; caltopo is track and coverage alone; "
    "dataset is the confirmed and rejected finds, for skysift train.",
)
@click.option("--out", type=PATH, metavar="DIR", help="Where the files go. DIR/skysift-export if left out.")
@click.option("--candidates", "with_candidates", is_flag=True, help="Include people seen too weakly to alert on.")
@click.option(
    "--footage",
    type=click.Path(exists=True, path_type=Path),
    metavar="DIR",
    multiple=True,
    help="Where the originals are now, for a data set. Repeatable.",
)
def export(
    results: tuple[Path, ...],
    formats: tuple[str, ...],
    out: Path | None,
    with_candidates: bool,
    footage: tuple[Path, ...],
) -> None:
    """Write a run's finds, track and coverage as GeoJSON, KML, GPX and CSV, or its checked finds as a data set.

    DIR is the run's --out. It may be of a run that lost power, or is still going. Several are joined.
    """
    from skysift.console import Console
    from skysift.record import folder
    from skysift_tools.export.formats import WRITERS
    from skysift_tools.export.search import open_search
    from skysift_tools.outputs import claimed_afresh

    say, search = Console().say, open_search(results, with_candidates)
    out = out or results[0] / folder.EXPORT
    files = {FILE_NAMES[name]: WRITERS[name](search) for name in formats or FORMATS if name != DATASET}
    names, notes = list(files), search.notes() if files else search.doubts
    if DATASET in formats:
        from skysift_tools.export.dataset import data_set

        made, remarks = data_set(search.records, footage)
        files |= {f"{DATASET}/{name}": content for name, content in made.items()}
        names, notes = [*names, DATASET], notes + remarks
    try:
        with claimed_afresh(out, results[0], names, say):
            for name, content in files.items():
                (out / name).parent.mkdir(parents=True, exist_ok=True)
                (out / name).write_bytes(content)
    except OSError as error:
        raise unwritable(error, out) from None
    say("\n".join([*notes, *(f"Wrote {out / name}" for name in names)]))
