"""A trained network as int8 files for both runtimes, each taking any input size."""

import copy
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from skysift.inference.openvino import import_openvino
from skysift_tools.train.network import Conv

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
def with_rounded_stem(network: nn.Module, levels: int) -> nn.Module:
    """A copy whose first kernels already lie on the quantiser's grid, each rounding error passed to the next weight.

    Edge filters must sum to nothing, or they answer to plain brightness. Rounding each weight alone spoils the sums.
    """
    # Given channels-last kernels, LiteRT's converter can mistake one for another of the same shape.
    network = copy.deepcopy(network).to(memory_format=torch.contiguous_format)  # type: ignore[call-overload]
    for kernel in network.get_parameter("stem.weight").flatten(1):
        top, step, owed = int(kernel.abs().argmax()), kernel.abs().max() / levels, 0.0
        for index in (index for index in range(len(kernel)) if index != top):  # the largest sets the grid
            wanted = kernel[index] / step + owed
            kernel[index] = step * (rounded := wanted.round().clamp(-levels, levels))
            owed = wanted - rounded
    return network


def export_openvino(network: nn.Module, samples_rgb: np.ndarray, int8_xml: Path) -> None:
    ov = import_openvino(converter=True)
    import nncf
    from openvino.tools.ovc import convert_model  # `ov` lacks it if a model was loaded first

    inputs, network = _as_inputs(samples_rgb), with_rounded_stem(network, OPENVINO_STEM_LEVELS)
    model = convert_model(
        _ChannelsLast(network).eval(), example_input=torch.from_numpy(inputs[0]), input=[1, -1, -1, 3]
    )
    for output, name in zip(model.outputs, ("logits", "codes"), strict=True):
        output.set_names({name})
    ov.save_model(nncf.quantize(model, nncf.Dataset(inputs), subset_size=len(inputs)), int8_xml)


def export_litert(network: nn.Module, samples_rgb: np.ndarray, int8_tflite: Path) -> None:
    import litert_torch
    from ai_edge_litert.tools import flatbuffer_utils
    from ai_edge_quantizer import quantizer, recipe

    inputs, network = _as_inputs(samples_rgb), with_rounded_stem(network, LITERT_LEVELS)
    with tempfile.TemporaryDirectory() as folder:
        float_tflite = str(Path(folder, "float.tflite"))
        litert_torch.convert(_ChannelsLast(network).eval(), (torch.from_numpy(inputs[0]),)).export(float_tflite)
        job = quantizer.Quantizer(float_tflite, recipe.static_wi8_ai8())
        ranges = job.calibrate({"serving_default": [{"args_0": sample} for sample in inputs]})
        model = flatbuffer_utils.read_model_from_bytearray(bytearray(job.quantize(ranges).quantized_model))
    _free_upsampling_of_size(model)
    flatbuffer_utils.write_model(model, str(int8_tflite))


def _free_upsampling_of_size(model: Any) -> None:
    """Replace each doubling, whose output size is a constant, by four stacked copies spread over 2x2 cells.

    The result is identical, works at any input size, and stays inside XNNPACK.
    """
    from ai_edge_litert import schema_py_generated as tflite

    def operator(name: str, options: Any, inputs: list[int], outputs: list[int]) -> Any:
        code = tflite.OperatorCodeT()
        code.builtinCode = code.deprecatedBuiltinCode = getattr(tflite.BuiltinOperator, name)
        code.version = 2  # the first with int8
        model.operatorCodes.append(code)
        made = tflite.OperatorT()
        made.opcodeIndex, made.inputs, made.outputs = len(model.operatorCodes) - 1, inputs, outputs
        made.builtinOptions = options
        made.builtinOptionsType = getattr(tflite.BuiltinOptions, type(options).__name__.removesuffix("T"))
        return made

    stack, spread = tflite.ConcatenationOptionsT(), tflite.DepthToSpaceOptionsT()
    stack.axis, spread.blockSize = 3, 2
    (graph,) = model.subgraphs
    operators = []
    for old in graph.operators:
        if model.operatorCodes[old.opcodeIndex].builtinCode != tflite.BuiltinOperator.RESIZE_NEAREST_NEIGHBOR:
            operators.append(old)
            continue
        stacked = copy.copy(graph.tensors[old.inputs[0]])
        stacked.name, stacked.shape, stacked.buffer = stacked.name + b"_x4", np.multiply(stacked.shape, (1, 1, 1, 4)), 0
        graph.tensors.append(stacked)
        between = [len(graph.tensors) - 1]
        operators.append(operator("CONCATENATION", stack, [old.inputs[0]] * 4, between))
        operators.append(operator("DEPTH_TO_SPACE", spread, between, old.outputs))
    graph.operators = operators


def _as_inputs(samples_rgb: np.ndarray) -> list[np.ndarray]:
    inputs = samples_rgb[:, None].astype(np.float32) / 255
    inputs[:, :, 0, :2] = [[0], [1]]  # so that the input's 256 levels are exactly the picture's
    return list(inputs)
