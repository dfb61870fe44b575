"""What training tells its user."""

import os
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from skysift.detections import PERSON
from skysift.inference.card import ModelCard
from skysift.inference.labels import usual_label
from skysift_tools.train.checkpoint import Run
from skysift_tools.train.team import Team

NOISE_POINTS = 2


def opening(run: Run, team: Team) -> str:
    since = f"step {run.steps_done:,}" if run.steps_done else f"the {run.start} weights"
    workers = f" in {team.size} processes" if team.size > 1 else ""
    where = f"Training on the {'GPU' if team.device.type == 'cuda' else 'CPU'}{workers}, from {since}."
    return "\n".join([where, *_lost(run.lost_classes)])


def results(card: ModelCard, out: Path) -> Iterator[str]:
    about = card.about
    before, after = about.get("start_ap50_by_class", {}), about["validation_ap50_by_class"]
    yield f"Validation AP50: {_listed(about['validation_ap50'])}."
    for name in card.classes:
        yield f"  {name}: {_verdict(before.get(name), after.get(name))}"
    if test := about.get("test_ap50_by_class"):
        yield f"Test AP50: {_listed(test)}."
    if (share := about.get("kept_change_share", 1)) < 1:
        yield f"The model keeps {share:.0%} of training's change. More would gain little, and forget more."
    if not about["uncertainty_calibrated"]:
        yield "Too few validation objects need a second look to calibrate scaleflow, so it has the usual thresholds."
    yield from _lost(about.get("lost_classes", ()))
    yield f"Use it with: skysift run SOURCE --model {as_model(out)}"


def as_model(folder: Path) -> str:
    """For a command line, where a bare `thermal` would mean the shipped model."""
    return shlex.quote(str(folder) if folder.parent != Path() else f".{os.sep}{folder}")


def _listed(points_by_name: dict[str, float]) -> str:
    return ", ".join(f"{points} {name}" for name, points in points_by_name.items())


def _verdict(before: float | None, after: float | None) -> str:
    if after is None:
        return "UNKNOWN, as no validation picture has one. Label more."
    score = f"{after}" if before is None else f"{after}, from {before} before training"
    if not after:
        return f"{score}. NOT LEARNT: label more, or give more --steps."
    return f"{score}. WORSE: add pictures, or check the labels." if after < (before or 0) - NOISE_POINTS else score


def _lost(classes: Sequence[str]) -> Iterator[str]:
    if classes:
        yield f"This model will NOT find: {', '.join(classes)}. The one that it starts from does, but none is labelled."
    if PERSON in map(usual_label, classes):
        yield "If people are labelled by another name, give --class NAME=person, so that they alert as people."
