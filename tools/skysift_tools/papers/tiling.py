"""The tiling paper's experiments."""

import time
from dataclasses import replace
from statistics import median
from typing import get_args

import numpy as np

from skysift.inference.card import BackendName, Input, ModelCard
from skysift.inference.model import open_backend, runtime_log_hidden
from skysift.search.policies import POLICIES
from skysift_tools.papers.contenders import DRONET, PLAIN, Contenders
from skysift_tools.papers.rig import FOUND_IOU, Reel, Rig
from skysift_tools.papers.tables import Row, Table

TILE_PX = 352
CONFIGURATIONS = ("whole", "resize", "one-tile", "tiles", "stp", "sift")
SIDES_PX = (160, 224, 352, 480, 608, 864, 1216)
PASSES = 21


def table_one(contenders: Contenders, backend: BackendName, reel: Reel) -> Table:
    held, rows = _held_still(reel), []
    for precision, card in _both_precisions(contenders, DRONET).items():
        tiled = Input(width_px=TILE_PX, height_px=TILE_PX, step_px=card.input.step_px)
        rig = Rig(card.model_copy(update={"input": tiled}), backend)
        for policy in CONFIGURATIONS:
            flying, still = (rig.run(POLICIES[policy](rig.tuning), each) for each in (reel, held))
            rows.append(
                {
                    "Policy": policy,
                    "Precision": precision,
                    "Found %": 100 * flying.found_share,
                    "IoU": float(flying.best_ious.mean()),
                    "AP50": flying.ap50,
                    "CPU ms": flying.cpu_ms,
                    "Found %, held still": 100 * still.found_share,
                }
            )
    note = (
        f"DroNetV3 with {TILE_PX}-pixel tiles. An object is found if a reported box has an IoU of {FOUND_IOU} with it. "
        "IoU is the mean of each object's best, missed ones included. Held still, one frame is shown throughout."
    )
    return Table("table-one", reel.name, "Table I", note, rows)


def speed_ups(contenders: Contenders) -> Table:
    rows: list[Row] = []
    for name in (DRONET, PLAIN):
        for backend in get_args(BackendName):
            cards = _both_precisions(contenders, name).values()
            for side_px in SIDES_PX:
                float_ms, int8_ms = (_pass_ms(card, backend, side_px) for card in cards)
                row = {"Network": name, "Runtime": backend, "Side px": side_px, "float32 ms": float_ms}
                rows.append(row | {"int8 ms": int8_ms, "Speed-up": float_ms / int8_ms})
    note = f"The median CPU time of {PASSES} passes over a square picture, converting its pixels included."
    return Table("speed-ups", "", "int8 against float", note, rows)


def _both_precisions(contenders: Contenders, name: str) -> dict[str, ModelCard]:
    return {"float32": contenders.in_float(name), "int8": contenders.cards[name]}


def _pass_ms(card: ModelCard, backend: BackendName, side_px: int) -> float:
    with runtime_log_hidden():
        runtime = open_backend(backend, card.files[backend], resizable=True)
        runtime.prepare([(side_px, side_px)])
    canvas_rgb, times_s = np.random.default_rng(0).integers(0, 256, (side_px, side_px, 3), np.uint8), []
    for _ in range(PASSES):
        began_s = time.thread_time()
        runtime.run(canvas_rgb)
        times_s.append(time.thread_time() - began_s)
    return 1000 * median(times_s)


def _held_still(reel: Reel) -> Reel:
    """The paper's memory leaves boxes where they were seen, so this is its best case."""
    indices = sorted({label.image_id for label in reel.labels.objects})
    middle = reel.frames[indices[len(indices) // 2]]
    labelled = [label for label in reel.labels.annotations if label.image_id == middle.index]
    annotations = [label.model_copy(update={"image_id": frame.index}) for frame in reel.frames for label in labelled]
    frames = [replace(frame, pixels=middle.pixels) for frame in reel.frames]
    return Reel(reel.name, frames, reel.labels.model_copy(update={"annotations": annotations}))
