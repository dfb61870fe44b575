"""Rendered sets with labels, as `skysift bench` takes them."""

import json

from PIL import Image

from skysift_tools.demo.scene import Scene, write_flight

FRAMES, SIZE_WH = 8, (800, 448)  # wider than one slice
CLASS_IDS = {"person": 1, "vehicle": 2}


def coco(rows, names, **info):
    """Each row is a frame, a label, a track, a box and, for a region to ignore, 1."""
    return {
        "info": info,
        "categories": [{"id": number, "name": name} for name, number in CLASS_IDS.items()],
        "images": [
            {"id": index, "file_name": name, "width": SIZE_WH[0], "height": SIZE_WH[1]}
            for index, name in enumerate(names)
        ],
        "annotations": [
            {"image_id": frame, "category_id": CLASS_IDS[label], "track_id": track, "iscrowd": sum(crowd)}
            | {"bbox": [x1, y1, x2 - x1, y2 - y1]}
            for frame, label, track, (x1, y1, x2, y2), *crowd in rows
        ],
    }


def write_video_set(folder):
    truth = write_flight(folder / "video.mp4", FRAMES, SIZE_WH, 1)
    rows = [(frame, one.label, one.id, box) for one in truth for frame, box in one.boxes_xyxy.items()]
    (folder / "labels.json").write_text(json.dumps(coco(rows, ["video.mp4"] * FRAMES)))
    return folder


def write_stills_set(folder):
    (folder / "images").mkdir()
    image_rgb, truth = Scene(1, SIZE_WH, 1).render(0)
    Image.fromarray(image_rgb).save(folder / "images/a.png")
    rows = [(0, one.label, None, one.box_xyxy) for one in truth]
    (folder / "labels.json").write_text(json.dumps(coco(rows, ["a.png"])))
    return folder
