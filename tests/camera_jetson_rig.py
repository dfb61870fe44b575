"""Run as gst-launch-1.0: it checks what NVIDIA's two elements are given, and hands the real one stock elements instead.

ARGUS_FAULT is what Argus says in place of starting. ARGUS_LOG receives each process id and pipeline.
"""

import json
import os
import re
import sys
from pathlib import Path

MODES = [(3280, 2464, 21), (3280, 1848, 28), (1920, 1080, 30), (1640, 1232, 30), (1280, 720, 60)]  # the IMX219's
EXPOSURES_NS = (13000, 683709000)
ALLOWED_EXPOSURES_NS = (34000, 358733000)
PROPERTIES = {"sensor-id", "sensor-mode", "exposuretimerange", "aeantibanding", "num-buffers"}


def main(flag, element, *rest):
    with Path(os.environ["ARGUS_LOG"]).open("a") as log:
        print(json.dumps([os.getpid(), *rest]), file=log)
    if fault := os.environ.get("ARGUS_FAULT"):
        sys.exit(fault)
    properties, rest = dict(one.split("=") for one in rest[: rest.index("!")]), rest[rest.index("!") :]
    assert element == "nvarguscamerasrc" and set(properties) <= PROPERTIES
    if "exposuretimerange" in properties:  # the real one says so too, but goes on with no limit
        least_ns, most_ns = map(int, properties["exposuretimerange"].split())
        assert ALLOWED_EXPOSURES_NS[0] <= least_ns <= most_ns <= ALLOWED_EXPOSURES_NS[1], "Invalid Exposure Time Range"
    for width, height, rate in MODES:
        print(
            f"GST_ARGUS: {width} x {height} FR = {rate - 1e-6:f} fps Duration = {10**9 // rate} ; Analog Gain range "
            f"min 1.000000, max 10.625000; Exposure Range min {EXPOSURES_NS[0]}, max {EXPOSURES_NS[1]};\n",
            flush=True,
        )
    if "sensor-mode" in properties:
        width, height, rate = MODES[int(properties["sensor-mode"])]
        caps = re.fullmatch(rf"video/x-raw\(memory:NVMM\),.*width={width},height={height},framerate=(\d+)/1", rest[1])
        assert int(caps[1]) <= rate
    # A ball that nearly matches the ground, so that the picture is orange and yet not frozen.
    source = "videotestsrc is-live=true pattern=ball foreground-color=0xffde7a2a background-color=0xffdc7828"
    source += f" num-buffers={properties.get('num-buffers', -1)}"
    stock = " ".join(rest).replace("(memory:NVMM)", ",colorimetry=bt601")
    stock = stock.replace(
        "nvvidconv interpolation-method=Bilinear", "videoscale method=0 add-borders=false ! videoconvert"
    )
    stock = stock.replace("format=I420", "format=I420,colorimetry=bt601")
    os.execv(os.environ["REAL_GST_LAUNCH"], ["gst-launch-1.0", flag, *source.split(), *stock.split()])


if __name__ == "__main__":
    main(*sys.argv[1:])
