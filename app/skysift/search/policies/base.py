"""What a policy is given, and what it must do."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from skysift.search.examination import Examination
from skysift.search.memory import TileMemory
from skysift.search.motion import Motion
from skysift.search.tracks import Tracks


@dataclass(frozen=True)
class Tuning:
    full_scale: float = 1.0
    every: int = 1
    cluster_iou: float = 0.5
    class_uncertainty: float = 0.02
    location_uncertainty: float = 0.05
    revisit_s: float = 5.0


@dataclass(frozen=True)
class Scene:
    """What is known before a frame is examined, in that frame's pixels."""

    tracks: Tracks
    memory: TileMemory
    motion: Motion | None


class Policy(ABC):
    follows_camera = True
    adds_evidence = False

    def __init__(self, tuning: Tuning):
        self.tuning = tuning
        self.recent_s = 0.0  # another look at ground examined within this time is not remembered

    @abstractmethod
    def search(self, exam: Examination, scene: Scene) -> None:
        """Ask `exam` for looks, in as many rounds as are worth their cost."""

    def skip(self, exam: Examination, scene: Scene) -> None:  # noqa: B027
        """Called in place of `search` on the frames that `--every` leaves out."""
