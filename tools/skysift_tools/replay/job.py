"""A replay from start to finish."""

import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from skysift.console import Console
from skysift.errors import UsageError, unreadable, unwritable
from skysift.record.results import write_json
from skysift_tools.outputs import claimed_afresh
from skysift_tools.replay.footage import Footage, find_footage
from skysift_tools.replay.matching import Change, Side, compare
from skysift_tools.replay.report import Control, Report, cost_of
from skysift_tools.replay.rerun import BUDGET_KEYS, Plan, flat, missing_file, plan, rerun
from skysift_tools.replay.results import Results, read_results

REPLAYED, CONTROL, PAGE, CHANGES = "replayed", "control", "changes.html", "changes.json"
OUTPUTS = REPLAYED, CONTROL, PAGE, CHANGES
NO_BEARING = ("annotate", "record_mb", "hot_c", "power", "camera.source")  # on what is found


def replay_flight(
    flight: Path, out: Path, basis: str | None, moved: Path | None, with_control: bool, options: dict[str, Any]
) -> None:
    console = Console()
    with tempfile.TemporaryDirectory() as scratch:
        try:
            flown = read_results(flight)
            footage = find_footage(flown, basis, moved)
            own, asked = (
                [plan(flown, footage, part, Path(scratch), given) for part in footage.parts] for given in ({}, options)
            )
        except OSError as error:
            raise unreadable(error) from None
        for kept in (flown.folder, *(part.path for part in footage.parts)):
            if out.resolve().is_relative_to(kept.resolve()):
                raise UsageError(f"{out} is inside {kept}, which a replay leaves as it is. Give another --out.")
        if missing := next(filter(None, (missing_file(one.settings) for one in asked)), None):
            raise UsageError(missing)
        try:
            with claimed_afresh(out, flown.folder, OUTPUTS, console.say):
                report, faults = _replay(flown, footage, own, asked, out, with_control, console)
                write_json(out / CHANGES, report.content())
                (out / PAGE).write_bytes(report.page())
        except OSError as error:
            raise unwritable(error, out) from None
    console.say(f"\n{report.in_words()}\nThe pictures are in {out / PAGE}.")
    if faults:
        raise UsageError(faults[0])


def _replay(
    flown: Results,
    footage: Footage,
    own: list[Plan],
    asked: list[Plan],
    out: Path,
    with_control: bool,
    console: Console,
) -> tuple[Report, list[str]]:
    """Also returns what could not be read."""
    costs, faults = {}, {}
    with suppress(KeyError, TypeError):
        costs["flight"] = cost_of([flown.summary])

    def search(plans: list[Plan], name: str, into: Path) -> tuple[Results, list[Change]]:
        summaries = rerun(plans, into, console)
        costs[name], results = cost_of([asdict(one) for one in summaries]), read_results(into)
        faults.update(dict.fromkeys(fault for one in summaries for fault in one.faults))
        return results, compare(Side(flown, {}), Side(results, footage.flown_names), footage.basis == "video")

    replayed, changes = search(asked, "replay", out / REPLAYED)
    differences, notes, control = _differences(own, asked), [*footage.notes, *_doubts(flown, footage, replayed)], None
    if differences and with_control and all(part.start.get("settings") for part in footage.parts):
        console.say("Now with the flight's own settings, to tell their effect from the recording's.")
        try:
            controlled, from_flight = search(own, "control", out / CONTROL)
            control = Control(from_flight, compare(Side(controlled, {}), Side(replayed, {}), is_video=False))
        except UsageError as error:
            notes.append(f"The flight's own settings cannot be run here, so there is no control. {error}")
    return Report(flown, replayed, footage.basis, differences, changes, control, costs, [*notes, *faults]), [*faults]


def _differences(own: list[Plan], asked: list[Plan]) -> dict[str, tuple[Any, Any]]:
    differences: dict[str, tuple[Any, Any]] = {}
    for pair in zip(own, asked, strict=True):
        old, new = (
            dict(flat(one.settings.model_dump(mode="json"))) | {"backend": one.settings.backend or one.backend}
            for one in pair
        )
        keys = [key for key in old | new if key not in NO_BEARING and key.partition(".")[0] not in NO_BEARING]
        differences |= {key: (old.get(key), new.get(key)) for key in keys if old.get(key) != new.get(key)}
    return differences


def _doubts(flown: Results, footage: Footage, replayed: Results) -> Iterator[str]:
    flight, stored = flown.flight, [part.start.get("settings") for part in footage.parts]
    if not all(stored):
        yield "This record holds no settings, so there is no control. Give the flight's own with --config."
    if budgets := [key for key in BUDGET_KEYS if any(one and one.get(key) for one in stored)]:
        yield f"The flight's {' and '.join(budgets)} belonged to its computer, and is left out unless you give it."
    if flight.has_pilot_changes:
        yield "The pilot changed the alert score or the classes in flight. A replay keeps those that it began with."
    if footage.basis == "stills" and not all(one.is_placed for one in flight.finds.values()):
        yield "Finds in stills are matched by position alone, so one with no ground position counts as lost."
    if not flown.summary:
        yield "The flight left no summary, so its own cost is unknown."
    elif len(flight.starts) > 1:
        yield f"The flight had {len(flight.starts)} runs, and its cost is from the last summary that it wrote."
    elif footage.basis == "video" and (lack := flown.summary.get("frames", 0) - replayed.summary["frames"]) > 0:
        yield f"The video lacks {lack} of the {flown.summary['frames']} frames that the flight took."
