"""A training run from start to finish: start or resume, fit, ship."""

import copy
import math
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import torch
from tqdm import tqdm

from skysift.errors import UsageError
from skysift.inference.card import CARD_FILE, ModelCard
from skysift_tools.train.blend import least_change
from skysift_tools.train.checkpoint import fingerprint, read_checkpoint, write_checkpoint
from skysift_tools.train.crops import CropSampler
from skysift_tools.train.dataset import DataSet
from skysift_tools.train.finders import FloatModel
from skysift_tools.train.fit import Trainer
from skysift_tools.train.network import LIGHT, Network
from skysift_tools.train.prune import pruned
from skysift_tools.train.shelf import are_grey
from skysift_tools.train.ship import THRESHOLDS, ship
from skysift_tools.train.team import Team
from skysift_tools.train.validate import ap50, find_all
from skysift_tools.train.weights import IMAGENET, RANDOM, size_of, starting_point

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


def train_and_ship(job: Job, team: Team) -> ModelCard | None:
    """The leader of the team gets the card."""
    cv2.setNumThreads(1)
    torch.set_num_threads(job.threads or torch.get_num_threads())
    torch.manual_seed(0)
    data = job.data
    run = team.from_leader(_open_run(job) if team.leads else {})
    if run.get("data") != fingerprint(data):
        if not team.leads:
            raise UsageError("This machine's data differs from the first machine's. Copy it again.")
        raise UsageError(
            f"{job.out} holds a run on other pictures, labels or classes. Give another --out; "
            f"with --start {job.out}, the new run builds on that model."
        )
    start = Network(len(data.classes), size_of(run["start_weights"])).eval()
    start.load_state_dict(run["start_weights"])
    trainer = Trainer(copy.deepcopy(start), team)
    if "trainer" in run:
        trainer.restore(run["trainer"])
    is_tuning = run["is_tuning"]
    steps = run["steps"] = job.steps or run.get("steps") or _usual_batches(data, is_tuning) // team.size
    # A short run on a trained model treads lightly, or it would forget more than it learns.
    rate = FULL_RATE * min(1, max(run["least_rate_share"], math.sqrt(steps * team.size / BATCHES_RANGE[1])))
    if team.leads:
        since = f"step {trainer.steps_done:,}" if trainer.steps_done else f"the {run['start']} weights"
        workers = f" in {team.size} processes" if team.size > 1 else ""
        tqdm.write(f"Training on the {'GPU' if team.device.type == 'cuda' else 'CPU'}{workers}, from {since}.")
    sampler = CropSampler(data.training, data.classes, team.spare_bytes)
    _fit(trainer, sampler, rate, run, job.out if team.leads else None)
    if not team.leads:
        return None
    tqdm.write("Validating, and exporting in int8.")
    about = job.about | {"start": run["start"], "training_pictures": len(data.training), "steps": trainer.steps_done}
    if run["terms"]:
        about["terms"] = run["terms"]
    network = trainer.averaged_network
    if is_tuning:
        network, about["kept_change_share"] = least_change(start, network, data, THRESHOLDS.alert_score)
        before = find_all(FloatModel(start, data.classes), data.validation)
        about["start_ap50_by_class"] = ap50(before, data.validation, data.classes)
    return ship(network, data, sampler, job.out, about)


def _open_run(job: Job) -> dict[str, Any]:
    if run := read_checkpoint(job.out):
        if job.start and job.start != run.get("asked_start"):
            raise UsageError(f"{job.out} holds a run that did not start from {job.start}. Give another --out.")
        if job.prunes and size_of(run["start_weights"]) != LIGHT:
            raise UsageError(f"{job.out} holds a run that is not --light. Give another --out.")
        return run
    if (job.out / CARD_FILE).exists():
        raise UsageError(f"{job.out} holds a model that training would overwrite. Give another --out.")
    model = job.start or ("thermal" if are_grey(job.data.training) else "default")
    start = starting_point(model, job.data.classes)
    try:
        job.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"Cannot make the folder {job.out}: {error.strerror}. Give another --out.") from None
    if start.lost_classes:
        tqdm.write(
            f"Unlike {start.name}, the new model will not find: {', '.join(start.lost_classes)}. None is labelled."
        )
    prunes = job.prunes and start.network.size != LIGHT
    is_tuning = model not in (IMAGENET, RANDOM) and not prunes
    return {
        "data": fingerprint(job.data),
        "asked_start": model,
        "start": start.name,
        "start_weights": (pruned(start.network, LIGHT) if prunes else start.network).state_dict(),
        "terms": start.terms,
        "is_tuning": is_tuning,
        "least_rate_share": (0 if start.knows_every_class else NEW_CLASS_RATE_SHARE) if is_tuning else 1,
    }


def _usual_batches(data: DataSet, is_tuning: bool) -> int:
    fewest, most = BATCHES_RANGE
    return min(max(BATCHES_PER_PICTURE * len(data.training), fewest), most) if is_tuning else most


def _fit(trainer: Trainer, sampler: CropSampler, rate: float, run: dict[str, Any], out: Path | None) -> None:
    """With no `out`, silently and without saving."""
    steps, saved_s, loss = run["steps"], time.monotonic(), 0.0
    bar = tqdm(desc="Training", total=steps, initial=trainer.steps_done, unit="step", mininterval=2, disable=not out)
    with bar:
        for step in trainer.run(sampler, steps, rate):
            latest = step.score_loss + step.box_loss
            loss += (latest - loss) * (LOSS_SMOOTHING if loss else 1)
            bar.set_postfix(loss=f"{loss:.2f}", refresh=False)
            bar.update()
            if out and (step.number == steps or time.monotonic() - saved_s > SAVE_EVERY_S):
                write_checkpoint(out, run | {"trainer": trainer.state()})
                saved_s = time.monotonic()
