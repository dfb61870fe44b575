"""Which layout a DATA argument is in."""

from pathlib import Path

from skysift.errors import UsageError
from skysift_tools.train.layouts.coco import read_coco_layout
from skysift_tools.train.layouts.reading import Reading
from skysift_tools.train.layouts.tree import LABEL_FOLDERS, Tree
from skysift_tools.train.layouts.visdrone import read_visdrone_layout
from skysift_tools.train.layouts.voc import read_voc_layout
from skysift_tools.train.layouts.yolo import YAML_SUFFIXES, find_description, read_yolo_layout


def read_layout(data: Path, labels: Path | None) -> Reading:
    for path in filter(None, (data, labels)):
        if not path.exists():
            raise UsageError(f"{path} does not exist. Check the path.")
    data, labels = data.absolute(), labels and labels.absolute()
    reading = _read_file(data, labels) if data.is_file() else _read_folder(Tree(data, labels))
    if reading is None or not (reading.pictures or reading.problems):
        raise UsageError(
            f"Found no COCO, YOLO, VOC or VisDrone labels for the pictures of {data}. Give the folder that holds both "
            "pictures and labels, or name the labels with --labels. Empty ground needs an empty NAME.txt for NAME.jpg."
        )
    return reading


def _read_file(file: Path, labels: Path | None) -> Reading | None:
    if file.suffix.lower() in YAML_SUFFIXES:
        return read_yolo_layout(Tree(file.parent, labels), file)
    if file.suffix.lower() == ".json":
        root = file.parent.parent if file.parent.name.lower() in LABEL_FOLDERS else file.parent
        return read_coco_layout(Tree(root, file))
    raise UsageError(f"{file} is not a folder, a COCO .json file or a YOLO .yaml file. If it is an archive, unpack it.")


def _read_folder(tree: Tree) -> Reading | None:
    if description := find_description(tree):
        return read_yolo_layout(tree, description)
    if not tree.pictures and not tree.files(".json"):
        raise UsageError(f"{tree.root} holds no pictures. Give the folder that holds both pictures and labels.")
    return read_visdrone_layout(tree) or read_coco_layout(tree) or read_voc_layout(tree) or read_yolo_layout(tree)
