"""A trained network as int8 files for both runtimes, each taking any input size."""

import copy
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from skysift.inference.card import BackendName, Coarse, Input, ModelCard
from skysift.inference.model import runtime_log_hidden
from skysift.inference.openvino import import_openvino
from skysift_tools.train.crops import halved_pictures
from skysift_tools.train.network import Conv, Trainable

FLOAT_SHAPE = (256, 320, 3)
DEAD_VARIANCE = 1e-5
LITERT_LEVELS = 127
OPENVINO_STEM_LEVELS = 63  # it halves the first layer's range, which would overflow on CPUs without VNNI


class _ChannelsLast(nn.Module):
    def __init__(self, network: nn.Module):
        super().__init__()
        self.network = network

    def forward(self, image_nhwc: Tensor) -> tuple[Tensor, Tensor]:
        logits, codes = self.network(image_nhwc.permute(0, 3, 1, 2))
        return logits.permute(0, 2, 3, 1), codes.permute(0, 2, 3, 1)


@torch.no_grad()
def silence_dead_channels(network: nn.Module) -> None:
    """Batch normalisation gives a channel that never varies a huge gain, which coarsens its layer's int8 weights."""
    for layer in network.modules():
        if isinstance(layer, Conv):
            variances = layer.bn.get_buffer("running_var")
            variances[variances < DEAD_VARIANCE] = 1


@torch.no_grad()
def round_stems(network: nn.Module, levels: int) -> None:
    """Put the first kernels on the quantiser's grid, each rounding error passed to the next weight.

    Edge filters must sum to nothing, or they answer to plain brightness. Rounding each weight alone spoils the sums.
    """
    stems = (layer for layer in network.modules() if isinstance(layer, nn.Conv2d) and layer.in_channels == 3)
    for kernel in (kernel for stem in stems for kernel in stem.weight.flatten(1)):
        top, step, owed = int(kernel.abs().argmax()), kernel.abs().max() / levels, 0.0
        for index in (index for index in range(len(kernel)) if index != top):  # the largest sets the grid
            wanted = kernel[index] / step + owed
            kernel[index] = step * (rounded := wanted.round().clamp(-levels, levels))
            owed = wanted - rounded


@contextmanager
def quietly(log_file: Path) -> Iterator[None]:
    """The converters print pages."""
    with log_file.open("w") as log, runtime_log_hidden(), redirect_stdout(log), redirect_stderr(log):
        yield


def export_openvino(network: nn.Module, samples_rgb: np.ndarray | None, xml: Path) -> None:
    """In int8, or with no samples in float."""
    ov = import_openvino(converter=True)
    import nncf
    from openvino.tools.ovc import convert_model  # `ov` lacks it if a model was loaded first

    traced = _ChannelsLast(_for_tracing(network, None if samples_rgb is None else OPENVINO_STEM_LEVELS)).eval()
    model = convert_model(traced, example_input=torch.zeros(1, *FLOAT_SHAPE), input=[1, -1, -1, 3])
    for output, name in zip(model.outputs, ("logits", "codes"), strict=True):
        output.set_names({name})
    if samples_rgb is not None:
        model = nncf.quantize(model, nncf.Dataset(_as_inputs(samples_rgb)), subset_size=len(samples_rgb))
    ov.save_model(model, xml, compress_to_fp16=samples_rgb is not None)


def export_litert(network: nn.Module, samples_rgb: np.ndarray | None, tflite: Path) -> None:
    """In int8, or with no samples in float."""
    import litert_torch
    from ai_edge_litert.tools import flatbuffer_utils
    from ai_edge_quantizer import quantizer, recipe

    from skysift_tools.train.litert_graph import mend

    traced = _ChannelsLast(_for_tracing(network, None if samples_rgb is None else LITERT_LEVELS)).eval()
    example = torch.zeros(1, *(FLOAT_SHAPE if samples_rgb is None else samples_rgb.shape[1:]))
    litert_torch.convert(traced, (example,)).export(str(tflite))
    content = tflite.read_bytes()
    if samples_rgb is not None:
        job = quantizer.Quantizer(str(tflite), recipe.static_wi8_ai8())
        ranges = job.calibrate({"serving_default": [{"args_0": sample} for sample in _as_inputs(samples_rgb)]})
        content = job.quantize(ranges).quantized_model
    model = flatbuffer_utils.read_model_from_bytearray(bytearray(content))
    mend(model)
    flatbuffer_utils.write_model(model, str(tflite))


def exported(
    network: Trainable, name: str, classes: Sequence[str], samples_rgb: np.ndarray | None, folder: Path
) -> ModelCard:
    """Write the network for both runtimes, and its coarse partner if it has one. The card's files are bare names."""

    def files(module: nn.Module, samples: np.ndarray | None, stem: str) -> dict[BackendName, Path]:
        export_openvino(module, samples, folder / f"{stem}.xml")
        export_litert(module, samples, folder / f"{stem}.tflite")
        return {"litert": Path(f"{stem}.tflite"), "openvino": Path(f"{stem}.xml")}

    exports, coarse = network.exports(), None
    if exports.coarse:
        halved_rgb = None if samples_rgb is None else halved_pictures(samples_rgb)
        coarse = Coarse(files=files(exports.coarse, halved_rgb, "coarse"), decoder=exports.coarse_decoder)
    return ModelCard(
        name=name,
        classes=list(classes),
        files=files(exports.fine, samples_rgb, "model"),
        input=Input(step_px=network.step_px),
        decoder="grid",
        coarse=coarse,
    )


def _for_tracing(network: nn.Module, stem_levels: int | None) -> nn.Module:
    # Given channels-last kernels, LiteRT's converter can mistake one for another of the same shape.
    network = copy.deepcopy(network).to(memory_format=torch.contiguous_format)  # type: ignore[call-overload]
    if stem_levels:
        round_stems(network, stem_levels)
    return network


def _as_inputs(samples_rgb: np.ndarray) -> list[np.ndarray]:
    inputs = samples_rgb[:, None].astype(np.float32) / 255
    inputs[:, :, 0, :2] = [[0], [1]]  # so that the input's 256 levels are exactly the picture's
    return list(inputs)
