"""Which of a model's classes are reported, and under what label."""

from dataclasses import dataclass

from skysift.detections import PERSON, VEHICLE
from skysift.errors import UsageError

KEEP = "keep"
IGNORE = "ignore"
WORDS = (PERSON, VEHICLE, KEEP, IGNORE)
USUAL_LABELS = dict.fromkeys(("person", "pedestrian", "people"), PERSON) | dict.fromkeys(
    ("vehicle", "car", "van", "truck", "bus"), VEHICLE
)
COCO_MARKS = {"person", "car", "giraffe", "toothbrush"}
VISDRONE_CLASSES = {
    *("pedestrian", "people", "bicycle", "car", "van", "truck", "tricycle", "awning-tricycle", "bus", "motor"),
    *("others", "ignored regions"),
}


@dataclass(frozen=True)
class LabelMap:
    members: dict[str, list[int]]  # label to the model's class ids
    left_out: list[str]
    class_count: int

    @property
    def labels(self) -> list[str]:
        return list(self.members)


def usual_label(name: str) -> str:
    """`car` and `van` are both `vehicle`. A name that is not usual is its own label."""
    return USUAL_LABELS.get(name.lower(), name.lower())


def map_classes(classes: list[str], choices: dict[str, str]) -> LabelMap:
    """`choices` gives a class a label, KEEP or IGNORE. Names and WORDS match whatever their case."""
    names = [name.lower() for name in classes]
    choices = {name.lower(): label.lower() if label.lower() in WORDS else label for name, label in choices.items()}
    if unknown := sorted(set(choices) - set(names)):
        raise UsageError(f"classes.{unknown[0]}: the model has no such class. It has: {', '.join(classes)}.")
    is_coco = len(names) == 80 and set(names) >= COCO_MARKS
    is_visdrone = len(names) >= 10 and set(names) <= VISDRONE_CLASSES
    members: dict[str, list[int]] = {}
    left_out = []
    for class_id, (name, spelling) in enumerate(zip(names, classes, strict=True)):
        label = choices.get(name) or USUAL_LABELS.get(name, IGNORE if is_coco or is_visdrone else KEEP)
        if label == IGNORE:
            left_out.append(spelling)
        else:
            members.setdefault(spelling if label == KEEP else label, []).append(class_id)
    if not members:
        raise UsageError("Every class of the model is ignored. Keep at least one.")
    return LabelMap(members, left_out, len(classes))
