"""Which frames are worth a search."""

from skysift.search.motion import Motion

BEAT_S = 0.28  # with the follow-up, someone who steps out is a find within half a second
DEEP_PX = 104  # of new ground: a deeper strip would save little overlap, and leave objects waiting
SOON_S = 0.09


class Pace:
    """A search has fixed costs, so looks pool and go on a beat. Between beats there are only follow-ups."""

    def __init__(self) -> None:
        self.is_beat = True
        self.is_behind = False  # a budget left looks undone, so the next frame takes them up
        self.ground_at_s = 0.0  # when ground was last considered
        self._beat_at_s = self._searched_at_s = 0.0
        self._wants_follow_up = self._has_objects = False
        self._searched_reach_px = self._reach_px = 0.0  # since the beat: up to the last search, and up to now

    def is_due(self, time_s: float, motion: Motion, frame_wh: tuple[int, int], scale: float) -> bool:
        self._reach_px = self._searched_reach_px + motion.reach_px(frame_wh) * scale
        is_soon = time_s - self._searched_at_s > SOON_S
        self.is_beat = self._reach_px > DEEP_PX or time_s - self._beat_at_s > BEAT_S
        # With the motion unknown, boxes cannot coast. If there are none, nothing is lost by waiting.
        self.is_beat |= is_soon and self._has_objects and not motion.is_known
        return self.is_beat or self.is_behind or (is_soon and self._wants_follow_up)

    def searched(self, time_s: float, has_objects: bool, wants_follow_up: bool, is_behind: bool) -> None:
        if self.is_beat or self.is_behind:
            self.ground_at_s = time_s
        if self.is_beat:
            self._beat_at_s, self._reach_px = time_s, 0.0
        self._searched_at_s, self._searched_reach_px = time_s, self._reach_px
        self._has_objects, self._wants_follow_up, self.is_behind = has_objects, wants_follow_up, is_behind
