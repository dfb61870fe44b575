"""Searching a picture with a network or an export, through the same code that flies."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from skysift.assembly import CANDIDATE_SCORE
from skysift.detections import Candidates, Objects
from skysift.frame import Frame, RgbPixels
from skysift.inference.card import DecoderName, Input, ModelCard
from skysift.inference.decoders import DECODERS, Output
from skysift.inference.labels import LabelMap
from skysift.inference.model import Model
from skysift.search.detector import CanvasModel, Detector
from skysift.search.engine import Engine
from skysift.search.policies.plain import Whole
from skysift.search.tuning import Tuning
from skysift_tools.train.crops import Finder
from skysift_tools.train.network import SIZE_STEP_PX, predict


class FloatModel:
    """A network in training, as the search sees a model."""

    def __init__(self, network: nn.Module, classes: Sequence[str], exact: bool = True, decoder: DecoderName = "grid"):
        self._network, self._label_map, self._exact = network, _each_itself(classes), exact
        self.labels = list(classes)
        self.input_wh = (Input().width_px, Input().height_px)
        self.step_px: int | None = getattr(network, "step_px", SIZE_STEP_PX)
        self._decode = DECODERS[decoder]

    def prepare(self, sizes_wh: Sequence[tuple[int, int]]) -> None:
        pass

    @torch.no_grad()
    def detect(self, canvas_rgb: np.ndarray) -> Candidates:
        outputs = predict(self._network, canvas_rgb[None], self._exact)
        return self._decode([Output(output.cpu().numpy()) for output in outputs], self._label_map, CANDIDATE_SCORE)


def int8_models(card: ModelCard) -> dict[str, CanvasModel]:
    return {backend: Model(card, backend, _each_itself(card.classes), CANDIDATE_SCORE) for backend in card.files}


def finder(model: CanvasModel) -> Finder:
    detector = Detector([model])

    def find(image_rgb: np.ndarray, zoom: float) -> Objects:
        return Engine(detector, Whole(Tuning(full_scale=zoom))).step(as_frame(image_rgb)).objects

    return find


def as_frame(image_rgb: np.ndarray) -> Frame:
    return Frame(RgbPixels(image_rgb), 0, 0.0, "", is_still=True)


def _each_itself(classes: Sequence[str]) -> LabelMap:
    """In flight, cars and vans are both vehicles. Here each class is scored as it was labelled."""
    return LabelMap({name: [class_id] for class_id, name in enumerate(classes)}, [], len(classes))
