"""The LiteRT backend."""

from functools import lru_cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import cv2
import numpy as np

from skysift.errors import UsageError
from skysift.inference.decoders import Output

SIZES_KEPT = 16
SMALL_PX = 800_000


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
        # Resizing an interpreter costs as much as a pass, so each small size has its own. Large ones share one.
        self._small_for = lru_cache(SIZES_KEPT)(lambda shape: self._new_interpreter())
        self._large = interpreter = self._new_interpreter()
        self._shapes: WeakKeyDictionary[Any, tuple[int, ...]] = WeakKeyDictionary()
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
        interpreter = self._small_for(tensor.shape) if canvas_rgb.size < 3 * SMALL_PX else self._large
        if self._shapes.get(interpreter) != tensor.shape:
            interpreter.resize_tensor_input(self._input_index, tensor.shape)
            interpreter.allocate_tensors()
            self._shapes[interpreter] = tensor.shape
        interpreter.set_tensor(self._input_index, tensor)
        interpreter.invoke()
        return [Output(interpreter.get_tensor(index), scale, zero) for index, scale, zero in self._outputs]

    def _new_interpreter(self) -> Any:
        return _interpreter_class()(model_content=self._content, num_threads=1)


def _input_table(dtype: np.dtype, scale: float, zero_point: int) -> np.ndarray:
    """What each 8-bit pixel value is in the model's input type."""
    real = np.arange(256) / 255
    if dtype.kind == "f":
        return real.astype(dtype)
    return np.clip(np.rint(real / scale + zero_point), np.iinfo(dtype).min, np.iinfo(dtype).max).astype(dtype)
