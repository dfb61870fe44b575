"""From a trained network to a model folder: export, check, calibrate, write the card."""

import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

import numpy as np
from ruamel.yaml import YAML
from torch import nn

from skysift.errors import UsageError
from skysift.inference.card import CARD_FILE, BackendName, ModelCard, Thresholds, checksums
from skysift.inference.model import runtime_log_hidden
from skysift.record.folder import move_aside
from skysift_tools.train.calibrate import calibrated
from skysift_tools.train.crops import SHAPES, SMALL, CropSampler
from skysift_tools.train.dataset import DataSet
from skysift_tools.train.export import export_litert, export_openvino, silence_dead_channels
from skysift_tools.train.finders import INPUT, FloatModel, int8_models
from skysift_tools.train.validate import ap50, collapse, find_all, mean_points
from skysift_tools.train.weights import save_weights

FILES: dict[BackendName, Path] = {"litert": Path("model.tflite"), "openvino": Path("model.xml")}
THRESHOLDS = Thresholds(alert_score=0.4)
CALIBRATION_SHEETS = 12
SHEET_CROPS = 4  # along each side


def ship(network: nn.Module, data: DataSet, sampler: CropSampler, out: Path, about: dict[str, Any]) -> ModelCard:
    """Nothing in `out` changes, but for its log, unless both exports pass."""
    silence_dead_channels(network.cpu())
    exact = find_all(FloatModel(network, data.classes), data.validation)
    if not any((objects.scores >= THRESHOLDS.min_score).any() for objects in exact):
        raise UsageError("The model finds nothing in the validation pictures. Check the labels, or give more --steps.")
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        folder = Path(scratch)
        files = {backend: folder / file for backend, file in FILES.items()}
        sheets_rgb = _calibration_sheets(sampler)
        with (out / "export.log").open("w") as log, runtime_log_hidden(), redirect_stdout(log), redirect_stderr(log):
            export_openvino(network, sheets_rgb, files["openvino"])
            export_litert(network, sheets_rgb, files["litert"])
        card = ModelCard(name=out.resolve().name, classes=list(data.classes), files=files, input=INPUT, decoder="grid")
        models = int8_models(card)
        finds = {backend: find_all(model, data.validation) for backend, model in models.items()}
        for backend, found in finds.items():
            if fault := collapse(exact, found, data.classes, THRESHOLDS.min_score):
                raise UsageError(f"The int8 export for {backend} is refused: {fault}. Train for more --steps.")
        scores = {name: ap50(found, data.validation, data.classes) for name, found in {"float": exact, **finds}.items()}
        about = about | {
            "validation_ap50": {name: mean_points(by_class) for name, by_class in scores.items()},
            "validation_ap50_by_class": scores["litert"],
        }
        if data.test:
            about["test_ap50_by_class"] = ap50(find_all(models["litert"], data.test), data.test, data.classes)
        thresholds = calibrated(models["litert"], data.validation, finds["litert"], THRESHOLDS)
        about["uncertainty_calibrated"] = thresholds is not None
        finished = {
            "files": FILES,
            "thresholds": thresholds or THRESHOLDS,
            "sha256": checksums(sorted(folder.iterdir())),
            "about": about,
        }
        card = card.model_copy(update=finished)
        writer = YAML()
        writer.width = 1000  # a folded command could not be pasted
        writer.dump(card.model_dump(mode="json"), folder / CARD_FILE)
        save_weights(network, folder)  # with no checksum, since an aircraft need not carry them
        made = sorted(folder.iterdir(), key=lambda file: file.name == CARD_FILE)
        move_aside(out, [file.name for file in made])
        for file in made:
            file.rename(out / file.name)
    return card


def _calibration_sheets(sampler: CropSampler) -> np.ndarray:
    """The quantisers average each sample's extremes. One small crop's are too narrow, so crops are tiled."""
    batches = (sampler.batch(SHAPES.index(SMALL), stream) for stream in range(CALIBRATION_SHEETS))
    crops_rgb = np.stack([batch.images_rgb[: SHEET_CROPS**2] for batch in batches])
    sheets = crops_rgb.reshape(-1, SHEET_CROPS, SHEET_CROPS, *crops_rgb.shape[2:]).swapaxes(2, 3)
    return sheets.reshape(-1, SHEET_CROPS * SMALL.side_px, SHEET_CROPS * SMALL.side_px, 3)
