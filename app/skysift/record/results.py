"""The result files. docs/file-formats.md gives their formats."""

import json
import math
import os
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from skysift.detections import Objects
from skysift.frame import Frame
from skysift.geo.find import Find
from skysift.record.photos import picture_names

FORMAT_VERSION = 1


def detections_line(frame: Frame, objects: Objects, labels: list[str]) -> str:
    columns = (
        objects.boxes_xyxy.astype(float).round(2),
        objects.label_ids,
        objects.scores.astype(float).round(4),
        objects.track_ids,
        objects.seen,
    )
    listed = [
        {"box": box, "label": labels[label_id], "score": score, "track": track_id, "seen": seen}
        for box, label_id, score, track_id, seen in zip(*(column.tolist() for column in columns), strict=True)
    ]
    return json.dumps({"frame": frame.index, "source": frame.source, "time_s": frame.time_s, "objects": listed}) + "\n"


def find_feature(find: Find, thumbnail: str | None = None, context: str | None = None) -> dict[str, Any]:
    place = find.place
    return {
        "type": "Feature",
        "id": find.id,
        "geometry": place and {"type": "Point", "coordinates": [round(place.lon_deg, 7), round(place.lat_deg, 7)]},
        "properties": {
            "id": find.id,
            "label": find.label,
            "score": round(find.score, 4),
            "position": "unknown" if not place else "aircraft" if place.is_aircraft else "ground",
            "error_m": place and place.error_m and math.ceil(10 * place.error_m) / 10,
            "height_source": place and place.height_source,
            "moving": find.is_moving,
            "utc": utc_text(find.utc_s),
            "track": find.track_id,
            "source": find.source,
            "frame": find.frame_index,
            "time_s": find.time_s,
            "box": [round(side, 2) for side in find.box_xyxy],
            "thumbnail": thumbnail,
            "context": context,
        },
    }


def find_features(finds: Iterable[Find], kind: str, record: Path) -> list[dict[str, Any]]:
    """Pictures are named from the results folder, and are null if there was no room for them."""
    stored = {entry.name for entry in os.scandir(record)}
    return [
        find_feature(
            find, *(f"{record.name}/{name}" if name in stored else None for name in picture_names(kind, find.id))
        )
        for find in finds
    ]


def write_finds(path: Path, finds: Iterable[Find], kind: str, record: Path) -> None:
    write_json(path, {"type": "FeatureCollection", "features": find_features(finds, kind, record)}, indent=None)


def utc_text(utc_s: float | None) -> str | None:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(utc_s)) if utc_s else None


def write_json(path: Path, content: dict[str, Any], indent: int | None = 1) -> None:
    """Indenting is ten times slower."""
    partial = path.with_name(f".{path.name}.partial")
    with partial.open("w") as file:
        file.write(json.dumps({"format_version": FORMAT_VERSION} | content, indent=indent) + "\n")
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
