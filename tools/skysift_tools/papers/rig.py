"""Running one policy with one model over frames in memory, and scoring it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from skysift import boxes
from skysift.assembly import CANDIDATE_SCORE
from skysift.errors import UsageError
from skysift.frame import Frame
from skysift.inference.card import BackendName, ModelCard
from skysift.inference.labels import map_classes
from skysift.inference.model import Model
from skysift.record.results import detections_line
from skysift.search.detector import Detector
from skysift.search.engine import Engine
from skysift.search.policies.base import Policy
from skysift.search.tuning import Tuning
from skysift.sources.source import open_source
from skysift_tools.bench.accuracy import score_boxes
from skysift_tools.bench.labels import Labels
from skysift_tools.bench.launch import Line
from skysift_tools.bench.methods import LEAST_SCORE
from skysift_tools.bench.sets import Footage

FOUND_IOU = 0.5
WARM_UP_FRAMES = 2


@dataclass(frozen=True)
class Reel:
    name: str
    frames: Sequence[Frame]
    labels: Labels

    @classmethod
    def of(cls, footage: Footage) -> "Reel":
        assert footage.labels
        source, count = open_source(str(footage.source)), len(footage.labels.images)
        frames = list(islice(source.frames(), count))
        if source.faults or len(frames) < count:
            raise UsageError(source.faults[0] if source.faults else f"{footage.name} has fewer frames than labels.")
        return cls(footage.name, frames, footage.labels)


@dataclass(frozen=True)
class Outcome:
    labels: Labels
    lines: list[Line]
    min_score: float
    stage_cpu_ms: dict[str, float]  # a frame
    looked_share: float

    @property
    def cpu_ms(self) -> float:
        return sum(self.stage_cpu_ms.values())

    @cached_property
    def ap50(self) -> float:
        return score_boxes(self.labels, self.lines)["ap50"]

    @property
    def found_share(self) -> float:
        return float(np.mean(self.best_ious >= FOUND_IOU))

    @cached_property
    def best_ious(self) -> np.ndarray:
        """For each labelled object, with the reported boxes of its class."""
        class_ids = self.labels.class_ids
        reported: dict[tuple[int, int | None], list[list[float]]] = {}
        for line in self.lines:
            for one in line["objects"]:
                if one["score"] >= self.min_score:
                    reported.setdefault((line["frame"], class_ids.get(one["label"])), []).append(one["box"])
        arrays = {key: np.array(listed) for key, listed in reported.items()}
        return np.array(
            [
                boxes.iou(
                    arrays.get((label.image_id, label.category_id), boxes.NO_BOXES), np.array(label.box_xyxy)
                ).max(initial=0)
                for label in self.labels.objects
            ]
        )


class Rig:
    """A loaded model, on one thread."""

    def __init__(self, card: ModelCard, backend: BackendName):
        self.card = card
        self.tuning = Tuning(**card.thresholds.model_dump(exclude={"min_score"}))
        label_map = map_classes(card.classes, {})
        self._networks = [[Model(each, backend, label_map, CANDIDATE_SCORE)] for each in card.networks()]

    def detector(self) -> Detector:
        return Detector(*self._networks)

    def run(self, policy: Policy, reel: Reel, budget_ms: float | None = None) -> Outcome:
        first, budget_s = reel.frames[0], budget_ms and budget_ms / 1000
        engine = Engine(self.detector(), policy)
        engine.prepare(None if first.is_still else first.pixels.size_wh)
        if first.is_still:  # photographs have no size that can be prepared, and a budget must learn what passes cost
            for frame in reel.frames[:WARM_UP_FRAMES]:
                engine.step(frame, budget_s)
        before_s, before = engine.stage_cpu_s, vars(engine.totals).copy()
        found = [engine.step(frame, budget_s).objects for frame in reel.frames]
        lines = [
            json.loads(detections_line(frame, objects[objects.scores >= LEAST_SCORE], engine.detector.labels))
            for frame, objects in zip(reel.frames, found, strict=True)
        ]
        stages_ms = {name: 1000 * (s - before_s.get(name, 0)) / len(lines) for name, s in engine.stage_cpu_s.items()}
        looked_share = (engine.totals.looked_px - before["looked_px"]) / (engine.totals.frame_px - before["frame_px"])
        return Outcome(reel.labels, lines, self.card.thresholds.min_score, stages_ms, looked_share)
