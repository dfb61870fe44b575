"""A frame in, its objects out."""

from collections import Counter
from dataclasses import dataclass

from skysift.detections import Objects
from skysift.frame import Frame
from skysift.search.budget import Budget
from skysift.search.detector import Detector
from skysift.search.examination import Examination
from skysift.search.looks import Look, total_px
from skysift.search.memory import TileMemory
from skysift.search.motion import Motion, MotionEstimator
from skysift.search.policies.base import Policy, Scene
from skysift.search.tracker import Tracker


@dataclass(frozen=True)
class Result:
    objects: Objects
    looks: list[Look]


@dataclass
class Totals:
    frames: int = 0
    frames_cut_short: int = 0  # by the budget
    frames_overdue: int = 0  # in which some ground had waited longer than the revisit time
    frame_px: float = 0.0
    looked_px: float = 0.0
    ground_pictures: float = 0.0
    unexamined_pictures: float = 0.0

    @property
    def looked_share(self) -> float:
        return self.looked_px / (self.frame_px or 1)

    @property
    def unexamined_share(self) -> float:
        return self.unexamined_pictures / (self.ground_pictures or 1)


class Engine:
    def __init__(self, detector: Detector, policy: Policy, budget: Budget | None = None):
        self.detector = detector
        self.totals = Totals()
        self._policy = policy
        self._budget = budget or Budget()
        self._motion = MotionEstimator()
        self._tracker = Tracker(policy.adds_evidence, policy.follows_camera)
        self._memory: TileMemory | None = None
        self._clock = detector.clocks[0]

    @property
    def cpu_s(self) -> float:
        return sum(self.stage_cpu_s.values())

    @property
    def stage_cpu_s(self) -> dict[str, float]:
        """Over all threads."""
        return dict(sum((Counter(clock.cpu_s) for clock in self.detector.clocks), Counter[str]()))

    def step(self, frame: Frame, budget_s: float | None = None) -> Result:
        self._clock.start()
        self._budget.open(budget_s)
        scene, tuning = self._carry(frame), self._policy.tuning
        self._clock.lap("motion")
        exam = Examination(frame, self.detector, self._budget, tuning.full_scale, tuning.cluster_iou)
        if frame.is_still or self.totals.frames % tuning.every == 0:
            self._policy.search(exam, scene)
            self._clock.lap("planning")
            self._tracker.update(exam)
            scene.memory.record([look for look in exam.looks if look.scale >= exam.ground_scale], frame.time_s)
        else:
            self._policy.skip(exam, scene)
        objects = self._tracker.objects(exam.frame_wh, frame.is_still)
        self._count(exam, scene.memory)
        self._budget.close()
        self._clock.lap("tracking")
        return Result(objects, exam.looks)

    def finish(self) -> None:
        """Count the ground that is still in view."""
        self._carry_memory(None)
        self._memory = None

    def _carry(self, frame: Frame) -> Scene:
        """Bring tracks and memory into this frame's pixels."""
        frame_wh = frame.pixels.size_wh
        if frame.is_still or self._memory is None or self._memory.frame_wh != frame_wh:
            self.finish()
            self._tracker.forget()
            self._motion = MotionEstimator()
        follows = self._policy.follows_camera and not frame.is_still
        motion = self._motion.update(frame.pixels) if follows else None
        if follows:
            self._carry_memory(motion)
        self._memory = self._memory or TileMemory(frame_wh, self._policy.recent_s)
        self._tracker.predict(motion, frame.time_s)
        return Scene(self._tracker.tracks, self._memory, motion)

    def _carry_memory(self, motion: Motion | None) -> None:
        if self._memory:
            gone, unexamined = self._memory.carry(motion)
            self.totals.ground_pictures += gone
            self.totals.unexamined_pictures += unexamined

    def _count(self, exam: Examination, memory: TileMemory) -> None:
        self.totals.frames += 1
        self.totals.frames_cut_short += exam.cut_short
        self.totals.frame_px += exam.frame_wh[0] * exam.frame_wh[1]
        self.totals.looked_px += total_px(exam.looks)
        self.totals.frames_overdue += memory.oldest_s() < exam.frame.time_s - self._policy.tuning.revisit_s - 1e-6
