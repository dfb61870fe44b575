"""From a trained network to a model folder: export, check, calibrate, write the card."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from ruamel.yaml import YAML

from skysift.detections import Objects
from skysift.errors import UsageError
from skysift.inference.card import CARD_FILE, ModelCard, Thresholds, checksums
from skysift.record.folder import move_aside
from skysift.search.detector import CanvasModel
from skysift.search.looks import COARSE_SCALE
from skysift_tools.train.calibrate import calibrated
from skysift_tools.train.crops import SHAPES, SMALL, CropSampler
from skysift_tools.train.dataset import DataSet
from skysift_tools.train.export import exported, quietly, silence_dead_channels
from skysift_tools.train.finders import FloatModel, int8_models
from skysift_tools.train.network import Trainable
from skysift_tools.train.validate import ap50, collapse, find_all, mean_points
from skysift_tools.train.weights import save_weights

THRESHOLDS = Thresholds(alert_score=0.4)
CALIBRATION_SHEETS = 12
SHEET_CROPS = 4  # along each side


def ship(network: Trainable, data: DataSet, sampler: CropSampler, out: Path, about: dict[str, Any]) -> ModelCard:
    """Nothing in `out` changes, but for its log, unless every export passes."""
    silence_dead_channels(network.cpu())
    exact = find_all(FloatModel(network, data.classes), data.validation)
    if not any((objects.scores >= THRESHOLDS.min_score).any() for objects in exact):
        raise UsageError("The model finds nothing in the validation pictures. Check the labels, or give more --steps.")
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        folder, exports = Path(scratch), network.exports()
        with quietly(out / "export.log"):
            card = exported(network, out.resolve().name, data.classes, _calibration_sheets(sampler), folder)
        models = coarse_models = int8_models(card.within(folder))
        finds = _checked(models, exact, data, 1.0)
        if exports.coarse:
            coarse_card = card.within(folder).networks()[1]
            coarse_models = int8_models(coarse_card)
            float_model = FloatModel(exports.coarse, data.classes, decoder=coarse_card.decoder)
            _checked(coarse_models, find_all(float_model, data.validation, COARSE_SCALE), data, COARSE_SCALE)
        scores = {name: ap50(found, data.validation, data.classes) for name, found in {"float": exact, **finds}.items()}
        about = about | {
            "validation_ap50": {name: mean_points(by_class) for name, by_class in scores.items()},
            "validation_ap50_by_class": scores["litert"],
        }
        if data.test:
            about["test_ap50_by_class"] = ap50(find_all(models["litert"], data.test), data.test, data.classes)
        thresholds, rule = calibrated(coarse_models["litert"], data.validation, finds["litert"], THRESHOLDS)
        about["uncertainty_calibrated"] = rule is not None
        about |= {"uncertainty_rule": rule} if rule else {}
        finished = {
            "thresholds": thresholds,
            "sha256": checksums(sorted(folder.iterdir())),
            "about": about,
        }
        card = card.model_copy(update=finished)
        writer = YAML()
        writer.width = 1000  # a folded command could not be pasted
        writer.dump(card.model_dump(mode="json", exclude_none=True), folder / CARD_FILE)
        save_weights(network, folder)  # with no checksum, since an aircraft need not carry them
        made = sorted(folder.iterdir(), key=lambda file: file.name == CARD_FILE)
        move_aside(out, [file.name for file in made])
        for file in made:
            file.rename(out / file.name)
    return card


def _checked(
    models: dict[str, CanvasModel], exact: list[Objects], data: DataSet, scale: float
) -> dict[str, list[Objects]]:
    """Each export's finds, unless they have collapsed."""
    finds = {backend: find_all(model, data.validation, scale) for backend, model in models.items()}
    for backend, found in finds.items():
        if fault := collapse(exact, found, data.classes, THRESHOLDS.min_score):
            which = "export" if scale == 1 else "coarse network"
            raise UsageError(f"The int8 {which} for {backend} is refused: {fault}. Train for more --steps.")
    return finds


def _calibration_sheets(sampler: CropSampler) -> np.ndarray:
    """The quantisers average each sample's extremes. One small crop's are too narrow, so crops are tiled."""
    batches = (sampler.batch(SHAPES.index(SMALL), stream) for stream in range(CALIBRATION_SHEETS))
    crops_rgb = np.stack([batch.images_rgb[: SHEET_CROPS**2] for batch in batches])
    sheets = crops_rgb.reshape(-1, SHEET_CROPS, SHEET_CROPS, *crops_rgb.shape[2:]).swapaxes(2, 3)
    return sheets.reshape(-1, *np.multiply(SHEET_CROPS, SMALL.size_wh), 3)
