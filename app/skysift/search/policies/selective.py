"""The tiling paper's policies: a few tiles of a fixed grid each frame, and memory for the rest."""

from abc import abstractmethod

import numpy as np

from skysift import boxes
from skysift.search.examination import Examination
from skysift.search.looks import Look, rects
from skysift.search.policies.base import Scene
from skysift.search.policies.plain import Tiles
from skysift.search.tracks import TRUSTED_SCORE
from skysift.search.tuning import Tuning


class _FewTiles(Tiles):
    follows_camera = False

    def __init__(self, tuning: Tuning):
        super().__init__(tuning)
        self._grid: list[Look] = []
        self._frames_unvisited = np.zeros(0)

    def search(self, exam: Examination, scene: Scene) -> None:
        grid = self.usual_looks(exam.frame_wh, exam.packer.input_wh)
        if grid != self._grid:
            self._grid, self._frames_unvisited = grid, np.zeros(len(grid))
        self._frames_unvisited += 1
        # A photograph has no next frame in which to see the other tiles.
        chosen = np.arange(len(grid)) if exam.frame.is_still else self._choose(scene)
        done = exam.look([grid[index] for index in chosen], packed=False)
        self._frames_unvisited[chosen[:done]] = 0
        exam.mend_seams(later=grid)

    @abstractmethod
    def _choose(self, scene: Scene) -> np.ndarray: ...


class OneTile(_FewTiles):
    def _choose(self, scene: Scene) -> np.ndarray:
        return np.array([self._frames_unvisited.argmax()])


class SelectiveTiles(_FewTiles):
    def _choose(self, scene: Scene) -> np.ndarray:
        """Two tiles, and a third if it holds objects. A full round unvisited outranks the busiest tile."""
        tracks = scene.tracks[(scene.tracks.misses == 0) & (scene.tracks.last_scores >= TRUSTED_SCORE)]
        centres = boxes.centres(tracks.boxes_xyxy)
        counts = boxes.contains(rects(self._grid)[:, None], np.hstack((centres, centres))).sum(1)
        merit = counts / max(counts.max(), 1) + self._frames_unvisited / (len(self._grid) / 2)
        best = np.argsort(-merit, kind="stable")[:3]
        return best if counts[best[-1]] else best[:2]
