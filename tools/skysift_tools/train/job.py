"""A training run from start to finish: fit, export, validate, write the card."""

import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import cv2
import numpy as np
import torch
from ruamel.yaml import YAML
from tqdm import tqdm

from skysift.errors import UsageError
from skysift.inference.card import CARD_FILE, BackendName, Input, ModelCard, Thresholds, checksums
from skysift_tools.train.crops import CROP_PX, CropSampler
from skysift_tools.train.dataset import CLASSES, Picture
from skysift_tools.train.export import export_litert, export_openvino, silence_dead_channels
from skysift_tools.train.fit import Trainer
from skysift_tools.train.network import Network, load_pretrained_backbone
from skysift_tools.train.validate import ap50

CHECKPOINT = "checkpoint.pt"
FILES: dict[BackendName, Path] = {"litert": Path("model.tflite"), "openvino": Path("model.xml")}
SIZE_STEP_PX = 16
ALERT_SCORE = 0.4
COLLAPSE_POINTS = 15
CALIBRATION_SHEETS = 12
SHEET_CROPS = 4  # along each side


def train_and_export(
    training: list[Picture], validation: list[Picture], out: Path, steps: int, threads: int | None, from_scratch: bool
) -> dict[str, float]:
    checkpoint = out / CHECKPOINT
    if (out / CARD_FILE).exists() and not checkpoint.exists():
        raise UsageError(f"{out} holds a model that training would overwrite. Give another --out.")
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"Cannot make the folder {out}: {error.strerror}. Give another --out.") from None
    cv2.setNumThreads(1)
    torch.set_num_threads(threads or torch.get_num_threads())
    torch.manual_seed(0)
    network = Network(len(CLASSES))
    if not (from_scratch or checkpoint.exists()):
        load_pretrained_backbone(network)
    trainer, sampler = Trainer(network, checkpoint), CropSampler(training)
    with tqdm(trainer.run(sampler, steps), "Training", steps, initial=trainer.steps_done, mininterval=2) as bar:
        for step in bar:
            bar.set_postfix(loss=f"{step.score_loss + step.box_loss:.2f}", refresh=False)

    card = ModelCard(
        name=out.resolve().name,
        classes=list(CLASSES),
        files=FILES,
        input=Input(step_px=SIZE_STEP_PX),
        decoder="grid",
        thresholds=Thresholds(alert_score=ALERT_SCORE),
    )
    with tempfile.TemporaryDirectory() as scratch:
        exports = {
            "float": ("openvino", Path(scratch, "float.xml")),
            "litert": ("litert", out / FILES["litert"]),
            "openvino": ("openvino", out / FILES["openvino"]),
        }
        tqdm.write("Exporting in int8, then validating.")
        silence_dead_channels(trainer.averaged_network)
        sheets_rgb = _calibration_sheets(sampler)
        with (out / "export.log").open("w") as log, redirect_stdout(log), redirect_stderr(log):
            export_openvino(trainer.averaged_network, sheets_rgb, exports["float"][1], exports["openvino"][1])
            export_litert(trainer.averaged_network, sheets_rgb, exports["litert"][1])
        scores = {
            name: ap50(card.model_copy(update={"files": {backend: file}}), validation)
            for name, (backend, file) in exports.items()
        }
    if min(scores.values()) < scores["float"] - COLLAPSE_POINTS:
        (out / CARD_FILE).unlink(missing_ok=True)
        raise UsageError(f"An int8 export lost too much AP50 ({scores}), so it has no card. Train for more --steps.")
    about = {"training_pictures": len(training), "steps": trainer.steps_done, "validation_ap50": scores}
    YAML().dump(
        card.model_copy(update={"about": about, "sha256": checksums(out.glob("model.*"))}).model_dump(mode="json"),
        out / CARD_FILE,
    )
    return scores


def _calibration_sheets(sampler: CropSampler) -> np.ndarray:
    """The quantisers average each sample's extremes. One small crop's are too narrow, so crops are tiled."""
    crops_rgb = sampler.batch(CALIBRATION_SHEETS * SHEET_CROPS**2, seed=0).images_rgb
    sheets = crops_rgb.reshape(-1, SHEET_CROPS, SHEET_CROPS, CROP_PX, CROP_PX, 3).swapaxes(2, 3)
    return sheets.reshape(-1, SHEET_CROPS * CROP_PX, SHEET_CROPS * CROP_PX, 3)
