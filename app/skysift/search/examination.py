"""One frame's looks and what they showed. A policy drives it, round by round."""

from collections.abc import Sequence

import numpy as np

from skysift import boxes
from skysift.detections import PERSON, Candidates, Detections
from skysift.frame import Frame
from skysift.search.budget import Budget
from skysift.search.canvas import GUTTER_PX, PASS_COST_PX, Canvas
from skysift.search.clustering import cluster
from skysift.search.detector import EDGE_SHARE, Detector, Sightings
from skysift.search.gauge import Gauge
from skysift.search.looks import (
    OUTWARD,
    Look,
    clarity,
    context_px,
    count_within,
    look_at,
    merged,
    rects,
    shrunk_to_fit,
    total_px,
)
from skysift.search.tuning import Tuning

SECOND_LOOK_SCORE = 0.2  # weaker fragments at a crop's edge are mostly made by the edge itself
SECOND_LOOK_ROUNDS = 3
WHOLE_SHARE = 0.7  # packing wastes the rest
SURE_SIZE_PX = 72  # on the canvas: an object this long needs no finer look
ROOMY_FRAME_PX = 1200  # the shorter side: beside a larger frame, finer and wider crops cost little
TALL = 1.3  # height counts for more, so that crops fit one row of a canvas
HELD_CLARITY = 0.3
PIECE_SHARE = 0.75  # of the time left
EXPLAINED_SHARE = 0.6
NOTHING = Detections.none(), Detections.none()


class Examination:
    def __init__(self, frame: Frame, detector: Detector, budget: Budget, tuning: Tuning, gauge: Gauge | None = None):
        self.frame = frame
        self.gauge = gauge
        self.frame_wh = frame.pixels.size_wh
        self.frame_xyxy = np.array((0, 0, *self.frame_wh), np.float32)
        self.full_scale = full_scale = tuning.full_scale
        self.alert_score = tuning.alert_score
        self.ground_scale = full_scale  # looks this fine count as having examined their ground
        self.roominess = min(max(min(self.frame_wh) * full_scale / ROOMY_FRAME_PX, 1), 2)
        self.labels = detector.labels
        self.packer = detector.packer
        self.budget = budget
        self.looks: list[Look] = []
        self.cut_short = False
        self._detector = detector
        self._cluster_iou = tuning.cluster_iou
        self._sightings: list[Sightings] = []
        self._discarded_looks = 0
        self._clustered: tuple[Detections, Detections] | None = NOTHING
        self._kept_fragments = NOTHING[0]

    def look(self, looks: Sequence[Look], packed: bool = True) -> int:
        """Examine looks, most wanted first. Returns how many the budget allowed; a frame always gets one."""
        done = 0
        while done < len(looks):
            count, canvases = self._affordable(looks[done:], packed)
            if not count:
                self.cut_short = True
                break
            began_s = self.budget.clock()
            self._sightings.append(self._detector.run(self.frame.pixels, canvases))
            self.budget.spent(self._busiest_px(canvases), began_s)
            self.looks += [slot.look for canvas in canvases for slot in canvas.slots]
            self._clustered = None
            done += count
        return done

    def detections(self) -> Detections:
        """The answer so far. Boxes cut by a crop's edge are not in it."""
        whole, kept = self._clusters()[0], self._kept_fragments
        return Detections.join([whole, kept]) if len(kept) else whole

    def fragments(self, known: Detections | None = None, later: Sequence[Look] = ()) -> Detections:
        """Cut objects that were not seen whole, are not `known`, and will not lie whole in a `later` look."""
        cut = self._clusters()[1]
        for whole in (known, self.detections()):
            if len(cut) and whole is not None:
                cut = cut[~_explains(cut, whole).any(1)]
        if not len(cut):
            return cut
        reach = boxes.grown_by_share(cut.boxes_xyxy, EDGE_SHARE)
        looks = [*self.looks[self._discarded_looks :], *later]
        return cut[~self.holds(reach, looks, self.needed_scales(cut.boxes_xyxy, self.full_scale))]

    def mend_seams(self, later: Sequence[Look] = ()) -> None:
        """Look again, wider, at cut objects."""
        for _ in range(SECOND_LOOK_ROUNDS):
            if not len(cut := self.fragments(later=later)):
                return
            self.look([self.in_one_piece(look) for look in merged(self.around(room_for(cut)), GUTTER_PX)])
        # Out of rounds or time: part of an object is better than a lost find.
        cut = self.fragments(later=later)
        self._kept_fragments = cut[~np.tril(_explains(cut, cut), -1).any(1)]

    def around(self, boxes_xyxy: np.ndarray, scales: np.ndarray | None = None, room: float | None = None) -> list[Look]:
        """A look at each box, with the context that a model needs times `room`."""
        if not len(boxes_xyxy):
            return []
        if scales is None:
            scales = np.full(len(boxes_xyxy), self.full_scale)
        margins_px = context_px(boxes.longest_sides(boxes_xyxy) * scales) * (room or self.roominess) / scales
        regions = boxes.grown(boxes_xyxy, margins_px[:, None]).tolist()
        return [look_at(box, scale, self.frame_wh) for box, scale in zip(regions, scales.tolist(), strict=True)]

    def tidied(self, looks: Sequence[Look], whole_scale: float) -> list[Look]:
        """The same ground for less: neighbours joined, or the whole frame at `whole_scale` when that is as cheap."""
        most_px = self.affordable_px()
        whole = Look(0, 0, *self.frame_wh, whole_scale)
        looks = merged(looks, GUTTER_PX, most_px / 2)  # a joined look may be too dear where its parts are not
        as_cheap = total_px(looks) > WHOLE_SHARE * whole.canvas_area_px
        if not (as_cheap and whole.canvas_area_px < most_px):
            return looks
        return [whole, *(look for look in looks if whole.scale < min(look.scale, self.full_scale))]

    def affordable_px(self) -> float:
        """The canvas that the time left would pay for, on all threads."""
        return (self.budget.affordable_px() - PASS_COST_PX) * self._detector.threads

    def discard_sightings(self) -> None:
        self._sightings, self._clustered, self._discarded_looks = [], NOTHING, len(self.looks)
        self._kept_fragments = NOTHING[0]

    def conclude(self, found: Detections) -> None:
        """Make these the answer, in place of what the looks showed."""
        self._clustered, self._kept_fragments = (found, NOTHING[1]), NOTHING[0]

    def clarities(
        self, boxes_xyxy: np.ndarray, looks: Sequence[Look], least_scales: np.ndarray | float = 0
    ) -> np.ndarray:
        """Each box's clarity in the best of `looks` that is fine enough. No look can see past the frame's edge."""
        outer, scales = rects(looks), np.array([look.scale for look in looks], np.float32)
        outer -= (outer == self.frame_xyxy) * OUTWARD * np.float32(1e6)
        fine = scales[:, None] >= 0.99 * least_scales
        return np.where(fine, clarity(boxes_xyxy, outer[:, None], scales[:, None]), -1).max(0, initial=-1)

    def needed_scales(self, boxes_xyxy: np.ndarray, finest: float) -> np.ndarray:
        """The coarsest scales at which these objects still show well."""
        sizes = boxes.sizes(boxes_xyxy)
        return np.minimum(SURE_SIZE_PX * self.roominess / np.maximum(sizes[:, 0], TALL * sizes[:, 1]), finest)

    def are_people(self, label_ids: np.ndarray) -> np.ndarray:
        return label_ids == (self.labels.index(PERSON) if PERSON in self.labels else -1)

    def frame_clarities(self, boxes_xyxy: np.ndarray) -> np.ndarray:
        return clarity(boxes_xyxy, self.frame_xyxy, self.full_scale)

    def holds(self, boxes_xyxy: np.ndarray, looks: Sequence[Look], least_scales: np.ndarray | float = 0) -> np.ndarray:
        """Which boxes lie whole in one of `looks`, clear of its edges."""
        return self.clarities(boxes_xyxy, looks, least_scales) > HELD_CLARITY

    def affordable_pieces(self, looks: Sequence[Look]) -> list[Look]:
        """The looks, divided so that the time left would pay for a piece, and a few crops beside it."""
        most_px = PIECE_SHARE * self.budget.affordable_px() - PASS_COST_PX
        return [piece for look in looks for piece in self.packer.pieces(look, most_px)]

    def in_one_piece(self, look: Look) -> Look:
        """Shrunk if need be, since dividing it would make a new seam."""
        return shrunk_to_fit(look, self.packer.stock_wh[-1])

    def _affordable(self, looks: Sequence[Look], packed: bool) -> tuple[int, list[Canvas]]:
        """The longest run of `looks`, from the first, that fits the time left."""
        most_px = self.budget.affordable_px()
        count = max(1, count_within(looks, most_px * self._detector.threads))
        while True:
            canvases = self._detector.plan(looks[:count], packed)
            if self._busiest_px(canvases) <= most_px:
                return count, canvases
            if count == 1:
                return (0, []) if self.looks else (1, canvases)
            count = count * 3 // 4

    def _busiest_px(self, canvases: list[Canvas]) -> int:
        threads = self._detector.threads
        return max(sum(canvas.cost_px for canvas in canvases[thread::threads]) for thread in range(threads))

    def _clusters(self) -> tuple[Detections, Detections]:
        """Those seen whole, and those cut by the edge of a look."""
        if self._clustered is None:
            found = Sightings.join(self._sightings) if self._sightings[1:] else self._sightings[0]
            found = found[~found.cut | (found.label_scores >= SECOND_LOOK_SCORE).any(1)]
            scores = found.label_scores
            if self.gauge:
                is_cut = found.cut | (self.frame_clarities(found.boxes_xyxy) < HELD_CLARITY)
                scores = scores * self.gauge.credence(found.boxes_xyxy, self.labels, is_cut)
            clusters, cut = cluster(Candidates(found.boxes_xyxy, scores), self._cluster_iou, found.cut)
            self._clustered = clusters[~cut], clusters[cut]
            self._detector.clocks[0].lap("boxes")
        return self._clustered


def room_for(fragments: Detections) -> np.ndarray:
    """Boxes likely to hold the whole of each object."""
    return boxes.grown_by_share(fragments.boxes_xyxy, 0.6)


def _explains(fragments: Detections, whole: Detections) -> np.ndarray:
    """Fragments x whole boxes: the fragment is part of that box, which is not much weaker."""
    inside = boxes.share_inside(fragments.boxes_xyxy[:, None], whole.boxes_xyxy) > EXPLAINED_SHARE
    return inside & (fragments.label_ids[:, None] == whole.label_ids) & (fragments.scores[:, None] < 3 * whole.scores)
