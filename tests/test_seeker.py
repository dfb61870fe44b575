"""Single frames of a video, in any order."""

from contextlib import closing

import numpy as np
import pytest

from conftest import write_video
from skysift.sources.seeker import Seeker
from skysift.sources.video import Video

FRAMES, KEY_EVERY = 40, 12
ORDER = (0, 0, 3, 4, 11, 12, 13, 13, 30, 26, 2, 39, 39, 99, 39, 5)


def drifting_pictures():
    ground = np.random.default_rng(0).integers(0, 256, (48, 64 + FRAMES, 3), np.uint8)
    return [np.ascontiguousarray(ground[:, index : index + 64]) for index in range(FRAMES)]


def grey_or_none(pixels):
    return pixels and pixels.grey(1).tobytes()


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv", "a.ts", "a.avi", "a.h264"])
def test_a_frame_does_not_depend_on_those_asked_for_before(tmp_path, name):
    path = write_video(tmp_path / name, drifting_pictures(), gop_size=KEY_EVERY)
    with closing(Seeker(path)) as seeker:
        for index in ORDER:
            with closing(Seeker(path)) as fresh:
                assert grey_or_none(seeker.pixels(index / 10)) == grey_or_none(fresh.pixels(index / 10)), index


def test_frames_in_order_are_those_that_were_searched_and_each_is_decoded_once(tmp_path):
    path = write_video(tmp_path / "a.mp4", drifting_pictures(), gop_size=KEY_EVERY)
    with closing(Video(path)) as video, closing(Seeker(path)) as seeker:
        decodings = set()
        for frame in video.frames():
            assert grey_or_none(seeker.pixels(frame.time_s)) == grey_or_none(frame.pixels)
            decodings.add(seeker._pictures)
    assert len(decodings) == -(-FRAMES // KEY_EVERY)


def test_what_is_no_video_has_no_frames(tmp_path):
    (tmp_path / "a.mp4").write_text("not a video")
    with closing(Seeker(tmp_path / "a.mp4")) as seeker:
        assert seeker.pixels(0) is seeker.pixels(1) is None
