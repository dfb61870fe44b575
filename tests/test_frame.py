"""Cropping, scaling and colour conversion."""

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from skysift.frame import BT601, BT709, RgbPixels, Yuv420Pixels, resized

RAMPS = np.dstack([*np.mgrid[30:226:2, 30:226:2], np.full((98, 98), 90)]).astype(np.uint8)


def as_yuv(image_rgb, matrix="ITU601", weights=BT601, full_range=False):
    picture = av.VideoFrame.from_ndarray(image_rgb, "rgb24").reformat(
        format="yuv420p", dst_colorspace=matrix, dst_color_range=2 if full_range else 1
    )
    planes = (np.frombuffer(one, np.uint8).reshape(-1, one.line_size)[:, : one.width] for one in picture.planes)
    return Yuv420Pixels(*planes, weights, full_range)


@pytest.mark.parametrize("full_range", [False, True])
@pytest.mark.parametrize(("matrix", "weights"), [("ITU601", BT601), ("ITU709", BT709)])
@given(st.tuples(*[st.integers(0, 20)] * 2, *[st.integers(28, 49)] * 2), st.tuples(*[st.integers(16, 60)] * 2))
def test_a_yuv_crop_matches_the_same_crop_in_rgb(matrix, weights, full_range, half_rect, half_wh):
    rect, size_wh = tuple(2 * side for side in half_rect), tuple(2 * side for side in half_wh)
    crop = as_yuv(RAMPS, matrix, weights, full_range).crop_rgb(rect, size_wh)
    assert crop.shape == (*size_wh[::-1], 3) and crop.dtype == np.uint8
    assert np.abs(crop.astype(int) - RgbPixels(RAMPS).crop_rgb(rect, size_wh)).mean() < 3


def test_a_crop_at_full_scale_is_exact():
    assert np.array_equal(RgbPixels(RAMPS).crop_rgb((3, 5, 10, 16), (7, 11)), RAMPS[5:16, 3:10])


@pytest.mark.parametrize("pixels", [RgbPixels(RAMPS), as_yuv(RAMPS)], ids=["rgb", "yuv"])
def test_grey_has_the_size_asked_for(pixels):
    assert pixels.size_wh == (98, 98) and pixels.grey(4).shape == (24, 24)


@pytest.mark.parametrize("at", range(16, 24))
def test_one_bright_pixel_survives_shrinking_wherever_it_is(at):
    image = np.zeros((64, 64), np.uint8)
    image[at, at] = 255
    assert resized(image, (8, 8)).max() == 4
