"""What a policy is given, and what it must do."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from skysift.frame import Frame
from skysift.search.examination import Examination
from skysift.search.looks import Look
from skysift.search.memory import TileMemory
from skysift.search.motion import Motion
from skysift.search.tracks import Tracks
from skysift.search.tuning import Tuning


@dataclass(frozen=True)
class Scene:
    """What is known before a frame is examined, in that frame's pixels."""

    tracks: Tracks
    memory: TileMemory
    motion: Motion | None  # since the last search, if it is known


class Policy(ABC):
    follows_camera = True
    adds_evidence = False

    def __init__(self, tuning: Tuning):
        self.tuning = tuning
        self.recent_s = 0.0  # another look at ground examined within this time is not remembered

    @abstractmethod
    def search(self, exam: Examination, scene: Scene) -> None:
        """Ask `exam` for looks, in as many rounds as are worth their cost."""

    def usual_looks(self, frame_wh: tuple[int, int], input_wh: tuple[int, int]) -> list[Look]:
        """The looks that recur from frame to frame, each on a canvas of its own."""
        return []

    def forget(self) -> None:  # noqa: B027
        """Called when nothing known so far applies: at a photograph, or a change of frame size."""

    def review(self, exam: Examination, tracks: Tracks) -> None:  # noqa: B027
        """Called once the tracks have taken in a search."""

    def is_due(self, frame: Frame, motion: Motion) -> bool:
        """Whether to search this frame of a video. `motion` is since the last search."""
        return True
