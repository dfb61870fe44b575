"""The LiteRT backend."""

import math
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from skysift.errors import UsageError
from skysift.inference.decoders import Output

KEPT_VALUES = 3 * 2_400_000
WEIGHTS_AS_VALUES = 3 * 30_000
LARGE_KEPT_RUNS = 12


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
        self._content = file.read_bytes()
        # Resizing an interpreter costs as much as a pass, so each size in use has its own.
        self._interpreters: dict[tuple[int, ...], Any] = {}  # latest last
        self._small_runs = 0
        interpreter = _interpreter_class()(model_content=self._content)
        (tensor,) = interpreter.get_input_details()
        self._input_index = tensor["index"]
        self._channels_first = tensor["shape"][1] == 3
        self._input_table = _input_table(np.dtype(tensor["dtype"]), *tensor["quantization"])
        self._outputs = [
            (output["index"], output["quantization"][0] or 1.0, output["quantization"][1])
            for output in interpreter.get_output_details()
        ]

    def run(self, canvas_rgb: np.ndarray) -> list[Output]:
        tensor = cv2.LUT(canvas_rgb, self._input_table)[None]
        if self._channels_first:
            tensor = tensor.transpose(0, 3, 1, 2)
        interpreter = self._interpreter_for(tensor.shape)
        interpreter.set_tensor(self._input_index, tensor)
        interpreter.invoke()
        return [Output(interpreter.get_tensor(index), scale, zero) for index, scale, zero in self._outputs]

    def _interpreter_for(self, shape: tuple[int, ...]) -> Any:
        interpreter = self._interpreters.pop(shape, None)
        self._make_room(math.prod(shape))
        if interpreter is None:
            interpreter = _interpreter_class()(model_content=self._content, num_threads=1)
            interpreter.resize_tensor_input(self._input_index, shape)
            interpreter.allocate_tensors()
        self._interpreters[shape] = interpreter
        return interpreter

    def _make_room(self, values: int) -> None:
        """Memory goes with input size. One large size is kept while it is in use, and the latest small ones."""
        is_large = values > KEPT_VALUES / 2
        self._small_runs = 0 if is_large else self._small_runs + 1
        kept_values = 0 if is_large else values
        for shape in reversed(list(self._interpreters)):
            if math.prod(shape) > KEPT_VALUES / 2:
                keep = not is_large and self._small_runs < LARGE_KEPT_RUNS
            else:
                kept_values += math.prod(shape) + WEIGHTS_AS_VALUES
                keep = kept_values <= KEPT_VALUES
            if not keep:
                del self._interpreters[shape]


def _input_table(dtype: np.dtype, scale: float, zero_point: int) -> np.ndarray:
    """What each 8-bit pixel value is in the model's input type."""
    real = np.arange(256) / 255
    if dtype.kind == "f":
        return real.astype(dtype)
    return np.clip(np.rint(real / scale + zero_point), np.iinfo(dtype).min, np.iinfo(dtype).max).astype(dtype)
