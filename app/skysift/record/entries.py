"""The flight record's entries, one JSON object to a line. docs/file-formats.md gives the format."""

import base64
import codecs
import json
import zlib
from dataclasses import fields
from typing import Any

import numpy as np

from skysift.geo.appearance import CELLS, Appearance, Eye
from skysift.geo.find import Find, Place
from skysift.geo.grid import BLOCK_CELLS, Block
from skysift.geo.pose import Pose

FORMAT_VERSION = 1
CHECK = b',"crc":"%08x"}'
FIND_FIELDS = [field.name for field in fields(Find)]
STATUS_FIGURES = ("power_w", "power_budget_w", "energy_wh", "frames_per_s", "temperature_c")

Entry = dict[str, Any]


def as_line(entry: Entry) -> bytes:
    """Its check, of all that precedes it, tells a whole line from one that a power cut tore or a card garbled."""
    head = json.dumps(entry, separators=(",", ":")).encode()[:-1]
    return head + CHECK % zlib.crc32(head) + b"\n"


def from_line(line: bytes) -> Entry | None:
    line = line.strip(b" \r\n\0").removeprefix(codecs.BOM_UTF8)
    head = line[: -len(CHECK % 0)]
    return json.loads(line) if line == head + CHECK % zlib.crc32(head) and head else None


def find_entry(kind: str, find: Find, appearance: Appearance | None = None) -> Entry:
    entry = {"kind": kind, **vars(find), "place": find.place and vars(find.place)}
    if appearance:
        entry["appearance"] = {
            "colour_lab": [round(part, 1) for part in appearance.colour_lab],
            "ground": _packed(appearance.ground),
            "lean_ne": [round(part, 3) for part in appearance.lean_ne],
            "is_cut": appearance.is_cut,
            "eye": appearance.eye and [round(part, 7) for part in appearance.eye],
        }
    return entry


def read_find(entry: Entry) -> tuple[Find, Appearance | None]:
    place, stored, appearance = entry["place"], entry.get("appearance"), None
    if stored:
        ground = _unpacked(stored["ground"], CELLS, np.int8)
        colour_lab, lean_ne = tuple(stored["colour_lab"]), tuple(stored["lean_ne"])
        eye = Eye(*stored["eye"]) if stored.get("eye") else None
        appearance = Appearance(colour_lab, ground, lean_ne, bool(stored.get("is_cut")), eye)
    values = {name: entry[name] for name in FIND_FIELDS}
    values["place"] = place and Place(**place)
    return Find(**values), appearance


def pose_entry(pose: Pose) -> Entry:
    return {name: np.asarray(value).tolist() for name, value in vars(pose).items() if value is not None}


def read_pose(entry: Entry) -> Pose:
    values = {field.name: entry[field.name] for field in fields(Pose) if field.name in entry}
    for name, value in values.items():
        if isinstance(value, list):
            values[name] = np.array(value, float).reshape(3, 3) if name.startswith("ned_from") else tuple(value)
    return Pose(**values)


def power_figures(status: Any) -> Entry:
    """The part of a status entry that a Status and the link's status record both give."""
    figures = {name: getattr(status, name) for name in STATUS_FIGURES}
    rounded = {name: value and round(value, 3) for name, value in figures.items()}
    frame_j = round(status.power_w / status.frames_per_s, 4) if status.power_w and status.frames_per_s else None
    return rounded | {"power_source": str(status.power_source), "frame_j": frame_j}


def block_entry(block: Block) -> Entry:
    return {"kind": "coverage", "x": block.x, "y": block.y, "cells": _packed(block.cells)}


def read_block(entry: Entry) -> Block:
    return Block(entry["x"], entry["y"], _unpacked(entry["cells"], BLOCK_CELLS, np.uint8))


def _packed(cells: np.ndarray) -> str:
    return base64.b64encode(zlib.compress(cells.tobytes())).decode()


def _unpacked(text: str, side: int, dtype: type) -> np.ndarray:
    return np.frombuffer(zlib.decompressobj().decompress(base64.b64decode(text), side * side), dtype).reshape(
        side, side
    )
