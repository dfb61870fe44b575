"""How far the coarse network's output is from the low band of the fine one's, in float and in int8."""

from collections.abc import Callable, Iterator
from typing import get_args

import numpy as np
import torch
from torch import Tensor, nn

from skysift.assembly import CANDIDATE_SCORE
from skysift.inference.card import BackendName, ModelCard
from skysift.inference.model import open_backend, runtime_log_hidden
from skysift_tools.papers.contenders import BOTH, EQUIVARIANT, Contenders
from skysift_tools.papers.rig import Reel
from skysift_tools.papers.tables import Row, Table
from skysift_tools.train.crops import halved_pictures
from skysift_tools.train.haar import low_band

PICTURES = 20
MOST_WH = (1280, 704)
STEP_PX = 32

Bands = Callable[[np.ndarray], tuple[Tensor, Tensor]]  # a picture to the fine and the coarse logits


def equivariance(contenders: Contenders, reel: Reel) -> Table:
    pictures_rgb = []
    for frame in reel.frames[:: -(-len(reel.frames) // PICTURES)]:
        width, height = (np.minimum(frame.pixels.size_wh, MOST_WH) // STEP_PX * STEP_PX).tolist()
        pictures_rgb.append(np.ascontiguousarray(frame.pixels.crop_rgb((0, 0, width, height), (width, height))))
    rows = [{"Networks": name, **_gaps(bands, pictures_rgb)} for name, bands in _cases(contenders)]
    note = (
        "The coarse logits against the low band of the fine ones, in cells where either scores at least "
        f"{CANDIDATE_SCORE}. Exports get the half-size picture rounded to 8 bits."
    )
    return Table("equivariance", reel.name, "Equivariance", note, rows)


def _cases(contenders: Contenders) -> Iterator[tuple[str, Bands]]:
    network, plain = contenders.network(EQUIVARIANT), contenders.network(BOTH)
    coarse = network.exports().coarse
    assert coarse
    yield "Equivariant, PyTorch float32", _in_torch(network, coarse)
    for precision, card in (("float32", contenders.in_float(EQUIVARIANT)), ("int8", contenders.cards[EQUIVARIANT])):
        for backend in get_args(BackendName):
            yield f"Equivariant, {backend} {precision}", _in_runtime(card, backend)
    yield "DataAug, PyTorch float32", _in_torch(plain, plain)


def _in_torch(fine: nn.Module, coarse: nn.Module) -> Bands:
    @torch.no_grad()
    def bands(image_rgb: np.ndarray) -> tuple[Tensor, Tensor]:
        x = torch.tensor(image_rgb[None]).permute(0, 3, 1, 2) / 255
        return fine(x)[0], coarse(low_band(x))[0]

    return bands


def _in_runtime(card: ModelCard, backend: BackendName) -> Bands:
    with runtime_log_hidden():
        runtimes = [open_backend(backend, each.files[backend], resizable=True) for each in card.networks()]

    def logits(which: int, image_rgb: np.ndarray) -> Tensor:
        output = runtimes[which].run(image_rgb)[0]
        return torch.from_numpy(output.real(output.stored)).permute(0, 3, 1, 2)

    return lambda image_rgb: (logits(0, image_rgb), logits(1, halved_pictures(image_rgb[None])[0]))


def _gaps(bands: Bands, pictures_rgb: list[np.ndarray]) -> Row:
    pairs = torch.cat(
        [torch.stack((low_band(fine), coarse)).flatten(1) for fine, coarse in map(bands, pictures_rgb)], 1
    )
    pairs = pairs[:, pairs.sigmoid().amax(0) >= CANDIDATE_SCORE]
    if not pairs.numel():
        return {"Cells": 0}
    score_gaps = pairs.sigmoid().diff(dim=0).abs()
    return {
        "Cells": pairs.shape[1],
        "RMS logit gap": pairs.diff(dim=0).square().mean().sqrt().item(),
        "Mean score gap": score_gaps.mean().item(),
        "Worst score gap": score_gaps.max().item(),
    }
