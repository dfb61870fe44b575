"""A training run from start to finish: start or resume, fit, ship."""

import copy
import math
import time
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

import cv2
import numpy as np
import torch
from tqdm import tqdm

from skysift.errors import UsageError
from skysift.inference.card import CARD_FILE, ModelCard
from skysift.record.folder import claimed
from skysift.sources.stills import read_rgb
from skysift.thermal import THERMAL_MODEL
from skysift_tools.train.blend import least_change
from skysift_tools.train.checkpoint import Run, fingerprint, read_checkpoint, write_checkpoint
from skysift_tools.train.crops import CropSampler
from skysift_tools.train.dataset import DataSet
from skysift_tools.train.finders import FloatModel
from skysift_tools.train.fit import BOTH, FULL, Trainer
from skysift_tools.train.kinds import PCONV, kind_of, rebuilt
from skysift_tools.train.network import LIGHT, STANDARD, Network
from skysift_tools.train.prune import pruned
from skysift_tools.train.report import as_model, opening
from skysift_tools.train.shelf import are_mostly_grey
from skysift_tools.train.ship import THRESHOLDS, ship
from skysift_tools.train.team import Team
from skysift_tools.train.validate import ap50, find_all
from skysift_tools.train.weights import IMAGENET, RANDOM, starting_point

BATCHES_PER_PICTURE = 20
BATCHES_RANGE = (1000, 40_000)
FULL_RATE = 2.5e-3
NEW_CLASS_RATE_SHARE = 0.6
SAVE_EVERY_S = 20
LOSS_SMOOTHING = 0.02


@dataclass(frozen=True)
class Job:
    data: DataSet
    out: Path
    start: str | None
    steps: int | None
    threads: int | None
    prunes: bool
    about: dict[str, Any]
    kind: str | None = None
    resolution: str | None = None


def train_and_ship(job: Job, team: Team) -> ModelCard | None:
    """The leader of the team gets the card."""
    cv2.setNumThreads(1)
    torch.set_num_threads(job.threads or team.threads)
    torch.manual_seed(0)
    with ExitStack() as held:
        run = team.from_leader(lambda: _open_run(job, team, held))
        if not team.agrees_on(fingerprint(job.data)):
            raise UsageError("The machines' pictures or labels differ. Copy the same data to each.")
        try:
            return _carry_on(run, job, team)
        except OSError as error:
            raise UsageError(f"Cannot write to {job.out}: {error.strerror}. Mend that, and run again.") from None


def _open_run(job: Job, team: Team, held: ExitStack) -> Run:
    held.enter_context(claimed(job.out, job.out, ()))
    for picture in job.data.validation + job.data.test:  # or a damaged one would show only after all the training
        read_rgb(picture.path)
    run = read_checkpoint(job.out) or _new_run(job, team)
    if run.data != fingerprint(job.data):
        raise UsageError(
            f"{job.out} holds a run on other pictures, labels or classes. Give another --out; "
            f"with --start {as_model(job.out)}, the new run builds on it."
        )
    if job.start and Path(job.start) != Path(run.asked_start):
        raise UsageError(f"{job.out} holds a run that started from {run.asked_start}. Give another --out.")
    if job.prunes and kind_of(run.start_weights) != LIGHT:
        raise UsageError(f"{job.out} holds a run that is not --light. Give another --out.")
    for asked, held_one in ((job.kind, kind_of(run.start_weights)), (job.resolution, run.resolution)):
        if asked not in (None, held_one):
            raise UsageError(f"{job.out} holds a run that is {held_one}, not {asked}. Give another --out.")
    run.steps = job.steps or run.steps
    if run.steps < run.steps_done:
        raise UsageError(f"{job.out} has already had {run.steps_done} steps. Give more --steps, or another --out.")
    return run


def _new_run(job: Job, team: Team) -> Run:
    if (job.out / CARD_FILE).exists():
        raise UsageError(f"{job.out} holds a model that training would overwrite. Give another --out.")
    model = job.start or RANDOM
    if not job.start and job.kind in (None, STANDARD):
        model = THERMAL_MODEL if are_mostly_grey(job.data.training) else "default"
    start = starting_point(model, job.data.classes, job.kind or STANDARD)
    network, kind = start.network, kind_of(start.network.state_dict())
    if job.kind not in (None, kind):
        raise UsageError(f"The network of {model} is {kind}, not {job.kind}. Leave out --start or --network.")
    if kind == PCONV and job.resolution not in (None, BOTH):
        raise UsageError(f"{PCONV} learns from both resolutions. Leave out --resolution.")
    if prunes := job.prunes and kind != LIGHT:
        if kind != STANDARD:
            raise UsageError(f"Only the standard network can be pruned, and this is {kind}. Leave out --light.")
        network = pruned(cast(Network, network), LIGHT)
    is_tuning = model not in (IMAGENET, RANDOM) and not prunes
    batches = np.clip(BATCHES_PER_PICTURE * len(job.data.training), *BATCHES_RANGE) if is_tuning else BATCHES_RANGE[1]
    return Run(
        data=fingerprint(job.data),
        classes=list(job.data.classes),
        asked_start=model,
        start=start.name,
        start_weights=network.state_dict(),
        terms=start.terms,
        lost_classes=list(start.lost_classes),
        is_tuning=is_tuning,
        least_rate_share=(0 if start.knows_every_class else NEW_CLASS_RATE_SHARE) if is_tuning else 1,
        steps=int(batches) // team.size,
        resolution=job.resolution or (BOTH if kind == PCONV else FULL),
    )


def _carry_on(run: Run, job: Job, team: Team) -> ModelCard | None:
    data = job.data
    start = rebuilt(run.start_weights, len(data.classes))
    if kind_of(run.start_weights) == STANDARD and run.start != RANDOM:
        # The stem's output is the largest tensor, so leaving trained edge filters alone saves much of a step.
        start.get_submodule("stem").requires_grad_(False)
    trainer = Trainer(copy.deepcopy(start), team)
    if run.trainer:
        try:
            trainer.restore(run.trainer)
        except ValueError:
            raise UsageError(f"{job.out} holds a run from another version of skysift. Give another --out.") from None
    if team.leads:
        tqdm.write(opening(run, team))
    sampler = CropSampler(data.training, data.classes, team.spare_bytes)
    _fit(trainer, sampler, run, team, job.out)
    if not team.leads:
        return None
    tqdm.write("Validating, and exporting in int8.")
    about = job.about | {"start": run.start, "training_pictures": len(data.training), "steps": run.steps}
    about |= {key: value for key, value in (("terms", run.terms), ("lost_classes", run.lost_classes)) if value}
    network = trainer.averaged_network
    if run.is_tuning:
        network, about["kept_change_share"] = least_change(start, network, data, THRESHOLDS.alert_score)
        before = find_all(FloatModel(start, data.classes), data.validation)
        about["start_ap50_by_class"] = ap50(before, data.validation, data.classes)
    return ship(network, data, sampler, job.out, about)


def _fit(trainer: Trainer, sampler: CropSampler, run: Run, team: Team, out: Path) -> None:
    # A short run on a trained model treads lightly, or it would forget more than it learns.
    rate = FULL_RATE * min(1, max(run.least_rate_share, math.sqrt(run.steps * team.size / BATCHES_RANGE[1])))
    saved_s, loss = time.monotonic(), 0.0
    with tqdm(None, "Training", run.steps, initial=run.steps_done, mininterval=2, disable=not team.leads) as bar:
        for step in trainer.run(sampler, run.steps, rate, run.resolution):
            loss += (step.score_loss + step.box_loss - loss) * (LOSS_SMOOTHING if loss else 1)
            bar.set_postfix(loss=f"{loss:.2f}", refresh=False)
            bar.update()
            if team.leads and (step.number == run.steps or time.monotonic() - saved_s > SAVE_EVERY_S):
                weights = trainer.averaged_network.state_dict()
                write_checkpoint(out, replace(run, steps_done=step.number, weights=weights, trainer=trainer.state()))
                saved_s = time.monotonic()
