"""Labelled pictures from any layout, merged by class name and split into training, validation and test."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from skysift.detections import PERSON
from skysift.errors import UsageError
from skysift.inference.labels import usual_label
from skysift_tools.train.layouts import split, visdrone
from skysift_tools.train.layouts.copies import copied
from skysift_tools.train.layouts.reading import BACKGROUND_NAME, IGNORE_NAME, Labelled, Reading, class_name, refuse
from skysift_tools.train.layouts.recognise import read_layout

IGNORE = -1
NOT_CLASSES = (IGNORE_NAME, BACKGROUND_NAME)


@dataclass(frozen=True)
class Picture:
    path: Path
    boxes_xyxy: np.ndarray  # in pixels of the upright picture
    class_ids: np.ndarray  # IGNORE marks a region that is neither object nor background
    flight: str = ""
    source: int = 0  # which DATA argument it came from
    unlabelled_ids: tuple[int, ...] = ()  # classes that its data set does not label, and so may show


@dataclass(frozen=True)
class DataSet:
    classes: tuple[str, ...]
    training: list[Picture]
    validation: list[Picture]
    test: list[Picture]
    notes: list[str]  # for the user: the layouts found, how they were split, what was skipped


def read_data(folders: Sequence[Path], labels: Path | None = None, renames: Mapping[str, str] = {}) -> DataSet:
    """`labels` replaces the first folder's own labels. `renames` gives a class a new name, `ignore` or `background`."""
    readings = [read_layout(folder, None if source else labels) for source, folder in enumerate(folders)]
    refuse([problem for reading in readings for problem in reading.problems])
    new_names = _new_names(readings, renames)
    classes = tuple(name for name in dict.fromkeys(new_names.values()) if name not in NOT_CLASSES)
    ids = {old: classes.index(new) for old, new in new_names.items() if new in classes}
    ids |= {old: IGNORE for old, new in new_names.items() if new == IGNORE_NAME}
    data = DataSet(classes, [], [], [], [])
    for source, (folder, reading) in enumerate(zip(folders, readings, strict=True)):
        own = _split(reading, [_picture(labelled, ids, source) for labelled in reading.pictures], classes)
        data.training.extend(own.training)
        data.validation.extend(own.validation)
        data.test.extend(own.test)
        remarks = [f"{remark}: {count:,}." for remark, count in (+reading.remarks).items()]
        data.notes.extend(f"{folder}: {note}" for note in own.notes + remarks)
    data = _checked(_without_untrained_classes(_kept_apart(data)))
    spoken_for = [_spoken_for(reading, new_names, data.classes) for reading in readings]
    for folder, reading, labels_used in zip(folders, readings, spoken_for, strict=True):
        if _is_from_finds(reading) and PERSON in labels_used - set(map(usual_label, data.classes)):
            raise UsageError(
                f"{folder} has no confirmed person to train on, so the model would find no people at all. "
                "Give a data set with people beside it, or --class person=background if that is meant."
            )
    unlabelled = [tuple(i for i, name in enumerate(data.classes) if usual_label(name) not in s) for s in spoken_for]
    for part in (data.training, data.validation, data.test):
        part[:] = [replace(picture, unlabelled_ids=unlabelled[picture.source]) for picture in part]
    return data


def _spoken_for(reading: Reading, new_names: dict[str, str], classes: tuple[str, ...]) -> set[str]:
    """The labels that a set lists or uses. One with no objects is empty of everything."""
    used = {new_names[name] for picture in reading.pictures for name in picture.names} - set(NOT_CLASSES)
    listed = () if reading.layout == visdrone.LAYOUT else [new_names[name] for name in reading.classes]
    return set(map(usual_label, (*(used or classes), *listed)))


def _is_from_finds(reading: Reading) -> bool:
    return all(labelled.stated_flight for labelled in reading.pictures)


def _new_names(readings: list[Reading], renames: Mapping[str, str]) -> dict[str, str]:
    known = list(dict.fromkeys(name for reading in readings for name in reading.classes))
    names = {name: name for name in (*known, *NOT_CLASSES)}
    for old, new in renames.items():
        if class_name(old) not in known:
            raise UsageError(f"--class {old}={new}: there is no class '{old}'. The classes are: {', '.join(known)}.")
        if not class_name(new):
            raise UsageError(f"--class {old}= needs a new name, 'ignore' or 'background' after the '='.")
        names[class_name(old)] = class_name(new)
    return names


def _picture(labelled: Labelled, ids: dict[str, int], source: int) -> Picture:
    kept = [index for index, name in enumerate(labelled.names) if name in ids]
    boxes_xyxy = np.array(labelled.boxes_xyxy, np.float32).reshape(-1, 4)[kept]
    class_ids = np.array([ids[labelled.names[index]] for index in kept], np.int64)
    flight = labelled.stated_flight or split.flight_of(labelled.path)
    return Picture(labelled.path, boxes_xyxy, class_ids, flight, source)


def _split(reading: Reading, pictures: list[Picture], classes: tuple[str, ...]) -> DataSet:
    """One DATA argument, by its own parts where they leave something to train on and something to score."""
    parts: dict[str, dict[Path, Picture]] = {"training": {}, "validation": {}, "test": {}}
    placed = {labelled.path for labelled in reading.pictures if labelled.part}
    for labelled, picture in zip(reading.pictures, pictures, strict=True):
        if labelled.part or labelled.path not in placed:  # a list of everything may lie beside the parts
            parts[labelled.part or "training"].setdefault(picture.path, picture)
    training, validation, test = (list(part.values()) for part in parts.values())
    if not training:
        training, validation, test = (validation, [], test) if validation else (test, [], [])
    data = _kept_apart(DataSet(classes, training, validation, test, []))
    training, validation, how = data.training, data.validation, "its own split"
    if not validation or (_has_objects(training) and not _has_objects(validation)):
        held, how = _hold_out(reading, training, len(classes))
        validation = validation + [picture for picture, is_held in zip(training, held, strict=True) if is_held]
        training = [picture for picture, is_held in zip(training, held, strict=True) if not is_held]
    counts = f"{len(training):,} training, {len(validation):,} validation and {len(data.test):,} test pictures"
    return DataSet(
        classes, training, validation, data.test, [f"{reading.layout} layout, {counts}; {how}.", *data.notes]
    )


def _hold_out(reading: Reading, pictures: list[Picture], class_count: int) -> tuple[np.ndarray, str]:
    counts = np.array([np.bincount(p.class_ids[p.class_ids != IGNORE], minlength=class_count) for p in pictures])
    is_visdrone = reading.layout == visdrone.LAYOUT
    are_stated = _is_from_finds(reading)
    # Cameras count from 1 on every card, so a folder tells flights apart too.
    flights = [p.flight if is_visdrone or are_stated else f"{p.path.parent.name}/{p.flight}" for p in pictures]
    sizes = Counter(flights)
    held = split.hold_flights(flights, counts, one_in_16=is_visdrone)
    are_telling = len(sizes) <= len(pictures) / 2 and split.are_enough(held, counts)
    if are_stated or are_telling or (is_visdrone and held.any()):
        return held, f"{len(set(np.array(flights)[held]))} of {len(sizes)} flights held out"
    how = "the names do not divide into flights, so a block in name order is held out, and its score may flatter"
    return split.hold_block([picture.path for picture in pictures], counts), how


def _has_objects(pictures: list[Picture]) -> bool:
    return any((picture.class_ids != IGNORE).any() for picture in pictures)


def _kept_apart(data: DataSet) -> DataSet:
    """A score on a picture that was trained on means nothing."""
    repeats = copied([p.path for p in data.validation + data.test], [p.path for p in data.training])
    if not repeats:
        return data
    validation, test = ([p for p in part if p.path not in repeats] for part in (data.validation, data.test))
    note = f"Held-out pictures that are also training pictures, used only to train: {len(repeats):,}."
    return DataSet(data.classes, data.training, validation, test, [*data.notes, note])


def _without_untrained_classes(data: DataSet) -> DataSet:
    trained = sorted({int(class_id) for picture in data.training for class_id in picture.class_ids} - {IGNORE})
    dropped = [name for class_id, name in enumerate(data.classes) if class_id not in trained]
    if not dropped:
        return data
    new_ids = np.full(len(data.classes) + 1, IGNORE, np.int64)  # IGNORE indexes the last
    new_ids[trained] = np.arange(len(trained))
    training, validation, test = (
        [replace(picture, class_ids=new_ids[picture.class_ids]) for picture in part]
        for part in (data.training, data.validation, data.test)
    )
    note = f"Classes with no training box, dropped: {', '.join(dropped)}."
    return DataSet(tuple(data.classes[i] for i in trained), training, validation, test, [*data.notes, note])


def _checked(data: DataSet) -> DataSet:
    if not data.classes:
        raise UsageError("No training picture has a box to learn from. Add a folder with labelled objects.")
    if not _has_objects(data.validation):
        raise UsageError(
            "Too few pictures have objects to hold some out for validation. Label more, or add another data set."
        )
    return data
