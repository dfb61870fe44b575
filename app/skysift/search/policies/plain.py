"""The baselines, which examine every frame alike."""

from skysift.search.examination import Examination
from skysift.search.looks import Look, shrunk_to_fit, tile_grid
from skysift.search.memory import TileMemory
from skysift.search.policies.base import Policy, Scene


def look_over(exam: Examination, looks: list[Look], memory: TileMemory, divisible: bool = True) -> None:
    """Under a budget, go piece by piece and stalest first, so that no part of the picture is always left out."""
    if exam.budget.is_set:
        looks = memory.stalest_first(exam.affordable_pieces(looks) if divisible else looks, exam.frame)
    exam.look(looks, packed=exam.budget.is_set and divisible)


class Whole(Policy):
    def usual_looks(self, frame_wh: tuple[int, int], input_wh: tuple[int, int]) -> list[Look]:
        return [Look(0, 0, *frame_wh, self.tuning.full_scale)]

    def search(self, exam: Examination, scene: Scene) -> None:
        look_over(exam, self.usual_looks(exam.frame_wh, exam.packer.input_wh), scene.memory)
        exam.mend_seams()


class Tiles(Policy):
    def usual_looks(self, frame_wh: tuple[int, int], input_wh: tuple[int, int]) -> list[Look]:
        return tile_grid(frame_wh, input_wh, self.tuning.full_scale)

    def search(self, exam: Examination, scene: Scene) -> None:
        look_over(exam, self.usual_looks(exam.frame_wh, exam.packer.input_wh), scene.memory, divisible=False)
        exam.mend_seams()


class Resize(Policy):
    def usual_looks(self, frame_wh: tuple[int, int], input_wh: tuple[int, int]) -> list[Look]:
        return [shrunk_to_fit(Look(0, 0, *frame_wh, self.tuning.full_scale), input_wh)]

    def search(self, exam: Examination, scene: Scene) -> None:
        looks = self.usual_looks(exam.frame_wh, exam.packer.input_wh)
        exam.ground_scale = looks[0].scale
        exam.look(looks, packed=False)
