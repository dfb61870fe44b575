"""A run's finds, checked against what the rendered scene really held."""

import json
from pathlib import Path

import numpy as np

from skysift import boxes
from skysift.detections import PERSON, VEHICLE
from skysift.record.summary import PLURALS
from skysift_tools.demo.scene import Box, TrueObject

MATCH_IOU = 0.3  # a person is ten pixels wide, so the usual 0.5 would judge the box rather than the find


def in_words(truth: list[TrueObject], finds_path: Path) -> str:
    finds = [feature["properties"] for feature in json.loads(finds_path.read_text())["features"]]
    matches = [_match(truth, find["label"], find["frame"], find["box"]) for find in finds]
    found_ids = {match for match in matches if match is not None}
    lines = ["Checked against the rendered scene:"]
    for label in (PERSON, VEHICLE):
        ids = {true.id for true in truth if true.label == label}
        lines.append(f"  {PLURALS[label]}: {len(ids)} really in view, {len(ids & found_ids)} found")
    false_count = matches.count(None)
    lines.append(f"  false finds: {false_count}, repeated finds: {len(finds) - false_count - len(found_ids)}")
    return "\n".join(lines)


def _match(truth: list[TrueObject], label: str, frame_index: int, box_xyxy: Box) -> int | None:
    overlaps = [
        (float(boxes.iou(np.array(true.boxes_xyxy[frame_index]), np.array(box_xyxy))), true.id)
        for true in truth
        if true.label == label and frame_index in true.boxes_xyxy
    ]
    iou, true_id = max(overlaps, default=(0.0, 0))
    return true_id if iou >= MATCH_IOU else None
