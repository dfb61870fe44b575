"""The LiteRT backend."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np

from skysift.errors import UsageError
from skysift.inference.decoders import Output


def _interpreter_class() -> Any:
    try:
        from ai_edge_litert.interpreter import Interpreter
    except ImportError:
        try:
            from tflite_runtime.interpreter import Interpreter
        except ImportError:
            raise UsageError("LiteRT is not installed. Run `pip install ai-edge-litert`.") from None
    return Interpreter


class LiteRtBackend:
    def __init__(self, file: Path):
        self._interpreter = _interpreter_class()(model_content=file.read_bytes(), num_threads=1)
        self._interpreter.allocate_tensors()
        (tensor,) = self._interpreter.get_input_details()
        self._input_index = tensor["index"]
        self._shape = tuple(tensor["shape"])
        self._channels_first = self._shape[1] == 3
        self._input_table = _input_table(np.dtype(tensor["dtype"]), *tensor["quantization"])
        self._outputs = [
            (output["index"], output["quantization"][0] or 1.0, output["quantization"][1])
            for output in self._interpreter.get_output_details()
        ]

    def run(self, canvas_rgb: np.ndarray) -> list[Output]:
        tensor = cv2.LUT(canvas_rgb, self._input_table)[None]
        if self._channels_first:
            tensor = tensor.transpose(0, 3, 1, 2)
        if tensor.shape != self._shape:
            self._interpreter.resize_tensor_input(self._input_index, tensor.shape)
            self._interpreter.allocate_tensors()
            self._shape = tensor.shape
        self._interpreter.set_tensor(self._input_index, tensor)
        self._interpreter.invoke()
        return [Output(self._interpreter.get_tensor(index), scale, zero) for index, scale, zero in self._outputs]


def _input_table(dtype: np.dtype, scale: float, zero_point: int) -> np.ndarray:
    """What each 8-bit pixel value is in the model's input type."""
    real = np.arange(256) / 255
    if dtype.kind == "f":
        return real.astype(dtype)
    return np.clip(np.rint(real / scale + zero_point), np.iinfo(dtype).min, np.iinfo(dtype).max).astype(dtype)
