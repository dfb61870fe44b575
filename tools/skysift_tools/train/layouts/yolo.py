"""YOLO: for each picture, a text file of `class x y width height` lines, in shares of the picture's size."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

from skysift.errors import UsageError
from skysift.schema import read_yaml
from skysift_tools.train.layouts.reading import BadLabel, Labelled, Reading, numbers, read_text, refuse
from skysift_tools.train.layouts.tree import PARTS, Part, Tree, list_files, part_named, pictures_among

YAML_SUFFIXES = (".yaml", ".yml")
NAME_FILES = ("classes.txt", "obj.names", "classes.names", "_darknet.labels")
MAX_SHARE = 2  # a number over this is in pixels


def find_description(tree: Tree) -> Path | None:
    """Ultralytics' YAML file. A training run leaves others about, which name no classes."""
    found = []
    for path in tree.files(*YAML_SUFFIXES):
        with suppress(BadLabel):
            keys = {line.partition(":")[0].strip("\"' ") for line in read_text(path, errors="replace").splitlines()}
            if keys & {"names", "nc"} and not keys & {"backbone", "stride"}:  # a network, or an exported model
                found.append(path)
    found = [path for path in found if len(path.parts) == len(found[0].parts)]
    if len(found) > 1:
        raise UsageError(f"{' and '.join(map(str, found))} each describe a data set. Give one of them as DATA.")
    return found[0] if found else None


def read_yolo_layout(tree: Tree, description: Path | None = None) -> Reading | None:
    reading = Reading("YOLO")
    values = read_yaml(description) if description else {}
    listed = list(_described_pictures(reading, tree, description, values)) if description else []
    listed = listed or _undescribed_pictures(reading, tree)
    files = [tree.label_file(path, ".txt") for path, _ in listed]
    if not any(files):
        if description is None:
            return None
        refuse(reading.problems)
        raise UsageError(f"No picture of {description} has a label file. Put images/a.jpg's boxes in labels/a.txt.")
    names = _class_names(reading, tree, description, values)
    for (path, part), file in zip(listed, files, strict=True):
        with reading.at(path):
            picture = reading.add_picture(path, part)
            reading.remarks["Pictures with no label file, taken as empty ground"] += file is None
            for place, line in reading.lines(file) if file else ():
                with reading.at(place):
                    _add_row(reading, picture, line, names, has_keypoints="kpt_shape" in values)
    folders, used = {file.parent for file in files if file} - {tree.root}, set(files)
    reading.remarks["Label files with no picture, skipped"] += sum(
        file.parent in folders and file not in used and file.name.lower() not in NAME_FILES
        for file in tree.files(".txt")
    )
    return reading


def _class_names(reading: Reading, tree: Tree, description: Path | None, values: dict[str, Any]) -> dict[float, str]:
    """By class number. Empty when the set names none."""
    written = values.get("names")
    file = next((path for path in tree.files(".txt", ".names", ".labels") if _holds_names(path)), None)
    names = {}
    with reading.at(description if written else file):
        if not written:
            written = read_text(file).rstrip().splitlines() if file else []
        if not isinstance(written, list | dict):
            raise BadLabel("'names' must be a list, such as [person, car].")
        ids = numbers(written if isinstance(written, dict) else range(len(written)))
        texts = written.values() if isinstance(written, dict) else written
        by_id = dict(zip(ids, texts, strict=True))
        names = {class_id: reading.add_class(by_id[class_id]) for class_id in sorted(by_id)}
    return names


def _holds_names(path: Path) -> bool:
    return path.name.lower() in NAME_FILES or path.suffix.lower() == ".names"


def _described_pictures(
    reading: Reading, tree: Tree, description: Path, values: dict[str, Any]
) -> Iterator[tuple[Path, Part | None]]:
    for key, written in values.items():
        if (part := PARTS.get(str(key).lower())) is None or not written:
            continue
        for entry in written if isinstance(written, list) else [written]:
            path = _locate(description.parent, str(values.get("path") or ""), str(entry))
            if path is None and part != "training":  # Roboflow names all three, whether or not it wrote them
                reading.remarks[f"Missing folders that {description.name} names for '{key}', skipped"] += 1
            elif path is None:
                reading.problems.append(f"{description}: '{key}' names {entry}, which is missing.")
            else:
                paths = pictures_among(list_files(path)) if path.is_dir() else _listed_pictures(reading, tree, path)
                yield from ((picture, part) for picture in paths)


def _locate(home: Path, base: str, entry: str) -> Path | None:
    """Paths are often those of another computer, and Roboflow's start with a `../` too many. Their ends still hold."""
    parts = PureWindowsPath(entry).parts  # splits at either slash
    as_written = home / base.replace("\\", "/") / entry.replace("\\", "/")
    ends = [home.joinpath(*parts[start:]) for start in range(len(parts)) if parts[start].strip("./\\")]
    tries = [*ends[:1], as_written] if parts[:1] == ("..",) and not base else [as_written, *ends[:1]]
    tries += [home / PureWindowsPath(base).name / entry, *ends[1:]]
    return next((path for path in tries if path.exists()), None)


def _undescribed_pictures(reading: Reading, tree: Tree) -> list[tuple[Path, Part | None]]:
    """Darknet lists its parts in train.txt and valid.txt."""
    lists = [path for path in tree.files(".txt") if path.stem.lower() in PARTS and not tree.labels]
    listed = [(path, part_named(file.stem)) for file in lists for path in _listed_pictures(reading, tree, file)]
    if listed:
        return listed
    # Pictures far from any label, such as a training run's plots, are not empty ground.
    folders = {path.parent for path in tree.pictures if tree.label_file(path, ".txt")}
    paths = [path for path in tree.pictures if path.parent in folders]
    reading.remarks["Pictures in folders with no labels, skipped"] += len(tree.pictures) - len(paths)
    return [(path, tree.part(path)) for path in paths]


def _listed_pictures(reading: Reading, tree: Tree, file: Path) -> list[Path]:
    paths = []
    for place, line in reading.lines(file):
        as_written = file.parent / line.replace("\\", "/")
        found = [as_written] if as_written.is_file() else tree.pictures_called(line)
        if len(found) == 1:
            paths += found
        else:
            reading.problems.append(f"{place}: the picture {line[:200]} is missing.")
    return paths


def _add_row(reading: Reading, picture: Labelled, line: str, names: dict[float, str], has_keypoints: bool) -> None:
    class_id, *shares = numbers(line.split())
    if has_keypoints or len(shares) == 5:  # the fifth is a score or a track
        shares = shares[:4]
    if len(shares) < 4 or len(shares) % 2:
        raise BadLabel(f"expected 'class x y width height', or a class and a polygon, but found {line[:60]!r}.")
    if max(shares) > MAX_SHARE:
        raise BadLabel(f"{max(shares):g} looks like pixels. Divide by the picture's width and height, to get 0 to 1.")
    if names and class_id not in names:
        raise BadLabel(f"class {class_id:g} is not among the named classes, {min(names):g} to {max(names):g}.")
    if class_id < 0 or class_id % 1:
        raise BadLabel(f"class {class_id:g} is not a whole number from 0 up.")
    if len(shares) == 4:
        x, y, across, down = shares
        x1, y1, x2, y2 = x - across / 2, y - down / 2, x + across / 2, y + down / 2
    else:
        x1, y1, x2, y2 = min(shares[::2]), min(shares[1::2]), max(shares[::2]), max(shares[1::2])
    if not names:
        reading.remarks["Boxes whose class has only a number (name it with --class 0=person)"] += 1
    name = names.get(class_id) or reading.add_class(int(class_id))
    width, height = picture.size_wh
    reading.add_box(picture, name, x1 * width, y1 * height, x2 * width, y2 * height)
