"""The experiments in order, with the results written as they come."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import cv2
import psutil
import torch

from skysift.console import Console
from skysift.errors import UsageError
from skysift.inference.card import BackendName
from skysift_tools.bench import machine
from skysift_tools.bench.benchmark import REPORT, RESULTS, write_results
from skysift_tools.bench.sets import Footage, check_apart, open_sets
from skysift_tools.outputs import claimed_afresh
from skysift_tools.papers.contenders import PLAIN, Contenders
from skysift_tools.papers.decision import sift_with_each
from skysift_tools.papers.equivariance import equivariance
from skysift_tools.papers.plots import PLOTS, plot
from skysift_tools.papers.rig import Reel
from skysift_tools.papers.scaleflow import Study
from skysift_tools.papers.tables import Table
from skysift_tools.papers.tiling import speed_ups, table_one

OUTPUTS = (RESULTS, REPORT, *PLOTS)
MEMORY_SHARE = 0.5
ONLY_PLOTTED = ("histogram",)


def reproduce(set_names: Sequence[str], models: Path, backend: BackendName, frames: int | None, out: Path) -> None:
    console, contenders, sets = Console(), Contenders(models), open_sets(set_names, frames)
    for footage in sets:
        _check(footage, contenders.cards[PLAIN].classes, out)
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    conditions = {"machine": machine.describe(), "versions": machine.versions(), "backend": backend}
    parts = [f"# The papers' comparisons\n\nOne thread of {machine.describe()['cpu']}, on {backend} unless it says."]
    tables: list[Table] = []
    with claimed_afresh(out, models, OUTPUTS, console.say):
        for table in _tables(contenders, backend, sets):
            tables.append(table)
            if table.kind not in ONLY_PLOTTED:
                parts.append(table.markdown())
                console.say(f"{parts[-1]}\n")
            write_results(out, conditions | {"tables": [asdict(each) for each in tables]}, "\n\n".join(parts) + "\n")
        plot(tables, out)
    for is_stills, part in ((True, "ScaleFlow's comparisons need photographs"), (False, "Table I and sift need video")):
        if not any(footage.is_stills == is_stills for footage in sets):
            console.say(f"{part}, and no such set was given.")
    console.say(f"Results are in {out}.")


def _tables(contenders: Contenders, backend: BackendName, sets: Sequence[Footage]) -> Iterator[Table]:
    yield speed_ups(contenders)
    for footage in sets:
        reel = Reel.of(footage)
        if reel.frames[0].is_still:
            yield equivariance(contenders, reel)
            yield from Study(contenders, backend, reel).tables()
        else:
            yield table_one(contenders, backend, reel)
            yield sift_with_each(contenders, reel)
        del reel  # before the next is decoded


def _check(footage: Footage, classes: list[str], out: Path) -> None:
    check_apart(footage, out)
    if not (footage.labels and footage.labels.objects) or footage.labels.info.single_target:
        raise UsageError(f"{footage.name} needs a labels.json with every object in it, as docs/bench.md describes.")
    if not set(footage.labels.class_ids) & set(classes):
        raise UsageError(f"{footage.name} labels none of {', '.join(classes)}. Rename its categories.")
    bytes_per_px = 3 if footage.is_stills else 1.5
    need_bytes = bytes_per_px * sum(image.width * image.height for image in footage.labels.images)
    if need_bytes > MEMORY_SHARE * psutil.virtual_memory().available:
        raise UsageError(
            f"{footage.name} would take {need_bytes / 1e9:.1f} GB of memory, decoded. Give fewer --frames."
        )
