"""Mending what LiteRT's converter and quantiser leave, so that a graph takes any size and stays in int8."""

import copy
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as tflite

OP = tflite.BuiltinOperator


def mend(model: Any) -> None:
    graph = _Graph(model)
    for old in graph.having(OP.RESIZE_NEAREST_NEIGHBOR):
        _free_doubling_of_size(graph, old)
    for old in graph.having(OP.TRANSPOSE):
        _free_subcells_of_size(graph, old)
    for old in graph.having(OP.LEAKY_RELU):
        _keep_in_int8(graph, old)
    for old in graph.having(OP.AVERAGE_POOL_2D):
        _pool_by_convolving(graph, old)


class _Graph:
    def __init__(self, model: Any):
        (graph,) = model.subgraphs
        self.tensors, self.operators, self._codes = graph.tensors, graph.operators, model.operatorCodes
        self._buffers = model.buffers

    def having(self, code: int) -> list[Any]:
        return [operator for operator in self.operators if self._codes[operator.opcodeIndex].builtinCode == code]

    def between(self, before: int, middle: Any, after: int) -> tuple[Any, Any] | None:
        """The operators on either side, if they are of these kinds."""
        first = [operator for operator in self.having(before) if operator.outputs[0] == middle.inputs[0]]
        last = [operator for operator in self.having(after) if operator.inputs[0] == middle.outputs[0]]
        return (first[0], last[0]) if len(first) == len(last) == 1 else None

    def operator(self, code: int, options: Any, inputs: list[int], outputs: list[int]) -> Any:
        listed = tflite.OperatorCodeT()
        listed.builtinCode = listed.deprecatedBuiltinCode = code
        listed.version = 2  # the first with int8
        self._codes.append(listed)
        made = tflite.OperatorT()
        made.opcodeIndex, made.inputs, made.outputs = len(self._codes) - 1, inputs, outputs
        made.builtinOptions = options
        made.builtinOptionsType = getattr(tflite.BuiltinOptions, type(options).__name__.removesuffix("T"))
        return made

    def constant(self, like: Any, values: np.ndarray, scale: float) -> int:
        """A new quantised tensor, named after `like`."""
        made, buffer = tflite.TensorT(), tflite.BufferT()
        made.name, made.shape, made.buffer = (
            like.name + b"_" + values.dtype.name.encode(),
            values.shape,
            len(self._buffers),
        )
        made.type = getattr(tflite.TensorType, values.dtype.name.upper())
        made.quantization = tflite.QuantizationParametersT()
        made.quantization.scale, made.quantization.zeroPoint = [scale], [0]
        buffer.data = values.flatten().view(np.uint8)
        self._buffers.append(buffer)
        self.tensors.append(made)
        return len(self.tensors) - 1

    def depth_to_space(self, side: int, inputs: list[int], outputs: list[int]) -> Any:
        options = tflite.DepthToSpaceOptionsT()
        options.blockSize = side
        return self.operator(OP.DEPTH_TO_SPACE, options, inputs, outputs)

    def replace(self, old: list[Any], new: list[Any]) -> None:
        place = self.operators.index(old[0])
        kept = [operator for operator in self.operators if operator not in old]
        self.operators[:] = kept[:place] + new + kept[place:]


def _free_doubling_of_size(graph: _Graph, old: Any) -> None:
    """Its output size is a constant. Four stacked copies spread over 2x2 cells are the same, and stay in XNNPACK."""
    stacked = copy.copy(graph.tensors[old.inputs[0]])
    stacked.name, stacked.shape, stacked.buffer = stacked.name + b"_x4", np.multiply(stacked.shape, (1, 1, 1, 4)), 0
    graph.tensors.append(stacked)
    between, options = [len(graph.tensors) - 1], tflite.ConcatenationOptionsT()
    options.axis = 3
    stack = graph.operator(OP.CONCATENATION, options, [old.inputs[0]] * 4, between)
    graph.replace([old], [stack, graph.depth_to_space(2, between, old.outputs)])


def _free_subcells_of_size(graph: _Graph, old: Any) -> None:
    """A `SubcellHead` comes as two reshapes, with their sizes, round a transpose."""
    if ends := graph.between(OP.RESHAPE, old, OP.RESHAPE):
        inputs, outputs = ends[0].inputs[:1], ends[1].outputs
        side = graph.tensors[outputs[0]].shape[1] // graph.tensors[inputs[0]].shape[1]
        graph.replace([ends[0], old, ends[1]], [graph.depth_to_space(side, inputs, outputs)])


def _keep_in_int8(graph: _Graph, old: Any) -> None:
    """The runtime has this operator in int8, but the quantiser takes it through float."""
    if ends := graph.between(OP.DEQUANTIZE, old, OP.QUANTIZE):
        new = graph.operator(OP.LEAKY_RELU, old.builtinOptions, ends[0].inputs, ends[1].outputs)
        graph.replace([ends[0], old, ends[1]], [new])


def _pool_by_convolving(graph: _Graph, old: Any) -> None:
    """XNNPACK has no int8 mean pooling, so each would split the graph and run slowly. Ours are all 2x2."""
    source, pooled = graph.tensors[old.inputs[0]], graph.tensors[old.outputs[0]]
    if source.type != tflite.TensorType.INT8:
        return
    channels, options = source.shape[3], tflite.DepthwiseConv2DOptionsT()
    options.padding, options.strideW, options.strideH, options.depthMultiplier = tflite.Padding.VALID, 2, 2, 1
    kernel = graph.constant(pooled, np.ones((1, 2, 2, channels), np.int8), 0.25)
    bias = graph.constant(pooled, np.zeros(channels, np.int32), 0.25 * source.quantization.scale[0])
    graph.replace([old], [graph.operator(OP.DEPTHWISE_CONV_2D, options, [old.inputs[0], kernel, bias], old.outputs)])
