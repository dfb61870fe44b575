"""The coarse form of each layer gives the low band of its fine form."""

from itertools import product

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from skysift.inference.decoders import Output, decode_grid
from skysift.inference.labels import map_classes

torch = pytest.importorskip("torch", reason="the train extra is not installed")

from torch import nn  # noqa: E402
from torch.nn import functional as F  # noqa: E402

from skysift_tools.train import haar, peaks  # noqa: E402
from skysift_tools.train.equivariant import Equivariant  # noqa: E402
from skysift_tools.train.haar import low_band, spread  # noqa: E402
from skysift_tools.train.network import Network  # noqa: E402

seeds = st.integers(0, 2**31)


def same(a, b, rounding=1e-10):
    return a.shape == b.shape and (a - b).abs().max() < rounding


@st.composite
def convolutions(draw):
    """A layer, and an input for which its output has whole 2x2 blocks."""
    torch.manual_seed(draw(seeds))
    kernel, stride, dilation, groups = (draw(st.integers(1, most)) for most in (5, 3, 3, 2))
    padding, span = draw(st.integers(0, 4)), (kernel - 1) * dilation + 1
    conv = nn.Conv2d(2, 4, kernel, stride, padding, dilation, groups).double()
    sides = [side for side in range(14, 40, 2) if ((side + 2 * padding - span) // stride + 1) % 2 == 0]
    assume(sides)
    return conv, torch.randn(2, 2, draw(st.sampled_from(sides)), draw(st.sampled_from(sides))).double()


@given(convolutions())
def test_equations_6_and_8_satisfy_equation_4(case):
    conv, x = case
    x_ll = low_band(x)
    assert same(haar.haar_conv(x_ll, conv), low_band(conv(spread(x_ll))))
    assert same(haar.coarse_layer(conv)(x_ll), haar.haar_conv(x_ll, conv))


@given(convolutions())
def test_equation_10_changes_only_the_low_band_and_lets_no_detail_into_it(case):
    conv, x = case
    y, plain = haar.semipermeable_conv_as_printed(x, conv), conv(x)
    assert same(low_band(y), haar.haar_conv(low_band(x), conv))
    assert same(y - spread(low_band(y)), plain - spread(low_band(plain)))
    assert same(haar.semipermeable_conv(x, conv), y)


@pytest.mark.parametrize(("dilation", "leaks"), [(1, True), (2, False), (3, True), (4, False)])
def test_a_plain_convolution_leaks_detail_unless_its_dilation_is_even(dilation, leaks):
    conv, x = nn.Conv2d(2, 2, 3, 1, dilation, dilation).double(), torch.randn(1, 2, 16, 16).double()
    assert same(low_band(conv(x)), haar.haar_conv(low_band(x), conv)) != leaks


@pytest.mark.parametrize(
    ("name", "activation"),
    [("relu", F.relu), ("leaky-relu", lambda x: F.leaky_relu(x, 0.1)), ("gelu", F.gelu), ("swish", F.silu)],
)
def test_a_gate_s_coarse_form_is_the_usual_activation(name, activation):
    x = torch.randn(2, 3, 8, 12).double()
    assert same(low_band(haar.gated(x, haar.GATES[name])), activation(low_band(x)))
    assert same(haar.coarse_gated(x, haar.GATES[name]), activation(x))


@given(seeds)
def test_pooling_and_upsampling_are_equivariant_and_keep_detail(seed):
    torch.manual_seed(seed)
    x = torch.randn(1, 3, 8, 12).double()
    pooled, doubled = haar.max_pooled(x), haar.upsampled(x, haar.smoothing_kernel(3).double())
    assert same(low_band(pooled), F.max_pool2d(low_band(x), 2))
    assert same(low_band(doubled), spread(low_band(x)))
    assert not same(pooled, haar.max_pooled(spread(low_band(x))), 0.01)
    assert not same(doubled, haar.upsampled(spread(low_band(x)), haar.smoothing_kernel(3).double()), 0.01)


@pytest.mark.parametrize(("seed", "size_hw"), [(0, (32, 32)), (1, (64, 160)), (2, (96, 64))])
def test_the_coarse_network_gives_the_low_band_of_the_fine_one(seed, size_hw):
    torch.manual_seed(seed)
    network = Equivariant(2)
    for layer in network.modules():
        if isinstance(layer, nn.BatchNorm2d):
            layer.momentum = 1.0
            nn.init.normal_(layer.bias, std=0.5)
    network(torch.rand(4, 3, 64, 64))  # so that normalisation has real statistics
    fine, coarse, _ = network.eval().exports()
    x = torch.rand(1, 3, *size_hw)
    for trained, exported, low, blurred in zip(
        network(x), fine(x), coarse(low_band(x)), network(spread(low_band(x))), strict=True
    ):
        assert same(exported, trained, 1e-4) and same(low_band(trained), low, 1e-4)
        assert low.std((2, 3)).min() > 0.01 and not same(trained, blurred, 0.01)


def test_the_mapping_adds_no_weights():
    assert [p.shape for p in Equivariant(2).parameters()] == [p.shape for p in Network(2).parameters()]


def test_the_low_band_of_an_object_s_cells_decodes_to_its_box_at_half_scale():
    centre_xy, size_wh = np.array((43.0, 29.0)), np.array((10.0, 18.0))
    codes = np.zeros((1, 16, 16, 4), np.float32)
    for row, column in product(range(16), repeat=2):
        offset = (centre_xy - (np.array((column, row)) + 0.5) * 4) * 8 / (size_wh + 8)
        codes[0, row, column] = *offset, *np.log(size_wh / 24)
    low = codes.reshape(1, 8, 2, 8, 2, 4).mean((2, 4))
    for block, stored in ((1, codes), (2, low)):
        found = decode_grid([Output(0 * stored[..., :1]), Output(stored)], map_classes(["person"], {}), 0.1, block)
        assert np.abs(found.boxes_xyxy * block - (38, 20, 48, 38)).max() < 1e-3


@given(seeds, st.floats(0.2, 0.8))
def test_two_peaks_give_the_low_one_s_mean_plus_two_deviations(seed, low_share):
    rng = np.random.default_rng(seed)
    low = rng.normal((0.3, 0.1), (0.06, 0.02), (int(5000 * low_share), 2))
    high = rng.normal((2, 0.8), (0.3, 0.1), (5000 - len(low), 2))
    assert peaks.two_peak_thresholds(np.vstack((low, high))) == pytest.approx((0.42, 0.14), rel=0.03)


@given(seeds, st.sampled_from([200, 5000]))
def test_one_peak_gives_no_thresholds(seed, count):
    rng = np.random.default_rng(seed)
    two_peaked = rng.normal(rng.choice((1, 3), count), 0.1)
    for values in (rng.exponential(1, count), rng.normal(5, 1, count), np.zeros(count), np.ones(count)):
        assert peaks.two_peak_thresholds(np.column_stack((values, two_peaked))) is None
