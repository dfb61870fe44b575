"""The OpenVINO backend."""

import os
import sys
from pathlib import Path
from typing import Any

import numpy as np

from skysift.errors import UsageError
from skysift.inference.decoders import Output

ONE_THREAD = {
    "INFERENCE_NUM_THREADS": 1,
    "NUM_STREAMS": 1,
    "ENABLE_CPU_PINNING": False,
    "INFERENCE_PRECISION_HINT": "f32",  # bfloat16, the default on some CPUs, rounds box corners by whole pixels
}


def import_openvino(converter: bool = False) -> Any:
    """OpenVINO's converter sends a usage event when imported, and older releases ignore the opt-out."""
    os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
    blocked = {} if converter or "openvino" in sys.modules else {"openvino.tools.ovc": None}
    sys.modules.update(blocked)  # type: ignore[arg-type]
    try:
        import openvino
    except ImportError:
        raise UsageError("OpenVINO is not installed. Run `pip install openvino`.") from None
    finally:
        for name in blocked:
            del sys.modules[name]
    return openvino


class OpenVinoBackend:
    def __init__(self, file: Path, resizable: bool):
        ov = import_openvino()
        core = ov.Core()
        model = core.read_model(file)
        channels_first = model.input().partial_shape[1] == ov.Dimension(3)
        if resizable:
            # A graph with its size built in refuses another fixed size, but given a free one it returns rubbish.
            for height, width in ((256, 384), (-1, -1)):
                model.reshape([1, 3, height, width] if channels_first else [1, height, width, 3])
        steps = ov.preprocess.PrePostProcessor(model)
        steps.input().tensor().set_element_type(ov.Type.u8).set_layout(ov.Layout("NHWC"))
        steps.input().model().set_layout(ov.Layout("NCHW" if channels_first else "NHWC"))
        steps.input().preprocess().convert_element_type(ov.Type.f32).scale(255.0)
        self._request = core.compile_model(steps.build(), "CPU", ONE_THREAD).create_infer_request()

    def run(self, canvas_rgb: np.ndarray) -> list[Output]:
        results = self._request.infer(canvas_rgb[None], share_inputs=True, share_outputs=True)
        return [Output(tensor) for tensor in results.to_tuple()]
