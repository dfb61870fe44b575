"""COCO: JSON files that list images, categories and annotations."""

import json
from pathlib import Path
from typing import Any

from skysift_tools.train.layouts.reading import IGNORE_NAME, BadLabel, Labelled, Reading, numbers, read_text
from skysift_tools.train.layouts.tree import Tree, part_named, shared_start

OTHER_TASKS = ("captions_", "person_keypoints_", "image_info_", "panoptic_", "stuff_")  # beside instances_*.json


def read_coco_layout(tree: Tree) -> Reading | None:
    reading = Reading("COCO")
    files = tree.files(".json")
    for file in [file for file in files if not file.name.startswith(OTHER_TASKS)] or files:
        with reading.at(file):
            if file == tree.labels or '"images"' in read_text(file, errors="replace"):
                _read_file(reading, tree, file)
    if not reading.pictures and not reading.problems:
        return None
    unlisted = set(tree.pictures) - {picture.path for picture in reading.pictures}
    reading.remarks["Pictures that no JSON file lists, skipped"] += len(unlisted)
    return reading


def _read_file(reading: Reading, tree: Tree, file: Path) -> None:
    try:
        content = json.loads(read_text(file))
    except json.JSONDecodeError as error:
        reading.problems.append(f"{file}, line {error.lineno}, column {error.colno}: bad JSON ({error.msg}).")
        return
    if file != tree.labels and not (isinstance(content, dict) and isinstance(content.get("images"), list)):
        return
    images, categories, annotations = (_entries(content, key) for key in ("images", "categories", "annotations"))
    names = {str(entry.get("id")): reading.add_class(entry.get("name")) for entry in categories}
    pictures: dict[str, Labelled | None] = {}  # None when it has been reported already
    for entry in images:
        with reading.at(f"{file}, image {entry.get('id')}"):
            if (image_id := str(entry.get("id"))) in pictures:
                raise BadLabel("another image has the same id.")
            pictures[image_id] = None
            pictures[image_id] = _add_image(reading, tree, file, entry)
    for count, entry in enumerate(annotations, 1):
        with reading.at(f"{file}, annotation {entry.get('id', f'number {count}')}"):
            _add_annotation(reading, entry, pictures, names)


def _entries(content: Any, key: str) -> list[dict[str, Any]]:
    entries = content.get(key) if isinstance(content, dict) else None
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise BadLabel(f"COCO needs a list of objects called '{key}'. Export the labels as COCO again.")
    return entries


def _add_image(reading: Reading, tree: Tree, file: Path, entry: dict[str, Any]) -> Labelled:
    if not entry.get("file_name"):
        raise BadLabel("it has no 'file_name'.")
    path = _find_picture(tree, file, str(entry["file_name"]))
    part = part_named(*tree.folders(file), file.stem) or tree.part(path)
    picture = reading.add_picture(path, part, (entry.get("width"), entry.get("height")))
    picture.stated_flight = str(entry["flight"]) if "flight" in entry else None
    return picture


def _find_picture(tree: Tree, file: Path, written: str) -> Path:
    """Each tool counts from another folder. Of namesakes, take the one that is nearest in name and place."""

    def nearness(path: Path) -> tuple[int, bool, bool]:
        is_named = any(file.stem.endswith(folder) for folder in tree.folders(path))
        return shared_start(path.parts, file.parts), is_named, tree.part(path) == part_named(file.stem)

    found = tree.pictures_called(written)
    if len(found) > 1:
        found.sort(key=nearness, reverse=True)
        if nearness(found[0]) == nearness(found[1]):
            raise BadLabel(f"{written} could be {found[0]} or {found[1]}. Put its folder in 'file_name'.")
    if not found and not (file.parent / written).is_file():
        raise BadLabel(f"the picture {written} is missing from {tree.root}.")
    return found[0] if found else file.parent / written


def _add_annotation(
    reading: Reading, entry: dict[str, Any], pictures: dict[str, Labelled | None], names: dict[str, str]
) -> None:
    image_id, category_id, box = str(entry.get("image_id")), str(entry.get("category_id")), entry.get("bbox")
    if image_id not in pictures:
        raise BadLabel(f"image_id {image_id} is not among the images.")
    if category_id not in names:
        raise BadLabel(f"category_id {category_id} is not among the categories.")
    if not isinstance(box, list) or len(box) != 4:
        raise BadLabel(f"'bbox' must be [left, top, width, height], not {box!r:.60}.")
    x, y, width, height = numbers(box)
    if 0 < max(x + width, y + height) <= 1 and width * height:
        raise BadLabel(f"'bbox' {box} looks like shares of the picture. COCO counts in pixels.")
    is_ignored = any(numbers(entry.get(key) or 0 for key in ("iscrowd", "ignore")))
    if picture := pictures[image_id]:
        reading.add_box(picture, IGNORE_NAME if is_ignored else names[category_id], x, y, x + width, y + height)
